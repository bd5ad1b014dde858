import json
import random
from collections import Counter
from math import exp
from pathlib import Path

import pytest

from mathgames_widgets import Practice
from mathgames_widgets.activity import scene
from mathgames_widgets.chance import Chance
from mathgames_widgets.practice import pupil
from mathgames_widgets.practice.activity import PracticeGame
from mathgames_widgets.puzzles.verdict import Verdict
from mathgames_widgets.registry import KINDS
from tests.play.test_every_game import assert_damage_is_refused
from tests.sitting import Sitting

FIRST_KINDS = 13
"""The sample and the simulated pupils keep to these, so that a new kind upsets neither."""
SAMPLE = Path(__file__).with_name("progress_v1.json")


def tell(board, kind, what=None):
    board._obey({"do": "move", "turn": board._scene["turn"], "by": 0, "kind": kind, "what": what})


def solve(board, puzzles):
    for _ in range(puzzles):
        tell(board, "answer", board._stage.table.state.go.puzzle.answer)
        tell(board, "next")
    return board


def test_simulated_pupils_settle_at_their_level_within_15_puzzles():
    """A pupil's curve is not the one that the tutor assumes, and lucky guesses count."""
    chance, off = random.Random(1), Counter()
    puzzles = [kind.make(2, Chance(0)) for kind in list(KINDS.values())[:FIRST_KINDS]]
    for ability in pupil.LEVELS:
        for _ in range(200):
            goes = []
            for _ in range(15):
                level, puzzle = pupil.next_level(goes, start=2), chance.choice(puzzles)
                knows = 0.98 / (1 + exp(2.5 * (level - ability - 0.6)))
                right = chance.random() < knows or chance.random() < puzzle.guess
                goes.append(
                    pupil.Go(puzzle, level, verdict=Verdict("correct", ""), misses=not right)
                )
            off[abs(pupil.next_level(goes, start=2) - ability)] += 1
    print(f"of 1000 pupils, levels off after 15 puzzles: {sorted(off.items())}")
    assert off[0] >= 700
    assert off[0] + off[1] >= 980


def test_the_level_follows_the_child_up_and_down():
    board = solve(Practice(level=1, seed=1), 14)
    assert board.level == 5
    for _ in range(14):
        tell(board, "skip")
        tell(board, "next")
    assert board.level == 1


def test_comes_back_to_a_slip_until_it_is_mended():
    game = Sitting(PracticeGame, ["Ann"], level=4)
    table = game.screen.table
    for _ in range(40):
        if pupil.recurring(game.state.finished):
            break
        puzzle = game.state.go.puzzle
        if puzzle.kind == "land" and puzzle.invites("drops_the_sign"):
            game.move(0, "answer", str(sum(puzzle.faces) - puzzle.start))
        game.move(0, "answer", puzzle.answer).move(0, "next")
    assert pupil.recurring(table.state.finished) == ["drops_the_sign"]
    coming = []
    for _ in range(4):
        coming.append(game.state.go.puzzle)
        game.move(0, "answer", coming[-1].answer).move(0, "next")
    assert sum(p.kind == "land" and p.invites("drops_the_sign") for p in coming) >= 1
    assert pupil.recurring(table.state.finished) == []


def test_a_round_ends_in_a_summary_by_skill():
    game = Sitting(PracticeGame, ["Ann"], kinds=["land", "reach"], count=3)
    game.press("Skip").press("Next puzzle").press("Hint", "").press(
        "Check", game.state.go.puzzle.answer
    )
    assert game.press("My skills").scene["summary"]
    game.press("Next puzzle").press("Hint", "").press("Hint", "").press(
        "Check", game.state.go.puzzle.answer
    )
    scene = game.scene
    assert (scene["prompt"], scene["marks"]) == (
        "You finished 3 puzzles, and earned 1 star!",
        ["skipped", "star", "solved"],
    )
    assert sorted(row["score"] for row in scene["summary"]) == [
        "0 of 2 first time",
        "1 of 1 first time",
    ]
    assert game.send(do="undo").press("Keep going").scene["marks"] == ["now", "", ""]


def test_no_answer_is_sent_before_it_is_earned():
    for kind in ("find", "longest", "three_cards", "brackets", "make_a_problem"):
        game = Sitting(PracticeGame, ["Ann"], kinds=kind, level=4, hints=False)
        assert "Hint" not in game.labels
        for _ in range(4):
            game.move(0, "hint", "")
        assert game.state.go.puzzle.answer not in json.dumps(game.scene, ensure_ascii=False)


def test_progress_goes_on_another_day_even_under_other_options(tmp_path):
    path = tmp_path / "ann.json"
    first = solve(Practice("math_maze", autosave=path), 3)
    assert Practice("math_maze", autosave=path)._scene["prompt"] == first._scene["prompt"]
    other = solve(Practice("math_eclipse", count=2, autosave=path), 1)
    assert (other.scores, len(other.skills)) == ({"You": 4}, 4)
    other._obey(
        {
            "do": "start",
            "turn": other._scene["turn"],
            "players": [{"name": "Ann", "bot": None}],
            "options": {"game": "minus_plusus"},
        }
    )
    assert other._stage.table.state.go.puzzle.game == "minus_plusus"
    assert Practice.load(path).scores == {"Ann": 4}


def test_the_sample_holds_every_kind_of_its_version_and_opens_whole():
    board = Practice.load(SAMPLE)
    assert len(board.skills) == FIRST_KINDS
    assert (board.scores, board.hints_used) == ({"Zoë": 11}, {"Zoë": 2})
    assert_damage_is_refused(SAMPLE.read_bytes(), PracticeGame)


def test_a_wrong_argument_says_what_would_work():
    with pytest.raises(ValueError, match="Did you mean 'math_maze'"):
        Practice("maths maze")
    with pytest.raises(ValueError, match="'land'"):
        Practice("math_eclipse", kinds=["reach"])


def test_a_wrong_answer_is_explained():
    sitting = Sitting(PracticeGame, ["Ada"], kinds=["missing"]).press("Check", "99")
    assert sitting.said == scene.verdict_note(sitting.state.go.verdict)["text"] != ""
