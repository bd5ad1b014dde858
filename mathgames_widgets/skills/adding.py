"""Adding and taking away whole numbers."""

from ..language.phrases import _
from .parts import (
    BORROWS,
    CARRIES,
    DIGITS,
    EITHER,
    NO_BORROW,
    NO_CARRY,
    falling,
    pairs,
    sides,
    span,
    unequal,
)
from .skill import Level, skill


def _bond(total: int, part: int, first: bool) -> str:
    return f"□ + {part} = {total}" if first else f"{part} + □ = {total}"


def _columns(sign: str, *digits: int) -> str:
    """The digits come a column at a time, from the left."""
    return f"{''.join(map(str, digits[::2]))} {sign} {''.join(map(str, digits[1::2]))}"


def _add(*digits: int) -> str:
    return _columns("+", *digits)


def _take(*digits: int) -> str:
    return _columns("−", *digits)


_TO_TEN = pairs(span(1, 9), span(1, 9), lambda a, b: a + b <= 10)
_PAST_TEN = pairs(span(11, 18), DIGITS, lambda a, b: 1 < a - b < 10)

SKILLS = (
    skill(
        "add_within_20",
        _("Adding to 20"),
        Level(1, "{} + {}".format, pairs(span(1, 7), span(1, 3), lambda a, b: a >= b)),
        Level(1, "{} + {}".format, _TO_TEN),
        Level(1, "1{} + {}".format, _TO_TEN),
        Level(2, "{} + {}".format, CARRIES),
        Level(2, lambda a, b, c: f"{a} + {b} + {c}", span(2, 7), span(2, 7), span(2, 6)),
        standards="1.OA.C.6 2.OA.B.2",
        slips="counts_the_start other_operation",
        ways="count_on fill_frames bridge_ten near_double",
        lesson="tens-and-ones",
    ),
    skill(
        "subtract_within_20",
        _("Taking away within 20"),
        Level(1, "{} − {}".format, pairs(span(4, 10), span(1, 3), int.__gt__)),
        Level(1, "{} − {}".format, falling(1, 10)),
        Level(1, "1{} − {}".format, falling(1, 9)),
        Level(2, "{} − {}".format, _PAST_TEN),
        Level(2, "{} − {} − {}".format, span(15, 20), span(2, 7), span(2, 6)),
        before="add_within_20",
        standards="1.OA.C.6 2.OA.B.2",
        slips="counts_the_start other_operation smaller_from_larger",
        ways="count_on count_up bridge_ten",
        lesson="tens-and-ones",
    ),
    skill(
        "number_bonds",
        _("Number bonds"),
        Level(1, _bond, pairs(span(5, 10), span(1, 9), int.__gt__), EITHER),
        Level(1, _bond, pairs([10, 20], span(1, 19), int.__gt__), EITHER),
        Level(2, _bond, _PAST_TEN, EITHER),
        Level(3, _bond, [100], [n for n in span(11, 89) if n % 10], EITHER),
        Level(4, _bond, [1000], [n for n in range(105, 900, 5) if n % 100], EITHER),
        before="add_within_20 subtract_within_20",
        standards="1.OA.B.4 1.OA.D.8",
        slips="does_the_sign_shown borrows_for_free",
        ways="bar_model count_up",
        lesson="what-equals-means",
    ),
    skill(
        "equals_sign",
        _("What = means"),
        Level(1, lambda a, b, c: f"{a} + {b} = □ + {c}", span(2, 5), span(2, 5), span(1, 3)),
        Level(2, lambda a, c, b: f"{a} + {b} = □ + {c}", unequal(2, 6), span(7, 9)),
        Level(2, lambda a, b, c: f"{a} − {b} = □ + {c}", span(14, 20), span(2, 6), span(2, 6)),
        Level(
            3,
            lambda a, b, d: f"{a} + {b} = □ + {b + d}",
            span(23, 59),
            span(14, 38),
            (-3, -2, 2, 3),
        ),
        Level(4, lambda a, b, c: f"{a} × {b} = □ − {c}", span(3, 9), span(4, 9), span(3, 15)),
        before="number_bonds",
        standards="1.OA.D.7 1.OA.D.8",
        slips="answer_comes_next",
        ways="scales bar_model",
        lesson="what-equals-means",
    ),
    skill(
        "compare_numbers",
        _("Greater and less"),
        Level(1, "{} □ {}".format, unequal(1, 20)),
        Level(2, lambda a, b: f"{a}{b} □ {b}{a}", unequal(1, 9)),
        Level(
            2, lambda a, b, d, t: sides(f"{a} + {b}", a + b + d, t), CARRIES, (-2, -1, 1, 2), EITHER
        ),
        Level(3, lambda h, a, b: f"{h}{a}{b} □ {h}{b}{a}", span(1, 9), unequal(0, 9)),
        Level(
            4,
            lambda a, b, c, d: f"{a} − {c} □ {a + b} − {c + b + d}",
            span(141, 199),
            span(3, 9),
            span(21, 69),
            (-2, 2),
        ),
        standards="1.NBT.B.3 2.NBT.A.4",
        slips="reverses_relation",
        ways="blocks jumps",
        lesson="greater-and-less",
    ),
    skill(
        "add_larger",
        _("Adding with carrying"),
        Level(2, lambda t, a, b: f"{t}{a} + {b}", span(1, 8), CARRIES),
        Level(2, _add, NO_CARRY, CARRIES),
        Level(3, _add, NO_CARRY, NO_CARRY, CARRIES),
        Level(3, _add, NO_CARRY, CARRIES, CARRIES),
        Level(4, _add, NO_CARRY, CARRIES, CARRIES, CARRIES),
        before="add_within_20",
        standards="2.NBT.B.5 3.NBT.A.2 4.NBT.B.4",
        slips="drops_the_carry digits_side_by_side lines_up_left",
        ways="jumps columns round_and_adjust",
        lesson="tens-and-ones",
    ),
    skill(
        "subtract_larger",
        _("Taking away with exchanging"),
        Level(2, lambda t, a, b: f"{t}{a} − {b}", span(3, 9), BORROWS),
        Level(2, _take, NO_BORROW, BORROWS),
        Level(3, _take, NO_BORROW, NO_BORROW, BORROWS),
        Level(3, _take, NO_BORROW, BORROWS, BORROWS),
        Level(4, _take, NO_BORROW, BORROWS, [(0, n) for n in DIGITS], BORROWS),
        before="subtract_within_20 add_larger",
        standards="2.NBT.B.5 3.NBT.A.2 4.NBT.B.4",
        slips="smaller_from_larger borrows_for_free",
        ways="count_up jumps columns",
        lesson="tens-and-ones",
    ),
)
