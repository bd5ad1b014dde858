"""Gaps, the order of operations, targets and chance."""

from ..language.phrases import _
from .parts import CARRIES, DIGITS, falling, span, unequal
from .skill import Level, skill


def _undo(gap: int, sign: str, known: int) -> str:
    """The gap comes first, and is never the smaller of the two in − or ÷."""
    made = {"+": gap + known, "−": gap - known, "×": gap * known, "÷": gap // known}[sign]
    return f"□ {sign} {known} = {made}"


def _make(target: int, *cards: int) -> str:
    return f"cards {' '.join(map(str, sorted(cards)))}, target {target}"


def _rolled(start: int, needed: int, dice: int) -> str:
    return f"chance: start {start}, goal {start + needed}, dice {dice}"


_TWO_CARDS = falling(3, 9)

SKILLS = (
    skill(
        "missing_number",
        _("Missing numbers"),
        Level(2, lambda left, b: _undo(left + b, "−", b), DIGITS, DIGITS),
        Level(3, lambda gap, b, sign: _undo(gap + 30, sign, b), span(12, 59), span(12, 29), "+−"),
        Level(4, lambda gap, b: _undo(gap, "×", b), span(3, 12), span(3, 12)),
        Level(4, lambda each, b: _undo(each * b, "÷", b), span(3, 12), span(3, 9)),
        Level(5, lambda gap, b, sign: _undo(gap, sign, b), span(412, 799), span(113, 199), "+−"),
        before="number_bonds subtract_larger",
        standards="1.OA.D.8 3.OA.A.4 6.EE.B.7",
        slips="does_the_sign_shown opposite_sign_anyway",
        ways="bar_model work_backwards scales",
        lesson="working-back",
    ),
    skill(
        "make_a_target",
        _("Making a target"),
        Level(2, lambda a, b, c: _make(a + b + c, a, b, c), span(7, 12), span(4, 6), span(1, 3)),
        Level(3, lambda a, b, c: _make(a * b + c, a, b, c), span(6, 10), span(2, 5), (1, 11, 12)),
        Level(4, lambda a, b, c: _make(a * b - c, a, b, c), falling(5, 12), span(2, 4)),
        Level(6, lambda a, b, c: _make((a + b) * c, a, b, c), falling(2, 7), span(8, 12)),
        Level(7, lambda a, b, c: _make(a * b + c, -a, -b, c), _TWO_CARDS, DIGITS),
        before="add_within_20",
        standards="3.OA.C.7 5.OA.A.2",
        ways="work_backwards split_array",
        lesson="working-back",
    ),
    skill(
        "order_of_operations",
        _("The order of operations"),
        Level(6, "{} + {} × {}".format, DIGITS, span(2, 5), span(2, 5)),
        Level(6, lambda left, b, c: f"{left + b * c} − {b} × {c}", span(2, 20), DIGITS, span(2, 6)),
        Level(6, lambda a, q, c: f"{a * c} + {q * c} ÷ {c}", DIGITS, DIGITS, span(2, 6)),
        Level(
            7,
            lambda a, b, q, c: f"{a} × {b} − {q * c} ÷ {c}",
            span(4, 9),
            span(4, 9),
            DIGITS,
            DIGITS,
        ),
        Level(8, "{} − {} × ({})".format, span(-12, -2), DIGITS, span(-9, -3)),
        before="times_tables division_facts",
        standards="6.EE.A.2c",
        slips="left_to_right adds_before_times multiplies_first adds_first",
        ways="split_array missing_factor",
        lesson="which-sign-goes-first",
    ),
    skill(
        "work_brackets",
        _("Brackets"),
        Level(6, "({} + {}) × {}".format, span(2, 6), span(2, 6), span(2, 5)),
        Level(6, "{} × ({} − {})".format, DIGITS, falling(2, 12, gap=2)),
        Level(6, "{} − ({} − {})".format, span(15, 40), falling(2, 12, gap=2)),
        Level(7, lambda a, b, c, d: f"({a} + {b}) × ({c} − {d})", CARRIES, falling(2, 9, gap=2)),
        Level(
            8,
            lambda a, b, c, d: f"{a} − {b} × ({d} − {c})",
            span(2, 20),
            DIGITS,
            falling(2, 9, gap=2),
        ),
        before="order_of_operations",
        standards="5.OA.A.1",
        slips="ignores_brackets",
        ways="split_array area_model",
        lesson="brackets",
    ),
    skill(
        "two_step_equations",
        _("Undoing two steps"),
        Level(6, lambda x, a, b: f"□ × {a} + {b} = {x * a + b}", span(2, 12), (2, 5, 10), DIGITS),
        Level(7, lambda x, a, b: f"□ × {a} − {b} = {x * a - b}", span(4, 15), span(3, 9), DIGITS),
        Level(7, lambda x, a, b: f"(□ + {b}) × {a} = {(x + b) * a}", span(2, 12), DIGITS, DIGITS),
        Level(8, lambda q, b, a: f"□ ÷ {a} − {b} = {q - b}", unequal(2, 12), DIGITS),
        Level(
            8,
            lambda x, a, b: f"□ × {a} + {b} = {x * a + b}",
            span(-12, -2),
            span(3, 9),
            (5, 7, 11, 13, 17),
        ),
        before="missing_number work_brackets",
        standards="7.EE.B.4a",
        slips="undoes_one_step undoes_in_order does_the_sign_shown",
        ways="work_backwards bar_model scales",
        lesson="two-steps-back",
    ),
    skill(
        "dice_chances",
        _("Chances with dice"),
        Level(7, _rolled, span(1, 12), span(2, 6), [1]),
        Level(7, _rolled, span(-14, -2), span(2, 6), [1]),
        Level(8, _rolled, span(-12, -2), span(8, 12), [2]),
        Level(8, _rolled, span(-12, -2), span(4, 11), [2]),
        Level(9, _rolled, span(-20, -13), span(3, 12), [2]),
        before="compare_fractions add_integers",
        standards="7.SP.C.7 7.SP.C.8",
        ways="through_zero",
        lesson="two-dice",
    ),
)
