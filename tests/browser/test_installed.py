"""What a teacher gets: the notebooks as `mathgames lab` copies them, and from a wheel."""

import subprocess
import sys
import sysconfig

import pytest
from playwright.sync_api import expect

from tests.browser.hands import box, button, press, prompt
from tests.browser.looks import SCREENSHOTS
from tools.lab import Notebook, serve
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


@pytest.mark.slow
def test_a_wheel_opens_the_start_page_outside_the_checkout_with_no_node(browser, tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, wheel]
    subprocess.run(pip, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site))  # ahead of the checkout
        no_node = sysconfig.get_path("scripts")
        with serve(tmp_path, path=no_node) as lab, browser.new_page() as page:
            notebook = Notebook(lab, page, None)
            assert notebook.python("import mathgames_widgets as m; print(m.__file__)").startswith(
                str(site)
            )
            notebook.run_all()
            press(notebook.boards.first, "Start", "Roll")
            expect(box(notebook.boards.first)).to_be_editable()
            expect(page.get_by_text("Jupyter news")).to_have_count(0)
            assert (lab.folder / "lessons/what-equals-means.ipynb").exists()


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
