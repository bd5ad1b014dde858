"""A slip, and then the whole hint ladder, in each game and in Practice."""

import pytest
from playwright.sync_api import expect

from tests.browser import eclipse_hands as line
from tests.browser.hands import answer, box, notes, press, prompt, rail, tap
from tests.browser.looks import STYLES, Camera


def climb(board, *rungs):
    for number, says in enumerate(rungs, 1):
        press(board, "Hint")
        expect(notes(board)).to_contain_text(f"Hint {number} of 4")
        expect(notes(board)).to_contain_text(says)


def slipped(board, says, theirs):
    expect(notes(board)).to_contain_text(f"It looks as if {says}")
    expect(board.locator(".mg-beside > div").first).to_contain_text(theirs)


@pytest.mark.parametrize("style", ["light", "phone"])
@pytest.mark.slow
def test_a_slip_and_the_ladder_in_every_game(show, style):
    shown = show(
        "game = MinusPlusus(['Red'], rolls=['2 3 4 2 0 1 4 + ×'])\ngame",
        "MathMaze(['Red', 'Blue'], hands=[[2, 3], [7, 1, 9, 2, 4]], reds=[8], rolls='+', open_hands=True)",
        "MathEclipse(['Red', Bot('hard')], deal=[(-2, -8)], rolls=[(2, 3)])",
        "ExpressionBuilder([2, 3, 4], 20)",
    )
    camera = Camera(shown, style)
    dice, cards, duel, builder = (shown.boards.nth(n) for n in range(4))

    press(dice, "Roll")
    answer(dice, "2 + 3 × 4 = 20")
    slipped(dice, "you went from left to right", "5 × 4")
    camera.look(dice, "tutor-1-dice-slip")
    climb(dice, "Go back to 2 + 3 × 4 =", "2 more dice", "Work out 2 + 3 × 4", "2 + 3 × 4 = 14")
    expect(rail(dice)).to_have_text(["2", "+", "3", "×", "4", "=", "20"])
    camera.look(dice, "tutor-2-dice-hint")
    assert shown.python("print(game.hints_used)") == "{'Red': 4}"

    press(cards, "Roll")
    answer(cards, "8 + 2 = 9")
    slipped(cards, "you counted 8 itself", "9")
    answer(cards, "8 + 2 = 10")
    expect(prompt(cards)).to_contain_text("make 10")
    press(cards, "card 7", "times")
    climb(cards, "Good start!", "Use 2, 4 and 7", "7 × 2 = 14", "7 × 2 − 4 = 10")
    expect(box(cards)).to_have_value("7 ×")
    camera.look(cards, "tutor-3-cards-hint")

    line.flip(duel, "Red", -2)
    line.roll(duel, 4)
    slipped(duel, "you hopped over 0", "4")
    camera.look(duel, "tutor-4-line-slip")
    box(duel).fill("0")
    climb(duel, "2 hops so far", "2 + 3 = 5", "2 hops to 0", "−2 + 5 = 3")
    line.stands_on(line.token(duel, "Red"), 0)

    answer(builder, "2 + 3 × 4")
    slipped(builder, "you went from left to right", "5 × 4")
    climb(builder, "needs brackets", "Use 2, 3 and 4", "2 + 3 = 5", "(2 + 3) × 4 = 20")
    assert not camera.faults, "\n".join(camera.faults)


@pytest.mark.parametrize(
    "style", [None, *(pytest.param(s, marks=pytest.mark.slow) for s in STYLES)]
)
@pytest.mark.slow
def test_practice_serves_every_kind_and_goes_on_after_a_restart(show, style):
    shown = show("game = Practice(level=4, count=13, seed=2, name='Ann', autosave='me.json')\ngame")
    board, camera = shown.boards, style and Camera(shown, style)
    kinds = set()
    for number in range(1, 14):
        expect(board).to_contain_text(f"puzzle {number} of 13")
        asked = "p = game._activity.run(game._viewer).now.puzzle; print(p.kind, p.right)"
        kind, right = shown.python(asked).split(" ", 1)
        kinds.add(kind)
        if kind == "find":
            tap(board, right)
        elif kind in ("missing", "roll_needed", "chance"):
            press(board, *({"⁄": "over", "−": "minus"}.get(key, key) for key in right))
        elif kind == "land":
            line.tap(board.get_by_role("slider"), int(right.replace("−", "-")))
        elif box(board).count():
            box(board).fill(right)
        if camera:
            camera.look(board, f"practice-{kind}")
        if box(board).count():
            press(board, "Check")
        else:
            board.locator(f'[data-what="{right}"]').click()
        expect(board.locator('[data-mark="star"]')).to_have_count(number)
        if number == 3:
            shown.reopen()
        if number < 13:
            press(board, "Next puzzle")
    expect(prompt(board)).to_have_text("You finished 13 puzzles, and earned 13 stars!")
    assert len(kinds) == 13
    if camera:
        camera.look(board, "practice-summary")
        assert not camera.faults, "\n".join(camera.faults)
