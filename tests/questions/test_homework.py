import re
import shutil

import pytest

from mathgames_widgets.forms.setting import SettingForm
from tests.forms.teacher import Teacher
from tests.questions.typed import SAMPLE
from tests.school import Child, gradebook, mathgames, set_homework, sheet_in
from tools.notebooks import ROOT

TASK = '[[task]]\nquestions = "Mine"\n'


def asked(folder, name):
    return [repr(item.puzzle) for item in sheet_in(folder / f"pupils/{name}.ipynb").items]


def test_a_set_is_done_marked_and_printed_after_its_file_has_gone(tmp_path):
    mine = shutil.copy(SAMPLE, tmp_path / "Mine.questions.txt")
    set_homework(tmp_path, TASK + "vary = true", "Ada\nBen")
    mine.unlink()
    week, late = tmp_path / "week", tmp_path / "late.csv"
    late.write_text("Ada\nBen\nCy")
    mathgames("assign", week / "assignment.toml", "--out", week, "--roster", late)
    sheets = [asked(week, name) for name in ("Ada", "Ben", "Cy")]
    assert [len(set(same)) for same in zip(*sheets, strict=True)] == [3] * 6 + [1]
    ada = Child(week / "pupils/Ada.ipynb", tmp_path / "in").solve()
    assert ada.sheet.items[-1].hints == 0
    mathgames("grade", week, tmp_path / "in", "--out", tmp_path / "marks.csv")
    assert "100" in gradebook(tmp_path / "marks.csv")[0].values()
    assert "Questions" in (week / "report.html").read_text("utf-8")
    assert "3 worksheets" in mathgames("print", week)


def test_a_bad_line_is_told_and_the_rest_are_set_for_all_alike(tmp_path):
    said = set_homework(tmp_path, '[[task]]\nquestions = ["7 x 8", "3 +", "9 - 1"]', "Ada\nBen")
    assert "Line 2, “3 +”, is left out. A number is missing" in said
    assert asked(tmp_path / "week", "Ada") == asked(tmp_path / "week", "Ben")
    assert [each[-10:-1] for each in asked(tmp_path / "week", "Ada")] == ["7 × 8 = □", "9 − 1 = □"]


def test_the_example_in_the_manual_can_be_set(tmp_path):
    formats, commands = (ROOT / "docs/programmers" / page for page in ("formats.md", "commands.md"))
    (text,) = re.findall(r"(?s)```text\n(.*?)```", formats.read_text("utf-8"))
    (toml,) = re.findall(r"(?s)```toml\n(\[\[task]]\nquestions.*?)```", commands.read_text("utf-8"))
    (tmp_path / "Taking away.questions.txt").write_text(text, "utf-8")
    set_homework(tmp_path, toml, "Ada")
    assert len(asked(tmp_path / "week", "Ada")) == 5


@pytest.mark.parametrize(
    ("toml", "why"),
    [
        (TASK, "line 2, task 1: No set of questions is called “Mine”"),
        (TASK + "count = 3", "leave count out"),
        ('[[task]]\nquestions = ["3 +"]', "no question to ask yet. Line 1"),
        ("[[task]]\nquestions = 3", "the name of a set"),
        ('[[task]]\nkind = "land"\nvary = true', "Only a task with questions"),
    ],
)
def test_a_task_that_cannot_be_set_says_why(tmp_path, toml, why):
    assert why in " ".join(set_homework(tmp_path, toml, ok=False).split())


def test_the_form_offers_the_lessons_sets_and_opens_on_them_again(tmp_path):
    home = tmp_path / "notebooks"
    for folder in (home, tmp_path / "lessons"):
        folder.mkdir()
    shutil.copy(SAMPLE, tmp_path / "lessons/Below zero.questions.txt")
    teacher = Teacher(SettingForm, home)
    teacher.use("Puzzles", "Set: Below zero")
    teacher.use("Each pupil gets", True)
    teacher.use("Paste the names", "Ada\nBen")
    assert "2 notebooks written" in teacher.use("Set the homework")
    assert asked(home / "homework/Week 1", "Ada") != asked(home / "homework/Week 1", "Ben")
    again = Teacher(SettingForm, home)
    assert (again.field("7 questions")["kind"], again.field("Each pupil")["value"]) == (
        "words",
        True,
    )
