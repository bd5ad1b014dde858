"""How?, on the boards."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import answer, box, button, notes, press, voice
from tests.browser.looks import STYLES, Camera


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
