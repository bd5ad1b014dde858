"""Homework that a release set can still be done, marked, added to and printed."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

import openpyxl
import pdfplumber
import pytest

from tests.release import cells, frozen, inside, school

SETS = {
    f"{release.name}-{path.stem}": frozen.read(path)
    for release in frozen.RELEASES
    for path in sorted(release.glob("homework/*.json"))
}
# Unlike a saved game, these were read in UTF-32 only when little-endian and marked.
ENCODINGS = [
    *("cp1252", "utf-8 marked", "utf-32-le marked"),
    *("utf-16-le", "utf-16-le marked", "utf-16-be", "utf-16-be marked"),
]
TOMLS = ["week.toml", "week/assignment.toml"]


def sets_with(file):
    return pytest.mark.parametrize(
        "was", [n for n in SETS if file in SETS[n]["files"]], indirect=True
    )


@pytest.fixture(params=SETS)
def was(request, in_an_empty_folder):
    school.lay_out(SETS[request.param]["files"])
    return SETS[request.param]


def notebooks():
    return {path: path.read_bytes() for path in Path("week/pupils").resolve().iterdir()}


def opened(pupil):
    """Their board, run beside the file that they handed in."""
    notebook = Path(pupil["notebook"]).resolve()
    with chdir(pupil["folder"]):
        (board,) = school.run(notebook)
        for saved in Path().glob("*.ipynb"):
            (work,) = frozen.read(saved)["metadata"]["mathgames"]["answers"].values()
            inside.offer(board, json.dumps(work))
    return board


def test_each_notebook_runs_before_any_work(was):
    for notebook, standing in was["unbegun"].items():
        (board,) = school.run(Path(notebook))
        assert school.standing(board) == standing
        assert cells.shown(board)["still"]


def test_each_pupil_goes_on_where_they_were(was):
    for pupil in was["pupils"]:
        board = opened(pupil)
        assert school.standing(board) == pupil["standing"]
        with chdir(pupil["folder"]):
            inside.answer(board, *pupil["next"])
    assert school.gradebook() == was["then"] != was["gradebooks"]["csv"]


def test_each_pupils_file_is_found_among_the_others(was):
    for file in Path().glob("handins/*/*.json"):
        shutil.copy(file, ".")
    for pupil in (each for each in was["pupils"] if any(Path(each["folder"]).glob("*.json"))):
        (board,) = school.run(Path(pupil["notebook"]))
        if not board.name:
            inside.give_name(board, pupil["standing"]["name"])
        assert school.standing(board) == pupil["standing"]


@sets_with("week/source/own/own.ipynb")
def test_nbgrader_gets_the_same_points(was):
    source = Path("week/source/own/own.ipynb").resolve()
    assert school.run(source)[1] == 0
    for pupil in was["pupils"]:
        with chdir(pupil["folder"]):
            assert school.run(source)[1] == pupil["points"]


def test_the_gradebooks_are_the_same(was):
    zipped = shutil.make_archive("handins", "zip", "handins")
    for format_, rows in was["gradebooks"].items():
        if format_ == "moodle":  # it gave points, which Moodle took to be out of 100
            out_of = float(was["gradebooks"]["csv"][1][3])
            percents = [
                row[2] and f"{round(100 * float(row[2]) / out_of, 2):g}" for row in rows[1:]
            ]
            rows = [rows[0], *([*a[:2], b] for a, b in zip(rows[1:], percents, strict=True))]
        assert school.gradebook(format_, zipped) == rows
    school.mathgames("grade", "week", "handins", "--out", "grades.xlsx")
    assert list(map(list, openpyxl.load_workbook("grades.xlsx").active.values)) == was["xlsx"]
    assert sorted(path.name for path in Path("week/feedback").iterdir()) == was["feedback"]
    assert was["title"] in Path("week/report.html").read_text("utf-8")


@pytest.mark.parametrize("toml", TOMLS)
@sets_with("class.csv")
def test_a_late_joiner_changes_nobody_else(was, toml):
    before = notebooks()
    with Path("class.csv").open("a", encoding="utf-8") as file:
        file.write("Noor Late,noor@school.example\n")
    school.assign(toml)
    after = notebooks()
    (new,) = after.keys() - before.keys()
    assert {path: after[path] for path in before} == before
    assert school.standing(*school.run(new)) == {"name": "Noor Late", "done": 0}
    *others, late = school.gradebook()
    assert (others, late[0]) == (was["gradebooks"]["csv"], "Noor Late")


def test_lost_notebooks_are_written_again_and_find_the_old_work(was):
    shutil.rmtree("week/pupils")
    school.assign("week.toml")
    for pupil in was["pupils"]:
        assert school.standing(opened(pupil)) == pupil["standing"]


@pytest.mark.parametrize("toml", TOMLS)
@sets_with("week/source/own/own.ipynb")
def test_the_teachers_own_puzzles_set_afresh_mark_the_old_work(was, toml):
    """No seed has a say in these, so the sheet's id must come out the same."""
    shutil.copy(toml, "again.toml")
    shutil.rmtree("week")
    school.assign("again.toml")
    assert school.gradebook() == was["gradebooks"]["csv"]


def test_it_prints(was):
    school.mathgames("print", "week")
    assert sorted(path.name for path in Path("week/print").glob("*.pdf")) == sorted(was["printed"])
    for name, words in was["printed"].items():
        with pdfplumber.open(Path("week/print", name)) as pdf:
            text = "".join(letter["text"] for letter in pdf.pages[0].chars)
        assert [word for word in words if word not in text] == []


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", [name for name in SETS if SETS[name]["recode"]])
def test_every_file_is_read_in_another_encoding(name, encoding):
    was = SETS[name]
    school.lay_out(was["files"])
    school.lay_out({n: t for n, t in was["files"].items() if "/pupils/" not in n}, encoding)
    assert school.gradebook() == was["gradebooks"]["csv"]
    for pupil in (each for each in was["pupils"] if any(Path(each["folder"]).glob("*.json"))):
        assert school.standing(opened(pupil)) == pupil["standing"]
    before = notebooks()
    for toml in TOMLS:
        school.assign(toml)
        assert notebooks() == before
