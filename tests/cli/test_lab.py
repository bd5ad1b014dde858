import sys
from unittest.mock import MagicMock

import pytest
from click.testing import CliRunner
from jupyterlab import labapp

from mathgames_widgets.cli import main


@pytest.fixture
def launches(monkeypatch, tmp_path):
    launches = []
    server = MagicMock()
    monkeypatch.setattr(labapp.LabApp, "initialize_server", lambda o: launches.append(o) or server)
    monkeypatch.chdir(tmp_path)
    return launches


def test_copies_what_is_missing_and_never_overwrites(tmp_path, launches):
    folder = tmp_path / "class 4b"
    assert CliRunner().invoke(main, ["lab", str(folder)]).exit_code == 0
    mine, lost = folder / "notebooks/start.ipynb", folder / "lessons/what-equals-means.ipynb"
    mine.write_text("my work")
    lost.unlink()
    result = CliRunner().invoke(main, ["lab", str(folder), "--port", "9000"])
    assert "1 notebook copied" in result.output
    assert (mine.read_text(), lost.exists()) == ("my work", True)
    assert {"--port", "9000", f"--ServerApp.root_dir={folder}"} <= set(launches[1])


def test_only_a_teacher_gets_the_notes(tmp_path, launches):
    CliRunner().invoke(main, ["lab", "class"])
    assert not list(tmp_path.rglob("*.md"))
    result = CliRunner().invoke(main, ["lab", "--teacher", str(tmp_path / "class"), "--no-browser"])
    assert "12 files copied" in result.output
    assert "## Answers" in (tmp_path / "class/lessons/brackets.teacher.md").read_text("utf-8")
    assert "--teacher" not in launches[1]


def test_the_folder_can_be_left_out(tmp_path, launches):
    CliRunner().invoke(main, ["lab", "--no-browser"])
    assert (tmp_path / "mathgames/notebooks/start.ipynb").exists()
    assert "--no-browser" in launches[0]


def test_says_when_the_folder_cannot_be_used(tmp_path, launches):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(main, ["lab", "file"])
    assert (result.exit_code, launches) == (1, [])
    assert "Name another folder" in result.output


def test_says_how_to_get_jupyterlab(monkeypatch, launches):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    assert "lab extra" in CliRunner().invoke(main, ["lab"]).output
