import sys
from importlib import import_module

import pytest
from click.testing import CliRunner
from nbformat.v4 import new_markdown_cell, new_notebook

from mathgames_widgets.cli import main, material

SHOW = import_module("mathgames_widgets.cli.show")  # its command goes by the same name


@pytest.fixture
def served(monkeypatch, tmp_path):
    served = []
    monkeypatch.setattr(SHOW, "_serve", lambda path, *_, **__: served.append(path))
    monkeypatch.chdir(tmp_path)
    return served


def show(*words):
    return CliRunner().invoke(main, ["show", *words])


def test_every_bundled_notebook_can_be_named_and_is_shown_from_a_copy(served, tmp_path):
    for name in material.names():
        assert show(name).exit_code == 0
    assert [path.stem for path in served] == material.names()
    assert {path.parents[1] for path in served} == {tmp_path / "mathgames"}


@pytest.mark.parametrize("name", ["replay", "replay.ipynb", "notebooks/replay"])
@pytest.mark.parametrize("here", ["", "notebooks"])
def test_a_working_folder_is_used_and_not_copied_into_again(
    name, here, served, tmp_path, monkeypatch
):
    material.copy_to(tmp_path, "")
    monkeypatch.chdir(tmp_path / here)
    assert f"Games are saved in {tmp_path / 'notebooks'}." in show(name).output
    assert served == [tmp_path / "notebooks/replay.ipynb"]
    assert not list(tmp_path.rglob("mathgames"))


def test_in_a_clone_the_teachers_copy_is_shown_and_not_the_original(served, tmp_path, monkeypatch):
    material.copy_to(tmp_path, "")
    monkeypatch.setattr(material, "home", lambda: tmp_path)
    show("brackets")
    assert served == [tmp_path / "mathgames/lessons/brackets.ipynb"]


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("class-chalenge", "Did you mean class-challenge?"),
        ("mine/replay.ipynb", "There is no notebook mine/replay.ipynb"),
        (".", "one of these names"),
        ("notes.txt", "cannot be read as a notebook"),
        ("torn.ipynb", "cannot be read as a notebook"),
    ],
)
def test_says_what_is_wrong_with_the_notebook(name, says, served, tmp_path):
    for file in ("notes.txt", "torn.ipynb"):
        (tmp_path / file).write_text('{"cells": [')
    result = show(name)
    assert (result.exit_code, served) == (1, [])
    assert says in result.output
    assert not (tmp_path / "mathgames").exists()


def test_says_when_the_copy_cannot_be_made(served, tmp_path):
    (tmp_path / "mathgames").touch()
    assert "Go to a folder of your own" in show("replay").output


def test_says_how_to_get_voila(monkeypatch, served):
    monkeypatch.setitem(sys.modules, "voila", None)
    assert f'"{sys.executable}" -m pip install -e ".[show]"' in show("replay").output


@pytest.mark.parametrize(
    ("prose", "left"),
    [
        ("# Hi\n\n**To begin, choose Run ▸ Run All Cells** above. Then come back.", "# Hi\n\n"),
        ("Drag it. Or change it and press **Shift + Enter**. Have fun!", "Drag it. Have fun!"),
        ("Real dice? Type them, then press **Shift + Enter**.", ""),
        ("Run! Then press Enter.", "Run! Then press Enter."),
    ],
)
def test_only_the_sentences_about_running_cells_are_left_out(prose, left):
    notebook = new_notebook(cells=[new_markdown_cell(prose)])
    SHOW._without_how_to_run(None, notebook, cwd="")
    assert notebook.cells[0].source == left
