"""The review takes a finished game's place, and gives it back."""

from playwright.sync_api import expect

from tests.browser.hands import answer, button, notes, press, prompt, tap, voice
from tests.browser.looks import misfits


def test_a_child_mends_a_slip_and_is_shown_the_move_that_they_missed(show):
    shown = show("MinusPlusus(['Ann'], rolls=['2 7 1 4 3 5 × +'], goal=6)")
    game, review = shown.page.locator(".mg-minus-plusus"), shown.page.locator(".mg-review")
    press(game, "Roll")
    answer(game, "2 × 7 = 15")
    expect(notes(game)).to_contain_text("Not yet")
    answer(game, "2 × 7 = 14")
    button(game, "Review").press("Enter")
    expect(game).to_be_hidden()
    expect(review).to_be_focused()
    expect(voice(review)).to_contain_text("Your best move. 2 times 7 equals 14")
    assert misfits(review) == []

    press(review, "Mend")
    expect(prompt(review)).not_to_contain_text("Ann")
    shown.page.keyboard.type("14\n")
    press(review, "Back to my review")
    expect(review.get_by_role("img", name="Solved: 1")).to_be_visible()

    press(review, "Try it")
    tap(review, "2 × 7 = 14")
    press(review, "Check")
    expect(notes(review)).to_contain_text("there is a longer one")
    press(review, "Show me")
    expect(notes(review)).to_contain_text("Here is one")
    assert misfits(review) == []
    review.locator(".mg-ask-how:visible").first.click()
    expect(review.get_by_role("group", name="How?")).to_be_visible()
    press(review, "Close", "Back to my review", "Back to the game")
    expect(review).to_have_count(0)
    expect(game).to_be_focused()
    expect(button(game, "Play again")).to_be_visible()
