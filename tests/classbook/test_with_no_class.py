"""Marking with no class named, and the teacher's own try."""

import io
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from mathgames_widgets import Homework
from mathgames_widgets.forms.marking import MarkingForm
from tests.classbook.teaching import ALL, column, own, work
from tests.forms.teacher import Teacher
from tests.school import RIGHT, gradebook, mathgames, set_homework, sheet_in
from tests.sitting import Screen


@pytest.mark.parametrize("zipped", [False, True])
def test_hand_ins_of_two_weeks_chosen_at_once_each_count_for_their_own(tmp_path, zipped):
    handed = {}
    for title in ("One", "Two"):
        set_homework(tmp_path / title, own(title), "Ada")
        sheet = sheet_in(tmp_path / title / "week/pupils/Ada.ipynb")
        handed[f"{title}.json"] = work(sheet, "Ada", ALL, 1)
    if zipped:
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for each in handed.items():
                archive.writestr(*each)
        handed = {"all.zip": packed.getvalue()}
    teacher = Teacher(MarkingForm, tmp_path)
    for each in handed.items():
        teacher.upload("Choose the files", *each)
    for title in ("Two", "One"):
        teacher.use("Assignment", f"{title}/week")
        assert "Marked 1 of 1" in teacher.use("Mark the homework")


def test_with_no_class_a_doubt_and_a_mark_are_settled_on_the_form_for_marking(tmp_path):
    set_homework(tmp_path, own("Own"))
    teacher = Teacher(MarkingForm, tmp_path)
    sheet = sheet_in(tmp_path / "week/pupils/Own.ipynb")
    teacher.upload("Choose the files", "a", work(sheet, "Ava Byron", ALL, 1))
    teacher.use("Paste the names", "Ada Byron\nBen Ott")
    assert "might be Ada Byron" in teacher.use("Mark the homework")
    for step in (["This is Ada"], ["Change a mark", True], ["Ben Ott", "E"], ["Save these"]):
        teacher.use(*step)
    rows = gradebook(tmp_path / "week/grades.csv")
    assert {row["Name"]: row["Points"] for row in rows} == {"Ada Byron": "10", "Ben Ott": "excused"}


@pytest.mark.parametrize("names", ["Ada", None])
def test_the_teachers_own_try_is_not_kept(tmp_path, monkeypatch, names):
    set_homework(tmp_path, own("Own"), names)
    (notebook,) = (tmp_path / "week/pupils").iterdir()
    monkeypatch.chdir(notebook.parent)
    text = json.dumps(sheet_in(notebook).stored())
    teacher = Screen(Homework(text)._activity).choose("I am the teacher, trying it")
    assert teacher.press("Check", RIGHT[0]).scene["marks"][0] == "right"
    assert (teacher.scene["copy"], list(Path().iterdir())) == (None, [Path(notebook.name)])
    pupil = Screen(Homework(text)._activity)
    (pupil.choose("I am Ada") if names else pupil.sign_in("Ada")).press("Check", RIGHT[0])
    assert Homework.points(text) == 4


def test_under_nbgrader_a_try_in_the_source_folder_is_no_pupils(tmp_path, monkeypatch):
    set_homework(tmp_path, own("Own"), None, "--nbgrader")
    source, graded = tmp_path / "week/source/own", tmp_path / "week/autograded/ada/own"
    sheet = sheet_in(source / "own.ipynb")
    text = json.dumps(sheet.stored())
    monkeypatch.chdir(source)
    Screen(Homework(text)._activity).press("Check", RIGHT[0])
    assert not list(source.glob("*.json"))
    (source / "earlier try.json").write_bytes(work(sheet, "Ms Roe", ALL, 1))
    monkeypatch.chdir(shutil.copytree(source, graded))
    assert Homework.points(text) == 0
    Path("own.json").write_bytes(work(sheet, "Ada", ALL[2:], 90))
    assert Homework.points(text) == 2


def test_two_folders_of_one_assignment_are_taken_in_with_their_marks(page):
    for group, name in (("red", "Ada Byron"), ("blue", "Sam Lee")):
        set_homework(Path(group), own("One"), name)
        sheet = sheet_in(Path(group, "week/pupils", f"{name}.ipynb"))
        Path("a").write_bytes(work(sheet, name, ALL, len(name)))
        mathgames("grade", f"{group}/week", "a")
        mathgames("class", "4B", "--take", f"{group}/week")
    assert list(column(page, "One").values()) == ["10", "", "10"]
