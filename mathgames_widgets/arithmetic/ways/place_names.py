"""What the places are called. A place is a power of ten: 1 is the tens, and −1 the tenths."""

from fractions import Fraction

from ...language.phrases import Words, _, ngettext
from ..written import Exact, decimal, is_fraction, places
from .way import Calculation

NAMES = {
    6: _("millions"),
    5: _("hundred thousands"),
    4: _("ten thousands"),
    3: _("thousands"),
    2: _("hundreds"),
    1: _("tens"),
    0: _("ones"),
    -1: _("tenths"),
    -2: _("hundredths"),
    -3: _("thousandths"),
}


def worth(place: int) -> Exact:
    return decimal(Fraction(10) ** place)


def number_of(count: int, place: int) -> Exact:
    """25 in the place −2 is 0.25."""
    return decimal(count * worth(place))


def counted(n: int, place: int) -> Words:
    """3 tens"""
    return {
        3: ngettext("{n} thousand", "{n} thousands", n),
        2: ngettext("{n} hundred", "{n} hundreds", n),
        1: ngettext("{n} ten", "{n} tens", n),
        0: ngettext("{n} one", "{n} ones", n),
        -1: ngettext("{n} tenth", "{n} tenths", n),
        -2: ngettext("{n} hundredth", "{n} hundredths", n),
        -3: ngettext("{n} thousandth", "{n} thousandths", n),
    }.get(place) or ngettext("{n} lot of {unit}", "{n} lots of {unit}", n, unit=worth(place))


def lined_up(step: Calculation) -> tuple[int, int, int] | None:
    """For a plain + or − with nothing below zero: 0.25 + 0.5 is 25 and 50, in the place −2."""
    a, b = step.a, step.b
    if step.undoes or step.sign not in "+−" or min(a, b, step.result) < 0:
        return None
    if is_fraction(a) or is_fraction(b):
        return None
    after = max(places(a) or 0, places(b) or 0)
    return int(a * 10**after), int(b * 10**after), -after
