import json
import re
from statistics import mean

import pytest

import mathgames_widgets
from mathgames_widgets import math_maze, minus_plusus
from mathgames_widgets.activity.protocol import worded
from mathgames_widgets.registry import kinds

GAMES = {kind.game: getattr(mathgames_widgets, kind.game) for kind in kinds().values()}
SETS_THE_SUM = ("make_a_problem",)
"""Kinds whose hints write out the sum, and leave its answer to the child."""


def make(kind, level, seed):
    return GAMES[kinds()[kind].game].puzzle(kind, level, seed)


@pytest.mark.parametrize("kind", kinds())
def test_every_puzzle_is_seeded_solvable_explained_and_at_its_level(kind):
    means = []
    for level in range(1, 6):
        puzzles = [make(kind, level, seed) for seed in range(12)]
        assert len(set(puzzles)) > 3
        assert puzzles[0] == make(kind, level, 0)
        for puzzle in puzzles:
            assert (puzzle.level, puzzle.check(puzzle.answer).ok) == (level, True)
            assert kinds()[kind].made_of(json.loads(json.dumps(puzzle.material))) == puzzle
            assert puzzle.explain()._repr_html_()
            assert "<details>" in puzzle._repr_html_()
            for junk in ("", "?", "999", "1 + 1 = 99", "1 ÷ 0", "−", "9" * 600):
                assert not puzzle.check(junk).ok
                assert json.dumps(worded(puzzle.pieces((), junk)))
                assert puzzle.ladder(junk, ()).rung(1)
        means.append(mean(puzzle.difficulty for puzzle in puzzles))
    assert means == sorted(means)


@pytest.mark.parametrize("kind", kinds())
def test_only_the_last_rung_gives_the_answer_away(kind):
    for level in range(1, 6):
        for seed in range(12):
            puzzle = make(kind, level, seed)
            ladder = puzzle.ladder("", ())
            rungs = [str(ladder.rung(number)) for number in (1, 2, 3, 4)]
            assert len(set(rungs)) == 4
            assert not re.search(r"[-*/{}]|None|\d\.\d", " ".join([puzzle.prompt, *rungs]))
            assert (
                max(
                    len(sentence.split()) for rung in rungs for sentence in re.split("[.?!:]", rung)
                )
                <= 16
            )
            whole = str(ladder.working.tree) if ladder.working else str(ladder.solution)
            answer = re.escape(puzzle.answer)
            told = rf"(answer is|Put) {answer}(?!\d)|{answer} wins|is {answer}\.$"
            for rung in rungs[:3]:
                assert not re.search(told, rung, re.IGNORECASE)
                assert str(ladder.solution) not in rung
                assert kind in SETS_THE_SUM or "□" in whole or whole not in rung
                assert kind != "land" or not re.search(f"(to|on) {answer}\\b", rung)


@pytest.mark.parametrize(
    ("statement", "says"),
    [
        ("51 − 27 = □", "Try this way: Jump along a line."),
        ("□ = 9 + 6", "Try this way: Go through ten."),
        ("2 + 3 × 4 = □", "× comes before +. Work out 3 × 4."),
        ("8 + 4 = □ + 5", "Both sides must be the same. Start with the side that has no gap."),
    ],
)
def test_the_first_hint_for_a_gap_that_stands_alone_is_about_its_sum(statement, says):
    assert str(minus_plusus.puzzle("missing", statement=statement).ladder("", ()).rung(1)) == says


def test_any_right_answer_counts_and_a_slip_is_named():
    assert kinds()["chance"](-7, 0, 2).check("7/12").ok
    assert kinds()["chance"](-7, 0, 2).check("21").kind == "unreadable"
    assert kinds()["missing"]("8 + 4 = 7 + 5", 2).check(12).slip.name == "answer_comes_next"
    assert kinds()["land"](-2, [5]).check(4).slip.name == "skips_zero"
    assert kinds()["who_wins"]([-8, -2], [0, 0]).check("blue").slip.name == "negatives_by_size"
    assert kinds()["who_wins"]([2, 8], [0, 0]).check("blue").slip is None
    assert (
        kinds()["brackets"]("(2 + 3) × 4").check("4 × (2 + 3)").message.startswith("Keep the row")
    )
    assert kinds()["longest"]("1 2 3 1 5 +", False, 7).check("1 + 2 = 3").kind == "short"


