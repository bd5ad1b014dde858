import pytest
from playwright.sync_api import expect, sync_playwright

from tools import chromium
from tools.lab import Notebook, serve

expect.set_options(timeout=20_000)
IMPORTS = "from mathgames_widgets import *"


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def visit(browser, lab):
    """Opens a notebook. The test fails if the page asks for anything outside, or our code throws."""
    opened, faults = [], []

    def visit(name, lab=lab, **context):
        page = browser.new_context(
            **{"viewport": {"width": 1200, "height": 1000}, **context}
        ).new_page()
        page.on("pageerror", lambda error: "blob:" in (error.stack or "") and faults.append(error))
        page.on(
            "request",
            lambda r: (
                r.url.removeprefix("blob:").startswith((lab.url, "data:")) or faults.append(r.url)
            ),
        )
        opened.append(Notebook(lab, page, name))
        return opened[-1]

    yield visit
    for notebook in opened:
        notebook.close()
        notebook.page.context.close()
    assert faults == []


@pytest.fixture
def run(lab, visit):
    """Makes a notebook of these cells, runs it, and waits for its first widget."""

    def run(*cells, **context):
        notebook = visit(lab.write(f"{IMPORTS}\n{cells[0]}", *cells[1:]), **context)
        notebook.run_all()
        expect(notebook.boards.first).to_be_visible()
        return notebook

    return run
