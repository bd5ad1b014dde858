"""The same fraction under another name: with a new bottom, or in its simplest form."""

from collections.abc import Callable
from math import gcd, lcm

from ...language.notation import FRACTION_BAR
from ...language.phrases import Maths, Words, _
from ..expression import GAP, Exact, signed
from ..written import fraction, is_decimal, is_fraction, is_mixed, top_and_bottom
from .way import Calculation, Chalkboard


def has_fraction(step: Calculation) -> bool:
    return is_fraction(step.a) or is_fraction(step.b)


def on_fractions(step: Calculation, signs: str) -> bool:
    """It has one of these signs and a fraction, and no gap, zero or negative number."""
    if step.undoes or step.sign not in signs or not has_fraction(step):
        return False
    return min(step.a, step.b) > 0 and step.result >= 0


def shared_bottom(step: Calculation) -> int:
    return lcm(top_and_bottom(step.a)[1], top_and_bottom(step.b)[1])


def over(top: object, bottom: object) -> str:
    return f"{top}{FRACTION_BAR}{bottom}"


def same(*names: Exact | str) -> Words:
    """1⁄2 = 3⁄6, with no name twice."""
    texts = (name if isinstance(name, str) else signed(name) for name in names)
    return Maths(" = ".join(dict.fromkeys(texts)))


def has_bottom(number: Exact, bottom: int) -> bool:
    return signed(number) == over(number * bottom, bottom)


def rename(on: Chalkboard, says: Words, number: Exact, bottom: int) -> Exact:
    """Asks for its top over this bottom."""
    top = int(number * bottom)
    on.ask_for(says, f"{signed(number)} = {over(GAP, bottom)}", top)
    return fraction(top, bottom)


def as_fraction(on: Chalkboard, number: Exact, show: Callable[[Words], object]) -> Exact:
    """A mixed number or a decimal becomes a top and a bottom. `show` draws its names."""
    if is_mixed(number) or is_decimal(number):
        bottom = top_and_bottom(number)[1]
        show(same(number, over("?", bottom)))
        says = _("Write {number} as one fraction.", number=number)
        renamed = rename(on, says, number, bottom)
        show(same(number, renamed))
        return renamed
    return number


def simplify(on: Chalkboard, found: Exact, result: Exact, show: Callable[[Words], object]) -> None:
    """The last line, if what was found is not yet written as the result is."""
    if signed(found) != signed(result):
        show(same(found, "?"))
        top, bottom = top_and_bottom(found)
        if isinstance(result, int):
            says = _("{bottom} pieces make one whole. How many wholes are there?")
        elif is_mixed(result):
            says = _("{bottom} pieces make one whole. Write the wholes, and the part that is left.")
        else:
            says = _("Make it simpler. Divide the top and the bottom by {by}.")
        on.ask_for(says.fill(bottom=bottom, by=gcd(top, bottom)), f"{signed(found)} = □", result)
    show(same(found, result))
