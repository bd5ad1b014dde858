"""Fractions and mixed numbers."""

from math import gcd

from ..language.phrases import _
from .parts import DIGITS, fractions, pairs, span, two_fractions, unequal
from .skill import Level, skill

_SMALL, _TO_TWELFTHS = fractions(2, 3, 4, 5, 6), fractions(*span(2, 10), 12)
_NOT_UNIT = fractions(*span(3, 10), least_top=2)
_ADD, _TAKE = "{}⁄{} + {}⁄{}".format, "{}⁄{} − {}⁄{}".format
_TIMES, _INTO = "{}⁄{} × {}⁄{}".format, "{}⁄{} ÷ ({}⁄{})".format
Two = list[tuple[int, int, int, int]]


def _of(top: int, bottom: int, each: int) -> str:
    return f"{top}⁄{bottom} × {bottom * each}"


def _below_one(these: Two) -> Two:
    return [(a, b, c, d) for a, b, c, d in these if a * d + c * b < b * d]


def _greater_first(these: Two) -> Two:
    return [(a, b, c, d) for a, b, c, d in these if a * d > c * b]


_ALIKE = [
    (a, b, c, b) for b in span(4, 12) for a, c in pairs(span(1, b - 1), span(1, b - 1), int.__ne__)
]
_ONE_FITS = two_fractions(_TO_TWELFTHS, lambda a, b, c, d: b != d and 0 in (b % d, d % b))
_NOTHING_SHARED = two_fractions(fractions(*span(2, 7)), lambda a, b, c, d: gcd(b, d) == 1)
_SOME_SHARED = two_fractions(_TO_TWELFTHS, lambda a, b, c, d: 1 < gcd(b, d) < min(b, d))
_LARGE = two_fractions(fractions(7, 8, 9, 10, 12, least_top=2), lambda a, b, c, d: b != d)


def _mostly_tempting(these: Two) -> Two:
    """Mostly the larger bottom is the smaller fraction. If it always were, that would be a rule."""
    tempting = [(a, b, c, d) for a, b, c, d in these if (b - d) * (a * d - c * b) < 0]
    return tempting + [each for each in these if each not in tempting][::5]


