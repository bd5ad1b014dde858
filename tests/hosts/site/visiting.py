"""What a pupil does on any page of the site."""

import re

from playwright.sync_api import expect

from tests.browser.hands import box, button, press
from tests.browser.looks import LAPTOP, SCREENSHOTS
from tests.hosts import rounds

PLACE = "year 4/maths"


STARTED = ".mg-site-status:not([data-state=loading])"


def enter(device, front, link):
    page = device.new_page()
    page.set_viewport_size(LAPTOP)
    page.goto(front)
    page.get_by_role("link", name=re.compile(f"^{re.escape(link)}")).click()
    return page


def loaded(page):
    expect(page.locator(STARTED)).to_have_attribute("data-state", "quiet", timeout=rounds.STARTING)
    return page.locator(".mathgames")


def in_lite(page):
    page.get_by_role("link", name="All games").wait_for()
    expect(page.locator(".site-cover")).to_have_count(0, timeout=rounds.STARTING)
    return page.locator(".mathgames")


def look(page, name):
    for style, size in (("phone", {"width": 360, "height": 740}), ("light", LAPTOP)):
        page.set_viewport_size(size)
        page.screenshot(path=SCREENSHOTS / "site" / f"{name}-{style}.png", animations="disabled")
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def begin(board, name):
    """A game of Minus-Plusus alone. Returns its first dice."""
    board.get_by_role("button", name="Remove player 2").click()
    board.get_by_role("textbox").fill(name)
    press(board, "Start", "Roll")
    expect(box(board)).to_be_editable()
    return dice(board)


def go_on(board, name):
    board.get_by_role("button", name=f"Go on: {name}").click()


def sit(board, name):
    press(board, f"I am {name}")
    expect(button(board, "Not you?")).to_be_visible()


def dice(board):
    return board.locator(".mg-tray .mg-die").all_text_contents()


def downloaded(page, name, path):
    with page.expect_download() as download:
        press(page, name)
    download.value.save_as(path)
    return path
