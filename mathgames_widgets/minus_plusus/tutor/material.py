"""Rolls and equations that suit each level."""

from ...arithmetic.expression import Statement
from ...chance import Chance
from ..roll import Roll
from ..solver.search import batches

_ROLLS = {  # the digits to pick from, how many, and the sets of signs
    1: ("1234567", 4, ["+", "+", "−", "++"]),
    2: ("11234567890", 5, ["+", "−", "+−", "++"]),
    3: ("11234567890", 6, ["+−", "×", "+×", "−×", "−−"]),
    4: ("12234567890", 6, ["+×", "−×", "+÷", "−÷", "×÷"]),
    5: ("12234567890", 7, ["−×", "+÷", "−÷", "×÷", "××"]),
}


def some_roll(level: int, chance: Chance) -> Roll:
    digits, count, signs = _ROLLS[level]
    return Roll("".join(chance.pick(digits) for _ in range(count)) + chance.pick(signs))


def some_equation(level: int, chance: Chance) -> Statement | None:
    """A true equation with whole steps, with every sign of its roll in it."""
    roll = some_roll(level, chance)
    for batch in chance.shuffled(batches(roll, two_digit=False)):
        signs = (batch.shape.left + batch.shape.right).replace("#", "")
        if batch.gentle and len(signs) == len(roll.signs) and batch:
            tree = chance.pick(batch).tree
            assert isinstance(tree, Statement)
            turned = Statement(tree.right, "=", tree.left)
            return chance.pick([tree, tree, turned])
    return None
