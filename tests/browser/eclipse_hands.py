"""What a player's hands do on a number line, and on the Math Eclipse board."""

from playwright.sync_api import expect

from tests.browser.hands import answer, press, prompt


def token(board, name):
    return board.get_by_role("slider", name=f"{name}’s token")


def spot(slider, number):
    """Where a number lies on the page, going by the printed ticks alone."""
    slider.scroll_into_view_if_needed()
    return slider.evaluate(
        """(slider, number) => {
            const ticks = slider.parentNode.querySelectorAll(".mg-tick");
            const box = ticks[number - slider.ariaValueMin].getBoundingClientRect();
            return [box.left + box.width / 2, box.top + box.height / 2];
        }""",
        number,
    )


def tap(slider, number):
    slider.page.mouse.click(*spot(slider, number))


def drag(slider, number):
    slider.hover()
    slider.page.mouse.down()
    slider.page.mouse.move(*spot(slider, number), steps=4)
    slider.page.mouse.up()


def stands_on(slider, number):
    expect(slider).to_have_attribute("aria-valuenow", str(number))


def flip(board, name, number):
    expect(prompt(board)).to_contain_text(f"{name}, flip")
    press(board, "Flip")
    expect(prompt(board)).to_contain_text(f"{name}, put")
    answer(board, str(number))


def roll(board, landing=None):
    press(board, "Roll")
    expect(prompt(board)).to_contain_text("Where do you land?")
    if landing is not None:
        answer(board, str(landing))
