import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """Boards and commands read and write in the current folder."""
    monkeypatch.chdir(tmp_path)
