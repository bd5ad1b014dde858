"""The class's page, as a teacher uses it."""

import io
import json
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from mathgames_widgets import Homework, Lesson, Practice, Question, Quiz
from mathgames_widgets.classbook import file
from mathgames_widgets.forms.marking import MarkingForm
from mathgames_widgets.homework.folder import open_folder
from tests.classbook.teaching import AtThePage, own, work
from tests.forms.test_forms import Teacher
from tests.school import RIGHT, gradebook, mathgames, set_homework, sheet_in
from tests.sitting import Screen

CLASS = "Name,ID,Email\nAda Byron,007,byron@x.org\nBen Okafor,8,ben@x.org\nSam Lee,9,sam@x.org"
ALL = [(0, True), (1, True), (2, True)]


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = AtThePage(tmp_path)
    page.enrol(CLASS)
    return page


def set_own(title, *more):
    Path(f"{title}.toml").write_text(own(title))
    mathgames("assign", f"{title}.toml", "--class", "4B", *more)
    return {place.name: place.sheet for place in open_folder(Path(title)).places}


def column(page, title):
    return {name: row[title] for name, row in page.term().items()}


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


def test_a_doubt_is_settled_once_and_can_be_undone(page):
    one, two = (set_own(title, "--for-all")[""] for title in ("One", "Two"))
    page.hand_in(work(one, "Ava Byron", ALL, 1))
    assert "“Ava Byron” might be Ada Byron" in page.words
    assert column(page, "One")["Ada Byron"] == ""
    page.do("This is Ada Byron")
    page.hand_in(work(two, "ava byron", ALL[:1], 50))
    assert "might be" not in page.words
    assert list(page.term()["Ada Byron"].values())[2:] == ["10", "4", "14", "20", "70"]
    page.do("Undo the last answer")
    assert page.words.count("might be") == 2
    assert page.term()["Ada Byron"]["Total"] == ""


def test_a_name_that_fits_two_is_asked_about_each_time_and_a_namesake_moves_no_mark(page):
    sheet = set_own("One", "--for-all")[""]
    page.hand_in(work(sheet, "Sam Lee", ALL, 1))
    page.do("Pupils", ("Name", "Sam Lee"), "Add")
    page.hand_in(work(sheet, "Sam Lee", ALL[:1], 50))
    page.do("This is Sam Lee (2)")
    page.hand_in(work(sheet, "Sam Lee", ALL[:2], 50))  # the same child, further on
    page.hand_in(work(sheet, "Sam Lee", ALL[1:], 90))
    assert page.words.count("might be") == 1
    assert list(column(page, "One").values()) == ["", "", "10", "8"]


def test_a_renamed_pupil_is_asked_about_and_keeps_their_marks(page):
    page.hand_in(work(set_own("One")["Ada Byron"], "Ada Byron", ALL, 1))
    assert "New: Ada King" in page.enrol(CLASS.replace("Ada Byron", "Ada King"))
    page.do("Yes, one pupil")
    assert column(page, "One") == {"Ada King": "10", "Ben Okafor": "", "Sam Lee": ""}
    page.enrol(CLASS.replace("007", "7"))
    assert page.term()["Ada King"]["ID number"] == "007"


def test_a_list_of_newcomers_alone_sends_nobody_away_and_a_wrong_list_can_be_undone(page):
    assert "still in the class" in page.enrol("Name,Email\nTom Byron,byron@x.org")
    assert page.scene["title"] == "4B: 4 pupils"
    page.do("Undo the class list")
    assert "Tom" not in page.scene["page"]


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


def test_a_child_who_joined_in_each_of_two_copies_is_one_pupil(page, tmp_path):
    sheet = set_own("One", "--for-all")[""]
    (tmp_path / "home").mkdir()
    shutil.copy("4B.classbook", "home")
    for at, teacher in enumerate((page, AtThePage(tmp_path / "home"))):
        teacher.do("Pupils", ("Name", "Cy Young"), "Add")
        teacher.hand_in(work(sheet, "Cy Young", [ALL[at]], at))
    shutil.copy("home/4B.classbook", "4B-LAPTOP.classbook")
    page = AtThePage(tmp_path, None)
    assert "4B-LAPTOP.classbook may be a conflicted copy" in page.words
    page.do("Classes and copies", "Merge in 4B-LAPTOP")
    assert column(page, "One") == {
        "Ada Byron": "",
        "Ben Okafor": "",
        "Sam Lee": "",
        "Cy Young": "8",
    }
    AtThePage(tmp_path, "5C").enrol("Ada Byron")
    assert "not a copy of 4B" in mathgames("class", "4B", "--merge", "5C.classbook", ok=False)


