"""What each lesson needs of its dice, and what it takes from them."""

import re
from collections.abc import Iterator
from itertools import permutations

from ...arithmetic.explanation import explain
from ...arithmetic.expression import Exact, calculate
from ...language.phrases import _
from ...lessons.demands import Facts, Reader, led_by, need, some
from ..options import Options
from ..roll import MAX_DICE, read_roll
from ..solver.layouts import signed_parts
from ..solver.search import TrueRow, solve
from .scales import MOST_BLOCKS


def what_equals_means(dice: object = "1 2 3 4 + +") -> Facts:
    faces, digits = _read(dice, "simplified")
    found = solve(faces, version="simplified")
    telling = some(
        (way for way in found[::-1] if re.fullmatch(r"(\d+\+)+\d+=(\d+\+)+\d+", way.faces)),
        _("{dice} makes no equation with a + on each side.", dice=faces),
    )
    c, b, a = digits[-3:]
    need(c, _("The guess needs three dice that are more than 0."))
    return {"dice": faces, "ways": led_by(telling, found), "guess": f"{a} + {b} = □ + {c}"}


def tens_and_ones(dice: object = "1 3 4 5 8 9 +") -> Facts:
    faces, digits = _read(dice)
    found = solve(faces)
    telling = some(
        filter(_makes_a_ten, found[::-1]),
        _("{dice} makes no sum below 100 in which ten ones turn into a ten.", dice=faces),
    )
    a, b = some(
        permutations(sorted(set(digits) - {0}), 2),
        _("The guess needs two different dice that are more than 0."),
    )[0]
    return {"dice": faces, "ways": led_by(telling, found), "guess": f"{a}{b} = {b}{a}"}


def greater_and_less(dice: object = "2 4 5 9 +") -> Facts:
    faces, digits = _read(dice)
    need(len(digits) >= 3, _("The guess needs three dice with numbers on them."))
    less, equal = solve(f"{faces} <", version="inequalities"), solve(faces, two_digit=False)
    need(
        less and less[0].points > len(faces.split()),
        _("{dice} makes no statement with < that uses every die.", dice=faces),
    )
    need(len(less) > len(equal), _("{dice} has no more solutions with < than with =.", dice=faces))
    c, b, a = digits[-3:]
    pairs = (10 * tens + ones for tens, ones in permutations(digits, 2) if tens)
    short = min(number for number in pairs if number > a + b + c)
    return {"dice": faces, "guess": f"{a} + {b} + {c} □ {short}"}


def which_sign_goes_first(dice: object = "1 2 3 5 7 − ×") -> Facts:
    faces, digits = _read(dice)
    need(
        {*faces} & {*"+−"} and {*faces} & {*"×÷"},
        _("The dice need a + or a −, and also a × or a ÷."),
    )
    found = solve(faces)
    telling = some(
        filter(None, map(_tricky, found)),
        _("{dice} makes no equation in which working from left to right goes wrong.", dice=faces),
    )
    ones_last = sorted(filter(None, digits), key=lambda digit: digit == 1)
    a, b, c = some(
        (each for each in permutations(ones_last, 3) if each[-1] > 1),
        _("The guess needs three dice that are more than 0, and one of them more than 1."),
    )[0]
    ways = led_by(telling, (way for way in found if not _tricky(way)))
    return {"dice": faces, "ways": ways, "guess": f"{a} + {b} × {c}"}


def _read(dice: object, version: str = "original") -> tuple[str, list[int]]:
    """The faces, and the digits among them from least to greatest."""
    roll = read_roll(dice)
    need(
        roll.relation == "=",
        _("The lesson has its own blue die, so leave out {sign}.", sign=roll.relation),
    )
    most = Options(version).most_signs
    says = _("The game takes from 1 to {most} yellow signs, and these dice have {has}.")
    need(0 < len(roll.signs) <= most, says.fill(most=most, has=len(roll.signs)))
    says = _("There is room for {most} dice, and these are {has}.")
    need(len(roll.faces) < MAX_DICE, says.fill(most=MAX_DICE - 1, has=len(roll.faces)))
    return " ".join(roll.faces), [*map(int, roll.digits)]


def _makes_a_ten(way: TrueRow) -> bool:
    if not re.fullmatch(r"(\d+\+)+\d+=\d+", way.faces):
        return False
    *added, total = map(int, re.split("[+=]", way.faces))
    return total <= MOST_BLOCKS and sum(number % 10 for number in added) >= 10


def _tricky(way: TrueRow) -> TrueRow | None:
    """The equation, laid out so that working from left to right goes wrong, if it can be."""
    left, right = way.faces.split("=")
    rows = [f"{side}={right}" for side in _misleading(left)]
    rows += [f"{left}={side}" for side in _misleading(right)]
    return TrueRow(rows[0]) if rows else None


def _misleading(side: str) -> Iterator[str]:
    for terms in permutations(signed_parts(side, "+−")):
        row = "".join(sign + term for sign, term in terms)
        so_far: Exact = 0
        for sign, number in signed_parts(row[1:], "+−×÷"):
            so_far = calculate(so_far, sign, int(number))
        if row[0] == "+" and so_far != explain(side).value:
            yield row[1:]


READERS: dict[str, Reader] = {
    "what-equals-means": what_equals_means,
    "tens-and-ones": tens_and_ones,
    "greater-and-less": greater_and_less,
    "which-sign-goes-first": which_sign_goes_first,
}
