import shutil
from pathlib import Path

import pytest

from mathgames_widgets import How, explain
from mathgames_widgets.arithmetic.school import SCHOOLS
from mathgames_widgets.arithmetic.topics import TOPICS, examples
from mathgames_widgets.arithmetic.ways.choosing import every_method
from mathgames_widgets.forms.methods import MethodsForm
from mathgames_widgets.pupils import known
from tests.forms.teacher import Teacher
from tests.paper.reading import pages, written
from tests.school import Child, mathgames, set_homework, sheet_in
from tests.ways.following import Child as Follower
from tools.notebooks import ROOT

SAMPLE = Path(__file__).with_name("samples") / "methods_v1.json"
BORROWING = 'title = "Borrowing"\n[[task]]\nquestions = ["302 - 148"]\n'


@pytest.fixture
def lab(tmp_path, monkeypatch):
    for folder in ("notebooks", "lessons"):
        (tmp_path / "lab" / folder).mkdir(parents=True)
    (tmp_path / "lab" / known.FILE).touch()
    monkeypatch.chdir(tmp_path / "lab/notebooks")
    return tmp_path / "lab"


def names():
    return [way.name for way in explain("302 − 148").steps[0].ways]


def test_a_choice_holds_at_once_in_every_notebook_of_the_lab(lab, monkeypatch):
    assert names()[0] == "columns"
    teacher = Teacher(MethodsForm, Path.cwd())
    teacher.use("Count up", "First")
    assert "Saved" in teacher.use("Work in columns", "Never")
    assert (lab / SCHOOLS.name).read_bytes() == SAMPLE.read_bytes()
    monkeypatch.chdir(lab / "lessons")
    assert names()[0] == "count_up"
    assert "columns" not in names()
    assert How("302 − 148")._scene["how"]["title"] == "Count up"
    assert "Count up" in explain("302 − 148")._repr_html_()
    teacher.use("Work in columns", "Where it fits")
    assert "columns" in names()


def test_homework_takes_the_methods_home_and_into_its_key_and_feedback(lab, tmp_path, monkeypatch):
    shutil.copy(SAMPLE, lab / SCHOOLS.name)
    set_homework(lab, BORROWING, "Ada")
    monkeypatch.chdir(tmp_path)
    ada = Child(lab / "week/pupils/Ada.ipynb", tmp_path / "home").answer(0, "264")
    assert Follower(ada.activity).ask_how().how["title"] == "Count up"
    monkeypatch.chdir(lab)
    mathgames("print", "week")
    key = " ".join(map(written, pages(lab / "week/print/answer-key.pdf")))
    mathgames("grade", "week", tmp_path / "home")
    feedback = (lab / "week/feedback/Ada.html").read_text("utf-8")
    for page in (key, feedback.replace(" ", "")):
        assert "Countup" in page
        assert "Workincolumns" not in page
    assert "Now try this one" in feedback


def test_a_sheet_says_nothing_of_methods_unless_some_were_chosen(lab):
    set_homework(lab, BORROWING, "Ada")
    assert "school" not in sheet_in(lab / "week/pupils/Ada.ipynb").stored()


def test_a_damaged_file_stops_no_board_and_is_not_written_over(lab):
    (lab / SCHOOLS.name).write_text("{")
    assert names()[0] == "columns"
    teacher = Teacher(MethodsForm, Path.cwd())
    assert "damaged" in teacher.said
    teacher.use("Count up", "First")
    assert (lab / SCHOOLS.name).read_text() == "{"


def test_every_method_is_on_the_form_and_in_the_manual_with_an_example_that_it_fits():
    ways = [way for topic in TOPICS for way in examples(topic)]
    assert sorted(way.name for way in ways) == sorted(every_method())
    manual = (ROOT / "docs/programmers/tutor.md").read_text("utf-8")
    for way in ways:
        assert every_method()[way.name].fit(way.step)
        assert f"| `{way.name}` | {way.title!s} | {way.step} |" in manual
