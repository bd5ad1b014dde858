import re
from html import unescape
from pathlib import Path

import pytest

from mathgames_widgets import LessonResults, MyQuiz
from mathgames_widgets.forms.questions import QuestionsForm
from mathgames_widgets.forms.setting import SettingForm
from tests.forms.teacher import Teacher
from tests.paper.reading import check_page, pages, written
from tests.school import sheet_in
from tests.sitting import Screen

pytestmark = pytest.mark.usefixtures("in_a_folder_of_its_own")

TYPED = "1. 302 - 148\n2. 5 - -3\n3. 7 + + 2\n4. <b>Cold</b>? Choices: a, b. Answer: b"
FILE = Path("questions/Week 3.questions.txt")


class Writer(Teacher):
    def __init__(self, text=None, name="Week 3"):
        super().__init__(QuestionsForm, Path.cwd())
        if text:
            self.type(text)
            self.use("Name", name)

    def type(self, text):
        return self.send(do="change", section="lines", field="lines", value=text).said

    @property
    def box(self):
        return self.scene["sections"][1]["fields"][0]

    @property
    def shown(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.scene["page"])).split())


def test_each_line_shows_at_once_with_its_answer_and_way_or_its_fault():
    teacher = Writer(TYPED)
    assert teacher.box["label"] == "3 questions. 1 line needs mending."
    for part in ("Answer: 154 Work in columns", "Answer: 8 Use counters", "3. 7 + + 2"):
        assert part in teacher.shown
    assert "<b>Cold" not in teacher.scene["page"]


def test_every_example_on_the_form_can_be_asked():
    teacher = Writer()
    __, *examples = teacher.field("Add an example")["options"]
    for example in examples:
        teacher.use("Add an example", example)
    assert teacher.box["label"] == f"{len(examples)} questions."


def test_more_like_this_adds_new_lines_under_the_one_that_they_are_like():
    teacher = Writer("302 - 148\n7 x 8")
    teacher.use("Vary", "302 - 148")
    teacher.use("More like this")
    teacher.use("More like this")
    *borrows, last = teacher.box["value"].splitlines()
    assert (len(set(borrows)), last) == (7, "7 x 8")
    assert all(re.fullmatch(r"\d0\d - \d\d\d", line) for line in borrows)
    alone = Writer("Is it cold? Answer: yes")
    assert "No other numbers" in alone.use("More like this")


def test_a_saved_set_serves_for_a_quiz_homework_and_a_worksheet():
    teacher = Writer(TYPED)
    teacher.use("Save")
    assert FILE.read_text("utf-8") == f"# mathgames questions, version 1\n{TYPED}\n"
    assert "Line 3" in teacher.use("Print a worksheet")
    for page in pages(Path("questions/Week 3/answer-key.pdf")):
        check_page(page, "a4")
    assert "Usecounters:5−(−3)" in written(page)

    quiz = Screen(MyQuiz()._activity)
    assert quiz.picks == ["Week 3"]
    quiz.choose("Week 3").sign_in("Ada").press("Check", "154").press("Next")
    again = Screen(MyQuiz("Week 3")._activity).sign_in("Ada")
    assert again.scene["progress"] == "2 of 3 ★"
    assert quiz.choose("Not you?").sign_in("Ben").scene["progress"] == "1 of 3"
    assert quiz.choose("Other questions").picks == ["Week 3"]
    assert "Ada" in LessonResults(".")._repr_html_()
    assert Screen(MyQuiz(autosave=False)._activity).choose("Week 3").scene["asking"] is None

    setting = Teacher(SettingForm, Path.cwd())
    setting.use("Puzzles", "Set: Week 3")
    setting.use("Set the homework")
    assert len(sheet_in(Path("homework/Week 1/pupils/Week 1.ipynb")).items) == 3


def test_nothing_typed_or_saved_is_lost():
    Writer("7 x 8").use("Save")
    other = Writer("6 x 9")
    assert "another name" in other.use("Save")
    assert "not saved" in other.use("Open", "Week 3")
    assert "holds up to 100" in other.type("1 + 1\n" * 101)
    assert len(other.box["value"].splitlines()) == 101
    other.type("")
    other.use("Open", "Week 3")
    other.upload("Add those of", "theirs.txt", "12 ÷ 4\r\n".encode("cp1252"))
    other.use("Save")
    assert FILE.read_text("utf-8").endswith("\n7 x 8\n12 ÷ 4\n")


def test_a_board_opens_only_the_sets_that_it_lists():
    Path("secret.txt").write_text("1 + 1")
    quiz = Screen(MyQuiz()._activity)
    assert "none yet" in quiz.scene["asking"]["tip"]
    assert quiz.send(do="choose", name="secret.txt").scene["asking"]["picks"] == []