def test_a_wrong_argument_says_what_would_work():
    with pytest.raises(ValueError, match="Did you mean 'reach'"):
        math_maze.puzzle("reech")
    with pytest.raises(ValueError, match="from 1 to 5"):
        minus_plusus.puzzle("find", 6)


@pytest.mark.parametrize(
    ("kind", "material", "answer"),
    [
        ("longest", {"dice": "1 2 3 1 5 +"}, "15 = 12 + 3"),
        ("missing", {"statement": "8+4 = ? + 5"}, "7"),
        ("missing", {"statement": "-3 + _ = 40"}, "43"),
        ("relation", {"statement": "3 + 4 □ 8"}, "<"),
        ("true_or_false", {"statement": "8 + 4 = 12 + 5"}, "false"),
        ("make_a_problem", {"red": 6, "sign": "x", "cards": [3, 4]}, "6 × 4 = 24"),
        ("reach", {"cards": [7, 2, 4], "target": 10}, "7 × 2 − 4"),
        ("brackets", {"row": "2+3*4", "target": 20}, "(2 + 3) × 4"),
        ("land", {"start": -3, "dice": [4, 2]}, "3"),
        ("chance", {"start": -3, "goal": 4}, "7/12"),
    ],
)
def test_a_puzzle_can_be_set_with_ones_own_material(kind, material, answer):
    puzzle = GAMES[kinds()[kind].game].puzzle(kind, **material)
    assert puzzle.check(answer).ok
    assert puzzle.check(puzzle.answer).ok


@pytest.mark.parametrize(
    ("kind", "material", "cause"),
    [
        ("find", {"dice": "1 2 +"}, "No equation"),
        ("missing", {"statement": "0 × □ = 7"}, "No number makes"),
        ("missing", {"statement": "1□ = 12"}, "put a sign"),
        ("missing", {"statement": "□ + □ = 12"}, "one gap"),
        ("reach", {"cards": [1, 2]}, "also needs target"),
        ("reach", {"crads": [1, 2], "target": 3}, "Did you mean 'cards'"),
        ("brackets", {"row": "1⁄2", "target": 14}, "two to five numbers"),
        ("brackets", {"row": "2 + 3 × 4", "target": 14}, "not what makes 14"),
    ],
)
def test_material_that_cannot_work_is_refused_with_the_cause(kind, material, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        kinds()[kind].made_of(material)


@pytest.mark.parametrize(
    ("solution", "tried"),
    [
        ("(2 + 3) × 4", "2 + (3 × 4)"),
        ("(2 + 3) × 4", "2 + 3 × 4"),
        ("2 × (3 + 4)", "(2 × 3) + 4"),
        ("10 − (4 − 3)", "(10 − 4) − 3"),
    ],
)
def test_brackets_in_the_wrong_place_are_worked_out_and_the_right_place_is_kept(solution, tried):
    verdict = kinds()["brackets"](solution).check(tried)
    note = verdict.note()
    assert (verdict.slip, note["beside"]) == (None, None)
    assert str(note["text"]).startswith("Not yet. That makes")
    assert note["lines"][0]["how"]


@pytest.mark.parametrize(("beat", "signs"), [(False, "−3 + □ = 5"), (True, "−3 + □ > 4")])
def test_a_roll_that_is_needed_makes_its_question_in_signs_true(beat, signs):
    puzzle = GAMES["math_eclipse"].puzzle("roll_needed", start=-3, goal=5, beat=beat)
    assert puzzle.in_signs == signs
    assert mathgames_widgets.explain(signs.replace("□", puzzle.answer)).value is True
