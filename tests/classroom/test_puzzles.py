import json
import re
from statistics import mean

import pytest

from mathgames_widgets import math_eclipse, math_maze, minus_plusus
from mathgames_widgets.classroom.practice import KINDS

GAMES = {"minus_plusus": minus_plusus, "math_maze": math_maze, "math_eclipse": math_eclipse}


def make(kind, level, seed):
    return GAMES[KINDS[kind].game].puzzle(kind, level, seed)


@pytest.mark.parametrize("kind", KINDS)
def test_every_puzzle_is_seeded_solvable_explained_and_at_its_level(kind):
    means = []
    for level in range(1, 6):
        puzzles = [make(kind, level, seed) for seed in range(12)]
        assert len(set(puzzles)) > 3
        assert puzzles[0] == make(kind, level, 0)
        for puzzle in puzzles:
            assert (puzzle.level, puzzle.check(puzzle.answer).ok) == (level, True)
            assert KINDS[kind](**json.loads(json.dumps(puzzle.data))) == puzzle
            assert puzzle.explain()._repr_html_()
            assert "<details>" in puzzle._repr_html_()
            for junk in ("", "?", "999", "1 + 1 = 99", "1 ÷ 0", "−", "9" * 600):
                assert not puzzle.check(junk).ok
                assert json.dumps(puzzle.felt((), junk))
                assert puzzle.ladder(junk, ()).rung(1)
        means.append(mean(puzzle.difficulty for puzzle in puzzles))
    assert means == sorted(means)


@pytest.mark.parametrize("kind", KINDS)
def test_only_the_last_rung_gives_the_answer_away(kind):
    for level in range(1, 6):
        for seed in range(12):
            puzzle = make(kind, level, seed)
            ladder = puzzle.ladder("", ())
            rungs = [ladder.rung(number) for number in (1, 2, 3, 4)]
            assert len(set(rungs)) == 4
            assert not re.search(r"[-*/{}]|None|\d\.\d", " ".join([puzzle.prompt, *rungs]))
            assert (
                max(
                    len(sentence.split()) for rung in rungs for sentence in re.split("[.?!:]", rung)
                )
                <= 16
            )
            whole = str(ladder.working.tree) if ladder.working else ladder.solution
            if "=" in whole or kind in ("reach", "three_cards", "brackets"):
                assert not any(whole in rung for rung in rungs[:3])
            if kind == "land":
                assert not any(re.search(f"(to|on) {puzzle.answer}\\b", rung) for rung in rungs[:3])


def test_any_right_answer_counts_and_a_slip_is_named():
    assert KINDS["chance"](-7, 0, 2).check("7/12").ok
    assert KINDS["chance"](-7, 0, 2).check("21").kind == "unreadable"
    assert KINDS["missing"]("8 + 4 = 7 + 5", 2).check(12).slip.name == "answer_comes_next"
    assert KINDS["land"](-2, [5]).check(4).slip.name == "skips_zero"
    assert KINDS["who_wins"]([-8, -2], [0, 0]).check("blue").slip.name == "negatives_by_size"
    assert KINDS["who_wins"]([2, 8], [0, 0]).check("blue").slip is None
    assert KINDS["brackets"]("(2 + 3) × 4").check("4 × (2 + 3)").message.startswith("Keep the row")
    assert KINDS["longest"]("1 2 3 1 5 +", False, 7).check("1 + 2 = 3").kind == "short"


def test_a_wrong_argument_says_what_would_work():
    with pytest.raises(ValueError, match="Did you mean 'reach'"):
        math_maze.puzzle("reech")
    with pytest.raises(ValueError, match="from 1 to 5"):
        minus_plusus.puzzle("find", 6)
