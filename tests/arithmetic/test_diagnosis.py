import pkgutil
import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathgames_widgets import diagnose, explain
from mathgames_widgets.activity.protocol import worded
from mathgames_widgets.arithmetic.slips import SLIPS
from mathgames_widgets.arithmetic.ways import methods
from tests.arithmetic.planting import planted, planted_in_a_gap, planted_in_pairs
from tests.arithmetic.test_reader import sums

EXAMPLES = [
    ("2 + 3 × 4", 20, "left_to_right"),
    ("2 + 3 × 4 = 20", True, "left_to_right"),
    ("8 ÷ 2 × 4", 1, "multiplies_first"),
    ("9 − 3 + 2", 4, "adds_first"),
    ("(2 + 3) × 4", 14, "ignores_brackets"),
    ("8 + 4 = □ + 5", 12, "answer_comes_next"),
    ("8 + 4 = ? + 5", 17, "answer_comes_next"),
    ("8 + 4 = 7 + 5", False, "answer_comes_next"),
    ("7 × 2 = 14 − 4 = 10", True, "answer_comes_next"),
    ("52 − 38 = __", 26, "smaller_from_larger"),
    ("27 + 15", "32", "drops_the_carry"),
    ("27 + 15 + 19", 41, "drops_the_carry"),
    ("3 − 8", 5, "turns_it_round"),
    ("2 ÷ 8", 4, "turns_it_round"),
    ("7 × 8", 48, "table_neighbour"),
    ("6 × 0", 6, "zero_and_one"),
    ("9 < 4 + 1", True, "reverses_relation"),
    ("5 ≤ 4 + 1", False, "excludes_equal"),
    ("3 + 4", 6, "counts_the_start"),
    ("−6 + 4", 10, "drops_the_sign"),
    ("−6 + 4", -10, "wrong_way"),
    ("−2 + 5", 4, "skips_zero"),
    ("−8 > −2", True, "negatives_by_size"),
    ("□ − 4 = 9", 5, "does_the_sign_shown"),
    ("□ × 3 = 12", 36, "does_the_sign_shown"),
    ("3 = □ ÷ 12", 4, "does_the_sign_shown"),
    ("20 − □ = 9", 29, "opposite_sign_anyway"),
    ("□ × 2 + 4 = 8", 4, "undoes_one_step"),
    ("□ × 2 + 4 = 18", 5, "undoes_in_order"),
    ("6 × 4", 10, "other_operation"),
    ("9 − 4", 13, "other_operation"),
    ("63 − 27", 46, "borrows_for_free"),
    ("302 − 148", 264, "borrows_for_free"),
    ("302 − 148", 164, "borrows_for_free"),
    ("□ + 148 = 302", 246, "smaller_from_larger"),
    ("27 + 15", 312, "digits_side_by_side"),
    ("□ − 15 = 27", 312, "digits_side_by_side"),
    ("34 + 205", 545, "lines_up_left"),
    ("612 ÷ 6", 12, "loses_a_zero"),
    ("4 × 50", 20, "loses_a_zero"),
    ("23 × 14", 212, "tens_by_tens"),
    ("4 + 8 ÷ 2 + 2", 3, "adds_before_times"),
    ("−7 + 4", 3, "wrong_sign"),
    ("−4 − 5", 9, "two_minuses"),
    ("5 − (−3)", 2, "minus_negative_goes_down"),
    ("5 − (−3)", -8, "minus_negative_is_negative"),
    ("−3 × (−4)", -12, "sign_of_a_product"),
    ("1⁄2 + 1⁄3", "2⁄5", "tops_and_bottoms"),
    ("1/2 + 1/3", "2/6", "keeps_the_tops"),
    ("2⁄7 × 3⁄7", "6⁄7", "keeps_the_bottom"),
    ("3 × 2⁄7", "6⁄21", "scales_top_and_bottom"),
    ("3 ÷ (1⁄2)", "1 1⁄2", "turns_over_wrongly"),
    ("1⁄3 > 1⁄2", True, "larger_bottom"),
    ("0.25 > 0.5", True, "longer_decimal"),
    ("0.7 + 0.5", 0.12, "decimal_part_as_whole"),
    ("1.2 × 0.3", "3.6", "misplaces_the_point"),
    ("−9 − (−2)", 11, "two_minuses"),
    ("0.8 ÷ 0.2", "0.25", "turns_it_round"),
    ("2.47 + 3.26", "5.63", "drops_the_carry"),
    ("2.47 + 3.26", "5.613", "digits_side_by_side"),
    ("0.017 + 0.025", "0.0312", "digits_side_by_side"),
    ("6.2 − 1.7", "5.5", "smaller_from_larger"),
    ("6.3 − 1.7", "5.6", "borrows_for_free"),
    ("5.64 + 2.3", "5.87", "lines_up_right"),
    ("0.43 + 0.5", "0.435", "joins_the_digits"),
    ("3.2 × 4", "12.2", "one_side_of_the_point"),
    ("8.6 ÷ 2", "8.3", "one_side_of_the_point"),
    ("1⁄4 + 2⁄5", "7⁄20", "changes_one_top"),
    ("2⁄9 × 4", "2⁄36", "scales_the_bottom"),
    ("3⁄4 × 20", 5, "stops_at_one_part"),
    ("2⁄3 × 12", 18, "times_the_bottom"),
    ("1⁄5 × 35", 30, "takes_the_bottom_away"),
    ("6⁄9 ÷ 3", "2⁄3", "divides_top_and_bottom"),
    ("3 1⁄4 + 2 1⁄3", "5 2⁄7", "tops_and_bottoms"),
    ("3 1⁄4 + 2 1⁄3", "5 2⁄12", "keeps_the_tops"),
    ("4 × 2 1⁄5", "8 4⁄20", "scales_top_and_bottom"),
    ("6 3⁄4 ÷ 3", "2 3⁄4", "wholes_or_fraction"),
    ("5 1⁄5 − 2 4⁄5", "3 3⁄5", "smaller_fraction_from_larger"),
    ("2 1⁄7 + 3⁄7", "4⁄7", "loses_the_wholes"),
    ("3/4 = □/20", 19, "adds_to_top_and_bottom"),
    ("3/4 = 9/□", 10, "adds_to_top_and_bottom"),
    ("3/4 = □/20", 3, "changes_top_or_bottom"),
]


