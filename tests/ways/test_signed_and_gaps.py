"""Every step with a gap or a negative number has a way, and the most fitting comes first."""

from itertools import product

import pytest

from mathgames_widgets import explain
from mathgames_widgets.arithmetic.ways.marks import Dot
from tests.ways.reading import labels

NUMBERS = ["0", "1", "3", "12", "4096", "1234567", "(2⁄3)", "(1 1⁄2)", "0.25"]
EITHER_SIGN = [*NUMBERS, *(f"(−{each.strip('()')})" for each in NUMBERS[1:])]


def worked(text, name):
    return next(way for way in explain(text).steps[0].ways if way.name == name)


@pytest.mark.parametrize("sign", "+−×÷")
def test_every_step_with_a_negative_has_ways_that_arrive(sign):
    for a, b in product(EITHER_SIGN, repeat=2):
        (step,) = explain(f"{a} {sign} {b}").steps
        if step.result is not None and ("−" in a + b or step.result < 0):
            assert {way.small_steps[-1].answer for way in step.ways} == {step.result}, step


@pytest.mark.parametrize("sign", "+−×÷")
def test_every_gap_has_ways_that_arrive(sign):
    for a, b in product(EITHER_SIGN[::2], repeat=2):
        for text in (f"□ {sign} {a} = {b}", f"{b} = {a} {sign} □"):
            (step,) = explain(text).steps
            if step.result is not None:
                assert {way.small_steps[-1].answer for way in step.ways} == {step.result}, text


@pytest.mark.parametrize(
    ("text", "name", "lines"),
    [
        ("−6 + 8", "through_zero", "−6 + 6 = 0; 8 − 6 = 2"),
        ("3 − 8", "through_zero", "3 − 3 = 0; 8 − 3 = 5; 0 − 5 = −5"),
        ("−4 − 5", "through_zero", "4 + 5 = 9; 0 − 9 = −9"),
        ("0.3 − 1.2", "through_zero", "0.3 − 0.3 = 0; 1.2 − 0.3 = 0.9; 0 − 0.9 = −0.9"),
        ("5 + (−3)", "zero_pairs", "−3 + 3 = 0; 5 − 3 = 2"),
        ("5 − (−3)", "zero_pairs", "1 + (−1) = 0; 5 + 3 = 8"),
        ("−7 − (−3)", "zero_pairs", "7 − 3 = 4; −7 − (−3) = −4"),
        ("45 − (−30)", "add_the_opposite", "45 − (−30) = 45 + 30; 45 + 30 = 75"),
        ("3 × (−4)", "lots_of_a_negative", "3 × 4 = 12; 0 − 12 = −12"),
        (
            "−3 × (−4)",
            "carry_on_a_pattern",
            "2 × (−4) = −8; −4 + 4 = 0; −1 × (−4) = 4; −2 × (−4) = 8; −3 × (−4) = 12",
        ),
        (
            "12 ÷ (−3)",
            "signed_missing_factor",
            "−3 × 1 = −3; −3 × (−1) = 3; 12 ÷ 3 = 4; −3 × (−4) = 12",
        ),
        ("−1⁄2 × 2⁄3", "size_then_sign", "1⁄2 × 2⁄3 = 1⁄3; −1⁄2 × 2⁄3 = −1⁄3"),
        ("□ − 4 = 9", "bar_model", "9 + 4 = 13"),
        ("20 − □ = 9", "bar_model", "20 − 9 = 11"),
        ("□ + 9 = 4", "work_backwards", "4 − 9 = −5"),
    ],
)
def test_the_most_fitting_is_first(text, name, lines):
    first = explain(text).steps[0].ways[0]
    assert (first.name, "; ".join(first.lines)) == (name, lines)


def test_the_counters_are_worth_the_start_and_then_the_result():
    def worth(frame):
        paints = [mark.paint for mark in frame.values() if isinstance(mark, Dot)]
        return paints.count("sky") - paints.count("peach")

    for a, sign, b in product(range(-6, 7), "+−", [*range(-6, 0), *range(1, 7)]):
        (step,) = explain(f"{a} {sign} ({b})").steps
        for way in (each for each in step.ways if each.name == "zero_pairs"):
            assert worth(way.frames[-1]) == step.result, step
            if sign == "−" and way.lines[0] == "1 + (−1) = 0":
                assert worth(way.frames[0]) == a, step


@pytest.mark.parametrize("name", ["bar_model", "scales", "work_backwards"])
def test_the_first_of_two_undoings_finds_more_than_the_gap(name):
    way = worked("□ × 2 + 3 = 11", name)
    assert "? × 2" in labels(way.frames[0])
    assert "8 + 3 = 11" in labels(way.frames[-1])
