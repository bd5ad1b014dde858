import io
import zipfile

import pytest

from mathgames_widgets.forms.marking import MarkingForm
from mathgames_widgets.forms.setting import SettingForm
from mathgames_widgets.registry import game_named, kinds
from tests.forms.teacher import Teacher
from tests.school import OWN, Child, set_homework, sheet_in


@pytest.mark.parametrize("kind", kinds())
def test_ones_own_numbers_start_as_a_puzzle_that_can_be_set(tmp_path, kind):
    teacher = Teacher(SettingForm, tmp_path)
    teacher.use("Puzzles", f"{game_named(kinds()[kind].game).title!s}: {kinds()[kind].title!s}")
    teacher.use("My own numbers", True)
    teacher.use("For nbgrader", True)
    assert "For nbgrader, copy homework" in teacher.use("Set the homework")
    (item,) = sheet_in(tmp_path / "homework/Week 1/pupils/Week 1.ipynb").items
    assert item.kind == kind


def test_homework_set_at_the_command_line_takes_a_late_joiner_and_prints(tmp_path):
    set_homework(tmp_path, OWN.format(top=""), "Name,ID\nAda,1\nBen,2")
    teacher = Teacher(SettingForm, tmp_path)
    teacher.use("Open one", "week")
    names = teacher.field("Paste the names")["value"]
    teacher.use("Paste the names", f"{names}\nCy")
    assert "Ada, Ben, Cy. 1 notebook written to week" in teacher.use("Set the homework")
    teacher.use("Print worksheets")
    teacher.use("Download the notebooks")
    teacher.use("Download the worksheets")
    assert list(teacher.downloads) == ["week.zip", "worksheets - week.pdf"]
    notebooks = zipfile.ZipFile(io.BytesIO(teacher.downloads["week.zip"])).namelist()
    assert notebooks == ["Ada - week.ipynb", "Ben - week.ipynb", "Cy - week.ipynb"]
    teacher.use("Download the answer key")
    assert teacher.downloads["answer-key - week.pdf"].startswith(b"%PDF")
    teacher.use("Points", "9")
    assert "a title and a folder of its own" in teacher.use("Set the homework")
    assert "not set yet" in teacher.use("Print worksheets")


def test_a_preview_calls_a_skill_and_its_level_what_the_form_does(tmp_path):
    teacher = Teacher(SettingForm, tmp_path)
    teacher.use("Puzzles", "times tables")
    teacher.use("Preview")
    assert "Times tables, level 2" in teacher.scene["page"]


def test_last_weeks_worksheets_are_not_offered_beside_this_weeks_notebooks(tmp_path):
    teacher = Teacher(SettingForm, tmp_path)
    for label in ("Set the homework", "Print worksheets", "Download the worksheets"):
        teacher.use(label)
    teacher.use("Title", "Week 2")
    teacher.use("Set the homework")
    teacher.use("Download the notebooks")
    assert list(teacher.downloads) == ["worksheets - Week 1.pdf", "Week 2.ipynb"]
    assert teacher.sent.count("Download") == 1


def test_hand_ins_go_to_their_own_assignment_whichever_is_chosen(tmp_path):
    set_homework(tmp_path / "last", OWN.format(top=""), "Ada")
    set_homework(tmp_path / "next")
    work = Child(tmp_path / "last/week/pupils/Ada.ipynb", tmp_path).solve().saved_notebook()
    teacher = Teacher(MarkingForm, tmp_path)
    teacher.use("Assignment", "next/week")
    for _ in range(2):
        said = teacher.upload("Choose the files", "../a.ipynb", work)
        assert said.endswith("holds 1 file.")
    assert "Marked 1 of 1" in teacher.use("Mark the homework")
    teacher.use("Download the gradebook")
    assert b"Ada,10,10,100" in teacher.downloads["grades.csv"]
