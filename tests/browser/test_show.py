"""`mathgames show`, with a real Voilà."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import LONG_NAPS, button, load, press, prompt
from tests.browser.looks import SCREENSHOTS
from tools.lab import COMMAND
from tools.servers import running

pytestmark = pytest.mark.slow
PATIENCE = 90_000


@pytest.fixture
def address(tmp_path):
    with running([*COMMAND, "show", "minus-plusus", "--no-browser"], tmp_path, os.environ) as show:
        yield re.search(r"Open (\S+)", show.log.read_text())[1]


def test_a_game_is_played_with_no_code_in_sight_and_then_replayed(browser, address, tmp_path):
    server, asked = address.split("/voila/")[0], []
    assert server.startswith("http://127.0.0.1:")
    with browser.new_context(viewport={"width": 1920, "height": 1080}) as context:
        assert "login" in context.request.get(address.split("?")[0]).url

        def only_the_server(route):
            asked.append(route.request.url)
            route.continue_() if route.request.url.startswith(server) else route.abort()

        context.route("**/*", only_the_server)
        page = context.new_page()
        load(page, address)
        board = page.locator(".mathgames").first
        expect(board).to_be_visible(timeout=PATIENCE)
        for hidden in ("import", "Run All Cells"):
            assert hidden not in page.locator("body").inner_text()
        press(board, "Start", "Roll", "Give up")
        expect(button(board, "Roll")).to_be_visible(timeout=PATIENCE)
        page.screenshot(path=SCREENSHOTS / "light/show-game.png")
        saved = json.loads((tmp_path / "mathgames/notebooks/minus-plusus.json").read_bytes())
        assert "give_up" in [move["kind"] for move in saved["moves"]]

        page.goto(f"{server}/voila/render/notebooks/start.ipynb")
        page.locator('a[href*="math-maze.ipynb"]').first.click(timeout=PATIENCE)
        expect(board).to_contain_text("Math Maze", timeout=PATIENCE)

        load(page, f"{server}/voila/render/lessons/across-zero.ipynb")
        expect(board).to_be_visible(timeout=PATIENCE)
        page.screenshot(path=SCREENSHOTS / "light/show-lesson.png")

        load(page, f"{server}/voila/render/notebooks/replay.ipynb")
        board.get_by_role("button", name="minus-plusus.json").click(timeout=PATIENCE)
        expect(prompt(board)).to_have_text("Make an equation with these dice.")
        press(board, "What was possible?")
        expect(board).to_contain_text("Answer 1 of")
        page.screenshot(path=SCREENSHOTS / "light/show-replay.png")
    assert asked
    assert [url for url in asked if not url.startswith(server)] == []


def test_a_model_that_comes_while_ipywidgets_naps_is_found(browser, address):
    with browser.new_page() as page:
        page.add_init_script(LONG_NAPS)
        load(page, address, boards=2)
