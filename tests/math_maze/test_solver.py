import json
import random
from contextlib import suppress
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product
from pathlib import Path

import pytest
import sympy

from mathgames_widgets import Steps, explain
from mathgames_widgets.math_maze import check, same, solvable, solve
from mathgames_widgets.math_maze.solver import formula, writing
from mathgames_widgets.math_maze.solver import search as solver
from mathgames_widgets.math_maze.solver.reach import Ways, values
from tests.math_maze import brute_force

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))
SHEET = [7, 5, 9, 2, 4, 6, 1]
COUNTDOWN = [25, 50, 75, 100, 3, 6]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['target']}-{case['hand']}")
def test_known_counts(case):
    asked = {key: case[key] for key in ("hand", "target", "min_cards", "max_cards")}
    found = solve(**asked, fractions=case["fractions"])
    assert len(found) == case["different"]
    assert solvable(**asked, fractions=case["fractions"]) == bool(found)
    assert (len(found[0].cards) if found else 0) == case["most_cards"]
    assert all(check(str(solution), **asked).ok for solution in found)


@pytest.mark.parametrize(
    "printed", ["7 × 2 − 4", "9 + 6 − 5", "5 × 4 ÷ 2", "7 + 4 − 1", "5 − 4 + 9", "6 + 4", "5 × 2"]
)
def test_the_rule_sheets_solutions_are_each_listed_once(printed):
    assert check(printed, SHEET, 10).ok
    assert sum(bool(same(printed, solution)) for solution in solve(SHEET, 10)) == 1


