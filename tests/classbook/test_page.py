"""The class's page, as a teacher uses it."""

import io
import json
import shutil
import zipfile
from pathlib import Path

from mathgames_widgets import Lesson, Practice, Question, Quiz
from mathgames_widgets.cli import material
from mathgames_widgets.cli.site.homework import write_codes
from mathgames_widgets.homework.folder import open_folder
from tests.classbook.teaching import ALL, CLASS, AtThePage, column, own, set_own, work
from tests.school import gradebook, mathgames, sheet_in
from tests.sitting import Screen


def test_the_next_week_opens_on_the_class_with_its_levels_and_the_next_title(page, tmp_path):
    page.do(("Pupil", "Ben Okafor"), ("Their own level", "12"), ("Group", "Red"), "Save")
    assert "3 notebooks written to 4B/Week 1/pupils" in page.do("Set homework", "Set the homework")
    page = AtThePage(tmp_path, None)
    page.do("Pupils", ("Name", "Al Abbot"), "Add", "Set homework")
    assert page.field("Title")["value"] == "Week 2"
    assert "4 notebooks" in page.do("Set the homework")
    for name, level in (("Ben Okafor", 4), ("Al Abbot", 2)):
        items = sheet_in(tmp_path / f"4B/Week 2/pupils/{name}.ipynb").items
        assert {item.puzzle.level for item in items} == {level}
    page.do("Weeks")
    assert "Week 1: not handed in by Ada Byron, Ben Okafor and Sam Lee." in page.words


def test_a_new_class_does_not_begin_with_the_tasks_of_the_last(page):
    page.do("Set homework")
    fresh = page.scene["sections"][1:]
    page.do(("Feedback", "I mark it"), ("How many", "2"), "Add a task", "Set the homework")
    page.do("Classes and copies", ("Name of a new class", "5C"), "Begin this class")
    page.enrol(CLASS)
    page.do("Set homework")
    assert page.scene["sections"][1:] == fresh


def test_the_class_list_is_undone_only_where_it_is_shown(page):
    set_own("One")
    for tab in ("Weeks", "Change marks", "Pupils"):
        page.do(tab)
        assert ("Undo the class list" in page.words) == (tab == "Pupils")


def test_what_came_with_the_program_is_collected_in_silence(page, tmp_path):
    material.copy_to(lab := tmp_path / "lab", "", teacher=True)
    (lab / "lessons/mine.ipynb").write_text("{}")
    (lab / "notebooks/quiz.ipynb").write_bytes(work(set_own("One")["Sam Lee"], "Sam Lee", ALL, 1))
    shutil.make_archive("lab", "zip", tmp_path, "lab")
    for place in ("lab", "lab.zip"):
        said = page.do("Weeks", ("Or type where", place), "Collect")
        assert "1 file is collected" in said
        assert (said.count("Not homework"), said.count("mine.ipynb")) == (1, 1)


def test_the_teachers_own_marks_survive_marking_and_can_be_undone(page):
    sheets = set_own("One")
    page.hand_in(work(sheets["Ada Byron"], "Ada Byron", ALL[:1], 1))
    page.do("Change marks", ("Ada Byron (4)", "7,5"), ("Ben", "e"), ("Sam", "11"))
    assert "Sam Lee has “11”" in page.use("Save these marks")
    page.do(("Sam", "0"), "Save these marks")
    page.hand_in(work(sheets["Ada Byron"], "Ada Byron", ALL, 1))
    assert list(column(page, "One").values()) == ["7.5", "excused", "0"]
    assert "not handed in" not in page.words
    page.do("Its report", "Its feedback", "Undo the marks for One")
    assert list(column(page, "One").values()) == ["10", "", ""]


def test_platforms_get_no_id_or_mark_that_they_would_misread(page):
    page.enrol(CLASS.replace("Sam Lee,9,sam", "Tom Byron,9,byron"))
    page.hand_in(work(set_own("Final Score")["Ben Okafor"], "Ben Okafor", ALL[:1], 1))
    for format_ in ("canvas", "moodle", "xlsx"):
        mathgames("report", "4B", "--format", format_)
        mathgames("report", "4B", "--format", format_)
    assert len(list(Path().glob("4B grades*"))) == 3
    assert Path("4B grades-canvas.csv").read_text("utf-8-sig").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Final-Score",
        "    Points Possible,,,,,10",
        "Ada Byron,,007,,,",
        "Ben Okafor,,8,,,4",
        "Tom Byron,,9,,,",
    ]
    rows = gradebook(Path("4B grades-moodle.csv"))
    assert {row["ID number"]: row["Final Score"] for row in rows} == {"007": "", "8": "40", "9": ""}