SKILLS = (
    skill(
        "fraction_of_amount",
        _("A fraction of an amount"),
        Level(3, _of, fractions(2) + [(1, b) for b in (3, 4, 5, 10)], span(2, 12)),
        Level(3, _of, fractions(3, 4, 5, least_top=2), span(2, 12)),
        Level(4, _of, _NOT_UNIT, span(2, 12)),
        Level(5, _of, _NOT_UNIT, range(20, 100, 10)),
        Level(6, _of, fractions(7, 8, 9, 12, least_top=2), span(13, 25)),
        before="division_facts",
        standards="4.NF.B.4",
        slips="stops_at_one_part takes_the_bottom_away times_the_bottom",
        ways="part_of_a_part",
        lesson="parts-of-parts",
    ),
    skill(
        "compare_fractions",
        _("Comparing fractions"),
        Level(3, "1⁄{} □ 1⁄{}".format, unequal(2, 12)),
        Level(4, lambda top, b, d: f"{top}⁄{b} □ {top}⁄{d}", (2, 3, 4), unequal(5, 12)),
        Level(5, "{}⁄{} □ {}⁄{}".format, _mostly_tempting(_ONE_FITS)),
        Level(6, "{}⁄{} □ {}⁄{}".format, _mostly_tempting(_NOTHING_SHARED)),
        Level(7, "{}⁄{} □ {}⁄{}".format, _mostly_tempting(_LARGE)),
        before="compare_numbers fraction_of_amount",
        standards="3.NF.A.3d 4.NF.A.2",
        slips="larger_bottom reverses_relation",
        ways="cut_alike common_bottom",
        lesson="adding-fractions",
    ),
    skill(
        "add_fractions",
        _("Adding fractions"),
        Level(4, _ADD, _below_one(_ALIKE)),
        Level(5, _ADD, _below_one(_ONE_FITS)),
        Level(6, _ADD, _below_one(_NOTHING_SHARED)),
        Level(6, _ADD, _SOME_SHARED),
        Level(7, _ADD, _LARGE),
        before="compare_fractions",
        standards="4.NF.B.3 5.NF.A.1",
        slips="tops_and_bottoms keeps_the_tops changes_one_top",
        ways="cut_alike common_bottom",
        lesson="adding-fractions",
    ),
    skill(
        "subtract_fractions",
        _("Taking away fractions"),
        Level(
            5,
            _TAKE,
            [each for each in _greater_first(_ONE_FITS) if max(each[1::2]) <= 3 * min(each[1::2])],
        ),
        Level(5, _TAKE, _greater_first(_ONE_FITS)),
        Level(6, _TAKE, _greater_first(_NOTHING_SHARED)),
        Level(6, _TAKE, _greater_first(_SOME_SHARED)),
        Level(7, _TAKE, _greater_first(_LARGE)),
        before="add_fractions",
        standards="4.NF.B.3 5.NF.A.1",
        slips="keeps_the_tops tops_and_bottoms changes_one_top",
        ways="cut_alike common_bottom",
        lesson="adding-fractions",
    ),
    skill(
        "multiply_fractions",
        _("Multiplying fractions"),
        Level(5, "{2} × {0}⁄{1}".format, fractions(7, 11, 13, least_top=2), span(2, 6)),
        Level(
            6, _TIMES, [(a, b, c, d) for a, b in fractions(3, 4, 5, 7, 9) for c, d in fractions(b)]
        ),
        Level(6, _TIMES, two_fractions(_SMALL, lambda a, b, c, d: b != d)),
        Level(7, _TIMES, two_fractions(_NOT_UNIT, lambda a, b, c, d: b != d and gcd(a, d) > 1)),
        Level(8, _TIMES, _LARGE),
        before="fraction_of_amount add_fractions",
        standards="5.NF.B.4",
        slips="keeps_the_bottom scales_top_and_bottom scales_the_bottom",
        ways="part_of_a_part tops_and_bottoms",
        lesson="parts-of-parts",
    ),
    skill(
        "divide_fractions",
        _("Dividing with fractions"),
        Level(6, "{}⁄{} ÷ {}".format, fractions(2, 3, 4, 5, 6, 8), span(2, 6)),
        Level(7, "{} ÷ (1⁄{})".format, DIGITS, span(2, 10)),
        Level(7, lambda a, b, each: f"{a * each} ÷ ({a}⁄{b})", _NOT_UNIT, span(1, 4)),
        Level(8, _INTO, two_fractions(_SMALL, lambda a, b, c, d: b != d)),
        Level(8, _INTO, _LARGE),
        before="multiply_fractions",
        standards="5.NF.B.7 6.NS.A.1",
        slips="turns_over_wrongly divides_top_and_bottom",
        ways="how_many_fit turn_over",
        lesson="parts-of-parts",
    ),
    skill(
        "mixed_numbers",
        _("Mixed numbers"),
        Level(5, "{0} {1}⁄{2} + {3}⁄{4}".format, span(1, 5), _below_one(_ALIKE)),
        Level(5, "{0} {1}⁄{2} × {3}".format, span(1, 4), _SMALL, span(2, 5)),
        Level(6, "{0} {2}⁄{3} + {1} {4}⁄{5}".format, span(1, 4), span(1, 4), _ONE_FITS),
        Level(
            6, "{0} {4}⁄{5} − {1} {2}⁄{3}".format, span(4, 7), span(1, 2), _greater_first(_ONE_FITS)
        ),
        Level(
            7,
            "{0} {4}⁄{5} − {1} {2}⁄{3}".format,
            span(5, 9),
            span(1, 3),
            _greater_first(_NOTHING_SHARED),
        ),
        before="subtract_fractions",
        standards="4.NF.B.3c 5.NF.A.1",
        slips="loses_the_wholes wholes_or_fraction smaller_fraction_from_larger",
        ways="cut_alike common_bottom",
        lesson="adding-fractions",
    ),
)
