"""Children who share a laptop, as they see it. `reopen` stands for a restart."""

import pytest
from playwright.sync_api import expect

from mathgames_widgets.pupils import known
from mathgames_widgets.storage.stores import FolderStore
from tests.browser.hands import answer, box, button, die, press, prompt, rail, sign_in, tap
from tests.browser.looks import STYLES, Camera

ROLLS = "rolls=['1 2 3 4 5 6 7 + ×'] * 3"
CLASS = [
    f"{first} {last}"
    for first in ("Ada", "Benedict", "Chloé", "Dmitri", "Eve", "Farid")
    for last in ("Ott", "Nakamura", "Wiśniewski", "Díaz", "Li")
]


@pytest.fixture
def knowing(tmp_path):
    def knowing(*names):
        (tmp_path / known.FILE).touch()
        known.KnownPupils(FolderStore(tmp_path)).add(names)

    return knowing


def kept(shown, text):
    """Wait until Python has what was laid out."""
    for _ in range(100):
        if any(scene["laid_out"] == text for scene in shown.scenes):
            return
        shown.page.wait_for_timeout(100)
    raise AssertionError(f"{text} was never kept")


def test_each_child_finds_their_own_stars_and_unchecked_answer(show):
    shown = show("Practice(kinds=['missing'], seed=1, autosave='practice.json')")
    board = shown.boards
    box(board).press_sequentially("Ann dd")
    box(board).press("Enter")
    press(board, "Skip", "Next puzzle")
    expect(board).to_contain_text("puzzle 2 of 10")
    press(board, "4", "Not you?")
    expect(button(board, "I am Ann dd")).to_be_visible()
    sign_in(board, "Ben")
    expect(board).to_contain_text("puzzle 1 of 10")
    expect(box(board)).to_have_value("")
    shown.reopen()
    press(board, "I am Ann dd")
    expect(board).to_contain_text("puzzle 2 of 10")
    expect(box(board)).to_have_value("4")


def test_a_pair_take_their_seats_by_name_and_find_their_dice_as_they_left_them(show, knowing):
    knowing("Ann", "Ben", "Cy")
    shown = show(f"MinusPlusus({ROLLS}, dive_in=True, autosave='game.json')")
    board = shown.boards
    press(board, "Ann", "Remove player 2", "Start", "Roll")
    expect(die(board, "7")).to_be_enabled()
    expect(box(board)).to_be_visible()
    tap(board, "12=3")
    kept(shown, laid := box(board).input_value())
    press(board, "New game")
    board.get_by_label("Name of player 1").fill("Dee")
    press(board, "Ben", "Start")
    expect(board.locator(".mg-seats")).to_contain_text("Ben")
    shown.reopen()
    expect(board).to_contain_text("Press your game")
    board.get_by_role("button", name="Go on: Ann").click()
    expect(box(board)).to_have_value(laid)
    expect(rail(board)).to_have_count(3)
    press(board, "New game")
    expect(button(board, "Dee")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "presses", "text"),
    [
        ("MathMaze(['Ann', Bot()], hands=[[2, 3, 8], [1]], reds=[8], rolls=['+'], autosave='g')", ["Roll"], "8 + 2"),
        ("MathEclipse(['Ann', Bot()], deal=[(-6, 2)], autosave='g')", ["Flip"], "−5"),
    ],
)  # fmt: skip
def test_the_other_games_keep_what_was_typed(show, game, presses, text):
    shown = show(game)
    press(shown.boards, *presses)
    box(shown.boards).fill(text)
    kept(shown, text)
    shown.reopen()
    expect(box(shown.boards)).to_have_value(text)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_every_way_of_asking_who_is_here(show, knowing, style, tmp_path):
    knowing(*CLASS)
    shown = show(
        "lesson = Lesson('sums')\nQuiz([Question('What is 5 + 7?', 12)] * 2, autosave=lesson.part('Check'))",
        "MathEclipse(['Blue', 'Red'], autosave=lesson.part('Play'))",
        f"MinusPlusus({ROLLS}, autosave='game.json')",
        "old = Practice(); old._obey({'do': 'move', 'kind': 'skip', 'turn': 0}); old.save('p.json')\n"
        "Practice(autosave='p.json')",
    )
    camera = Camera(shown, style)
    quiz, duel, game, practice = (shown.boards.nth(n) for n in range(4))

    def look(board, state, says):
        expect(board.get_by_text(says).filter(visible=True).first).to_be_visible()
        camera.look(board, f"whose-{state}")

    look(quiz, "class", "Who are you?")
    press(quiz, "I am Benedict Wiśniewski")
    expect(button(quiz, "Not you?")).to_be_visible()
    answer(quiz, "11")
    look(quiz, "quiz", "Not yet")
    look(duel, "lesson-game", "Benedict Wiśniewski")
    look(game, "form", "Who is playing?")
    for pair in (CLASS[:1], CLASS[5:6]):
        for name in pair:
            press(game, "Find your name")
            look(game, "form-names", name)
            press(game, name)
        press(game, "Start", "Roll")
        expect(prompt(game)).not_to_contain_text("Roll")
        press(game, "New game")
    press(game, "Cancel")
    look(game, "other-games", "Other games")
    press(game, "Other games")
    look(game, "games", "Press your game")
    press(practice, "I am Eve Li")
    look(practice, "is-it-yours", "is this your work?")
    press(practice, "Yes, it is mine")
    look(practice, "practice", "Not you?")
    press(practice, "Choose")
    look(practice, "practice-form", "Start at")
    assert not camera.faults, "\n".join(camera.faults)
