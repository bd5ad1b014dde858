"""Rolls that suit each level. Each is the dice of an equation, so it can always be solved.

None has a 0, with which almost any dice make an equation.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, product

from ...chance import Chance
from ...puzzles.patterns import pattern
from ...puzzles.stages import TABLES
from ..roll import Roll

_SPARE = "23456789"
_WITH_A_ZERO = frozenset(n for n in range(1000) if "0" in str(n))
# The patterns of the sums, and their answers.
_SHORT = {
    1: (["8 + 8", "9 − 8"], range(4, 10)),
    2: (["89 + 9", "99 − 9"], range(21, 99)),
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
    if level not in _SHORT:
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


@cache
def _products(level: int) -> list[str]:
    """Six digits that make a product beyond the tables, and no easier one.

    At level 4 it is below 100, and one digit is spare.
    """
    easy, short, long = set[str](), set[str](), set[str]()
    for a, b in product(range(1, 100), range(1, 10)):
        group = easy if a <= TABLES or b == 1 else short if a * b < 100 else long
        group.add(_in_order(f"{a}{b}{a * b}"))
    rolls = {_in_order(digits + spare) for digits in short for spare in _SPARE}
    rolls, easier = (rolls, easy) if level == 4 else (long, easy | short)
    return [
        roll
        for roll in sorted(rolls)
        if "0" not in roll
        if not any("".join(few) in easier for n in (4, 5, 6) for few in combinations(roll, n))
    ]


def _in_order(digits: Iterable[str]) -> str:
    return "".join(sorted(digits))
