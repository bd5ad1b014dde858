"""A board needs nothing of its host but a link, and has no words that cannot be changed."""

import json

import pytest
from playwright.sync_api import expect

from mathgames_widgets import registry
from mathgames_widgets.activity.bundle import WEB, bundle
from tests.browser.hands import answer, box, notes, press, prompt

COUNTING = """
from mathgames_widgets.extend import Board, Game, Move, Refusal, action, game_scene

@register
class Counting(Game):
    name, title, seats = "counting", "Counting", range(1, 2)

    def start(self):
        return 0

    def play(self, state, move):
        if move.kind == "say" and move.what != str(state + 1):
            raise Refusal("That is not the next number.")
        return state + 1

    def view(self, state, seat):
        return state

    def scores(self, view):
        return [view]

    def winners(self, view):
        return []

    def scene(self, view, sight):
        say = action("Check", Move(0, "say"), main=True, fill=True)
        return game_scene(f"What comes after {view}?", [view], [action("Skip", Move(0, "skip")), say])

class CountingBoard(Board, game="counting"):
    pass

CountingBoard(["Ann"])
"""
CLICKS = {
    "class-challenge": ("ClassChallenge(seed=1)", "Roll", "We found 0 of"),
    "dice": ("Dice([6, '+ −', [-3, -2]], seed=1)", "Roll", "3, plus, negative 3"),
    "duel-experiment": ("DuelExperiment(seed=1)", "Run 10", "of 10 duels"),
    "expression-builder": ("ExpressionBuilder([2, 3, 4], 20)", "Hint", "Hint 1 of"),
    "homework": ("Homework()", "Hint", "Hint 1 of"),
    "math-eclipse": ("MathEclipse(['Red', 'Blue'])", "Flip", "Red, put"),
    "math-maze": ("MathMaze(['Red', 'Blue'], seed=1)", "I am Red", "Red, roll the bar"),
    "minus-plusus": ("MinusPlusus(['Red'])", "Roll", "Red, tap"),
    "number-line": ("NumberLine(value=4).add(2)", "One step right", "7"),
    "plain-game": (COUNTING, "Skip", "What comes after 1?"),
    "practice": ("Practice(seed=1)", "Skip", "Next puzzle"),
    "quiz": ("Quiz(Question('Is 2 even?', True))", "Yes", "Start again"),
    "real-table": ("RealTable()", "Done", "Tap in some dice first."),
    "replay": ("Replay()", "Math Maze An example game", "turn 1 of"),
    "steps": ("Steps('2 + 3 × 4')", "Next", "3 times 4 equals 12"),
    "teacher-form": ("SetHomework()", "Add a task", "Task 2"),
}
FETCHED = {"review"}
"""These are no widget's own. Another board fetches them."""


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    monkeypatch.setattr(registry, "_games", dict(registry.games()))


@pytest.mark.parametrize("name", sorted({path.stem for path in WEB.glob("boards/*.js")} - FETCHED))
def test_every_board_mounts_on_a_plain_page_and_answers_a_click(show, name):
    cell, label, then = CLICKS[name]
    shown = show(cell)
    board = shown.page.locator(f".mathgames.mg-{name}")
    before = shown.scenes
    press(board, label)
    expect(board).to_contain_text(then)
    shown.settle()
    assert shown.scenes != before


def test_a_game_from_outside_takes_typed_answers_and_refuses_wrong_ones(show):
    board = show(COUNTING).boards
    answer(board, "5")
    expect(notes(board)).to_have_text("That is not the next number.")
    expect(box(board)).to_have_value("5")
    box(board).fill("1")
    box(board).press("Enter")
    expect(prompt(board)).to_have_text("What comes after 1?")
    expect(box(board)).to_have_value("")
    press(board, "Undo")
    expect(prompt(board)).to_have_text("What comes after 0?")


LAID = {
    "dice": (
        "MinusPlusus(['Red'], rolls=['1 2 3 4 + + <'], version='inequalities')",
        "Roll, 1, 2, Turn the sign round, is greater than",
    ),
    "cards": (
        "MathMaze(['Red', 'Blue'], hands=[[5], [1]], reds=[8], rolls='−', open_hands=True)",
        "Roll, card 5, Swap the cards round, 3",
    ),
    "token": ("MathEclipse(['Red', 'Blue'])", "Flip, One step left, One step left"),
}


@pytest.mark.parametrize("name", LAID)
def test_what_was_tapped_out_is_laid_out_again_from_its_text(show, name):
    cell, taps = LAID[name]
    shown = show(cell)
    board, pieces = shown.boards, shown.boards.locator(".mg-rail .mg-piece, .mg-slider")
    press(board, *taps.split(", "))
    faces, text = pieces.all_text_contents(), box(board).input_value()
    box(board).fill("")
    expect(pieces).not_to_have_text(faces)
    box(board).fill(text)
    expect(pieces).to_have_text(faces)


@pytest.mark.parametrize("board", sorted(path.stem for path in WEB.glob("boards/*.js")))
@pytest.mark.slow
def test_a_change_on_a_board_restyles_nothing_else_on_the_page(board, browser):
    """One loose :has() makes the browser restyle all of JupyterLab, several times for each click."""
    page = browser.new_page()
    parts = '<div class="mg-body"><div class="mg-hand"><div><div class="mg-die mg-card">'
    page.set_content(
        f"<style>{bundle(board)[1]}</style>{'<p><span></span></p>' * 500}"
        f'<div class="mathgames mg-{board}"><div class="mg-throws">{parts}'
    )
    change = "document.querySelector('.mg-die').append(document.createElement('b')); document.body.offsetTop"
    page.evaluate(change)
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.evaluate(change)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.context.close()
    restyled = [e["args"]["elementCount"] for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < sum(restyled) < 50