@pytest.mark.parametrize(("problem", "answer", "name"), EXAMPLES)
def test_names_the_slip_as_a_guess(problem, answer, name):
    found = diagnose(problem, answer)
    assert (found.name, repr(found)) == (name, f"<Slip: {name}>")
    assert found.message.startswith("It looks as if ")
    assert "◂" in found._repr_html_()


def test_every_slip_has_an_example():
    assert {slip.name for slip in SLIPS} == {name for *_, name in EXAMPLES}


def test_every_slip_is_mended_by_methods_that_exist():
    known = {module.name for module in pkgutil.iter_modules(methods.__path__)}
    assert {name for slip in SLIPS for name in slip.mended_by} <= known


def test_shows_both_workings_and_where_they_part():
    beside = worded(diagnose("10 − 4 + 7 × 8 ÷ 2", 30).beside())
    theirs, right = (
        ["".join(line["pieces"]) for line in column["lines"]] for column in beside["columns"]
    )
    assert (theirs[1], right[1], beside["parting"]) == ("10 − 4 + 48 ÷ 2", "10 − 4 + 56 ÷ 2", 0)
    assert diagnose("2 × 3 + 27 + 15", 38).beside()["parting"] == 1


def test_a_wrong_comparison_shows_both_conclusions():
    columns = worded(diagnose("−8 > −2", True).beside())["columns"]
    assert [column["lines"][-1]["why"] for column in columns] == [
        "You said true.",
        "−8 is less than −2, so it is not true.",
    ]


def test_a_child_who_filled_a_gap_is_told_the_number_that_they_said():
    theirs, _ = worded(diagnose("8 + 4 = □ + 5", 12).beside())["columns"]
    assert theirs["lines"][-1]["why"] == "You said 12."


def test_lists_the_other_slips_that_fit():
    assert [other.name for other in diagnose("−8 > −2", True).others] == ["reverses_relation"]


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("3 + 4", 19),
        ("8 + 4 = □ + 5", 7),
        ("1 ÷ 0", 0),
        ("7 × 8 = 56", False),
        ("2 = 2 = 2", True),
        ("2 × □ = 1", Fraction(1, 2)),
    ],
)
def test_names_none_rather_than_guess(problem, answer):
    assert diagnose(problem, answer) is None


@given(sums, sums, st.sampled_from("=<≥"), st.integers(-30, 30))
def test_never_names_a_slip_for_a_right_answer_and_never_fails(one, other, relation, wrong):
    for text in (one, f"{one} {relation} {other}"):
        if (right := explain(text).value) is not None:
            assert diagnose(text, right) is None
            found = diagnose(text, not right if isinstance(right, bool) else wrong)
            assert found is None or found._repr_html_()


@pytest.mark.parametrize(
    ("problem", "answer", "says"),
    [
        ("2 + 3", True, "whole number"),
        ("2 < 3", 5, "True or False"),
        ("□ + □ = 4", 2, "one gap"),
        ("□ + 2", 2, "two sides"),
    ],
)
def test_a_wrong_argument_says_what_would_work(problem, answer, says):
    with pytest.raises((TypeError, ValueError), match=says):
        diagnose(problem, answer)


def test_planted_slips_are_found():
    cases = [case for seed in range(100) for case in planted(seed)]
    found = [(slip, diagnose(problem, answer)) for slip, problem, answer in cases]
    among = sum(
        bool(f) and slip in [f.name, *(other.name for other in f.others)] for slip, f in found
    )
    first = sum(bool(f) and f.name == slip for slip, f in found)
    print(f"planted {len(cases)}: among those named {among}, named first {first}")
    assert among == len(cases)
    assert first >= 0.9 * len(cases)


def test_two_planted_slips_are_found_together():
    cases = [case for seed in range(50) for case in planted_in_pairs(seed)]
    both = by_one = 0
    for slips, problem, answer in cases:
        found = diagnose(problem, answer)
        both += slips in [each.names for each in (found, *found.others)]
        by_one += len(found.names) == 1
    print(f"planted in pairs {len(cases)}: both named {both}, one slip is enough {by_one}")
    assert both + by_one == len(cases)
    assert both >= 0.9 * len(cases)


def test_a_slip_planted_in_the_working_of_a_gap_is_found():
    cases = [case for seed in range(50) for case in planted_in_a_gap(seed)]
    first = 0
    for slip, problem, answer in cases:
        found = diagnose(problem, answer)
        assert slip in [each.name for each in (found, *found.others)], (problem, answer)
        first += found.name == slip
    print(f"planted in a gap {len(cases)}: named first {first}")


@pytest.mark.slow
def test_a_random_wrong_answer_is_seldom_named():
    chance = random.Random(0)
    problems = [
        problem
        for seed in range(100)
        for _, problem, _ in planted(seed)
        if not set(problem) & set("=<>≤")
    ]
    wrong = [
        (p, int(explain(p).value) + chance.choice([-1, 1]) * chance.randint(1, 20))
        for p in problems
    ]
    named = sum(diagnose(*case) is not None for case in wrong)
    print(f"random {len(wrong)}: named {named}")
    assert named < 0.12 * len(wrong)
