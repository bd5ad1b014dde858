"""Every tree over every ordering of the cards. It shares nothing with the solver."""

import ast
import operator
import random
import re
from fractions import Fraction
from itertools import permutations

SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
_chance = random.Random(1)
LETTERS = [Fraction(_chance.randrange(10**12)) for _ in range(9)]
"""Numbers with nothing to do with each other: two formulas agree on them only if they are one."""


def trees(places, signs):
    if len(places) == 1:
        yield places[0]
    for cut in range(1, len(places)):
        for left in trees(places[:cut], signs):
            for right in trees(places[cut:], signs):
                for sign in signs:
                    yield left, sign, right


def steps(tree, cards):
    """The value of every part; the last is the whole."""
    if isinstance(tree, int):
        return [Fraction(cards[tree])]
    left, right = steps(tree[0], cards), steps(tree[2], cards)
    return [*left, *right, SIGNS[tree[1]](left[-1], right[-1])]


def brackets(tree):
    if isinstance(tree, int):
        return 0
    left, sign, right = tree
    low_left, low_right = (isinstance(part, tuple) and part[1] in "+−" for part in (left, right))
    here = low_right if sign in "+−" else low_left + isinstance(right, tuple)
    return here + brackets(left) + brackets(right)


def identity(tree, hand):
    """The formula's value on LETTERS, whichever way equal cards swap letters."""
    swaps = (s for s in permutations(range(len(hand))) if [hand[n] for n in s] == list(hand))
    return min(steps(tree, [LETTERS[n] for n in swap])[-1] for swap in swaps)


def solutions(hand, target, signs="+−×÷"):
    """For each different solution: whether it needs a fraction, or a negative, and its brackets."""
    found = {}
    for size in range(1, len(hand) + 1):
        for places in permutations(range(len(hand)), size):
            for tree in trees(places, signs):
                try:
                    met = steps(tree, hand)
                except ZeroDivisionError:
                    continue
                if met[-1] == target:
                    cost = (
                        any(n.denominator > 1 for n in met),
                        any(n < 0 for n in met),
                        brackets(tree),
                    )
                    key = identity(tree, hand)
                    found[key] = min(found.get(key, cost), cost)
    return found


def parse(text, hand):
    """A solution's text as one of these trees."""
    free = list(enumerate(hand))

    def tree(node):
        if isinstance(node, ast.BinOp):
            sign = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷"}[type(node.op)]
            return tree(node.left), sign, tree(node.right)
        number = eval(ast.unparse(node), {"F": Fraction})
        place, card = next(entry for entry in free if entry[1] == number)
        free.remove((place, card))
        return place

    text = re.sub(r"(\d+)⁄(\d+)", r"F(\1, \2)", text)
    return tree(ast.parse(text.translate(str.maketrans("−×÷", "-*/")), mode="eval").body)
