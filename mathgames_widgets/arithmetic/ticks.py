"""How finely a number line is cut, and what its ticks are called."""

from fractions import Fraction
from math import lcm
from typing import Literal, NamedTuple

from .expression import Exact
from .written import decimal, fraction, is_decimal, is_mixed, mixed, places, top_and_bottom

Style = Literal["decimal", "fraction", "mixed"]


class Ticks(NamedTuple):
    parts: int = 1
    """How many make one whole."""
    style: Style = "decimal"
    """A line keeps to decimals until it is given a fraction."""

    def holding(self, number: Exact) -> "Ticks":
        """These ticks, cut finer if that is needed to put one at this number."""
        if (number * self.parts).denominator == 1:
            return self._replace(style="mixed") if is_mixed(number) else self
        if is_decimal(number) and self.style == "decimal":
            return Ticks(lcm(self.parts, 10 ** (places(number) or 0)))
        style: Style = "mixed" if is_mixed(number) or self.style == "mixed" else "fraction"
        return Ticks(lcm(self.parts, top_and_bottom(number)[1]), style)

    def count(self, number: Exact) -> int:
        """How many ticks it lies from zero."""
        return int(number * self.parts)

    def number(self, count: int) -> Exact:
        """On a line of sixths the third tick is 3⁄6, and the sixth is 1."""
        if self.style == "decimal" or count % self.parts == 0:
            return decimal(Fraction(count, self.parts))
        write = mixed if self.style == "mixed" and abs(count) > self.parts else fraction
        return write(count, self.parts)

    def labelled(self, low: Exact, high: Exact, most: int) -> list[Exact]:
        """As many as there is room for, evenly spaced, and counted from zero."""
        first, last = self.count(low), self.count(high)
        steps = [n for n in range(1, self.parts) if self.parts % n == 0]
        steps += [self.parts * unit * 10**power for power in range(7) for unit in (1, 2, 5)]
        step = next(step for step in steps if (last - first) / step <= most)
        return [self.number(n) for n in range(first + -first % step, last + 1, step)]


WHOLES = Ticks()
