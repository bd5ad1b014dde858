import json
from statistics import mean, pstdev

import nbformat
import pytest

from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.registry import kinds
from tests.school import OWN, WEEK, Child, mathgames, set_homework, sheet_in

CLASS = [
    f"{first} {last}" for first in ("Ada", "Ben", "Cy", "Di", "Eve", "Flo") for last in "VWXYZ"
]


def notebooks(folder):
    return {path.stem: path for path in (folder / "week/pupils").iterdir()}


def test_each_pupil_gets_their_own_puzzles_of_the_same_difficulty(tmp_path):
    set_homework(tmp_path, WEEK + '[[task]]\nkind = "missing"\ncount = 2', "\n".join(CLASS))
    sheets = [sheet_in(path) for path in notebooks(tmp_path).values()]
    assert sorted(sheet.name for sheet in sheets) == CLASS
    assert len({tuple(item.kind for item in sheet.items) for sheet in sheets}) == 1
    puzzles = [item.puzzle for sheet in sheets for item in sheet.items]
    assert len(set(puzzles)) == len(puzzles) == 150
    assert {puzzle.level for puzzle in puzzles} == {2}
    totals = [sum(item.puzzle.difficulty for item in sheet.items) for sheet in sheets]
    assert pstdev(totals) < 0.02 * mean(totals)


def test_a_pupils_file_is_a_valid_notebook_with_no_answer_and_no_other_name(tmp_path):
    tasks = "".join(f'[[task]]\nkind = "{kind}"\n' for kind in kinds())
    set_homework(tmp_path, f"seed = 987654321\n{tasks}", "Ada Byron\nBen Ott")
    path = notebooks(tmp_path)["Ada Byron"]
    nbformat.validate(nbformat.read(path, as_version=4))
    text = path.read_text("utf-8")
    assert "Ben" not in text
    assert "987654321" not in text
    for item in sheet_in(path).items:
        given = json.dumps(item.material, ensure_ascii=False)
        if item.kind in ("missing", "relation"):
            assert "□" in given
        elif item.kind != "true_or_false":
            assert str(item.puzzle.question) not in given
            assert not {"points", "solution"} & item.material.keys()


def test_a_late_joiner_changes_nobody_and_may_be_listed_alone(tmp_path):
    set_homework(tmp_path, WEEK, "Name,ID\nSam Lee,1\nSam Lee,2")
    notebooks(tmp_path)["Sam Lee"].write_text("work in progress")
    before = open_folder(tmp_path / "week").places
    assert "1 notebook written" in set_homework(
        tmp_path, WEEK, "Name,ID\nAl,3\nSam Lee,2\nSamuel Lee,1"
    )
    assert "kept from before" in set_homework(tmp_path, WEEK, "Zed")
    after = open_folder(tmp_path / "week").places
    assert [place.sheets for place in after[:2]] == [place.sheets for place in before]
    assert [place.pupil.name for place in after] == ["Samuel Lee", "Sam Lee", "Al", "Zed"]
    assert notebooks(tmp_path)["Sam Lee"].read_text() == "work in progress"
    assert len({item.puzzle for place in after for item in place.sheet.items}) == 12


def test_one_pupil_can_have_a_level_of_their_own_before_or_after(tmp_path):
    def levels():
        return {
            n: {i.puzzle.level for i in sheet_in(p).items} for n, p in notebooks(tmp_path).items()
        }

    set_homework(
        tmp_path, WEEK + '[levels]\n"byron, ada" = 4', "Name,Level\nAda Byron,\nBen,1\nCy,"
    )
    assert levels() == {"Ada Byron": {4}, "Ben": {1}, "Cy": {2}}
    Child(notebooks(tmp_path)["Cy"], tmp_path / "in").solve()
    assert "Cy has new puzzles" in set_homework(tmp_path, WEEK, "Name,Level\nAda Byron,\nCy,3")
    assert levels() == {"Ada Byron": {4}, "Ben": {1}, "Cy": {3}}
    assert "Marked 1 of 3" in mathgames("grade", tmp_path / "week", tmp_path / "in")


