"""The ways for fractions, where nothing is negative."""

from itertools import product

import pytest

from mathgames_widgets import explain
from mathgames_widgets.arithmetic.ways.renaming import has_fraction
from tests.ways.steps import steps

NUMBERS = ["0", "1", "3", "40", "1⁄2", "2⁄4", "3⁄3", "7⁄5", "17⁄36", "1 1⁄2", "23 2⁄3", "0.25"]


def first_way(text):
    return explain(text).steps[0].ways[0]


@pytest.mark.parametrize(
    ("text", "name", "lines"),
    [
        ("1⁄2 + 1⁄3", "cut_alike", "1⁄2 = 3⁄6; 1⁄3 = 2⁄6; 3⁄6 + 2⁄6 = 5⁄6"),
        ("3⁄8 + 1⁄8", "cut_alike", "3 + 1 = 4; 3⁄8 + 1⁄8 = 4⁄8; 4⁄8 = 1⁄2"),
        ("1 − 3⁄8", "cut_alike", "1 = 8⁄8; 8⁄8 − 3⁄8 = 5⁄8"),
        ("0.5 + 1⁄4", "cut_alike", "0.5 = 2⁄4; 2⁄4 + 1⁄4 = 3⁄4"),
        ("2⁄3 × 3⁄4", "part_of_a_part", "3 × 4 = 12; 2 × 3 = 6; 2⁄3 × 3⁄4 = 6⁄12; 6⁄12 = 1⁄2"),
        ("5 × 2⁄3", "part_of_a_part", "5 × 2 = 10; 5 × 2⁄3 = 10⁄3"),
        ("1⁄2 ÷ 3", "part_of_a_part", "3 × 2 = 6; 1⁄2 ÷ 3 = 1⁄6"),
        ("3 ÷ (1⁄2)", "how_many_fit", "2 × 1⁄2 = 1; 3 × 2 = 6"),
        ("2⁄3 ÷ (3⁄4)", "how_many_fit", "2⁄3 = 8⁄12; 3⁄4 = 9⁄12; 8 ÷ 9 = 8⁄9"),
        ("5⁄7 ÷ (9⁄11)", "turn_over", "9⁄11 × 11⁄9 = 1; 5⁄7 × 11⁄9 = 55⁄63"),
        ("7⁄20 × 3⁄25", "tops_and_bottoms", "7 × 3 = 21; 20 × 25 = 500; 7⁄20 × 3⁄25 = 21⁄500"),
    ],
)
def test_the_first_way(text, name, lines):
    way = first_way(text)
    assert (way.name, "; ".join(way.lines)) == (name, lines)


def test_bottoms_too_fine_to_draw_are_made_the_same_in_writing():
    way = first_way("17⁄36 + 11⁄35")
    assert way.name == "common_bottom"
    assert way.lines[:3] == ("36 × 35 = 1260", "17⁄36 = 595⁄1260", "11⁄35 = 396⁄1260")


def test_every_step_with_a_fraction_has_a_way():
    texts = (f"({a}) {sign} ({b})" for a, sign, b in product(NUMBERS, "+−×÷", NUMBERS))
    paired = [step for text in texts if "⁄" in text for step in explain(text).steps]
    for step in (*steps("fractions"), *paired):
        if step.result is not None and has_fraction(sum_ := step.calculation):
            assert step.ways or min(sum_.a, sum_.b, step.result) < 0, step