def test_lessons_and_practice_come_back_too_and_a_pupils_data_can_be_handed_over(page, monkeypatch):
    page.hand_in(work(set_own("One")["Ada Byron"], "Ada Byron", ALL[:1], 1))
    practice = Screen(Practice(kinds=["land"], autosave="p.json")._activity).sign_in("ada byron")
    quiz = Quiz(Question("2 + 2?", 4), autosave=Lesson("sums").part("Check"))
    Screen(quiz._activity).sign_in("Ada Byron").press("Check", "5")
    page.hand_in(Path("work/sums - Ada Byron.json").read_bytes())
    for _ in range(3):
        practice.press("Skip").send(do="onward")
        page.hand_in(Path("p.json").read_bytes())
    page.do("Pupils", ("Pupil", "Ada Byron"), "Download their data")
    archive = zipfile.ZipFile(io.BytesIO(page.downloads["Ada Byron.zip"]))
    about = json.loads(archive.read("pupil.json"))
    outcomes = [(each["source"].split()[0], each["outcome"]) for each in about["attempts"]]
    assert outcomes == [("homework", "right"), ("quiz", "wrong"), *[("practice", "skipped")] * 3]
    assert (about["marks"][0]["points"], len(archive.namelist())) == (4, 6)


def test_an_erased_pupil_is_in_no_file_and_no_older_copy_brings_them_back(page, tmp_path):
    named, for_all = set_own("One"), set_own("Two", "--for-all")[""]
    Path("in").mkdir()
    for name in ("Ada Byron", "Ben Okafor"):
        Path("in", f"{name} 1.json").write_bytes(work(named[name], name, ALL, len(name)))
        Path("in", f"{name} 2.json").write_bytes(work(for_all, name[:-1], ALL, 50 * len(name)))
    shutil.copytree("in", "One/handins")
    mathgames("grade", "One", "in")
    page.do("Weeks", "This is Ada Byron", "This is Ben Okafor", "Its feedback", "Download the term")
    mathgames("print", "One")
    write_codes([open_folder(Path("One"))])
    older = Path("4B.classbook").read_bytes()
    shutil.rmtree("in")
    page.do("Pupils", ("Pupil", "Ada Byron"), "Erase…")
    assert "is erased" in page.do("Yes, erase")
    page.do("Classes and copies")
    page.upload("Or choose a copy", "old.classbook", older)
    for path in (path for path in tmp_path.rglob("*") if path.is_file()):
        assert "Ada" not in path.name
        assert b"byro" not in path.read_bytes().lower(), path
    assert list(page.term()) == ["Ben Okafor", "Sam Lee"]
    assert page.term()["Ben Okafor"]["Total"] == "20"


def test_how_a_list_is_read_is_remembered_with_the_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = "Ucz;Rod;Uwagi\nŁukasz;Żak;a\nMałgorzata;Bąk;b\n"
    Path("list.csv").write_bytes(rows.encode("cp1250"))
    assert "--names" in mathgames("class", "4B", "--roster", "list.csv", ok=False)
    mathgames("class", "4B", "--roster", "list.csv", "--encoding", "cp1250", "--names", "Ucz,Rod")
    Path("list.csv").write_bytes(f"{rows}Paweł;Król;c".encode("cp1250"))
    assert "New: Paweł Król." in mathgames("class", "4b", "--roster", "list.csv")


def test_an_erased_leaver_is_gone_from_weeks_that_they_never_did_and_stays_gone(page):
    set_own("One")
    shutil.copytree("One", "backup")
    page.enrol(CLASS.replace("Ada Byron,007,byron@x.org\n", ""))
    page.do("Pupils", ("Pupil", "(left)"), "Erase…", "Yes, erase")
    assert not any("Ada" in path.name for path in Path("One").rglob("*"))
    assert "Ada" not in mathgames("class", "4B", "--take", "backup") + mathgames("class", "4B")


def test_a_week_that_was_deleted_and_set_afresh_leaves_no_ghost(page):
    set_own("One")
    shutil.rmtree("One")
    Path("One.toml").write_text(own("One", "seed = 2"))
    mathgames("assign", "One.toml", "--class", "4B")
    Path("joiner.txt").write_text("Dee Roe")
    mathgames("assign", "One.toml", "--roster", "joiner.txt")
    assert "One (2)" not in page.term()["Dee Roe"]
