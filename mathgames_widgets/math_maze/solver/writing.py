"""The easiest way to write each different formula that makes a target from a handful."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from operator import itemgetter

from ...arithmetic.expression import Brackets, Exact, Expression, Number, join
from .formula import Formula, card, combine
from .reach import Handful, LastStep, Ways, all_last_steps, last_steps, splits, values

OFTEN = 100
"""Past so many targets for one handful, working forwards once is quicker than back from each."""
_EFFORT = {"+": 2, "−": 3, "×": 4, "÷": 6}
# What makes a writing hard, summed over its steps. Each outweighs all that follows it.
FRACTION, NEGATIVE, BRACKETS = 10**12, 10**9, 10**6
Writing = tuple[int, Expression]
"""A cost, and a tree."""
Writings = dict[Formula, Writing]


class Search:
    """Works back from a target, keeping the easiest writing of each formula at every level."""

    def __init__(self, ways: Ways) -> None:
        self.ways = ways
        self.writings = cache(self._writings)
        self._asked: Counter[Handful] = Counter()
        self._all_last_steps = cache(all_last_steps)

    def _last_steps(self, handful: Handful, target: Exact) -> Iterable[LastStep]:
        # Zero times anything is zero, so a handful may be asked for all that it can make.
        self._asked[handful] += 1
        if target and self._asked[handful] > OFTEN:
            return self._all_last_steps(handful, self.ways).get(target, [])
        return last_steps(handful, target, self.ways)

    def _parts(self, step: LastStep) -> tuple[Writings, Writings]:
        return self.writings(*step[:2]), self.writings(*step[3:])

    def _writings(self, handful: Handful, target: Exact) -> Writings:
        if len(handful) == 1:
            return {card(target): (0, Number(handful[0]))} if handful[0] == target else {}
        best: Writings = {}
        awkward = FRACTION * (target.denominator > 1) + NEGATIVE * (target < 0)
        for step in self._last_steps(handful, target):
            __, a, sign, __, b = step
            own = awkward + _EFFORT[sign] * (_size(a) + _size(b))
            lefts, rights = self._parts(step)
            if a < b and sign in "+×":  # the larger number leads, other things being equal
                lefts, rights = rights, lefts
            for (one, (cost, left)), (other, (more, right)) in product(
                lefts.items(), rights.items()
            ):
                formula = combine(one, sign, other)
                if formula not in best or own + cost + more < best[formula][0]:
                    brackets, tree = _joined(left, sign, right)
                    writing = own + cost + more + BRACKETS * brackets, tree
                    best[formula] = min(best.get(formula, writing), writing, key=itemgetter(0))
        return best


class PlainSearch(Search):
    """Finds only what has no brackets, and no step that is a fraction or below zero."""

    def __init__(self, ways: Ways) -> None:
        super().__init__(ways._replace(negatives=False))
        scaling = "".join(sign for sign in ways.signs if sign in "×÷")
        self._terms = self if scaling == ways.signs else PlainSearch(ways._replace(signs=scaling))

    def _last_steps(self, handful: Handful, target: Exact) -> Iterator[LastStep]:
        """It ends by adding or taking away one term, or else it is one term."""
        if target < 0 or target.denominator > 1:
            return
        for step in last_steps(handful, target, self._terms.ways):
            if len(step.right_cards) == 1 or (step.sign == "×" and len(step.left_cards) == 1):
                yield step
        for few, many in splits(handful) if self._terms is not self else ():
            for rest, cards in dict.fromkeys([(few, many), (many, few)]):
                for term in values(cards, self._terms.ways):
                    for sign, before in (("+", target - term), ("−", target + term)):
                        if sign in self.ways.signs and self.writings(rest, before):
                            yield LastStep(rest, before, sign, cards, term)

    def _parts(self, step: LastStep) -> tuple[Writings, Writings]:
        before = self if step.sign in "+−" else self._terms
        return before.writings(*step[:2]), self._terms.writings(*step[3:])

    def _writings(self, handful: Handful, target: Exact) -> Writings:
        if len(handful) <= 3 and target not in values(handful, self.ways):
            return {}
        found = super()._writings(handful, target)
        return {formula: each for formula, each in found.items() if each[0] < BRACKETS}


def _joined(left: Expression, sign: str, right: Expression) -> Writing:
    """The number of new brackets and the tree, turned round if that saves a pair."""
    trees = [join(left, sign, right)]
    if sign in "+×" and isinstance(trees[0].right, Brackets):
        trees.append(join(right, sign, left))
    counted = ((isinstance(t.left, Brackets) + isinstance(t.right, Brackets), t) for t in trees)
    return min(counted, key=itemgetter(0))


def _size(number: Exact) -> int:
    return (abs(number.numerator) * number.denominator).bit_length()