def test_two_windows_see_each_others_work_and_a_locked_book_says_so(page, tmp_path, monkeypatch):
    sheets, other = set_own("One"), AtThePage(tmp_path)
    page.hand_in(work(sheets["Ada Byron"], "Ada Byron", ALL, 1))
    other.hand_in(work(sheets["Sam Lee"], "Sam Lee", ALL[:1], 9))
    monkeypatch.setattr(file, "PATIENCE", 0)
    with sqlite3.connect("4B.classbook") as holding:
        holding.execute("BEGIN IMMEDIATE")
        said = page.hand_in(work(sheets["Ben Okafor"], "Ben Okafor", ALL, 20))
    assert "Another window or program is using it" in said
    assert list(column(page, "One").values()) == ["10", "", "4"]


def test_a_full_disk_leaves_the_book_as_it_was(page, monkeypatch):
    sheet = set_own("One")["Ada Byron"]
    before, connect = Path("4B.classbook").read_bytes(), sqlite3.connect

    def full(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA max_page_count = 1")  # which SQLite raises to the present size
        return db

    monkeypatch.setattr(sqlite3, "connect", full)
    long = [(0, str(7**n)[:400]) for n in range(400)]
    assert "The disk is full" in page.hand_in(work(sheet, "Ada Byron", long, 1))
    assert Path("4B.classbook").read_bytes() == before


def test_a_kill_in_the_middle_of_a_change_leaves_the_book_as_it_was(page):
    page.hand_in(work(set_own("One")["Ada Byron"], "Ada Byron", ALL, 1))
    dying = """import os, pathlib
from mathgames_widgets.classbook.book import Book
with (book := Book(pathlib.Path("4B.classbook"))).changing():
    book.file.rows("PRAGMA cache_size = 1")  # so that the change reaches the disk
    book.file.rows("DELETE FROM work")
    book.file.add("erased", os.urandom(100_000))
    os._exit(9)
"""
    before = Path("4B.classbook").read_bytes()
    assert subprocess.run([sys.executable, "-c", dying], check=False).returncode == 9
    assert Path("4B.classbook").read_bytes() != before
    assert column(page, "One")["Ada Byron"] == "10"


@pytest.mark.parametrize("data", [b"my notes", b"SQLite format 3\0" + b"\1" * 200])
def test_a_file_that_is_no_classbook_is_left_alone(tmp_path, monkeypatch, data):
    monkeypatch.chdir(tmp_path)
    Path("4B.classbook").write_bytes(data)
    Path("list.txt").write_text("Ada")
    assert "cannot be used" in mathgames("class", "4B", "--roster", "list.txt", ok=False)
    assert Path("4B.classbook").read_bytes() == data


def test_no_file_of_the_teachers_is_written_over_and_no_mark_is_lost_for_it(page):
    Path("a").write_bytes(work(set_own("One")["Ada Byron"], "Ada Byron", ALL, 1))
    mathgames("grade", "One", "a")
    commented = "\n".join(f"{row},ok" for row in Path("One/grades.csv").read_text().splitlines())
    theirs = {
        "One/grades.csv": commented,
        "One/report.html": "<p>",
        "list.csv": CLASS,
        "k.xlsx": "x",
    }
    theirs |= {"One/feedback/Ada Byron.html": "Well done", "pdf/worksheets.pdf": "%PDF"}
    for name, text in theirs.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    for out in ("list.csv", "k.xlsx", "One/grades.csv"):
        assert "left alone" in mathgames("grade", "One", "a", "--out", out, ok=False)
        assert "left alone" in mathgames("report", "4B", "--out", out, ok=False)
    assert "left alone" in mathgames("print", "One", "--out", "pdf", ok=False)
    assert "grades - mathgames.csv" in mathgames("grade", "One", "a")
    assert {name: Path(name).read_text() for name in theirs} == theirs


def test_a_gradebook_that_is_held_open_loses_no_mark(page, monkeypatch):
    Path("a").write_bytes(work(set_own("One")["Ada Byron"], "Ada Byron", ALL, 1))
    replace = Path.replace

    def held(draft, path):
        if path.name == "grades.csv":
            raise PermissionError(13, "Permission denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    assert "cannot be written" in mathgames("grade", "One", "a", ok=False)
    assert column(page, "One")["Ada Byron"] == "10"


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


def test_how_a_list_is_read_is_remembered_with_the_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = "Ucz;Rod;Uwagi\nŁukasz;Żak;a\nMałgorzata;Bąk;b\n"
    Path("list.csv").write_bytes(rows.encode("cp1250"))
    assert "--names" in mathgames("class", "4B", "--roster", "list.csv", ok=False)
    mathgames("class", "4B", "--roster", "list.csv", "--encoding", "cp1250", "--names", "Ucz,Rod")
    Path("list.csv").write_bytes(f"{rows}Paweł;Król;c".encode("cp1250"))
    assert "New: Paweł Król." in mathgames("class", "4b", "--roster", "list.csv")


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


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("Wang Xiaoming,,home@x.org", "Wang Xiaomei,,home@x.org"),
        ("Nguyen Van An,,home@x.org", "Nguyen Van Anh,,home@x.org"),
        ("Mario Rossi,1,", "Maria Rossi,1,"),
    ],
)
def test_a_near_name_that_is_listed_alone_takes_nobodys_marks(page, first, then):
    page.enrol(f"{CLASS}\n{first}")
    name = first.split(",")[0]
    page.hand_in(work(set_own("One")[name], name, ALL, 1))
    page.enrol(f"Name,ID,Email\n{then}")
    assert list(column(page, "One").values())[3:] == ["10", ""]


