"""Multiplying and dividing whole numbers and decimals that are not negative."""

from itertools import product

import pytest

from mathgames_widgets import explain
from mathgames_widgets.arithmetic.ways.choosing import ways

NUMBERS = "0 1 2 7 10 11 12 13 20 99 100 205 1000 4096 90009 1000000 7654321 0.1 0.25 2.5 1.0 3.007"


def step_of(text):
    (step,) = explain(text).steps
    return step


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("6 × 0", "equal_groups"),
        ("1 × 47", "equal_groups"),
        ("3 × 4", "equal_groups"),
        ("7 × 8", "split_array"),
        ("12 × 12", "split_array"),
        ("23 × 14", "area_model"),
        ("4096 × 7", "area_model"),
        ("4 × 50", "times_tens"),
        ("3.7 × 10", "times_tens"),
        ("600 ÷ 30", "times_tens"),
        ("0 ÷ 5", "missing_factor"),
        ("7 ÷ 7", "missing_factor"),
        ("56 ÷ 7", "missing_factor"),
        ("612 ÷ 6", "chunks"),
        ("7 ÷ 2", "share_out"),
        ("2 ÷ 8", "share_out"),
        ("0.2 × 0.3", "in_tenths"),
        ("3 ÷ 0.5", "in_tenths"),
    ],
)
def test_the_most_fitting_is_first(text, name):
    assert step_of(text).ways[0].name == name


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("7 × 8", "5 × 8 = 40, 2 × 8 = 16, 40 + 16 = 56"),
        ("4 × 50", "50 = 5 × 10, 4 × 5 = 20, 4 × 50 = 200"),
        ("612 ÷ 6", "600 ÷ 6 = 100, 612 − 600 = 12, 12 ÷ 6 = 2, 100 + 2 = 102"),
        ("322 ÷ 14", "20 × 14 = 280, 322 − 280 = 42, 42 ÷ 14 = 3, 20 + 3 = 23"),
        ("0.3 × 0.3", "0.3 = 3⁄10, 3 × 3 = 9, 0.3 × 0.3 = 0.09"),
        ("7 ÷ 2", "2 × 3 = 6, 7 − 6 = 1, 1 ÷ 2 = 1⁄2, 7 ÷ 2 = 3 1⁄2"),
    ],
)
def test_it_goes_as_a_teacher_would(text, lines):
    assert ", ".join(step_of(text).ways[0].lines) == lines


@pytest.mark.parametrize("sign", "×÷")
def test_every_step_has_a_way_and_smaller_steps_come_to_an_end(sign):
    done = set()

    def follow(step, above):
        assert str(step) not in above, above
        if str(step) in done:
            return
        found = ways(step)
        assert found, (*above, str(step))
        assert found[0].small_steps[-1].answer == step.result
        for part in (each.part for each in found[0].small_steps):
            if part and part != step and part.sign in "×÷":
                follow(part, (*above, str(step)))
        done.add(str(step))

    for a, b in product(NUMBERS.split(), repeat=2):
        if (step := step_of(f"{a} {sign} {b}")).result is not None:
            follow(step.calculation, ())
