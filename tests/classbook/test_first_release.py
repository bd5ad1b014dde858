"""Weeks that the first release set, and marked wrongly. All names are made up."""

import shutil
from pathlib import Path

import pytest

from tests.school import gradebook, mathgames

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def week(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name: shutil.copytree(SAMPLES / name, tmp_path, dirs_exist_ok=True)


def points(file="week/grades.csv", column="Points"):
    return {row["Name"]: row[column] for row in gradebook(Path(file))}


@pytest.mark.parametrize("name", ["two-devices", "level-changed"])
def test_all_of_a_childs_work_counts(week, name):
    week(name)
    mathgames("grade", "week", "in")
    assert points() == {"Ada Byron": "4", "Ben Okafor": ""}


@pytest.mark.parametrize("batches", ["in late", "late in", "in late empty in"])
def test_batches_add_up_in_any_order(week, batches):
    week("late")
    Path("empty").mkdir()
    for batch in batches.split():
        mathgames("grade", "week", batch)
    assert points() == {"Ada Byron": "10", "Ben Okafor": "10"}
    assert len(list(Path("week/feedback").iterdir())) == 2


def test_a_sibling_under_the_same_address_is_another_pupil(week):
    week("sibling")
    mathgames("assign", "week.toml", "--roster", "new.csv", "--out", "week")
    mathgames("grade", "week", "in")
    assert points() == {"Ada Byron": "10", "Tom Byron": ""}
    assert Path("week/pupils/Tom Byron.ipynb").exists()


def test_the_same_moves_under_two_names_are_both_marked_and_shown(week):
    week("copied")
    assert "same answers at the very same times" in mathgames("grade", "week", "in")
    (one, other) = points().values()
    assert one == other != ""
    assert "Alike" in Path("week/report.html").read_text("utf-8")


def test_a_marked_folder_is_taken_into_a_class_whole(week):
    week("late")
    mathgames("grade", "week", "in")
    Path("list.txt").write_text("Cy Young\nbyron ada")
    mathgames("class", "4B", "--roster", "list.txt", "--take", "week")
    mathgames("grade", "week", "late")
    mathgames("report", "4B")
    assert points("4B grades.csv", "Own") == {"Cy Young": "", "byron ada": "10", "Ben Okafor": "10"}
    assert "Ben Okafor" not in mathgames("class", "4B")


@pytest.mark.parametrize("again", [False, True])
def test_marks_that_the_first_release_gave_are_not_blanked_by_a_late_batch(week, again):
    week("late")
    Path("week/feedback").mkdir()
    page = (SAMPLES / "feedback.html").read_text("utf-8")
    (feedback := Path("week/feedback/Ada Byron.html")).write_text(page, "utf-8")
    assert "Marked 2 of 2" in mathgames("grade", "week", "late")
    assert feedback.read_text("utf-8") == page
    assert not again or "Repeated" not in mathgames("grade", "week", "in")
    assert points() == {"Ada Byron": "10", "Ben Okafor": "10"}


def test_version_1_of_the_classbook_opens(week):
    week("v1")
    assert "“Zed” is not on the class list" in mathgames("report", "4B")
    assert [list(row.values()) for row in gradebook(Path("4B grades.csv"))] == [
        ["Ada King", "007", "10", "4", "14", "20", "70"],
        ["Ben Okafor", "8", "excused", "2.5", "2.5", "10", "25"],
    ]
