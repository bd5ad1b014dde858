import json
import random
from pathlib import Path

import pytest
import sympy

from mathgames_widgets import explain
from mathgames_widgets.minus_plusus import check, solve
from mathgames_widgets.minus_plusus.options import DICE
from mathgames_widgets.minus_plusus.solver.matching import Inequalities
from tests.minus_plusus import brute_force

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["dice"])
def test_known_counts(case):
    found = solve(case["dice"], version=case["version"])
    assert len(found) == case["different"]
    assert bool(found) == bool(case["different"])
    if found:
        assert found[0].points == case["best_points"]
        for statement in (case["example"], str(found[0])):
            assert check(statement, case["dice"], case["version"]).points == case["best_points"]


def seeded_rolls():
    chance = random.Random(2)
    for _ in range(3):
        yield "".join(chance.choice(die.split()) for die in DICE[:9]), "=", True
    for _ in range(120):
        faces = chance.choices("00112234689", k=chance.randint(3, 5))
        faces += chance.choices("+−×÷", k=chance.randint(0, 7 - len(faces)))
        yield "".join(faces), chance.choice("====<>≤≥"), chance.random() < 0.5
    for signs in ("+++", "−−−", "×××", "÷÷÷", "××+", "÷÷+", "÷÷−"):  # parts that can swap
        yield "112224" + signs, chance.choice("=≤"), False
    for signs in ("÷", "÷÷", "×÷", "−−", "−÷"):  # long sides, whose parts cross over
        yield "001248" + signs, "=", False
        yield "012248" + signs, "=", False  # with one 0, only a − can make both sides 0


@pytest.mark.parametrize(("faces", "relation", "two_digit"), list(seeded_rolls()))
def test_agrees_with_brute_force(faces, relation, two_digit):
    gentle = {}
    for text in brute_force.quick_statements(faces, relation, two_digit):
        key = brute_force.identity(text)
        gentle[key] = gentle.get(key) or brute_force.is_gentle(text)
    found = solve(faces + relation, two_digit=two_digit)
    listed = [brute_force.identity(str(solution)) for solution in found]
    assert len(found) == len(listed)
    assert sorted(listed) == sorted(gentle)
    # Most dice first; then those with whole steps, written in the order that has them.
    order = [(-solution.points, not brute_force.is_gentle(str(solution))) for solution in found]
    assert order == sorted(order)
    assert [not rough for _, rough in order] == [gentle[key] for key in listed]


@pytest.mark.parametrize("relation", "=≤")
def test_the_quick_brute_force_leaves_out_no_ordering(relation):
    quick, plain = brute_force.quick_statements, brute_force.statements
    assert sorted(quick("00122÷+", relation, False)) == sorted(plain("00122÷+", relation, False))


def test_the_best_is_one_that_a_child_can_work():
    assert str(solve("1 8 − + 1 3 9 5 6")[0]) == "16 + 15 = 39 − 8"
    assert str(solve("1 2 2 4 ÷ ÷ 3 6 7")[0]) == "322 ÷ 7 = 46 ÷ 1"


def test_is_a_sequence():
    found = solve("1 2 3 4 5 6 7 + ×")
    everything = list(found)
    assert [found[n] for n in range(len(found))] == everything
    assert (found[-1], found[3:9:2], found[-2:]) == (
        everything[-1],
        everything[3:9:2],
        everything[-2:],
    )
    assert everything[7] in found
    for beyond in (150, -151):
        with pytest.raises(IndexError, match="has 150"):
            found[beyond]


def test_lists_only_what_is_read(monkeypatch):
    listed, listing = [], Inequalities._true
    monkeypatch.setattr(Inequalities, "_true", lambda shape: listed.append(shape) or listing(shape))
    found = solve("3 8 1 5 + 1 8 × 6 >", version="inequalities")
    assert len(found) == 77296
    assert listed == []
    assert found[50_000].explain().value is True
    assert len(listed) == 1


def test_results_draw_explain_and_convert():
    found = solve("1 2 3 1 5 +")
    assert repr(found) == "<2 solutions for 1 2 3 1 5 + =>"
    assert repr(found[0]) == "<12 + 3 = 15: 7 points>"
    assert found._repr_html_().count("<details>") == 2 * 2  # each solution, and the way of its step
    assert "no solution" in solve("1 +")._repr_html_()
    assert explain(found[0]).value is True
    assert sympy.sympify(found[0]).doit() is sympy.true


@pytest.mark.parametrize(
    "roll", ["12315+x", "1,2,3,1,5,+,*", "１ ２ ３ １ ５ ＋ · =", [1, 2, 3, 1, 5, "+", "×"]]
)
def test_a_roll_can_be_given_in_any_way(roll):
    assert list(solve(roll)) == list(solve("1 2 3 1 5 + ×"))


@pytest.mark.parametrize(
    ("roll", "options", "error", "says"),
    [
        ("1 2 3 4 5 6 7 8 9 + −", {}, ValueError, "at most 10"),
        ("1 2 a", {}, ValueError, "“a”"),
        ("1 2 ( +", {}, ValueError, "bracket"),
        ("1 < 2 > 3", {}, ValueError, "just one of"),
        ("", {}, ValueError, "no faces"),
        ([12, 3, "+"], {}, ValueError, "one digit"),
        (123, {}, TypeError, "in quotes"),
        ("1 2 3 +", {"version": "orignal"}, ValueError, "Did you mean 'original'"),
        ("1 2 3 +", {"two_digits": False}, TypeError, "Did you mean 'two_digit'"),
    ],
)
def test_a_wrong_argument_says_what_would_work(roll, options, error, says):
    with pytest.raises(error, match=says):
        solve(roll, **options)
