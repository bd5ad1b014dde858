"""Each level's puzzles have to be worked out, vary, suit their age and are quickly made."""

import ast
import operator
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from mathgames_widgets import math_eclipse, math_maze, minus_plusus
from mathgames_widgets.registry import kinds

GAMES = {"minus_plusus": minus_plusus, "math_maze": math_maze, "math_eclipse": math_eclipse}
DICE = ("find", "longest")
CHOICES = {"true_or_false": 2, "relation": 3, "who_wins": 3}
ONE_NUMBER = ("missing", "land", "roll_needed", "chance")
SIGNED = ("missing", "true_or_false", "relation", "make_a_problem", "reach", "three_cards")
SIGNED += ("brackets",)
KINDS = sorted({*DICE, *CHOICES, *ONE_NUMBER, *SIGNED})
LEVELS = range(1, 6)
SIGNS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: Fraction}


@cache
def dealt(kind, level, count=60):
    return [GAMES[kinds()[kind].game].puzzle(kind, level, seed) for seed in range(count)]


def sums(puzzle):
    """The sides of what the child works out; for dice and cards, of the solution in the hints."""
    if puzzle.kind == "who_wins":
        return [
            f"{start} + {roll}" for start, roll in zip(puzzle.starts, puzzle.rolls, strict=True)
        ]
    hinted = puzzle.kind in (*DICE, "reach", "three_cards")
    return re.split(
        " [<=>] ", str(puzzle.ladder("", ()).working.tree if hinted else puzzle.question)
    )


def steps(side):
    """Each step as (a, sign, b), read and worked by Python."""
    found = []

    def value(node):
        if not isinstance(node, ast.BinOp):
            return ast.literal_eval(node)
        a, b = value(node.left), value(node.right)
        found.append((a, type(node.op), b))
        return SIGNS[type(node.op)](a, b)

    value(ast.parse(side.translate(str.maketrans("−×÷", "-*/")), mode="eval").body)
    return found


def trivial(sides):
    for a, sign, b in (step for side in sides for step in steps(side)):
        by_one = (sign is ast.Mult and 1 in (a, b)) or (sign is ast.Div and b == 1)
        cancels = a == b if sign in (ast.Sub, ast.Div) else sign is ast.Add and a == -b
        if by_one or cancels or 0 in (a, b):
            return True
    if any(re.search(r"\b(\d+) ([+×]) (\d+) [−÷] (\1|\3)$", side) for side in sides):
        return True
    written = [set(re.findall(r"−?\d+|-\d+", side)) for side in sides]
    return len(sides) == 2 and bool(written[0] & written[1])


def test_the_check_knows_a_trivial_step():
    idle = ["1 = 0 ÷ 8766 + 1", "8 × 3 = 8 × 3", "7 × 1", "9 ÷ (5 − 4)", "6 ÷ 6", "4 + 9 − 9"]
    assert all(trivial(each.split(" = ")) for each in [*idle, "3 × (5 − 5)", "−7 + 7"])
    assert not any(trivial(each.split(" = ")) for each in ["7 × 7 = 50 − 1", "−3 − (−8)"])


@pytest.mark.parametrize(("kind", "level"), list(product(KINDS, (4, 5))))
def test_from_level_4_every_step_has_to_be_worked(kind, level):
    assert [puzzle for puzzle in dealt(kind, level) if trivial(sums(puzzle))] == []


@pytest.mark.parametrize(("kind", "level"), list(product(KINDS, LEVELS)))
def test_sixty_seeds_give_fifty_puzzles(kind, level):
    one_die = kind == "chance" and level < 4  # the line has room for only 50 to 100 of those
    different = {(puzzle.prompt, *sorted(puzzle.shown)) for puzzle in dealt(kind, level)}
    assert len(different) >= (33 if one_die else 50)
    assert {puzzle.level for puzzle in dealt(kind, level)} == {level}


@pytest.mark.parametrize(("kind", "level"), list(product([*ONE_NUMBER, *CHOICES], LEVELS)))
def test_no_answer_is_worth_guessing(kind, level):
    answers = Counter(puzzle.answer for puzzle in dealt(kind, level, 300))
    shares = [count / 300 for count in answers.values()]
    if choices := CHOICES.get(kind, 5 if kind == "chance" and level < 4 else 0):
        assert shares == pytest.approx([1 / choices] * choices, abs=0.09)
    else:
        assert max(shares) <= 0.15


@pytest.mark.parametrize(("kind", "level"), list(product(KINDS, LEVELS)))
def test_few_proposals_are_thrown_away(kind, level, monkeypatch):
    propose, proposals = kinds()[kind].propose, []

    def counted(*given):
        proposals.append(given)
        return propose(*given)

    monkeypatch.setattr(kinds()[kind], "propose", counted)
    dealt.__wrapped__(kind, level, 30)
    assert 30 <= len(proposals) <= 3 * 30


@pytest.mark.parametrize("kind", KINDS)
def test_level_1_adds_and_takes_away_within_twenty(kind):
    for a, sign, b in (
        s for puzzle in dealt(kind, 1) for side in sums(puzzle) for s in steps(side)
    ):
        assert sign in (ast.Add, ast.Sub)
        assert all(0 <= number <= 20 for number in (a, b, SIGNS[sign](a, b)))


@pytest.mark.parametrize("kind", SIGNED)
def test_level_5_has_negative_numbers_in_all_four_operations(kind):
    used = [
        {sign for side in sums(puzzle) for a, sign, b in steps(side) if min(a, b) < 0}
        for puzzle in dealt(kind, 5)
    ]
    assert all(used)
    assert set().union(*used) == set(SIGNS)
