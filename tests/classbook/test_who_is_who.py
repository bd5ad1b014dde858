"""Doubts, namesakes, renames and joiners: no mark moves to another child."""

import shutil
from pathlib import Path

import pytest

from tests.classbook.teaching import ALL, CLASS, AtThePage, column, set_own, work
from tests.school import mathgames, sheet_in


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


def test_a_level_for_a_leaver_or_an_old_spelling_stops_nobody(page):
    page.do(("Pupil", "Sam Lee"), "They have left", ("Pupil", "Ada Byron"))
    page.do(("Their name", "Ada King"), "Save")
    levels = '[[task]]\nkind = "land"\n[levels]\n"Ada Byron" = 4\n"Sam Lee" = 1'
    Path("w.toml").write_text(levels)
    assert "2 notebooks" in mathgames("assign", "w.toml", "--class", "4B")
    assert sheet_in(Path("w/pupils/Ada King.ipynb")).items[0].puzzle.level == 4
