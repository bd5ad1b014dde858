import json
import shutil
import sys
from pathlib import Path
from unittest.mock import MagicMock

import nbformat
import pytest
from click.testing import CliRunner
from jupyterlab import labapp

from mathgames_widgets import MinusPlusus
from mathgames_widgets.cli import main, material
from tests.school import OWN, set_homework
from tests.sitting import Screen
from tools.notebooks import ROOT, notebooks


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
    assert "1 copied, 1 changed by you and kept" in result.output
    assert (mine.read_text(), lost.exists()) == ("my work", True)
    assert {"--port", "9000", f"--ServerApp.root_dir={folder}"} <= set(launches[1])


def test_only_a_teacher_gets_the_notes(tmp_path, launches):
    CliRunner().invoke(main, ["lab", "class"])
    assert not list(tmp_path.rglob("*.md"))
    result = CliRunner().invoke(main, ["lab", "--teacher", str(tmp_path / "class"), "--no-browser"])
    assert "26 copied" in result.output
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


def edit(path, change):
    notebook = nbformat.read(path, as_version=4)
    change(notebook)
    nbformat.write(notebook, path)


def as_jupyter_saves_it(notebook):
    notebook.metadata.language_info = {"name": "python", "version": "3.99"}
    for cell in notebook.cells:
        cell.metadata.update(trusted=True, jupyter={"source_hidden": False})
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=7)
    notebook.cells.append(nbformat.v4.new_code_cell())


def reworded(notebook):
    notebook.cells[0].source += " Mine."


def test_a_new_release_refreshes_only_what_nobody_changed(tmp_path, monkeypatch):
    folder, new = tmp_path / "class", tmp_path / "new"
    material.copy_to(folder, "", teacher=True)
    for each in material.FOLDERS:
        shutil.copytree(ROOT / each, new / each)
    for path in new.glob("*/*.ipynb"):
        edit(path, lambda notebook: notebook.cells.append(nbformat.v4.new_markdown_cell("New")))
    for path in (*new.glob("*/*.md"), *new.glob("*/*.txt")):
        path.write_text("New")
    edit(folder / "notebooks/practice.ipynb", as_jupyter_saves_it)
    edit(folder / "lessons/brackets.ipynb", reworded)
    (folder / "lessons/two-dice.teacher.md").write_text("Mine")
    (folder / "notebooks/replay.ipynb").write_text("[")
    before = {path: path.read_bytes() for path in folder.glob("*/*")}

    monkeypatch.setattr(material, "home", lambda: new)
    assert "3 changed by you and kept" in material.copy_to(folder, "")
    kept = {path.name for path, was in before.items() if path.read_bytes() == was}
    assert kept == {"brackets.ipynb", "two-dice.teacher.md", "replay.ipynb"}
    assert (folder / "lessons/brackets.teacher.md").read_text() == "New"


@pytest.mark.parametrize("record", [None, "[", "[1]"])
def test_the_first_releases_folder_is_refreshed_though_it_has_no_record(tmp_path, record):
    old = json.loads(Path(__file__).with_name("first-practice.json").read_bytes())
    path = tmp_path / "notebooks/practice.ipynb"
    path.parent.mkdir()
    if record:
        (tmp_path / material.RECORD).write_text(record)
    for change, refreshed in ((reworded, False), (as_jupyter_saves_it, True)):
        path.write_text(json.dumps(old))
        edit(path, change)
        material.copy_to(tmp_path, "")
        assert (path.read_bytes() == (ROOT / "notebooks/practice.ipynb").read_bytes()) == refreshed


def test_the_first_releases_start_page_game_is_listed_in_its_own_notebook(tmp_path, launches):
    notebooks = tmp_path / "class/notebooks"
    old = Screen(MinusPlusus(["Ann"], autosave=notebooks / "my-game.json")._activity)
    old.press("Roll")
    start = notebooks / "start.ipynb"
    cell = nbformat.v4.new_code_cell('MinusPlusus(autosave="my-game.json")')
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), start)
    record = {material.START_PAGE: material.mark(start)}
    (tmp_path / "class" / material.RECORD).write_text(json.dumps(record))
    for _ in range(2):
        CliRunner().invoke(main, ["lab", str(tmp_path / "class")])
        board = Screen(MinusPlusus(autosave=notebooks / "minus-plusus.json")._activity)
        assert board.picks == ["Ann"]


def code_of(path):
    cells = nbformat.read(path, as_version=4).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
def test_a_notebook_is_ours_until_its_code_differs(path):
    code = code_of(path)
    assert material.is_ours([*code, " \n"])
    assert not material.is_ours([*code, "print(1)"])
    assert not material.is_ours([f"{each};1" for each in code] or ["1"])


HEAD = "# To begin, choose Run ▸ Run All Cells.\nfrom mathgames_widgets import Homework\n"


def test_homework_is_ours_whatever_its_title_and_so_is_the_first_releases(tmp_path):
    set_homework(tmp_path, OWN.format(top=""), names="Name\nO'Neil \\ Zoë\n")
    (given,) = tmp_path.glob("week/pupils/*.ipynb")
    assert material.is_ours(code_of(given))
    assert material.is_ours([HEAD + f"Homework({json.dumps({'title': chr(39)})!r})"])


@pytest.mark.parametrize(
    "cell",
    [
        HEAD + "Homework('a' + str(1) + 'b')",
        HEAD + "Homework(f'{print(1)}')",
        HEAD + "Homework('a'); print('b')",
        HEAD + "Homework('a\\\\'); print('')",
        HEAD + "Homework('a')\nprint(1)",
        HEAD.replace("\nfrom", "\nimport doubles\nfrom") + "Homework('a')",
        *(HEAD.replace("To", f"{end}print(1) #") + "Homework('a')" for end in "\r\f\x85\u2028"),
    ],
)
def test_homework_with_anything_more_is_not(cell):
    assert not material.is_ours([cell])
