"""Rolls that suit each level. Each is the dice of an equation, so it can always be solved.

Zeros are kept scarce, since with × 0 or + 0 almost any dice make an equation.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, product

from ...chance import Chance
from ...puzzles.needs import TABLES
from ...puzzles.patterns import pattern
from ..roll import Roll

_SPARE = "23456789"
_WITH_A_ZERO = frozenset(n for n in range(1000) if "0" in str(n))
# The patterns of the sums, and their answers.
_SHORT = {
    1: (["8 + 8", "9 − 8"], range(4, 10)),
    3: (["9 × 9"], range(12, 82)),
}
_LONG = {
    1: (["9 + 6 + 5", "9 + 9 − 9", "9 + 9 − 5", "19 − 6 − 6"], range(2, 20)),
    2: (["60 + 9 + 9", "60 + 9 − 9", "60 − 9 − 9"], range(21, 70)),
    3: (["9 × 9 + 9", "9 × 9 − 9", "81 ÷ 9 − 9"], range(5, 90)),
    4: (["49 × 7 + 9", "49 × 7 − 9", "99 − 9 × 9"], range(26, 100)),
    5: (["99 × 9 + 9", "99 × 9 − 9"], range(200, 892)),
}


def short_roll(level: int, chance: Chance) -> Roll | None:
    """It has one sign. The dice of 7 × 8 = 56 are also those of 56 ÷ 8 = 7."""
    if level == 2:
        return _thrown(chance.pick(_totals()) + chance.pick("+−"), chance)
    if level > 3:
        return _thrown(chance.pick(_products(level)) + chance.pick("×÷"), chance)
    faces = _equation(*_SHORT[level], chance).replace("×", chance.pick("×÷"))
    return _thrown(faces + chance.pick(_SPARE), chance) if faces else None


def long_roll(level: int, chance: Chance) -> Roll | None:
    """It has two signs, and an equation that uses every die."""
    faces = _equation(*_LONG[level], chance)
    return _thrown(faces, chance) if faces else None


def _equation(sums: Sequence[str], answers: range, chance: Chance) -> str:
    shape = pattern(chance.pick(sums))
    answer = chance.pick(sorted(shape.answers.intersection(answers) - _WITH_A_ZERO))
    made = shape.making(answer, chance, _WITH_A_ZERO)
    return f"{made}{answer}".replace(" ", "") if made else ""


def _thrown(faces: str, chance: Chance) -> Roll:
    return Roll("".join(sorted(chance.shuffled(faces), key=lambda face: not face.isdigit())))


@lru_cache
def _totals() -> list[str]:
    """The digits of a sum beyond nine, and perhaps a spare, that make no sum within nine."""
    easy, hard = set[str](), set[str]()
    for a, b in product(range(90), range(10)):
        (easy if a + b < 10 or not a * b else hard).add(_in_order(f"{a}{b}{a + b}"))
    return _without(easy, hard | _with_a_spare(hard))


@lru_cache
def _products(level: int) -> list[str]:
    """Six digits that make a product beyond the tables, and no easier one.

    At level 4 it is below 100, and one digit is spare.
    """
    easy, short, long = set[str](), set[str](), set[str]()
    for a, b in product(range(1, 100), range(1, 10)):
        if a * b < 10:  # these rolls must make a number of two digits
            continue
        group = easy if a <= TABLES or b == 1 else short if a * b < 100 else long
        group.add(_in_order(f"{a}{b}{a * b}"))
    if level == 4:
        return _without(easy, _with_a_spare(short))
    return _without(easy | short, long)


def _with_a_spare(rolls: set[str]) -> set[str]:
    return {_in_order(roll + spare) for roll in rolls for spare in _SPARE}


def _without(easier: set[str], rolls: set[str]) -> list[str]:
    """The rolls that hold none of the easier ones."""
    return [
        roll
        for roll in sorted(rolls)
        if roll.count("0") < 2
        if all(easier.isdisjoint(map("".join, combinations(roll, n))) for n in range(3, 7))
    ]


def _in_order(digits: Iterable[str]) -> str:
    return "".join(sorted(digits))
