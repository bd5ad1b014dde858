"""A place-value chart, along which digits slide when they are multiplied or divided by ten."""

from fractions import Fraction

from ...language.phrases import Maths, ngettext
from ..expression import GAP, Exact
from ..written import decimal, places
from .marks import WIDE, Box, Dot, Label, Paint, Stroke
from .way import Calculation, Chalkboard

ABOVE, BELOW = 116, 238
MOST_COLUMNS = 8


def _digits(number: Exact) -> dict[int, int]:
    """By their places, where the ones are 0 and the tenths are -1."""
    powers = range(-(places(number) or 0), len(str(int(number))))
    return {power: number // Fraction(10) ** power % 10 for power in powers}


def columns(number: Exact, result: Exact) -> list[int]:
    return sorted({*_digits(number), *_digits(result)}, reverse=True)


def slide(on: Chalkboard, step: Calculation, number: Exact, by: Exact) -> None:
    """`by` is 10, 100 or the like."""
    result, count = decimal(step.result), len(str(by)) - 1
    move, powers = count if step.sign == "×" else -count, columns(number, result)
    wide = min(110, (WIDE - 16) / len(powers))
    x = {power: WIDE / 2 + (n - (len(powers) - 1) / 2) * wide for n, power in enumerate(powers)}
    headings = {}
    for power in powers:
        on.draw(Box(x[power] - wide / 2, 50, wide, 222, "peach" if power < 0 else "sky", "white"))
        worth = decimal(Fraction(10) ** power)
        # The heading of the hundreds would tell 10 × 10.
        heading = Label(x[power], 70, worth, 20, "soft", room=wide - 6)
        on.draw(heading._replace(words="?") if worth == result else heading, f"place {power}")
        headings[f"place {power}"] = heading
    if -1 in x:
        for y in (ABOVE, BELOW):
            on.draw(Dot(x[0] + wide / 2, y + 14, 5, "ink"))
    digits = _digits(number)
    first = max(power for power, digit in digits.items() if digit)
    moved = [power for power in digits if power <= first and power + move in x]
    for power, digit in digits.items():
        on.draw(Label(x[power], ABOVE, digit, 46), f"digit {power + move}" * (power in moved))
    for power in moved:
        on.draw(Stroke(x[power], ABOVE + 28, -move * wide, 66, "blue", 3, arrow=True))
    on.draw(Label(WIDE / 2, 26, Maths(step), 28, room=WIDE - 20))
    says = ngettext(
        "Each digit slides {n} place to the left. Zeros fill any gaps.",
        "Each digit slides {n} places to the left. Zeros fill any gaps.",
        count,
    )
    if move < 0:
        says = ngettext(
            "Each digit slides {n} place to the right. Zeros fill any gaps.",
            "Each digit slides {n} places to the right. Zeros fill any gaps.",
            count,
        )
    on.ask_for(says, f"{step} = {GAP}", result)
    for key, heading in headings.items():
        on.draw(heading, key)
    for power in moved:
        on.draw(Label(x[power], ABOVE, digits[power], 46))
    for power, digit in _digits(result).items():
        ink: Paint = "blue" if power - move in moved else "orange"
        on.draw(Label(x[power], BELOW, digit, 46, ink), f"digit {power}")
