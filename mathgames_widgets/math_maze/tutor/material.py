"""Cards, signs and sums that suit each level. The sums are patterns: see `puzzles.patterns`."""

from collections.abc import Sequence
from typing import NamedTuple

from ...arithmetic.expression import Expression
from ...chance import Chance
from ...puzzles.patterns import pattern
from ..aim import SIGNS

HIGHEST_CARD, MAX_TARGET = 1000, 10**6
MOST_IN_A_PUZZLE = 10
"""Cards in its hand."""
_NEGATIVE = range(-12, -1)
_SIGNED = [*_NEGATIVE, *range(2, 13)]


class Deal(NamedTuple):
    """A hand is the cards of a sum, made up to its size with spare ones."""

    signs: str
    size: int
    spare: Sequence[int]


DEALS = {
    1: Deal("+−", 3, range(1, 11)),
    2: Deal("+−", 4, range(2, 40)),
    3: Deal("+−×", 4, range(2, 11)),
    4: Deal(SIGNS, 4, range(2, 13)),
    5: Deal(SIGNS, 4, _SIGNED),
}
THREE_CARDS = {
    1: ["9 + 6 + 5", "10 + 10 − 9", "20 − 6 − 6"],
    2: ["40 + 20 + 9", "40 + 20 − 9", "60 − 20 − 9"],
    3: ["10 × 10 + 10", "10 × 10 − 10"],
    4: ["(12 + 12) × 12", "(18 − 12) × 12", "99 − 12 × 12", "(60 + 60) ÷ 12"],
    5: [
        *("−12 × 12 + 12", "−12 × (−12) − 12", "12 − 12 × (−12)", "(−12 − 12) × (−12)"),
        *("(12 − (−12)) × (−12)", "−144 ÷ 12 − 30", "−12 × 12 ÷ (−12)"),
    ],
}
ANY_CARDS = {**THREE_CARDS, 1: ["10 + 10", "20 − 9"], 2: ["60 + 39", "99 − 60"]}
BRACKETS = {
    1: ["20 − (6 + 6)", "20 − (10 − 6)"],
    2: ["99 − (30 + 30)", "99 − (40 − 20)"],
    3: ["(9 + 9) × 10", "10 × (9 + 9)", "(18 − 9) × 10", "10 × (18 − 9)"],
    4: [
        *("30 + (18 − 12) × 12", "12 × (12 + 12) − 30", "(60 + 60) ÷ 12 + 30"),
        *("30 − 144 ÷ (12 + 12)", "(12 + 12) × (18 − 12)", "99 − (12 + 12) × 12"),
    ],
    5: [
        *("30 − (12 − 18) × (−12)", "−12 × (−12 + 18) − 30", "(−60 − 60) ÷ (−12) − 30"),
        *("−30 − 144 ÷ (12 + (−18))", "(−12 − 12) × (12 − 18)", "−30 + (12 − (−12)) × (−12)"),
    ],
}
# The signs, the red cards and the green ones. With ÷, the red card is a multiple of these.
_PROBLEMS: dict[int, tuple[str, Sequence[int], Sequence[int]]] = {
    1: ("+−", range(4, 13), range(1, 9)),
    2: ("+−", range(21, 70), range(6, 30)),
    3: ("×÷", range(3, 13), range(3, 13)),
    4: ("×÷", range(13, 60), range(6, 13)),
    5: (SIGNS, [*range(-20, -2), *range(3, 21)], _NEGATIVE),
}


def some_sum(sums: Sequence[str], chance: Chance) -> Expression | None:
    return pattern(chance.pick(sums)).some(chance)


def some_problem(level: int, chance: Chance) -> tuple[int, str, tuple[int, ...]]:
    """A red card, a sign, and three green cards of which at least one goes with them."""
    signs, reds, greens = _PROBLEMS[level]
    sign, red = chance.pick(signs), chance.pick(reds)
    first, *others = chance.shuffled([green for green in greens if abs(green) != abs(red)])
    red *= first if sign == "÷" else 1
    spare = [green for green in others if abs(green) != abs(red)][:2]
    return red, sign, tuple(sorted([first, *spare]))