def test_the_same_file_sets_the_same_homework_and_a_changed_one_is_refused(tmp_path):
    for name in ("one", "other"):
        set_homework(tmp_path / name)
    one, other = (notebooks(tmp_path / name)["Week 3"].read_bytes() for name in ("one", "other"))
    assert one == other
    assert "never changed" in set_homework(tmp_path / "one", WEEK.replace("7", "8"), ok=False)
    assert "set without a class list" in set_homework(tmp_path / "one", WEEK, "Ada", ok=False)
    assert notebooks(tmp_path / "one")["Week 3"].read_bytes() == one


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_assignment_reads_as_a_word_processor_saves_it(tmp_path, encoding):
    text = WEEK.replace('"Week 3"', "“Woche für Zoë”").replace("math_maze", "Math Maze")
    text = text.replace("\n", "\r\n")
    (tmp_path / "week.toml").write_bytes(text.encode(encoding))
    mathgames("assign", tmp_path / "week.toml")
    assert list(notebooks(tmp_path)) == ["Woche für Zoë"]


@pytest.mark.parametrize(
    ("toml", "says"),
    [
        (
            WEEK.replace("title", "titel"),
            "line 1: There is no key 'titel' here. The nearest is 'title'",
        ),
        (
            WEEK + WEEK[26:].replace("count", "cuont"),
            "line 9, task 2: There is no key 'cuont' here. The nearest is 'count'",
        ),
        (
            WEEK.replace("[[task]]", "[[tasks]]"),
            "line 3: There is no key 'tasks' here. The nearest is 'task'",
        ),
        (
            WEEK + 'feedback = "held"',
            "line 7, task 1: There is no key 'feedback' here. It belongs above",
        ),
        (
            WEEK.replace("math_maze", "mathmaze"),
            "line 4, task 1: game cannot be 'mathmaze'. Did you mean 'math_maze'",
        ),
        (WEEK.replace('"math_maze"', "math_maze"), "line 4: “game = math_maze” cannot be read"),
        (
            WEEK.replace("level = 2", "level = 9"),
            "line 6, task 1: level must be a whole number from 1 to 5",
        ),
        (WEEK + 'kind = "land"', "line 7, task 1: kind cannot be 'land'"),
        (WEEK + "points = nan", "points must be above 0"),
        (
            WEEK.replace("count = 3", "cards = [1, 1]\ntarget = 50"),
            "line 5, task 1: This kind of puzzle takes up to ten cards that can make",
        ),
        (WEEK.replace("count = 3", "cards = [1, 1]"), "also needs target"),
        (
            WEEK.replace("count = 3", "count = 100") + WEEK[26:],
            "103 puzzles for each pupil; the limit is 100",
        ),
        ('title = "Week 3"', "There is no task"),
        ("[[task]]\ncount = 2", "line 1, task 1: It needs a skill, or a game"),
        (WEEK + "[levels]\nAdda = 3", "The nearest is Ada"),
        (WEEK + "[levels]\nOmar = 3", "not in the class. Take the name out"),
        ("#" * 200_001, "limit of 200 kB"),
    ],
    ids=lambda each: each[-20:],
)
def test_a_fault_is_given_its_place_and_nothing_is_written(tmp_path, toml, says):
    assert says in set_homework(tmp_path, toml, "Ada\nBen", ok=False)
    assert not (tmp_path / "week").exists()


def test_a_name_is_only_ever_text(tmp_path):
    name = "../'''\"\\); import os #"
    set_homework(tmp_path, OWN.format(top=""), f"Name\tID\n{name}\t1")
    (path,) = notebooks(tmp_path).values()
    assert sheet_in(path).name == name


@pytest.mark.parametrize("newcomer", ["Ben Ott", "Ben Young"])
def test_a_renumbered_list_cannot_give_one_child_anothers_place(tmp_path, newcomer):
    set_homework(tmp_path, WEEK, "Name,ID\nAda Byron,1\nCy Young,2")
    renumbered = f"Name,ID\nAda Byron,1\n{newcomer},2\nCy Young,3"
    before = open_folder(tmp_path / "week").places
    assert "1 notebook written" in set_homework(tmp_path, WEEK, renumbered)
    after = open_folder(tmp_path / "week").places
    assert [(p.name, p.sheets) for p in after[:2]] == [(p.name, p.sheets) for p in before]
    assert after[2].name == newcomer
    set_homework(tmp_path, WEEK, "Name,ID\nAda Byron,1\nCy Young,3")
    assert "give the whole class list" in set_homework(tmp_path, WEEK, "Cy Young")
