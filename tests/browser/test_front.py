"""The tools for the front of the class, used as a teacher would: by tap, by keys, and looked at."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hands import box, button, load, notes, press, prompt, voice
from tests.browser.looks import SCREENSHOTS, STYLES, Camera

TESTS = Path(__file__).parents[1]


def tap_in(board, *names):
    pad = board.get_by_role("group", name="Pieces to tap in")
    for name in names:
        button(pad, name).tap()


def laid(board):
    return board.locator(".mg-laid")


def call(board, text):
    box(board).fill(text)
    box(board).press("Enter")


def answers_in(notebook):
    asked = "print(*(a.text for a in game._activity.tally.hunt.position.answers), sep=';')"
    return notebook.python(asked).split(";")


def reach(board, name):
    """Tab to a button, forwards or backwards, and press it."""
    target, keyboard = button(board, name), board.page.keyboard
    expect(target).to_be_visible()
    ahead = "(node) => document.activeElement.compareDocumentPosition(node)"
    for _ in range(30):
        if not (where := target.evaluate(ahead)):
            return keyboard.press("Enter")
        keyboard.press("Tab" if where & 4 else "Shift+Tab")
    raise AssertionError(f"Tab never came to {name}.")


def test_the_challenges_lists_are_not_cut_short(show):
    lists = show("ClassChallenge(language='de')").boards.locator(".mg-strip select")
    expect(lists).to_have_count(2)
    squeezed = """(list) => {
        const width = list.offsetWidth;
        list.style.cssText = "position: fixed; max-width: none; width: auto";
        const needs = list.offsetWidth;
        list.style.cssText = "";
        return needs > width;
    }"""
    assert not any(each.evaluate(squeezed) for each in lists.all())


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_real_table_of_each_game_is_tapped_in_and_answered(show, style):
    shown = show("RealTable()", has_touch=True)
    board, camera = shown.boards, Camera(shown, style)
    press(board, "Done")
    expect(notes(board)).to_have_text("Tap in some dice first.")
    camera.project(board, "table-1-empty")
    tap_in(board, "1", "2", "3", "1", "5", "9", "6", "7", "plus", "times")
    expect(button(board, "4")).to_be_disabled()
    button(board, "Take back 9").tap()
    expect(voice(board)).to_have_text("Dice: 1 2 3 1 5 6 7 plus times.")
    camera.project(board, "table-2-dice")
    press(board, "Done")
    expect(prompt(board)).to_have_text("Make an equation with these dice.")
    expect(laid(board)).to_be_hidden()
    camera.project(board, "table-3-asked")
    press(board, "Show an answer")
    expect(voice(board)).to_contain_text("is worth 10 points")
    press(board, "A shorter one")
    expect(notes(board)).to_contain_text("is worth 9 points")
    press(board, "Next")
    camera.project(board, "table-4-answer")
    press(board, "Change")
    expect(box(board)).to_have_value("1 2 3 1 5 6 7 + ×")

    press(board, "Math Maze")
    expect(prompt(board)).to_contain_text("the hand")
    tap_in(board, "7", "5", "9", "2", "10")
    button(board, "Target").tap()
    tap_in(board, "2", "4")
    camera.project(board, "table-5-hand")
    press(board, "Done", "Show an answer")
    expect(notes(board)).to_contain_text("makes 24, with 3 cards")
    camera.project(board, "table-6-way")

    press(board, "Start again", "Math Eclipse")
    tap_in(board, "negative 3")
    button(board, "Blue’s card").tap()
    tap_in(board, "negative 6", "4", "5", "3", "6", "1")
    button(board, "Red’s dice").tap()
    tap_in(board, "2", "3")
    camera.project(board, "table-7-duel")
    press(board, "Done", "Show an answer")
    expect(notes(board)).to_contain_text("Where does Blue land?")
    expect(board.get_by_role("slider", name="Blue")).to_have_text("2")
    camera.project(board, "table-8-landing")
    for place in range(2, 7):
        press(board, "Next answer")
        expect(notes(board)).to_contain_text(f"Answer {place} of 6")
        if place == 4:
            expect(notes(board)).to_contain_text("A tie! Both are on 9.")
            camera.project(board, "table-9-tie")
    press(board, "Next", "Next")
    camera.project(board, "table-10-odds")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_challenge_from_the_roll_to_the_ones_missed(show, style):
    shown = show("game = ClassChallenge(seed=1)\ngame", has_touch=True)
    board, camera = shown.boards, Camera(shown, style)
    camera.project(board, "challenge-1-ready")
    button(board, "Roll").tap()
    expect(board.get_by_role("timer")).to_be_visible()
    answers = answers_in(shown)
    total, count = len(answers), board.locator(".mg-tally")
    expect(count).to_have_text(f"We found 0 of {total}.")
    camera.project(board, "challenge-2-rolled")

    for face in answers[-1].replace(" ", ""):
        board.locator(f'.mg-tray [aria-pressed="false"]:has([data-face="{face}"])').first.tap()
    button(board, "Check").tap()
    expect(voice(board)).to_contain_text(f"is a new one. We found 1 of {total}.")
    call(board, " = ".join(reversed(answers[-1].split(" = "))))
    expect(notes(board)).to_contain_text(f"is a repeat. It is {answers[-1]}")
    camera.project(board, "challenge-3-repeat")
    for found, answer in enumerate(answers[:8], 2):
        call(board, answer)
        expect(count).to_have_text(f"We found {found} of {total}.")
    call(board, answers[-1].replace("=", "= 0 +"))
    expect(notes(board)).to_contain_text("No die shows 0.")
    camera.project(board, "challenge-4-wrong")

    shown.python("game._activity._ends -= 1000; game._obey({})")
    expect(voice(board)).to_contain_text("Time is up!")
    camera.project(board, "challenge-5-bell")
    press(board, "Add a minute")
    expect(board.get_by_role("timer")).to_be_visible()
    press(board, "No clock")
    expect(board.get_by_role("timer")).to_be_hidden()
    press(board, "Finish", "Show one we missed")
    expect(notes(board)).to_contain_text("We missed this one.")
    press(board, "Show them all")
    expect(board.locator(".mg-wall button")).to_have_count(total)
    wall = board.get_by_role("group", name="Answers").get_by_role("button")
    wall.last.tap()
    expect(notes(board)).to_contain_text(wall.last.text_content())
    camera.project(board, "challenge-6-missed")

    press(board, "Choose", "Math Maze")
    expect(button(board, "Deal")).to_be_visible()
    camera.project(board, "challenge-7-cards")
    press(board, "Deal")
    expect(prompt(board)).to_contain_text("with up to 3 cards")
    call(board, answers_in(shown)[0])
    expect(count).to_contain_text("We found 1 of")
    camera.project(board, "challenge-8-hand")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_a_saved_game_of_each_kind_is_chosen_and_replayed(show, style):
    shown = show("Replay()", has_touch=True)
    board, camera, folder = shown.boards, Camera(shown, style), shown.folder
    expect(prompt(board)).to_have_text("There is no saved game here yet.")
    camera.project(board, "replay-1-none")
    shutil.copy(TESTS / "minus_plusus/samples/race_v1.json", folder)
    shutil.copy(TESTS / "math_maze/samples/open_v1.json", folder)
    (folder / "torn.json").write_bytes((folder / "open_v1.json").read_bytes()[:300])
    press(board, "Look again")
    board.get_by_role("button", name="torn.json Damaged").tap()
    expect(notes(board)).to_contain_text("torn.json cannot be opened. It is damaged.")
    camera.project(board, "replay-2-shelf")

    board.get_by_role("button", name="race_v1.json Minus-Plusus").tap()
    expect(voice(board)).to_contain_text("Round 1.")
    camera.project(board, "replay-3-round")
    press(board, "What was possible?")
    expect(laid(board)).to_be_visible()
    camera.project(board, "replay-4-possible")

    press(board, "Choose")
    board.get_by_role("button", name="open_v1.json Math Maze").tap()
    press(board, "What was possible?")
    expect(notes(board)).to_contain_text("sets the target")
    camera.project(board, "replay-5-problem")
    board.get_by_role("combobox", name="Turn").select_option(index=1)
    expect(board).to_contain_text("turn 2 of")
    expect(laid(board)).to_be_hidden()
    camera.project(board, "replay-6-solving")

    press(board, "Choose")
    with board.page.expect_file_chooser() as chooser:
        button(board, "Open another file").tap()
    chooser.value.set_files(TESTS / "math_eclipse/samples/against_a_bot_v1.json")
    press(board, "Next turn")
    expect(board).to_contain_text("Math Eclipse · turn 2 of")
    camera.project(board, "replay-7-duel")
    press(board, "What was possible?")
    expect(board.get_by_role("slider")).to_have_count(2)
    camera.project(board, "replay-8-line")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
def test_each_tool_works_by_keyboard_alone(show):
    shown = show("RealTable('math_maze')", "ClassChallenge(seconds=0.5, seed=1)", "Replay()")
    table, challenge, replay = (shown.boards.nth(n) for n in range(3))
    keyboard = shown.page.keyboard

    box(table).focus()
    keyboard.type("7 5 2\n")
    reach(table, "0")
    keyboard.press("ArrowRight")
    keyboard.press("Space")
    keyboard.type("9\n")
    expect(voice(table)).to_contain_text("Make 19 with up to 3 cards. Hand 7, 5, 2.")
    reach(table, "Show an answer")
    expect(voice(table)).to_contain_text("7 times 2 plus 5 makes 19")
    keyboard.press("Enter")
    expect(voice(table)).to_contain_text("14 plus 5")

    reach(challenge, "Roll")
    expect(voice(challenge)).to_contain_text("Time is up!")
    keyboard.type("0 = 0\n")
    expect(voice(challenge)).to_contain_text("No die shows 0.")
    keyboard.type("1 +")
    expect(box(challenge)).to_have_value("1 +")
    reach(challenge, "Finish")
    reach(challenge, "Show one we missed")
    expect(voice(challenge)).to_contain_text("We missed this one.")

    reach(replay, "Math Maze An example game")
    expect(button(replay, "Next turn")).to_be_focused()
    keyboard.press("Enter")
    expect(replay).to_contain_text("turn 2 of")
    reach(replay, "What was possible?")
    expect(notes(replay)).to_be_visible()


@pytest.mark.slow
def test_the_parts_compose_into_a_new_activity(visit):
    notebook = visit("notebooks/make-your-own.ipynb")
    whole = notebook.page.locator(".widget-vbox")
    dice, line, builder, steps = (whole.locator(".mathgames").nth(n) for n in range(4))
    whole.page.locator(".jp-Cell").last.scroll_into_view_if_needed()
    line.get_by_role("slider").press("ArrowRight")
    expect(prompt(builder)).to_contain_text("Make 11 with")
    call(builder, "2 × 4 + 3")
    expect(steps).to_contain_text("2 × 4 + 3")
    assert notebook.python("print(score.value)") == "1"
    whole.screenshot(path=SCREENSHOTS / "light/make-your-own.png")
    notebook.python("dice.value = (6, 6, 5, 1)")
    expect(button(builder, "card 6")).to_have_count(2)
    expect(button(dice, "Roll")).to_be_visible()


@pytest.mark.slow
def test_a_challenge_goes_on_after_a_reload(run):
    notebook = run("game = ClassChallenge('math_maze', seed=1)\ngame", fresh=True)
    board = notebook.boards
    press(board, "Deal")
    expect(board).to_contain_text("We found 0 of")
    first, second, *_ = answers_in(notebook)
    call(board, first)
    expect(board).to_contain_text("We found 1 of")
    notebook.command("docmanager:save")
    load(notebook.page)
    expect(board.get_by_role("timer")).to_be_visible(timeout=60_000)
    call(board, second)
    expect(board).to_contain_text("We found 2 of")
