"""A short run of each trial, and what long runs have found. See docs/programmers/figures.md."""

import json
import random

import pytest

from mathgames_widgets import MinusPlusus, Practice, diagnose
from mathgames_widgets.arithmetic import gaps, steps
from tests.fuzzing.trials import TRIALS

HALF_AN_EMOJI = "\ud83d"


@pytest.mark.parametrize(
    ("trial", "seeds"),
    [
        ("typing", 200),
        ("saved_game", 400),
        ("burst", 20),
        ("kill", 1),
        ("assignment", 200),
        ("roster", 500),
        ("hand_in", 60),
        ("pasted", 40),
        ("question_set", 10),
        ("box", 10),
        ("methods", 10),
        ("classbook", 20),
        ("pupils_file", 3),
        ("my_work", 5),
        ("live_file", 3),
        ("live_messages", 3),
    ],
)
def test_a_short_run(trial, seeds):
    for seed in range(seeds):
        TRIALS[trial](random.Random(seed))


def ask_for_a_hint(board, laid):
    move = {"do": "move", "turn": board._scene["turn"], "by": 0, "kind": "hint", "what": laid}
    board._receive(board, move, [])


def test_half_an_emoji_does_not_stop_the_saving(tmp_path):
    board = Practice(name="Ann", autosave=tmp_path / "ann.json")
    ask_for_a_hint(board, f"1 + {HALF_AN_EMOJI}")
    loaded = Practice.load(tmp_path / "ann.json")
    assert loaded._activity.run(loaded._viewer).record.puzzles[-1].presses[-1].what == "1 + ?"


def test_half_an_emoji_in_a_file_is_saved_again(tmp_path):
    path = tmp_path / "game.json"
    MinusPlusus(["Ann"]).save(path)
    roll = {"by": "anyone", "kind": "roll", "what": HALF_AN_EMOJI}
    path.write_text(json.dumps({**json.loads(path.read_bytes()), "moves": [roll]}))
    MinusPlusus.load(path).save(path)
    assert json.loads(path.read_bytes())["moves"][0] == {**roll, "what": "?"}


@pytest.mark.parametrize("laid", ["9" * 6_000_000, [[0] * 100] * 100, float("nan"), b"1"], ids=type)
def test_what_would_spoil_the_saved_game_is_kept_out_of_it(tmp_path, laid):
    path = tmp_path / "ann.json"
    board = Practice(name="Ann", autosave=path)
    before = path.read_bytes()
    ask_for_a_hint(board, laid)
    assert (board.hints_used, path.read_bytes()) == ({"Ann": 0}, before)
    ask_for_a_hint(board, "")
    assert Practice.load(path).hints_used == {"Ann": 1}


def test_a_very_long_sum_is_not_worked_through_for_every_slip(monkeypatch):
    taken = []

    def counted(*arguments):
        return (taken.append(step) or step for step in steps.work(*arguments))

    monkeypatch.setattr(gaps, "work", counted)
    assert diagnose("1+" * 60 + "1", 7) is None
    assert 0 < len(taken) < 60 * 5
