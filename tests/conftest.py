import threading

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from mathgames_widgets.forms import job_form
from mathgames_widgets.forms.form import Form
from mathgames_widgets.pupils import known
from tools import chromium

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    """One for all, as a process can run only one at a time."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return chromium.launch(playwright)


@pytest.fixture
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    """The test runs in a folder of notebooks, below an empty list of known pupils."""
    (tmp_path / "notebooks").mkdir()
    (tmp_path / known.FILE).touch()
    monkeypatch.chdir(tmp_path / "notebooks")


@pytest.fixture
def gate(monkeypatch):
    """A form's jobs wait at their second step until it is set, or they are told to stop."""
    opened, show = threading.Event(), Form._show

    def held(form, steps, label):
        for done, step in enumerate(show(form, steps, label)):
            while done and not (opened.wait(0.01) or form._watcher.stopping):
                pass
            yield step

    monkeypatch.setattr(Form, "_show", held)
    monkeypatch.setattr(job_form, "PATIENCE", 0.01)
    yield opened
    opened.set()
