"""How hard a hand is: the sum, over every way to the target, of how likely its steps are.

A step's weight is how unlikely it is, as a natural logarithm. Those under FITTED were fitted to how
often people solved 681 hands of the 24 game (see the manual); those under CHOSEN cannot be, as
every such hand takes three steps with four cards.
"""

from collections.abc import Sequence
from functools import cache
from math import exp, inf, log, log2

from ...arithmetic.expression import Exact, size
from ..aim import SIGNS, Aim
from .reach import Handful, LastStep, last_steps
from .search import asked, handfuls, sizes, ways_for

# FITTED
SIGN = {"+": 0.0, "−": 0.05, "×": 0.6, "÷": 1.15}
DOES_NOTHING = 0.3  # × 1, ÷ 1, + 0 and − 0, in place of SIGN and SMALLER
SMALLER = 0.25  # for each doubling of the smaller of the two numbers
CANCELS = -0.8  # 7 − 7 and 7 ÷ 7
MAKES_ONE = -1.2
MAKES_A_FACTOR = -0.6  # of the target
MAKES_A_FRACTION = 0.6
TWO_PARTS = -0.55  # both sides were worked out first
EACH_DIFFERENT_CARD = 0.7
# CHOSEN
EACH_STEP = 1.0
CROWD = 0.5  # for each card used, times the logarithm of the size of the hand


def _weight(step: LastStep, made: Exact, target: Exact, last: bool) -> float:
    a, sign, b = step.left, step.sign, step.right
    idle = {"×": 1 in (a, b), "÷": b == 1}.get(sign, 0 in (a, b))
    on_the_way = not last and made.denominator == 1
    return (
        EACH_STEP
        + (DOES_NOTHING if idle else SIGN[sign] + SMALLER * log2(1 + min(size(a), size(b))))
        + CANCELS * (a == b and sign in "−÷")
        + MAKES_ONE * (on_the_way and made == 1)
        + MAKES_A_FACTOR * (on_the_way and 1 < made < target and target % made == 0)
        + MAKES_A_FRACTION * (made.denominator > 1)
        + TWO_PARTS * (min(len(step.left_cards), len(step.right_cards)) > 1)
    )


def difficulty_of(aim: Aim, fractions: bool = False) -> float:
    ways, target = ways_for(aim, fractions), aim.target or 0

    @cache
    def likelihood(handful: Handful, made: Exact, last: bool) -> float:
        if len(handful) == 1:
            return float(handful[0] == made)
        return sum(
            exp(-_weight(step, made, target, last))
            * likelihood(step.left_cards, step.left, False)
            * likelihood(step.right_cards, step.right, False)
            for step in dict.fromkeys(last_steps(handful, made, ways))
        )

    total = sum(
        likelihood(handful, target, True)
        * exp(-EACH_DIFFERENT_CARD * len(set(handful)) - CROWD * cards * log(len(aim.hand)))
        for cards in sizes(aim, fractions)
        for handful in handfuls(aim.hand, cards)
    )
    return round(-log(total), 6) if total else inf


def difficulty(
    hand: Sequence[Exact | str],
    target: Exact | str,
    min_cards: int = 1,
    max_cards: int = 3,
    fractions: bool = False,
    operations: str = SIGNS,
) -> float:
    """How hard it is to find any solution. Higher is harder, and with none it is infinite."""
    return difficulty_of(asked(hand, target, min_cards, max_cards, operations), fractions)
