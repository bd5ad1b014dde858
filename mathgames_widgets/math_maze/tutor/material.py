"""Cards, signs and targets that suit each level."""

from ...chance import Chance
from ..aim import SIGNS

HIGHEST_CARD, MAX_TARGET = 1000, 10**6
# For each level: the signs, the highest card and the highest target.
MATERIAL = {
    1: ("+−", 6, 10),
    2: ("+−", 10, 20),
    3: ("+−×", 10, 30),
    4: (SIGNS, 10, 60),
    5: (SIGNS, 13, 100),
}


def some_cards(level: int, count: int, chance: Chance) -> tuple[int, ...]:
    return tuple(sorted(chance.pick(range(1, MATERIAL[level][1] + 1)) for _ in range(count)))
