import re
from fractions import Fraction
from math import gcd

import pytest

from mathgames_widgets import diagnose, explain
from mathgames_widgets.chance import Chance
from mathgames_widgets.questions.alike import as_typed, more_like
from tests.questions.typed import puzzle_of


def variants(text, count=10):
    found = more_like(puzzle := puzzle_of(text), count, Chance(1))
    lines = [as_typed(each) for each in found]
    assert len({*lines, as_typed(puzzle)}) == count + 1
    for line, each in zip(lines, found, strict=True):
        assert (puzzle_of(line).material, each.check(each.answer).ok) == (each.material, True)
    return lines


def numbers(line):
    return map(Fraction, re.findall(r"-?\d[\d./]*", line))


@pytest.mark.parametrize(
    ("text", "shape", "catch"),
    [
        ("302 - 148", r"\d0\d - \d\d\d", lambda a, b: a > b and a % 10 < b % 10),
        ("68 - 25", r"\d\d - \d\d", lambda a, b: a > b and a % 10 >= b % 10),
        ("27 + 15", r"\d\d \+ \d\d", lambda a, b: a % 10 + b % 10 >= 10 and a + b < 100),
        ("5 - -3", r"\d - \(-\d\)", lambda a, b: a > -b),
        ("-7 + 4", r"-\d \+ \d", lambda a, b: a + b < 0),
        ("612 / 6", r"\d\d\d ÷ \d", lambda a, b: a % b == 0 and "0" in str(a / b)),
        ("1/2 + 1/3", r"\S+ \+ \S+", lambda a, b: gcd(a.denominator, b.denominator) == 1),
        ("1/4 + 3/8", r"\S+ \+ \S+", lambda a, b: b.denominator % a.denominator == 0),
        ("3 ÷ 1/2", r"\d ÷ \(1/\d+\)", lambda a, b: a > 1),
        ("0.7 + 0.5", r"0\.\d \+ 0\.\d", lambda a, b: a + b > 1),
        ("? ÷ 4 = 6", r"\? ÷ \d = \d", lambda a, b: a * b >= 10),
        ("8 + 4 = 12 + 5", r"\d \+ \d = 1\d \+ \d", lambda a, b, c, d: a + b == c),
        ("0.25 ? 0.5", r"\S+ \? \S+", lambda a, b: min(a, b) * 10 % 1 > max(a, b) * 10 % 1),
        ("Make 17 from -3, -5, 2", r"cards -\d -\d \d, .*", lambda a, b, c, d: a * b + c == d),
    ],
)
def test_a_variant_has_the_same_catch(text, shape, catch):
    for line in variants(text):
        assert re.fullmatch(shape, line)
        assert catch(*numbers(line)), line


@pytest.mark.parametrize("text", ["71 - 68", "198 + 57", "23 x 14", "? - 4 = 9"])
def test_a_variant_has_the_same_first_way(text):
    assert len({explain(each).steps[0].ways[0].name for each in [text, *variants(text)]}) == 1


def test_a_false_statement_is_false_by_the_same_slip():
    lines = ["63 - 27 = 44", *variants("63 - 27 = 44")]
    assert len({diagnose(*line.split(" = ")).name for line in lines}) == 1


def test_a_comparison_does_not_always_have_one_answer():
    assert {puzzle_of(line).answer for line in variants("-8 ? -3")} == {"<", ">"}


@pytest.mark.parametrize(
    "text", ["dice 1 2 3 1 5 +", "row 2 + 3 x 4, target 20", "start -3, dice 4 2", "Simplify 6/8"]
)
def test_other_kinds_have_variants_of_their_own_kind(text):
    assert {puzzle_of(line).kind for line in variants(text, 4)} == {puzzle_of(text).kind}


def test_words_follow_their_sum_or_else_stay_as_they_are():
    for line in variants("It is -3, and gets 5 colder. What is it? Answer: -3 - 5"):
        start, fall, *sum_ = numbers(line)
        assert sum_ == [start, fall]
    for fixed in (
        "Twice 4, less 1? Answer: 2 x 4 - 1",
        "Is 7 odd? Answer: yes",
        "7 + 1? Why: Count. Answer: 8",
    ):
        assert more_like(puzzle_of(fixed), 3, Chance(1)) == []