@pytest.mark.parametrize(("cards", "formulas"), [(1, 1), (2, 6), (3, 68), (4, 1170), (5, 27142)])
def test_formulas_over_unrelated_cards(cards, formulas):
    hand = tuple(sorted(int(letter) for letter in brute_force.LETTERS[:cards]))
    targets = sorted(values(hand, Ways("+−×÷", fractions=True, negatives=True)))
    assert len(targets) == formulas
    for target in targets[:: 1 + formulas // 150]:
        assert len(solve(hand, target, cards, cards, fractions=True)) == 1


def test_the_canonical_form_tells_just_those_formulas_apart():
    made = {1 << n: {formula.card(n)} for n in range(5)}
    for cards in range(1, 32):
        made[cards] = made.get(cards) or {
            formula.combine(left, sign, right)
            for part in range(1, cards)
            if part & cards == part
            for left in made[part]
            for right in made[cards - part]
            for sign in "+−×÷"
        }
    assert [len(made[cards]) for cards in (1, 3, 7, 15, 31)] == [1, 6, 68, 1170, 27142]


@pytest.mark.parametrize(("fractions", "hands"), [(True, 1362), (False, 1346)])
def test_the_24_game(fractions, hands):
    every = combinations_with_replacement(range(1, 14), 4)
    assert sum(solvable(hand, 24, 4, 4, fractions) for hand in every) == hands


def test_countdown():
    assert [explain(way).value for way in solve(COUNTDOWN, 952, max_cards=6)] == [952, 952]
    assert sum(solvable(COUNTDOWN, target, max_cards=6) for target in range(100, 1000)) == 832


def seeded_puzzles():
    chance = random.Random(4)
    for _ in range(45):
        hand = chance.choices([0, 1, 1, 2, 2, 3, 4, 6, 8, -2], k=chance.choice([2, 3, 3, 4, 4]))
        target = chance.choice([0, 1, 2, 3, 4, 6, 8, 12, -1, -4, Fraction(1, 2)])
        yield hand, target, chance.choice(["+−×÷"] * 6 + ["+−", "−", "÷", "−÷", "+×", "−×", "+−÷"])
    yield [5, 5, 2, 2], 0, "+−×÷"
    yield [1, 3, 4, 6], 24, "+−×÷"
    yield [0, 2, 2, 4, -2], 0, "−÷"  # from five cards on, the plain ways to 0 are found apart


@pytest.mark.parametrize(("hand", "target", "signs"), list(seeded_puzzles()), ids=str)
def test_agrees_with_brute_force(hand, target, signs):
    expected = brute_force.solutions(hand, target, signs)
    for fractions in (True, False):
        found = solve(hand, target, max_cards=5, fractions=fractions, operations=signs)
        trees = [brute_force.parse(str(way), hand) for way in found]
        keys = [brute_force.identity(tree, hand) for tree in trees]
        assert sorted(keys) == sorted(k for k, cost in expected.items() if fractions or not cost[0])
        assert solvable(hand, target, 1, 5, fractions, signs) == bool(keys)
        assert [len(way.cards) for way in found] == sorted(
            (len(w.cards) for w in found), reverse=True
        )
        for way, tree, key in zip(found, trees, keys, strict=True):
            met = brute_force.steps(tree, hand)
            assert any(n.denominator > 1 for n in met) == expected[key][0]
            if expected[key][:2] == (False, False):  # whole steps, none below zero, fewest brackets
                assert (min(met) >= 0, str(way).count("(")) == (True, expected[key][2])
            assert check(str(way), hand, target, 1, 5, signs).ok
            assert str(target).replace("-", "−").replace("/", "⁄") in str(way.work_back())


@pytest.mark.parametrize(
    "hand", [[0, 2, 3, 5, 7], [0, 0, 1, 2, 2], [0, 1, "1/2", "1/2", 2]], ids=str
)
def test_the_first_ways_to_zero_do_not_wait_for_the_rest(hand, monkeypatch):
    found = solve(hand, 0, max_cards=5, fractions=True)
    first = found[:5]
    assert ["_ways" in vars(batch) for batch in found._batches[:2]] == [True, False]
    monkeypatch.setattr(solver, "TABLED", 5)  # so that one search finds them all
    at_once = solve(hand, 0, max_cards=5, fractions=True)
    assert (first, list(found)) == (at_once[:5], list(at_once))


@pytest.mark.parametrize("signs", ["+−×÷", "+−", "×", "÷", "−÷", "+×", "−×", "+÷", "×÷"])
def test_meeting_in_the_middle_reaches_just_what_some_tree_does(signs):
    chance = random.Random(signs)
    for size in (2, 2, 3, 3, 3, 4, 4, 4):
        hand = chance.choices([0, 0, 1, 2, 3, 4, 6, -2], k=size)
        made = {True: set(), False: set()}
        for places in permutations(range(size)):
            for tree in brute_force.trees(places, signs):
                with suppress(ZeroDivisionError):
                    met = brute_force.steps(tree, hand)
                    made[True].add(met[-1])
                    made[any(n.denominator > 1 for n in met)].add(met[-1])
        for target, fractions in product({*made[True], *range(-8, 25)}, made):
            found = solvable(hand, target, size, size, fractions, signs)
            assert found == (target in made[fractions]), (hand, target, fractions)


@pytest.mark.parametrize(("hand", "target", "signs"), list(seeded_puzzles()), ids=str)
def test_working_forwards_gives_just_what_working_back_does(hand, target, signs, monkeypatch):
    def written():
        asked = [*hand, 0], target, 1, 4
        return [list(map(str, solve(*asked, fractions, signs))) for fractions in (True, False)]

    monkeypatch.setattr(writing, "OFTEN", 10**9)
    backwards = written()
    monkeypatch.setattr(writing, "OFTEN", 0)
    assert written() == backwards


def test_easiest_first():
    written = [str(way) for way in solve(SHEET, 10)]
    assert written.index("2 + 1 + 7") < written.index("7 × 2 − 4") < written.index("(9 − 4) × 2")
    assert "÷ 75" not in str(solve(COUNTDOWN, 952, max_cards=6, fractions=True)[0])


def test_a_hand_of_40_cards():
    assert len(solve([*range(1, 11)] * 4, 24)) == len(solve([*range(1, 11)] * 3, 24)) > 0
    assert len(solve(range(1, 41), 24)[0].cards) == 3


def test_works_back_from_the_target():
    (way,) = solve([7, 2, 4], 10, min_cards=3)[:1]
    assert str(way.work_back()).splitlines() == [
        "[□] − 4 = 10     To make 10, keep the 4 for last. The gap is 10 + 4, so we need 14.",
        "[7 × 2] = 14     To make 14, use the cards 7 and 2.",
        "7 × 2 − 4 = 10   Put the steps together.",
    ]
    assert Steps(way.work_back())._scene["lines"][0]["pieces"] == ["", "□", " − 4 = 10"]
    assert (repr(way), sympy.sympify(way).doit()) == ("<7 × 2 − 4: 3 cards>", 10)


@pytest.mark.parametrize(
    ("one", "other", "alike", "says"),
    [
        ("9 + 6 − 5", "9 − (5 − 6)", True, "both come to a + b − c"),
        ("(2 − 5) × (1 − 4)", "(4 − 1) × (5 − 2)", True, "same solution"),
        ("2 × 3 + 2", "2 + 3 × 2", True, "a × b + c"),
        ("5 × 2 × 1", "5 × 2 ÷ 1", False, "a × b × c and a × b ÷ c"),
        ("2 + 2", "2 × 2", False, "different"),
        ("6 + 4", "5 × 2", False, "different cards"),
    ],
)
def test_shows_why_two_solutions_are_the_same(one, other, alike, says):
    comparison = same(one, other)
    assert (bool(comparison), says in comparison._repr_html_()) == (alike, True)


@pytest.mark.parametrize(
    ("arguments", "error", "says"),
    [
        ((range(1, 41), 24, 1, 6), ValueError, "the limit is 2,000"),
        ((range(1, 10), 24, 6, 6), ValueError, "84 ways to choose 6 .* the limit is 30"),
        ((SHEET, 10, 1, 7), ValueError, "from 1 to 6"),
        ((SHEET, 10, 4), ValueError, "max_cards=4"),
        ((SHEET, 2.5), TypeError, "whole number or a Fraction"),
        ((SHEET, None), TypeError, "whole number or a Fraction"),
        (([1.5], 3), TypeError, "whole number"),
        (("7 5", 3), TypeError, "must be a list"),
        ((range(10**9), 3), ValueError, "at most 200"),
        ((SHEET, 10, 1, 3, False, "+^"), ValueError, "some of"),
    ],
)
@pytest.mark.parametrize("ask", [solve, solvable])
def test_what_cannot_work_is_refused_at_once(ask, arguments, error, says):
    with pytest.raises(error, match=says):
        ask(*arguments)


def test_showing_the_ways_to_zero_does_not_count_them_all():
    found = solve([0, 2, 3, 5, 7, 11], 0, max_cards=6, fractions=True)
    assert repr(found).startswith("<More than 5 solutions for ")
    assert "There are more than 5 different solutions. Here are the best 5." in found._repr_html_()
    assert ["_ways" in vars(batch) for batch in found._batches[:2]] == [True, False]
    few = solve([0] * 6, 0, min_cards=6, max_cards=6, operations="×")
    assert repr(few).startswith("<1 solution for ")
