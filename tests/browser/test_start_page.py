import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, press, prompt


@pytest.mark.slow
def test_on_a_laptop_start_is_in_sight_and_a_full_screen_shows_the_buttons(run, visit):
    laptop = {"width": 1366, "height": 768}
    start_page = visit("notebooks/start.ipynb", viewport=laptop)
    start_page.run_all()
    expect(button(start_page.boards, "Start")).to_be_in_viewport(ratio=1)
    notebook = run("MathEclipse()", viewport=laptop)
    press(notebook.boards, "Start")
    expect(prompt(notebook.boards)).to_be_in_viewport()
    press(notebook.boards, "Full screen")
    expect(notebook.page.locator(".mathgames:fullscreen")).to_be_visible()
    expect(button(notebook.boards, "Flip")).to_be_in_viewport(ratio=1)
