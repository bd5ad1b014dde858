"""Three viewers share one activity. Nothing here may import Jupyter."""

import json
import re
import subprocess
import sys

import pytest

from mathgames_widgets import registry
from mathgames_widgets.activity.activity import Viewer
from mathgames_widgets.homework.activity import HomeworkActivity
from mathgames_widgets.homework.sheet import Item, Sheet
from mathgames_widgets.lessons.quiz import QuizActivity
from mathgames_widgets.play.activity import GameActivity
from mathgames_widgets.play.table import Table
from mathgames_widgets.practice.activity import PracticeActivity
from mathgames_widgets.practice.record import PracticeRecord
from mathgames_widgets.storage.stores import MemoryStore
from tests.sitting import Screen

NAMES = ["Ann", "Ben", "Cy"]
GAP = {"statement": "8 + 4 = □ + 5"}
NO_JUPYTER = "import sys; sys.modules.update(dict.fromkeys(['anywidget', 'ipywidgets', 'IPython']))"


def seated(game, **options):
    activity = GameActivity(Table(registry.game_named(game)(NAMES, options), 1))
    return [Screen(activity, Viewer(name, frozenset([n]))) for n, name in enumerate(NAMES)]


def at_once(screens, messages):
    """All press before any has seen another's press."""
    turns = [screen.scene["turn"] for screen in screens]
    for screen, message, turn in zip(screens, messages, turns, strict=True):
        screen.send(**message, turn=turn)


def test_each_sees_their_own_hand_and_no_other():
    hands = [[1, 2, 71], [3, 4, 72], [5, 6, 73]]
    screens = seated("math_maze", hands=hands, green=[*range(1, 11), 71, 72, 73] * 3)
    for _ in range(2):
        for screen, hand in zip(screens, hands, strict=True):
            told = screen.sent + re.sub("<.*?>", " ", screen.activity.still(screen.viewer))
            assert [n for n in (71, 72, 73) if str(n) in told] == [hand[-1]]
            assert not screen.scene["curtain"]
        screens[0].press(screens[0].labels[-1], "")
    onlooker = Screen(screens[0].activity, Viewer("Onlooker", frozenset()))
    assert not re.search("7[123]", onlooker.sent)


def test_nobody_moves_for_another_seat_or_for_the_whole_table():
    ann, ben, cy = seated("minus_plusus", rolls=["1 2 3 4 5 6 7 + ×"])
    ann.press("Roll")
    (buzz,) = (each["send"] for each in ben.scene["buzzers"] if each["live"])
    before = list(ann.activity.table.moves)
    players = [{"name": "Ann", "bot": None}]
    for message in (buzz, {"do": "undo"}, {"do": "again"}, {"do": "start", "players": players}):
        ann.send(**message, options={})
        assert ann.activity.table.moves == before
    assert (bool(ann.scene["notice"]), ben.scene["notice"]) == (True, "")
    ben.send(**buzz)
    assert ["Check" in screen.labels for screen in (ann, ben, cy)] == [False, True, False]
    cy.send(do="move", by=1, kind="check", what="12 = 3 × 4")
    assert len(ann.activity.table.moves) == len(before) + 1


def test_all_three_enter_their_equations_at_once():
    screens = seated("minus_plusus", dive_in=True, seconds=None, rolls=["1 2 3 4 5 6 7 + ×"])
    screens[0].press("Roll")
    host = Screen(screens[0].activity)
    host.press(host.labels[-1])
    checks = [next(a["send"] for a in each.scene["actions"] if a["main"]) for each in screens]
    answers = ["12 = 3 × 4", "62 + 43 = 15 × 7", "14 = 2 × 7"]
    at_once(screens, [{**check, "what": what} for check, what in zip(checks, answers, strict=True)])
    assert [seat["score"] for seat in host.scene["seats"]] == ["6", "10", "6"]


RUNS = {
    "quiz": lambda: QuizActivity(registry.kind_named("missing").made_of(GAP)),
    "homework": lambda: HomeworkActivity(
        Sheet("a", "b", "Week", "", False, (Item("missing", GAP, 1, 3, 3),)), MemoryStore()
    ),
}


@pytest.mark.parametrize("source", RUNS)
def test_all_answer_one_puzzle_at_once_and_each_sees_only_their_own(source):
    run = RUNS[source]()
    screens = [Screen(run, Viewer(name)) for name in NAMES]
    at_once(screens, [{"do": "move", "kind": "answer", "what": n} for n in ("7", "12", "991")])
    assert sorted((a.pupil, a.answer, a.outcome, a.slips[:1]) for a in run.attempts()) == [
        ("Ann", "7", "right", ()),
        ("Ben", "12", "wrong", ("answer_comes_next",)),
        ("Cy", "991", "wrong", ()),
    ]
    assert {(a.puzzle.kind, a.source.split()[0]) for a in run.attempts()} == {("missing", source)}
    assert [screen.scene["open"] for screen in screens] == [False, True, True]
    for screen, name in zip(screens, NAMES, strict=True):
        assert [other for other in NAMES if other != name and other in screen.sent] == []
    assert [screen.scene["typed"] for screen in screens] == ["7", "12", "991"]


def test_a_named_pupil_cannot_take_anothers_homework():
    run = RUNS["homework"]()
    ann, ben = Screen(run, Viewer("Ann")), Screen(run, Viewer("Ben"))
    forged = json.loads(ann.press("Check", "12").scene["copy"]["text"])
    forged["moves"][0] |= {"at": 1, "what": "99"}
    ben.send(do="leave").send(do="name", what="Ann")
    ben.send(do="found", works=[json.dumps(forged)], receipt=1)
    assert (ben.scene["pupil"], [each.answer for each in run.attempts()]) == ("Ben", ["12"])


def test_each_practises_on_puzzles_of_their_own():
    run = PracticeActivity(PracticeRecord("You", {"kinds": ["missing"]}, 1, ()))
    screens = [Screen(run, Viewer(name)) for name in NAMES]
    puzzles = [run.run(screen.viewer).now.puzzle for screen in screens]
    at_once(screens, [{"do": "move", "kind": "answer", "what": each.right} for each in puzzles])
    assert len(set(puzzles)) == 3
    assert sorted((a.pupil, a.outcome) for a in run.attempts()) == [(n, "right") for n in NAMES]


def test_a_double_click_is_still_dropped():
    ann = Screen(RUNS["quiz"](), Viewer("Ann"))
    at_once([ann, ann], [{"do": "move", "kind": "answer", "what": "12"}] * 2)
    assert len(ann.activity.attempts()) == 1


def test_all_of_the_above_passes_where_jupyter_cannot_be_imported():
    options = [__file__, "-k", "not jupyter", "--noconftest", "--import-mode=importlib"]
    code = f"""{NO_JUPYTER}; sys.modules["traitlets"] = None
import os, pytest; os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
sys.exit(pytest.main({options!r}))"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_a_notebooks_cells_run_without_jupyter():
    code = f"""{NO_JUPYTER}
from mathgames_widgets import *
game = MinusPlusus(["Ann"])
game._obey({{"turn": 0, **game._scene["actions"][0]["send"]}})
print(game._scene["phase"], Quiz(Question("?", 1)), NumberLine().add(3).value)"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "searching <Quiz: 1 question> 3\n", result.stderr
