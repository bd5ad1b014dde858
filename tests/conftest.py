import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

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
