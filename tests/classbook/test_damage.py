"""What the fuzzer found in damaged classbooks. Each is refused in words, and nothing is changed."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from mathgames_widgets.classbook import file
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.enrolling import add_pupil, enrol
from mathgames_widgets.classbook.evidence import evidence_by_pupil
from mathgames_widgets.classbook.folders import merge
from mathgames_widgets.classbook.marks import attempts_of
from mathgames_widgets.errors import BadValue
from mathgames_widgets.marking.marks import questions
from mathgames_widgets.roster.pupils import Pupil

SAMPLE = Path(__file__).with_name("samples") / "v1/4B.classbook"
A_NAME_THAT_IS_A_NUMBER = zlib.compress(b'[[1, "quiz", 7, true, 0, 0, 0, "", "", []]]').hex()
DAMAGE = [
    "UPDATE said SET value = '{' WHERE field = 'week'",
    "UPDATE said SET value = '7' WHERE field = 'details'",
    "UPDATE said SET value = '\"7\"' WHERE field = 'mark'",
    "UPDATE said SET value = '[[], \"\"]' WHERE field = 'did'",
    "UPDATE said SET at = x'ff'",
    "DELETE FROM said WHERE field = 'folder'",
    "DELETE FROM said WHERE field = 'name'",
    "UPDATE sheets SET week = 'a'",
    "UPDATE sheets SET body = '[]'",
    "UPDATE work SET earned = '[1]'",
    "UPDATE work SET body = substr(body, 1, 20)",
    "UPDATE work SET evidence = x'ff'",
    f"UPDATE work SET evidence = x'{A_NAME_THAT_IS_A_NUMBER}'",
]


def copy(path, *changes):
    with closing(sqlite3.connect(shutil.copy(SAMPLE, path))) as db, db:
        for change in changes:
            assert db.execute(change).rowcount
    return path


def read_whole(path):
    evidence_by_pupil(book := Book(path))
    return [attempts_of(book, member) for member in book.members]


@pytest.mark.parametrize("change", DAMAGE)
def test_a_damaged_row_is_named_as_such_and_cannot_come_in_by_a_merge(tmp_path, change):
    sound, damaged = copy(tmp_path / "sound"), copy(tmp_path / "damaged", change)
    before = damaged.read_bytes()
    for work in (read_whole, lambda other: merge(Book(sound), other)):
        with pytest.raises(BadValue, match=r"damaged cannot be used\. It is damaged\."):
            work(damaged)
    assert (sound.read_bytes(), damaged.read_bytes()) == (SAMPLE.read_bytes(), before)


def test_an_erased_id_that_is_cut_short_erases_nobody_else(tmp_path):
    book = Book(copy(tmp_path / "sound"))
    merge(book, copy(tmp_path / "damaged", "INSERT INTO erased VALUES (''), ('a')"))
    assert [member.name for member in book.members] == ["Ada King", "Ben Okafor"]


def test_work_whose_file_has_lost_its_name_can_still_be_settled(tmp_path):
    book = Book(copy(tmp_path / "book", "DELETE FROM files"))
    assert any("in ?: “Zed”" in str(question.says) for question in questions(book))


def test_a_book_never_grows_too_large_to_open(tmp_path, monkeypatch):
    monkeypatch.setattr(file, "MAX_BYTES", SAMPLE.stat().st_size + 10_000)
    book = Book(copy(tmp_path / "book"))
    with pytest.raises(BadValue, match="over the limit"):
        enrol(book, [Pupil(f"Child {n}") for n in range(100)])
    add_pupil(book, Pupil("Cy"))
    assert len(Book(book.path).members) == 3
