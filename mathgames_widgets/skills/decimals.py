"""Decimals. No lesson is about them, so each skill names the nearest."""

from ..language.phrases import _
from .parts import BORROWS, CARRIES, DIGITS, EITHER, NO_BORROW, falling, sides, span
from .skill import Level, skill

_MOSTLY_FALLING = [*falling(1, 9), *((a, a + 2) for a in span(1, 7))]
"""Now and then the longer is the greater, or choosing the shorter would always do."""

SKILLS = (
    skill(
        "compare_decimals",
        _("Comparing decimals"),
        Level(4, lambda a, b, c, t: sides(f"0.{a}", f"0.{b}{c}", t), falling(1, 9), DIGITS, EITHER),
        Level(
            4,
            lambda w, a, c, t: sides(f"{w}.{a}", f"{w}.0{c}", t),
            span(1, 9),
            falling(1, 9),
            EITHER,
        ),
        Level(
            5,
            lambda w, a, b, c, t: sides(f"{w}.{a}", f"{w}.{b}{c}", t),
            span(1, 20),
            _MOSTLY_FALLING,
            DIGITS,
            EITHER,
        ),
        Level(
            5, lambda a, b, c, t: sides(f"0.{a}", f"0.{b}{c}5", t), _MOSTLY_FALLING, DIGITS, EITHER
        ),
        Level(
            6,
            lambda w, a, b, c, t: sides(f"{w}.0{a}", f"{w}.0{b}{c}", t),
            span(1, 9),
            _MOSTLY_FALLING,
            DIGITS,
            EITHER,
        ),
        before="compare_numbers compare_fractions",
        standards="4.NF.C.7 5.NBT.A.3",
        slips="longer_decimal reverses_relation",
        ways="in_tens",
        lesson="greater-and-less",
    ),
    skill(
        "add_decimals",
        _("Adding and taking away decimals"),
        Level(4, "{}.{} + 0.{}".format, span(0, 3), CARRIES),
        Level(5, "{2}.{0} + {3}.{1}".format, CARRIES, span(1, 9), span(1, 9)),
        Level(
            5, "{0}.{2}{3} + {1}.{4}".format, span(1, 9), span(1, 9), span(1, 4), DIGITS, span(2, 5)
        ),
        Level(5, "{0}.{2} − {1}.{3}".format, NO_BORROW, [each for each in BORROWS if each[0]]),
        Level(6, "{0}.{2} − {1}.{3}{4}".format, NO_BORROW, falling(1, 9), DIGITS),
        before="compare_decimals add_larger subtract_larger",
        standards="5.NBT.B.7",
        slips="decimal_part_as_whole lines_up_right smaller_from_larger",
        ways="in_tens columns running_total",
        lesson="tens-and-ones",
    ),
    skill(
        "multiply_decimals",
        _("Multiplying and dividing decimals"),
        Level(6, "0.{} × {}".format, span(3, 9), span(4, 12)),
        Level(6, "{}.{} × {}".format, span(1, 6), span(3, 9), span(4, 9)),
        Level(7, "0.{} × 0.{}".format, DIGITS, DIGITS),
        Level(7, "{}.{} × 0.{}".format, span(1, 6), DIGITS, DIGITS),
        Level(8, lambda b, q: f"{b * q / 10:g} ÷ 0.{b}", DIGITS, span(3, 19)),
        before="add_decimals multiply_larger",
        standards="5.NBT.B.7 6.NS.B.3",
        slips="misplaces_the_point one_side_of_the_point",
        ways="in_tenths",
        lesson="parts-of-parts",
    ),
)
