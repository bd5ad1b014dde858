"""A kill, a full disk, a second window or the teacher's own file: nothing is lost."""

import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from mathgames_widgets.classbook import file
from tests.classbook.teaching import ALL, CLASS, AtThePage, column, set_own, work
from tests.school import mathgames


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
