"""Multiplying and dividing whole numbers."""

from ..language.phrases import _
from .parts import DIGITS, EITHER, pairs, span
from .skill import Level, skill


def _times(a: int, b: int, turned: bool = False) -> str:
    return f"{b} × {a}" if turned else f"{a} × {b}"


def _shared(by: int, each: int) -> str:
    return f"{by * each} ÷ {by}"


def _both_ways(*tables: int) -> list[tuple[int, int]]:
    return pairs(span(2, 12), span(2, 12), lambda a, b: (a in tables or b in tables) and a + b > 4)


def _not_round(low: int, high: int) -> list[int]:
    return [number for number in span(low, high) if number % 10 > 1]


_HARD = (3, 4, 6, 7, 8, 9, 11, 12)
_CARRYING = pairs(span(3, 9), span(3, 9), lambda ones, by: ones * by > 10)

SKILLS = (
    skill(
        "times_tables",
        _("Times tables"),
        Level(2, _times, _both_ways(2, 5, 10)),
        Level(3, _times, _both_ways(3, 4, 5)),
        Level(3, _times, _both_ways(3, 4, 8)),
        Level(4, _times, _both_ways(6, 7, 9)),
        Level(4, _times, pairs(_HARD, _HARD, lambda a, b: a * b > 20)),
        before="add_within_20",
        standards="3.OA.C.7",
        slips="table_neighbour other_operation",
        ways="equal_groups split_array",
        lesson="fact-families",
    ),
    skill(
        "division_facts",
        _("Dividing within the tables"),
        Level(2, _shared, (2, 5, 10), span(3, 12)),
        Level(3, _shared, (3, 4, 5), span(3, 12)),
        Level(3, _shared, (3, 4, 8), span(3, 12)),
        Level(4, _shared, (4, 6, 7, 8, 9), span(3, 12)),
        Level(4, _shared, span(6, 12), span(4, 12)),
        before="times_tables",
        standards="3.OA.B.6 3.OA.C.7",
        slips="other_operation table_neighbour",
        ways="missing_factor share_out",
        lesson="fact-families",
    ),
    skill(
        "multiply_by_tens",
        _("Multiplying tens and hundreds"),
        Level(3, _times, (2, 3, 4, 5), range(20, 100, 10), EITHER),
        Level(4, _times, span(4, 9), range(30, 100, 10), EITHER),
        Level(4, _times, DIGITS, range(200, 1000, 100), EITHER),
        Level(5, _times, range(20, 100, 10), range(20, 100, 10)),
        Level(5, _times, range(20, 100, 10), range(200, 1000, 100), EITHER),
        before="times_tables",
        standards="3.NBT.A.3 5.NBT.A.2",
        slips="loses_a_zero",
        ways="times_tens",
        lesson="tens-and-ones",
    ),
    skill(
        "multiply_larger",
        _("Multiplying larger numbers"),
        Level(
            3, "{}{} × {}".format, (1, 2), pairs(span(3, 9), (3, 4, 5, 8), lambda a, b: a * b > 10)
        ),
        Level(4, "{}{} × {}".format, span(2, 9), _CARRYING),
        Level(4, "{}{} × {}".format, _not_round(12, 59), _CARRYING),
        Level(5, _times, _not_round(22, 49), span(13, 19)),
        Level(6, _times, _not_round(34, 99), _not_round(23, 69)),
        before="multiply_by_tens add_larger",
        standards="4.NBT.B.5 5.NBT.B.5",
        slips="drops_the_carry tens_by_tens digits_side_by_side",
        ways="area_model",
        lesson="fact-families",
    ),
    skill(
        "divide_larger",
        _("Dividing larger numbers"),
        Level(4, _shared, DIGITS, range(20, 100, 10)),
        Level(4, _shared, DIGITS, range(200, 1000, 100)),
        Level(5, lambda by, h, o: _shared(by, 100 * h + o), span(3, 9), (1, 2, 3), DIGITS),
        Level(5, lambda by, tens: _shared(by, 10 * tens), span(3, 9), _not_round(12, 69)),
        Level(6, lambda by, h, o: _shared(by, 100 * h + o), (11, 12, 15, 25), span(1, 4), DIGITS),
        before="division_facts multiply_by_tens",
        standards="4.NBT.B.6 5.NBT.B.6",
        slips="loses_a_zero",
        ways="chunks missing_factor",
        lesson="fact-families",
    ),
)
