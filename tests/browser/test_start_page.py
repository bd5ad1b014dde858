import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, press, prompt

pytestmark = pytest.mark.slow
LAPTOP = {"width": 1366, "height": 650}


def test_pictures_lead_to_a_game_and_a_lesson_and_the_house_leads_back(visit):
    notebook = visit("notebooks/start.ipynb", viewport=LAPTOP)
    page = notebook.page
    pictures = page.locator(".jp-Notebook a:has(img)").filter(visible=True)
    expect(pictures).to_have_count(5)
    expect(page.get_by_role("link", name="make your own")).to_be_in_viewport(ratio=1)
    expect(page.locator(".jp-DirListing")).to_be_hidden()
    pictures.get_by_text("Math Maze").click()
    expect(button(notebook.boards.first, "Start")).to_be_in_viewport(ratio=1, timeout=90_000)
    press(page, "All games")
    expect(notebook.boards).to_have_count(0)
    pictures.get_by_text("Lessons").click()
    pictures.get_by_text("Tens and ones").click()
    expect(notebook.boards.first).to_be_in_viewport(timeout=90_000)
    expect(page.locator(".jp-InputPlaceholder:visible")).to_have_count(0)
    expect(button(page, "Teacher notes")).to_be_hidden()  # a pupil's folder has none


def test_a_full_screen_shows_the_buttons(run):
    notebook = run("MathEclipse()", viewport={"width": 1366, "height": 768})
    press(notebook.boards, "Start")
    expect(prompt(notebook.boards)).to_be_in_viewport()
    press(notebook.boards, "Full screen")
    expect(notebook.page.locator(".mathgames:fullscreen")).to_be_visible()
    expect(button(notebook.boards, "Flip")).to_be_in_viewport(ratio=1)
