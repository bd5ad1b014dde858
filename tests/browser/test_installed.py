"""What a teacher gets: the notebooks as `mathgames lab` copies them."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, press, prompt
from tests.browser.looks import SCREENSHOTS
from tools.notebooks import ROOT, notebooks


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.name)
def test_a_notebook_shows_stills_and_then_live_widgets(visit, path):
    notebook = visit(path.relative_to(ROOT).as_posix(), viewport={"width": 1200, "height": 6000})
    page, panel = notebook.page, notebook.page.locator(".jp-Notebook")
    expect(panel.locator(".jp-OutputArea-output").first).to_be_visible()
    expect(panel).not_to_contain_text("Error")
    panel.screenshot(path=SCREENSHOTS / "notebooks" / f"{path.stem}-before.png")
    notebook.run_all()
    live = page.evaluate(
        """jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])
            .filter((output) => output.data?.["application/vnd.jupyter.widget-view+json"]).length"""
    )
    assert live
    # Outputs are counted, not boards, since a box holds several.
    expect(panel.locator(".jp-OutputArea-output:has(.mathgames)")).to_have_count(live)
    expect(panel).not_to_contain_text("Error")
    panel.screenshot(path=SCREENSHOTS / "notebooks" / f"{path.stem}-after.png")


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
