"""A second press, however slow, never lands on a button that ends or reveals something."""

import re

import pytest

from tests.browser.hands import box, button

pytestmark = pytest.mark.slow
GRAVE = re.compile(
    "Give up|Pass$|Skip|Hint|Show|Play again|Start again|Was I right|I am|Draw a card|Finish"
    "|Ring the bell|What w|Keep going|New challenge|Next answer|How to find|Work it|My skills|Change my"
)
DICE = "rolls=['1 2 3 1 5 + ×'] * 2"
PLAYS = {
    "alone": (f"MinusPlusus(['Red'], {DICE}, goal=7)", "Roll, Give up, Roll, =12+3=15, Check"),
    "buzzers": (f"MinusPlusus(['Red', 'Blue'], {DICE})", "Roll, Give up"),
    "dive-in": (f"MinusPlusus(['Red', 'Blue'], {DICE}, dive_in=True)", "Roll, Ring the bell"),
    "maze": (
        "MathMaze(['Red', 'Blue'], hands=[[2, 3], [1, 1]], reds=[8], rolls='+', seed=1)",
        "I am Red, Roll, =8+2=10, Check, I am Blue, Draw a card, Done",
    ),
    "eclipse": (
        "MathEclipse(['Red', 'Blue'], guided=False, duels=1, deal=[(9, 2)], rolls=['6 6', '1 1'])",
        "Flip, Flip, Roll, Roll",
    ),
    "builder": ("ExpressionBuilder([2, 3], 6)", "=2×3, Check, Start again"),
    "solver": (
        "ExpressionBuilder([3, 3, 8, 8], 24)",
        "=8÷3=8/3, Check, Show me, How to find it, Work it forwards",
    ),
    "practice": (
        "Practice(kinds=['true_or_false'], count=2, seed=1)",
        "Skip, Next puzzle, Skip",
    ),
    "guess": ("Quiz(Question('What is 2 + 2?', 4), guess=True)", "=4, Check, Was I right?"),
    "quiz": ("Quiz([Question('Is 2 even?', True), Question('2 + 2?', 4)])", "Yes, Next, =4, Check"),
    "challenge": ("ClassChallenge(seed=1)", "Roll, No clock, Finish, Show them all"),
    "real-table": ("RealTable()", "=1 2 3 1 5 + ×, Done, Show an answer"),
}
BOX = """(node) => {
    const [box, corner] = [node, node.closest(".mathgames")].map((n) => n.getBoundingClientRect());
    return new DOMRect(box.x - corner.x, box.y - corner.y, box.width, box.height).toJSON();
}"""
NEXT_PRESSED = f"""(root, was) => [...root.querySelectorAll("button")].filter((node) => {{
    const is = ({BOX})(node);
    const under = is.left < was.right && was.left < is.right && is.top < was.bottom && was.top < is.bottom;
    return node === document.activeElement || (under && node.checkVisibility());
}}).map((node) => node.textContent)"""


@pytest.mark.parametrize("width", [1366, 700, 360])
@pytest.mark.parametrize("name", PLAYS)
def test_neither_its_place_nor_its_focus_is_taken(show, name, width):
    cell, presses = PLAYS[name]
    shown = show(cell, viewport={"width": width, "height": 650})
    board = shown.boards
    for label in presses.split(", "):
        if label.startswith("="):
            box(board).fill(label[1:])
            continue
        was = button(board, label).evaluate(BOX)
        button(board, label).press("Enter")
        shown.settle()
        landed = [each for each in board.evaluate(NEXT_PRESSED, was) if each != label]
        assert not any(map(GRAVE.match, landed)), f"after {label}: {landed}"


def test_a_second_enter_neither_starts_a_game_again_nor_chooses_an_answer(show):
    shown = show(
        f"MinusPlusus(['Red'], {DICE}, goal=7)",
        "Quiz([Question('What is 2 + 2?', 4), Question('Is 2 even?', True)])",
    )
    game, quiz = shown.boards.all()
    button(game, "Roll").click()
    for board, keys in [(game, ["12+3=15\n"]), (quiz, ["4\n", "\n"])]:
        box(board).focus()
        for typed in keys:
            shown.page.keyboard.type(typed)
            shown.settle()
        before = shown.scenes
        shown.page.keyboard.press("Enter")
        shown.settle()
        assert shown.scenes == before
    assert (before[0]["over"], before[1]["prompt"]) == (True, "Is 2 even?")
