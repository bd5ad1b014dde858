"""5.86 + 2.37 is 5.86 + 2, then + 0.3, and so on. It does for numbers of any length."""

from ....language.phrases import Maths, Words, _
from ...expression import GAP, Exact
from ...written import places
from ..marks import HIGH, WIDE, Label, Paint, Stroke
from ..place_names import counted, lined_up, number_of
from ..place_value import jumps, parts
from ..way import LAST_RESORT, MOST_LINES, Calculation, Chalkboard

TITLE = _("Keep a running total")
EXAMPLE = "5.86 + 2.37"
TOP, TOTALS = 44, 320


def fit(step: Calculation) -> float:
    return LAST_RESORT if lined_up(step) and step.a and step.b else 0


def _figures(number: int) -> tuple[int, int]:
    """The number with less to it is the one to add on."""
    count = len(parts(number))
    return count, sum(map(int, str(number))) if count > 1 else number


def _plan(step: Calculation) -> tuple[Exact, list[tuple[Exact, Words]]]:
    """The start, and each part with its name."""
    a, b, place = lined_up(step) or (0, 0, 0)
    if step.sign == "+" and _figures(a) < _figures(b):
        a, b = b, a
    pieces = jumps(a, step.sign, b)
    if len(pieces) > MOST_LINES:
        together = -(-len(parts(b)) // MOST_LINES)
        pieces = [sum(parts(b)[n : n + together]) for n in range(0, len(parts(b)), together)]

    def named(piece: int) -> tuple[Exact, Words]:
        count = str(piece).rstrip("0")
        its_place, amount = place + len(str(piece)) - len(count), number_of(piece, place)
        return amount, counted(int(count), its_place) if abs(its_place) <= 3 else Maths(amount)

    return number_of(a, place), [named(piece) for piece in pieces]


def _padded(number: Exact, after: int) -> Words:
    whole, part = divmod(int(number * 10**after), 10**after)
    return Maths(f"{whole}.{part:0{after}}" if after else whole)


def work(step: Calculation, on: Chalkboard) -> None:
    total, pieces = _plan(step)
    after = max(places(step.a) or 0, places(step.b) or 0)
    pitch = min(64, (HIGH - TOP) / (len(pieces) + 1))
    size, y = min(32, 0.8 * pitch), (TOP + HIGH - pitch * len(pieces)) / 2

    def write(y: float, number: Exact | str) -> None:
        ink: Paint = "orange" if number == "?" else "blue"
        # Zeros fill the last places, so that the points stay one under another.
        words = number if isinstance(number, str) else _padded(number, after)
        on.draw(Label(TOTALS, y, words, size, ink, "end", room=TOTALS - 10), f"total {y}")

    on.draw(Label(WIDE / 2, 24, Maths(step), 26, room=WIDE - 20))
    write(y, total)
    for n, (piece, name) in enumerate(pieces):
        on.draw(Stroke(TOTALS + 14, y + 4, 0, pitch - 8, "soft", arrow=True))
        change = Maths(f"{step.sign} {piece}")
        on.draw(Label(TOTALS + 30, y + pitch / 2, change, size, "ink", "start", WIDE - TOTALS - 36))
        y += pitch
        write(y, "?")
        if step.sign == "+":
            says = _("Now add {part}.") if n else _("Start with {start}. Add {part}.")
        else:
            says = _("Now take away {part}.") if n else _("Start with {start}. Take away {part}.")
        says = says.fill(start=total, part=name)
        if pieces[1:]:
            total = on.ask(says, total, step.sign, piece)
        else:  # it has no smaller steps
            total = on.ask_for(says, f"{step} = {GAP}", step.result)
        write(y, total)
