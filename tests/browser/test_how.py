"""How?, on the boards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.eclipse_hands import flip
from tests.browser.hands import answer, box, button, notes, press, voice
from tests.browser.looks import SCREENSHOTS, STYLES, Camera, misfits
from tests.lessons.plainly import holds


def lines(board):
    return board.locator(".mg-how-lines > li")


def test_a_child_who_cannot_do_it_is_led_to_the_last_line_by_the_keyboard(show):
    board = show("Quiz(minus_plusus.puzzle('missing', statement='198 + 57 = □'))").boards.first
    answer(board, "245")
    button(board, "How?").press("Enter")
    expect(lines(board)).to_have_text(["57 + 200 = "])
    board.page.keyboard.type("257\n")
    expect(voice(board)).to_contain_text("This last part is yours")
    expect(board).not_to_contain_text("255")
    board.page.keyboard.press("Escape")
    expect(notes(board)).to_contain_text("Now finish it: 257 − 2 = □")
    answer(board, "255")
    expect(notes(board)).to_contain_text("Yes!")


def test_the_box_is_not_left_between_one_line_and_the_next(show):
    """A tablet would put its keyboard away."""
    board = show("How('68 + 27')").boards.first
    box(board).click()
    box(board).evaluate("(box) => (box.onblur = () => (box.dataset.left = true))")
    board.page.keyboard.type("88\n")
    expect(lines(board)).to_have_count(2)
    expect(box(board)).to_be_focused()
    expect(box(board)).not_to_have_attribute("data-left", "true")


def test_a_sum_in_a_sentence_is_as_large_as_its_words_in_math_eclipse_too(show):
    board = show("MathEclipse(['Ann', 'Bo'], deal=[(-9, 2)], rolls=['6 5'])").boards.first
    flip(board, "Ann", -9)
    flip(board, "Bo", 2)
    press(board, "Roll")
    answer(board, "2")
    sizes = "(sum) => [sum, sum.parentNode].map((each) => getComputedStyle(each).fontSize)"
    own, around = board.locator(".mg-sum").first.evaluate(sizes)
    assert own == around


def work_the_lines(shown, board):
    """A child who can do each small step, and reads no more than is on the board."""
    for _ in range(20):
        shown.settle()
        how = shown.scenes[0]["how"]
        onward = board.get_by_role("button", name=re.compile("^Next: "))
        if box(board).count():
            assert str(how["asked"]).count("□") == 1
            fits = (n for n in range(-99, 400) if holds(how["asked"].replace("□", f"({n})")))
            answer(board, str(next(fits)))
        elif onward.count():
            onward.click()
        else:
            return
    raise AssertionError("The way does not end.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("asked", "wrong"),
    [
        ('"missing", statement="36 + 47 = ?"', "73"),
        ('"missing", statement="? - 14 = 29"', "15"),
        ('"missing", statement="5 - -3 = ?"', "2"),
        ('"true_or_false", statement="27 + 15 = 32"', "True"),
        ('"relation", statement="7 x 8 ? 54"', "<"),
        ('"find", dice="7 8 1 5 9 +"', "7 + 9 = 15"),
        ('"longest", dice="7 8 1 5 9 +"', "7 + 9 = 15"),
        ('"make_a_problem", red=7, sign="×", cards=[6, 8]', "7 × 8 = 54"),
        ('"reach", cards=[2, 5, 6], target=42', "2 + 5 × 6"),
        ('"three_cards", cards=[4, 6, 9], target=58', "4 × 9 + 6"),
        ('"brackets", row="2 + 3 × 4", target=20', "2 + (3 × 4)"),
        ('"land", start=-8, dice=[6, 5]', "4"),
        ('"who_wins", starts=[-8, -2], rolls=[9, 2]', "Red"),
        ('"roll_needed", start=-6, goal=3', "3"),
        ('"chance", start=-9, goal=0', "1/2"),
    ],
)
def test_every_kind_leads_a_child_on_from_a_wrong_answer(show, asked, wrong):
    shown = show(f"Quiz(asked := puzzle({asked}))")
    board, right = shown.boards.first, shown.python("print(asked.answer)")
    name = f"{shown.python('print(asked.kind)')}-{len(asked)}"

    def give(text):
        choice = board.locator(f'[data-what="{text.lower()}"]')
        answer(board, text) if box(board).count() else choice.click()
        shown.settle()

    def look(state):
        assert misfits(board) == []
        board.screenshot(path=SCREENSHOTS / "help" / f"{name}-{state}.png", animations="disabled")

    give(wrong)
    look("1-wrong")
    for _ in range(3):
        if not button(board, "How?").count():
            press(board, "Hint")
            shown.settle()
    if button(board, "How?").count():
        button(board, "How?").first.click()
        work_the_lines(shown, board)
        look("2-how")
        board.page.keyboard.press("Escape")
        shown.settle()
    look("3-back")
    expect(notes(board)).not_to_contain_text(re.compile(rf"(is|=|makes) {re.escape(right)}\.?$"))
    give(right)
    expect(board.locator('.mg-note[data-tone="good"]')).to_be_visible()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.slow
def test_how_it_looks(show, style):
    shown = show(
        "Quiz(minus_plusus.puzzle('missing', statement='302 − 148 = □'))",
        "How('1⁄2 + 1⁄3 − 2')",
        "Steps('23 × 14 − 5')",
        "MinusPlusus(['Red'], rolls=['2 3 4 2 0 1 4 + ×'])",
    )
    camera = Camera(shown, style)
    quiz, alone, steps, dice = (shown.boards.nth(n) for n in range(4))

    answer(quiz, "264")
    camera.look(quiz, "how-1-offered")
    press(quiz, "How?")
    camera.look(quiz, "how-2-asked")
    press(quiz, "9", "9", "Check")
    expect(voice(quiz)).to_contain_text("Not 99")
    camera.look(quiz, "how-3-missed")
    press(quiz, "Show me")
    for done, number in enumerate(["12", "4", "5"], 2):
        expect(lines(quiz)).to_have_count(done)
        answer(quiz, number)
    expect(box(quiz)).to_have_count(0)
    camera.look(quiz, "how-4-yours")
    press(quiz, "Back to my puzzle", "Hint", "Hint", "Hint")
    camera.look(quiz, "how-5-hint")

    camera.look(alone, "how-6-alone")
    camera.look(steps, "how-7-steps")
    press(steps, "How?", "Show me")
    camera.look(steps, "how-8-in-steps")

    press(dice, "Roll")
    answer(dice, "2 + 3 × 4 = 20")
    press(dice, "How?")
    camera.look(dice, "how-9-game")
    assert not camera.faults, "\n".join(camera.faults)
