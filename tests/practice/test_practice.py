import json
import random
from collections import Counter
from math import exp
from pathlib import Path

import pytest

from mathgames_widgets import Practice
from mathgames_widgets.chance import Chance
from mathgames_widgets.errors import BadValue
from mathgames_widgets.practice import choosing
from mathgames_widgets.puzzles.progress import Policy, Press, Progress
from mathgames_widgets.puzzles.puzzle import LEVELS
from mathgames_widgets.registry import kinds
from tests.play.playing import damaged
from tests.practice.practising import Practising

FIRST_KINDS = 13
"""The sample and the simulated pupils keep to these, so that a new kind upsets neither."""
SAMPLES = ["progress_v1.json", "practice_v1.json"]
"""The same practice: in the saved-game format, and in its own."""
JUNK = [None, True, -1, 1.5, 10**30, "", "x", "answer", [], [[]], {}, {"a": 1}]


def answer(puzzle):
    return Press(1, "answer", puzzle.right)


def test_simulated_pupils_settle_at_their_level_within_15_puzzles():
    """A pupil's curve is not the one that the tutor assumes, and lucky guesses count."""
    chance, off = random.Random(1), Counter()
    puzzles = [kind.make(2, Chance(0)) for kind in list(kinds().values())[:FIRST_KINDS]]
    outcomes = [
        [Progress(each, Policy()).after(press) for press in (Press(1, "skip"), answer(each))]
        for each in puzzles
    ]
    for ability in LEVELS:
        for _ in range(200):
            done, levels = [], []
            for _ in range(15):
                level, either = choosing.next_level(done, levels, 2), chance.choice(outcomes)
                knows = 0.98 / (1 + exp(2.5 * (level - ability - 0.6)))
                right = chance.random() < knows or chance.random() < either[0].puzzle.guess
                done.append(either[right])
                levels.append(level)
            off[abs(choosing.next_level(done, levels, 2) - ability)] += 1
    print(f"of 1000 pupils, levels off after 15 puzzles: {sorted(off.items())}")
    assert off[0] >= 700
    assert off[0] + off[1] >= 980


def test_the_level_follows_the_child_up_and_down():
    child = Practising(level=1, seed=1).solve(14)
    assert child.board.level == 5
    for _ in range(14):
        child.move("skip").send(do="onward")
    assert child.board.level == 1


def test_comes_back_to_a_slip_until_it_is_mended():
    game = Practising(seed=1, level=4)
    for _ in range(40):
        if choosing.recurring(game.run.finished):
            break
        puzzle = game.puzzle
        if puzzle.kind == "land" and puzzle.invites("drops_the_sign"):
            game.move("answer", str(sum(puzzle.faces) - puzzle.start))
        game.move("answer", puzzle.answer).send(do="onward")
    assert choosing.recurring(game.run.finished) == ["drops_the_sign"]
    coming = []
    for _ in range(4):
        coming.append(game.puzzle)
        game.move("answer", coming[-1].answer).send(do="onward")
    assert sum(p.kind == "land" and p.invites("drops_the_sign") for p in coming) >= 1
    assert choosing.recurring(game.run.finished) == []


def test_a_round_ends_in_a_summary_by_skill():
    game = Practising(seed=1, kinds=["land", "reach"], count=3)
    game.press("Skip").press("Next puzzle").press("Hint", "").press("Check", game.puzzle.answer)
    assert game.press("My skills").scene["summary"]
    game.press("Next puzzle").press("Hint", "").press("Hint", "").press("Check", game.puzzle.answer)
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
        game = Practising(seed=1, kinds=kind, level=4, hints=False)
        assert "Hint" not in game.labels
        for _ in range(4):
            game.move("hint", "")
        assert game.puzzle.answer not in json.dumps(game.scene, ensure_ascii=False)


def test_progress_goes_on_another_day_even_under_other_options(tmp_path):
    path = tmp_path / "ann.json"
    kept = {"name": "Ann", "autosave": path}
    first = Practising("math_maze", **kept).solve(3)
    assert Practising("math_maze", **kept).scene["prompt"] == first.scene["prompt"]
    other = Practising("math_eclipse", count=2, **kept).solve(1)
    assert (other.board.scores, len(other.board.skills)) == ({"Ann": 4}, 4)
    other.send(do="start", options={"game": "minus_plusus"})
    assert other.puzzle.game == "minus_plusus"
    assert Practice.load(path).scores == {"Ann": 4}


@pytest.mark.parametrize("name", SAMPLES)
def test_the_sample_holds_every_kind_of_its_version_and_opens_whole(name):
    board = Practice.load(Path(__file__).with_name(name))
    assert len(board.skills) == FIRST_KINDS
    assert (board.scores, board.hints_used) == ({"Zoë": 11}, {"Zoë": 2})


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_is_refused_with_a_sentence_or_else_can_be_played(name, tmp_path):
    chance, refused = random.Random(3), 0
    data = Path(__file__).with_name(name).read_bytes()
    for _ in range(200):
        (tmp_path / name).write_bytes(damaged(data, JUNK, chance))
        try:
            assert Practice.load(tmp_path / name)._scene["prompt"]
        except BadValue:
            refused += 1
    assert refused > 100


def test_a_wrong_argument_says_what_would_work():
    with pytest.raises(ValueError, match="Did you mean 'math_maze'"):
        Practice("maths maze")
    with pytest.raises(ValueError, match="'land'"):
        Practice("math_eclipse", kinds=["reach"])


def test_a_wrong_answer_is_explained():
    sitting = Practising(seed=1, kinds=["missing"]).press("Check", "99")
    assert sitting.said == str(sitting.run.now.verdict.note()["text"]) != ""