@pytest.mark.parametrize("names", [("Nguyễn Thu", "Nguyễn Thư"), ("Thomas James", "James Thomas")])
def test_sorting_a_list_swaps_no_marks(tmp_path, monkeypatch, names):
    monkeypatch.chdir(tmp_path)
    (page := AtThePage(tmp_path)).enrol("\n".join(names))
    page.hand_in(work(set_own("One")[names[0]], names[0], ALL, 1))
    page.enrol("\n".join(names[::-1]))
    page.hand_in(work(set_own("Two", "--for-all")[""], names[1], ALL, 1))
    assert [list(row.values())[:2] for row in page.term().values()] == [["10", ""], ["", "10"]]


def test_a_settled_nickname_takes_no_second_childs_work_and_nobodys_waits_for_a_joiner(page):
    sheet = set_own("One", "--for-all")[""]
    page.hand_in(work(sheet, "Benji", ALL[:1], 1))
    page.do(("Or it belongs to", "Ben Okafor"))
    page.hand_in(work(sheet, "Benji", ALL, 50))
    page.do("It is nobody")
    page.hand_in(work(sheet, "Eve New", ALL, 90))
    page.do("It is nobody", "Pupils", ("Name", "Eve New"), "Add")
    assert list(column(page, "One").values()) == ["", "4", "", "10"]


def test_two_folders_of_one_assignment_are_taken_in_with_their_marks(page):
    for group, name in (("red", "Ada Byron"), ("blue", "Sam Lee")):
        set_homework(Path(group), own("One"), name)
        sheet = sheet_in(Path(group, "week/pupils", f"{name}.ipynb"))
        Path("a").write_bytes(work(sheet, name, ALL, len(name)))
        mathgames("grade", f"{group}/week", "a")
        mathgames("class", "4B", "--take", f"{group}/week")
    assert list(column(page, "One").values()) == ["10", "", "10"]


def test_an_erased_leaver_is_gone_from_weeks_that_they_never_did_and_stays_gone(page):
    set_own("One")
    shutil.copytree("One", "backup")
    page.enrol(CLASS.replace("Ada Byron,007,byron@x.org\n", ""))
    page.do("Pupils", ("Pupil", "(left)"), "Erase…", "Yes, erase")
    assert not any("Ada" in path.name for path in Path("One").rglob("*"))
    assert "Ada" not in mathgames("class", "4B", "--take", "backup") + mathgames("class", "4B")


def test_a_level_for_a_leaver_or_an_old_spelling_stops_nobody(page):
    page.do(("Pupil", "Sam Lee"), "They have left", ("Pupil", "Ada Byron"))
    page.do(("Their name", "Ada King"), "Save")
    levels = '[[task]]\nkind = "land"\n[levels]\n"Ada Byron" = 4\n"Sam Lee" = 1'
    Path("w.toml").write_text(levels)
    assert "2 notebooks" in mathgames("assign", "w.toml", "--class", "4B")
    assert sheet_in(Path("w/pupils/Ada King.ipynb")).items[0].puzzle.level == 4


def test_a_column_or_a_mark_that_the_teacher_typed_into_a_gradebook_is_kept(page):
    Path("a").write_bytes(work(set_own("One")["Ada Byron"], "Ada Byron", ALL, 1))
    changes = {
        "4B grades.csv": (",One,", ",Spelling,"),
        "One/grades.csv": (".org,,10", ".org,7,10"),
    }
    for _ in range(2):
        mathgames("grade", "One", "a")
        mathgames("report", "4B")
        for name, change in changes.items():
            Path(name).write_text(Path(name).read_text().replace(*change))
    assert len(list(Path().rglob("* - mathgames.csv"))) == 2


def test_a_week_that_was_deleted_and_set_afresh_leaves_no_ghost(page):
    set_own("One")
    shutil.rmtree("One")
    Path("One.toml").write_text(own("One", "seed = 2"))
    mathgames("assign", "One.toml", "--class", "4B")
    Path("joiner.txt").write_text("Dee Roe")
    mathgames("assign", "One.toml", "--roster", "joiner.txt")
    assert "One (2)" not in page.term()["Dee Roe"]
