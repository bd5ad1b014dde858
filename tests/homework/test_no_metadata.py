"""Homework where the notebook keeps no metadata, and its folder is gone the next day: Colab."""

import base64
import json
from pathlib import Path

import pytest

from mathgames_widgets import Homework
from mathgames_widgets.activity.activity import Viewer
from mathgames_widgets.classbook import handins
from tests.school import OWN, RIGHT, Child, gradebook, mathgames, set_homework, sheet_in, stripped

RELEASED = Path(__file__).parents[1] / "release/samples/64a980b/homework"
ASK = "If the pupil did some, ask for the file from Hand in."


@pytest.fixture
def notebooks(tmp_path):
    set_homework(tmp_path, OWN.format(top=""), "Name\nAda O'Neil\nBen Ott\n")
    found = sorted((tmp_path / "week/pupils").iterdir())
    for each in found:
        each.write_bytes(stripped(each.read_bytes()))
    return found


def bring(child, data):
    return child.send(do="bring", name="my.json", data=base64.b64encode(data).decode())


def handed_in(child):
    return child.scene["copy"]["text"].encode()


def test_the_file_from_hand_in_is_merged_with_what_was_done_today(notebooks, tmp_path):
    monday = handed_in(Child(notebooks[0], tmp_path / "monday").answer(0, RIGHT[0]))
    ada = Child(notebooks[0], tmp_path / "tuesday").answer(1, RIGHT[1])
    assert bring(bring(ada, monday), monday).said == "The work of Ada O'Neil is here now."
    assert ada.points == Child(notebooks[0], tmp_path / "tuesday").points == [4, 4, 0]


def test_any_other_file_is_refused_and_changes_nothing(notebooks, tmp_path):
    ada = Child(notebooks[0], tmp_path / "ada").answer(0, RIGHT[0])
    before, bens = ada.work, handed_in(Child(notebooks[1], tmp_path / "ben").solve())
    for data in (bens, b"", b"\xff\0\x89PNG", handed_in(ada)[:-9], notebooks[0].read_bytes()):
        assert "my.json is not your work on this homework" in bring(ada, data).said
    assert "not your work" in ada.send(do="bring", name="my.json", data="é").said
    newer = json.dumps({**ada.work.stored(), "version": 99}).encode()
    assert "needs a newer mathgames" in bring(ada, newer).said
    assert ada.work == before


def test_the_files_name_stands_unless_the_host_has_named_the_pupil(tmp_path):
    set_homework(tmp_path, OWN.format(top=""))
    notebook = tmp_path / "week/pupils/Own.ipynb"
    monday = handed_in(Child(notebook, tmp_path / "monday", "Ada Byron").solve())
    assert bring(Child(notebook, tmp_path / "tuesday", "ada"), monday).work.name == "Ada Byron"
    ben = Child(notebook, tmp_path / "class")
    ben.viewer = Viewer(who="Ben")
    assert "not your work" in bring(ben, monday).said


def test_the_teacher_is_told_whose_notebook_came_with_no_answers(notebooks, tmp_path):
    said = mathgames("grade", tmp_path / "week", notebooks[0])
    assert f"Missing: Ada O'Neil. Ada O'Neil.ipynb holds no answers. {ASK}" in said
    assert [row["Points"] for row in gradebook(tmp_path / "week/grades.csv")] == ["", ""]


def test_nbgraders_nought_comes_with_its_reason(notebooks, monkeypatch, caplog):
    monkeypatch.chdir(notebooks[0].parent)
    assert Homework.points(sheet_in(notebooks[0]).written().decode()) == 0
    assert ASK in caplog.text


@pytest.mark.parametrize("sample", ["held", "per-pupil", "one-for-all"])
def test_a_stripped_notebook_of_the_first_release_is_known_by_its_cell(sample):
    written = json.loads((RELEASED / f"{sample}.json").read_bytes())["files"]
    given = [text for name, text in written.items() if name.startswith("week/pupils/")]
    assert given
    for text in given:
        blank = handins.Blank("it.ipynb", json.loads(text)["metadata"]["mathgames"]["sheet"])
        assert list(handins.in_bytes("it.ipynb", stripped(text))) == [blank]
