import pytest
from playwright.sync_api import expect

from tests.browser.looks import LAPTOP
from tests.browser.page import IMPORTS, PlainPage
from tools.lab import Notebook, serve

MEDIA = {"color_scheme": "light", "reduced_motion": "no-preference", "forced_colors": "none"}


@pytest.fixture
def show(browser, tmp_path, monkeypatch):
    """Shows these cells' boards on a plain page. Options are those of a browser context.

    The test fails if the page asks for anything, our code throws, or a key would reach a notebook.
    """
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    opened = []

    def show(*cells, viewport=LAPTOP, **options):
        page = browser.new_context(viewport=viewport, **options).new_page()
        opened.append(PlainPage(page, cells))
        return opened[-1]

    yield show
    assert [fault for shown in opened for fault in shown.close()] == []


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def home(lab, tmp_path):
    """A pupil's own folder in the Lab."""
    (lab.folder / tmp_path.name).mkdir()
    return lab.folder / tmp_path.name


@pytest.fixture(scope="package")
def spare_pages():
    """Pages with Lab loaded and no notebook open: one with a touch screen, and one without."""
    return {}


@pytest.fixture
def visit(browser, lab, spare_pages, request):
    """Opens a notebook. The test fails if the page asks for anything outside, or our code throws.

    Options are those of a browser context. The page goes on to the next test, so one that changes
    it for good (a route, a clock, a stand-in, storage) must ask for a `fresh` one.
    """
    shared_lab, failures = lab, request.session.testsfailed
    opened, faults = [], []

    def visit(name, lab=lab, *, fresh=False, has_touch=False, viewport=LAPTOP, **options):
        media = {key: options.pop(key, usual) for key, usual in MEDIA.items()}
        shared = lab is shared_lab and name and not fresh and not options
        page = spare_pages.pop(has_touch, None) if shared else None
        if not page:
            page = browser.new_context(has_touch=has_touch, **options).new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(**media)
        watchers = {
            "pageerror": lambda error: (
                "blob:" in (error.stack or "") and faults.append(error.stack)
            ),
            "request": lambda r: (
                r.url.removeprefix("blob:").startswith((lab.url, "data:")) or faults.append(r.url)
            ),
        }
        for event, watcher in watchers.items():
            page.on(event, watcher)
        notebook = Notebook(lab, page, name)
        opened.append((notebook, watchers, shared, has_touch))
        notebook.theme(dark=False)
        return notebook

    yield visit
    passed = request.session.testsfailed == failures
    for notebook, watchers, shared, has_touch in opened:
        notebook.close()
        for event, watcher in watchers.items():
            notebook.page.remove_listener(event, watcher)
        if shared and passed and has_touch not in spare_pages:
            spare_pages[has_touch] = notebook.page
        else:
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
