import pytest

from tests.classbook.teaching import CLASS, AtThePage


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = AtThePage(tmp_path)
    page.enrol(CLASS)
    return page
