"""The manual's own kind of puzzle and game, from outside the package."""

import importlib
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType

import pytest

from mathgames_widgets import Practice, Quiz, SetHomework, extend, register, registry
from mathgames_widgets.paper.printing import print_homework
from tests.paper.folders import folder_of
from tests.paper.reading import MM, check_page, pages, written
from tests.school import Child, gradebook, mathgames, set_homework
from tests.sitting import Screen
from tools.notebooks import ROOT

WEEK = '[[task]]\nkind = "doubles"\ncount = 2\n[[task]]\nkind = "doubles"\nnumber = 7\n'


@pytest.fixture(autouse=True)
def _outside(tmp_path, monkeypatch):
    """The manual's files, in a folder of their own. What they register lasts for one test."""
    manual = (ROOT / "docs/programmers/extending.md").read_text("utf-8")
    for name, code in re.findall(r"(?s)This is `(\w+\.py)`:\n\n```python\n(.*?)```", manual):
        (tmp_path / name).write_text(code, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(registry, "_games", {})
    monkeypatch.setattr(registry, "_kinds", {})
    yield
    for name in ("doubles", "nim"):
        sys.modules.pop(name, None)


def test_a_kind_is_practised_hinted_and_offered_to_the_teacher():
    doubles = importlib.import_module("doubles")
    assert doubles.Doubles(7).check("14").ok
    assert Screen(Quiz(doubles.Doubles(7))._activity).press("Check", "14").scene["open"] is False
    child = Screen(Practice(kinds=["doubles"], name="Ann", autosave="ann.json")._activity)
    number = int(re.fullmatch(r"What is double (\d+)\?", child.scene["prompt"])[1])
    assert child.press("Hint", "").said.startswith("Hint 1 of 4")
    child.press("Check", str(2 * number))
    assert Practice.load("ann.json").skills == {"Doubling": (1, 1)}
    assert "Doubling" in json.dumps(SetHomework()._scene)


def test_a_kind_is_set_done_marked_reported_and_printed(tmp_path):
    (tmp_path / "week.toml").write_text(WEEK)
    (tmp_path / "class.csv").write_text("Ada\nBen")
    mathgames("--with", "doubles.py", "assign", "week.toml", "--roster", "class.csv")
    Child(tmp_path / "week/pupils/Ada.ipynb", tmp_path / "in").solve()
    Child(tmp_path / "week/pupils/Ben.ipynb", tmp_path / "in").answer(2, "16", "14")
    mathgames("--with", "doubles.py", "grade", "week", "in")
    assert [row["Points"] for row in gradebook(tmp_path / "week/grades.csv")] == ["3", "0.75"]
    assert "Times tables" in (tmp_path / "week/report.html").read_text("utf-8")
    assert "What is double 7?" in (tmp_path / "week/feedback/Ben.html").read_text("utf-8")
    mathgames("--with", "doubles.py", "print", "week")
    sheet, key = (pages(tmp_path / f"week/print/{f}.pdf") for f in ("worksheets", "answer-key"))
    assert "Whatisdouble7?" in written(sheet[0])
    assert "2×7=14" in written(key[0])

    # Elsewhere, the pupil has only what was handed out, and the teacher may forget the file.
    cell = json.loads((tmp_path / "week/pupils/Ada.ipynb").read_bytes())["cells"][1]["source"]
    subprocess.run([sys.executable, "-c", "".join(cell)], cwd="week/pupils", check=True)
    command = [sys.executable, "-m", "mathgames_widgets", "grade", "week", "in"]
    assert (
        "after mathgames --with" in subprocess.run(command, capture_output=True, text=True).stderr
    )


def test_practice_keeps_the_puzzles_of_a_kind_that_is_not_registered_today():
    importlib.import_module("doubles")
    Screen(Practice(kinds=["doubles"], name="Ann", autosave="ann.json")._activity).press("Skip")
    kind = registry._kinds.pop("doubles")
    Screen(Practice(kinds=["land"], name="Ann", autosave="ann.json")._activity).press("Skip")
    register(kind)
    assert "Doubling" in Practice.load("ann.json").skills


def test_a_game_is_played_undone_and_saved():
    nim = importlib.import_module("nim")
    game = Screen(nim.Nim(["Ann", "Bo"], autosave="nim.json")._activity)
    assert "your turn" in game.send(do="move", by=1, kind="take", what=1).said
    game.press("Take 1").send(do="undo")
    for _ in range(5):
        game.press("Take 2")
    assert (game.scene["prompt"], game.labels) == ("Ann wins!", ["Play again"])
    assert nim.Nim.load("nim.json").winners == ["Ann"]


def test_a_games_puzzles_come_with_it(tmp_path):
    class Twice(importlib.import_module("doubles").Doubles):
        kind, game = "twice", "twins"

    @register
    class Twins(importlib.import_module("nim").NimRules):
        name, title = "twins", "Twins"

        @classmethod
        def puzzles(cls):
            return [Twice]

    scene = Practice("twins")._scene
    assert scene["prompt"].startswith("What is double")
    assert "Twins" in json.dumps(scene["form"])


@pytest.mark.parametrize(
    ("members", "says"),
    [
        ({"kind": "land"}, "which is taken"),
        ({"kind": "Two words"}, "in small letters"),
        ({"title": ""}, "needs a title"),
        ({"game": "chess"}, "game must be"),
        ({"level": 1, "__annotations__": {"level": int}}, "an assignment uses that key"),
    ],
)
def test_a_mistake_in_a_kind_is_named(members, says):
    kind = type("Mine", (importlib.import_module("doubles").Doubles,), members)
    with pytest.raises(ValueError, match=says):
        register(dataclass(frozen=True)(kind))


def test_a_kind_with_long_choices_and_material_that_it_refuses(tmp_path):
    @register
    @dataclass(frozen=True)
    class Halves(importlib.import_module("doubles").Doubles):
        kind, right = "halves", "yes"
        choices = MappingProxyType({"yes": "It can be shared out", "no": "One is left over"})

        def __post_init__(self):
            if self.number > 100:
                raise extend.Refusal("That is too many.")

    verdicts = [Halves(4).check(given).kind for given in (Halves(4).answer, "yes", "no", 8)]
    assert verdicts == ["correct", "correct", "false", "unreadable"]
    for number, says in (
        ("101", "That is too many."),
        ('"four"', "number must be of the type int"),
    ):
        toml = f'[[task]]\nkind = "halves"\nnumber = {number}'
        assert f"line 3, task 1: {says}" in set_homework(tmp_path, toml, ok=False)
    assert "--with" in set_homework(tmp_path, '[[task]]\nkind = "thirds"', ok=False)
    puzzles = [("halves", {"number": 4})]
    print_homework(folder_of(tmp_path, puzzles))
    (page,) = pages(tmp_path / "print/worksheets.pdf")
    check_page(page, "a4")
    words = {word["text"]: word for word in page.extract_words()}
    assert words["One"]["x0"] - words["out"]["x1"] > 5 * MM


@pytest.mark.parametrize("number", [2.5, Fraction(5, 2)])
def test_no_homework_is_set_from_material_that_could_not_be_opened(number, tmp_path):
    @register
    class Halves(importlib.import_module("doubles").Doubles):
        kind = "halves"

        @classmethod
        def propose(cls, level, chance):
            return cls(number)

    said = set_homework(tmp_path, '[[task]]\nkind = "halves"', ok=False)
    assert "Halves.propose gave a puzzle that could not be opened again" in said
    assert not (tmp_path / "week").exists()


def test_a_kind_that_is_named_in_the_wrong_place_is_put_right():
    with pytest.raises(ValueError, match=r"Give kinds=\['land'\]"):
        Practice("land")
    said = mathgames("print", "week", "--with", "doubles.py", ok=False)
    assert "mathgames --with FILE print" in said


def test_what_is_missing_is_named():
    with pytest.raises(TypeError, match="also needs asks, propose, question"):
        register(type("Mine", (extend.Puzzle,), {"kind": "mine", "title": "Mine"}))
    with pytest.raises(TypeError, match="Give a class"):
        register("doubles")
