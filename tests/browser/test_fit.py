"""The most crowded states there are, and the boards inside JupyterLab on a school laptop."""

import pytest
from playwright.sync_api import expect

from tests.browser import eclipse_hands as line
from tests.browser.hands import answer, box, button, buzz, notes, press, prompt, rail
from tests.browser.looks import LAPTOP, STYLES, Camera, misfits
from tests.browser.page import on_a_page
from tests.school import set_homework

TEN = "'Ada Bartholomew Chidi Dmitri Esperanza Fatima Guillaume Hoa Ibrahim Jo'.split()"
ROLL = "2 3 4 2 0 1 4 + ×"
HAND = [7, 1, 9, 2, 4, 3, 3, 5, 5, 6, 6, 8, 8, 10, 10, 1]
crowded = pytest.mark.parametrize("style", STYLES)


def last_hint(board):
    for number in range(1, 5):
        press(board, "Hint")
        expect(notes(board)).to_contain_text(f"Hint {number} of")


@pytest.mark.slow
@crowded
def test_ten_players_of_minus_plusus(show, style):
    shown = show(
        "open('taken', 'w').close()",
        f"MinusPlusus({TEN}, rolls=['{ROLL}'] * 30, goal=5, pace='slow', autosave='taken/a.json')",
    )
    board, camera = shown.boards, Camera(shown, style)
    press(board, "New game")
    board.get_by_label("Name of player 2").fill("Ada")
    press(board, "Start")
    expect(notes(board)).to_contain_text("Two players")
    camera.look(board, "crowd-01-form")
    press(board, "Cancel", *["Roll", "Give up"] * 12, "Roll")
    expect(board).to_contain_text("not being saved")
    buzz(board, "Ada")
    answer(board, "2 + 3 × 4 = 20")
    expect(notes(board)).to_contain_text("left to right")
    camera.look(board, "crowd-02-slip")
    buzz(board, "Jo")
    last_hint(board)
    camera.look(board, "crowd-03-hint")
    answer(board, "2 + 3 × 4 = 14")
    expect(prompt(board)).to_have_text("Jo wins!")
    camera.look(board, "crowd-04-over")
    while not button(board, "Best of round 13").count():
        press(board, "Page after")
    press(board, "Best of round 13")
    expect(notes(board)).to_contain_text("best")
    camera.look(board, "crowd-05-best")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
@crowded
def test_six_big_hands_of_math_maze(show, style):
    shown = show(
        f"MathMaze({TEN}[:6], hands=[{HAND}] * 6, green={HAND} * 7, reds=[8], rolls='+', open_hands=True, max_turns=1)"
    )
    board, camera = shown.boards, Camera(shown, style)
    press(board, "Rules")
    camera.look(board, "crowd-06-rules")
    press(board, "Roll")
    answer(board, "8 + 2 = 9")
    expect(notes(board)).to_contain_text("you counted 8 itself")
    camera.look(board, "crowd-07-problem")
    answer(board, "8 + 9 = 17")
    expect(prompt(board)).to_contain_text("make 17")
    answer(board, "7 × 2 = 14")
    expect(notes(board)).to_contain_text("14")
    box(board).fill("14 + 3 =")
    last_hint(board)
    camera.look(board, "crowd-08-hint")
    answer(board, "14 + 3")
    expect(prompt(board)).to_contain_text("win")
    camera.look(board, "crowd-09-over")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
@crowded
def test_every_kind_of_puzzle_with_its_last_hint_and_its_solution(show, style):
    shown = show("Practice(level=5, count=50, seed=2)")
    board, camera = shown.boards, Camera(shown, style)
    press(board, "Choose")
    camera.look(board, "crowd-10-choose")
    press(board, "Cancel")
    for number in range(1, 14):
        last_hint(board)
        camera.look(board, f"hinted-{number:02}")
        press(board, "Skip")
        if number == 13:
            press(board, "My skills")
        expect(button(board, "Next puzzle")).to_be_visible()
        camera.look(board, f"skipped-{number:02}")
        press(board, "Next puzzle")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.slow
def test_the_longest_homework_turns_pages(show, tmp_path):
    set_homework(
        tmp_path, 'title = "Long"\ntask = [{ game = "math_maze", count = 100 }]', "Ada Byron"
    )
    shown = on_a_page(show, next((tmp_path / "week/pupils").glob("*.ipynb")))
    board, camera = shown.boards, Camera(shown, "light")
    press(board, *["Page after"] * 6, "Puzzle 100: to do", "Hint")
    expect(button(board, "Puzzle 100: to do")).to_have_attribute("aria-current", "step")
    expect(notes(board)).to_contain_text("Hint 1")
    camera.look(board, "crowd-11-homework")
    assert not camera.faults, "\n".join(camera.faults)


def test_a_long_equation_stays_on_one_line_on_a_phone(show):
    shown = show(
        "ExpressionBuilder([1, 2, 3, 4, 5, 6], 21)", viewport={"width": 360, "height": 740}
    )
    board = shown.boards
    box(board).fill("(1 + 2) + 3 + 4 + 5 + 6")
    boxes = [piece.bounding_box() for piece in rail(board).all()]
    assert len(boxes) == 13
    assert len({round(each["y"] + each["height"] / 2) for each in boxes}) == 1
    assert boxes[0]["x"] > 12
    assert boxes[-1]["x"] + boxes[-1]["width"] < 348


def slip_with_dice(board):
    press(board, "Roll")
    answer(board, "2 + 3 × 4 = 20")


def slip_with_cards(board):
    press(board, "I am Red", "Roll")
    answer(board, "8 + 2 = 9")


def slip_on_the_line(board):
    line.flip(board, "Red", -2)
    line.roll(board, 4)


IN_THE_LAB = {
    "minus-plusus": (f"MinusPlusus(['Red'], rolls=['{ROLL}'])", slip_with_dice),
    "math-maze": (
        f"MathMaze(['Red', 'Blue'], hands=[{HAND}] * 2, reds=[8], rolls='+')",
        slip_with_cards,
    ),
    "math-eclipse": (
        "MathEclipse(['Red', Bot('hard')], deal=[(-2, -8)], rolls=[(2, 3)])",
        slip_on_the_line,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", IN_THE_LAB)
def test_in_jupyterlab_all_is_in_sight_and_the_page_never_moves(run, name):
    cell, slip = IN_THE_LAB[name]
    notebook = run(cell, "1", "2", viewport=LAPTOP)
    board = notebook.boards
    board.scroll_into_view_if_needed()
    expect(board).to_be_in_viewport(ratio=0.999)
    place = board.bounding_box()
    slip(board)
    expect(notes(board)).to_contain_text("It looks as if")
    assert misfits(board, f"lab-{name}-slip") == []
    last_hint(board)
    assert misfits(board, f"lab-{name}-hint") == []
    assert board.bounding_box() == place
