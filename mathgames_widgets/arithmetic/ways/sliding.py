"""A place-value chart, along which digits slide when they are multiplied or divided by ten."""

from ...language.phrases import Maths, _, joined, ngettext
from ..expression import GAP, Exact
from ..written import decimal, places
from .marks import WIDE, Box, Dot, Label, Paint, Stroke
from .place_names import worth
from .way import Calculation, Chalkboard

ABOVE, BELOW = 116, 238
MOST_COLUMNS = 8


def _digits(number: Exact) -> dict[int, int]:
    """By their places, where the ones are 0 and the tenths are -1."""
    powers = range(-(places(number) or 0), len(str(int(number))))
    return {power: number // worth(power) % 10 for power in powers}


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
        # The heading of the hundreds would tell 10 × 10.
        heading = Label(x[power], 70, worth(power), 20, "soft", room=wide - 8)
        on.draw(
            heading._replace(words="?") if worth(power) == result else heading, f"place {power}"
        )
        headings[f"place {power}"] = heading
    for y, written in ((ABOVE, number), (BELOW, result)):
        if places(written):
            on.draw(Dot(x[0] + wide / 2, y + 14, 5, "ink"))
    digits = _digits(number)
    first = max(power for power, digit in digits.items() if digit)
    moved = [power for power in digits if power <= first and power + move in x]
    for power, digit in digits.items():
        on.draw(Label(x[power], ABOVE, digit, 46), f"digit {power + move}" * (power in moved))
    for power in moved:
        on.draw(Stroke(x[power], ABOVE + 28, -move * wide, 66, "blue", 3, arrow=True))
    on.draw(Label(WIDE / 2, 26, Maths(f"{step} = ?"), 28, room=WIDE - 60), "head")
    says = ngettext("Slide each digit {n} place left.", "Slide each digit {n} places left.", count)
    if move < 0:
        says = ngettext(
            "Slide each digit {n} place right.", "Slide each digit {n} places right.", count
        )
    gaps = {power for power in _digits(result) if power - move not in moved}
    on.ask_for(
        joined(says, _("Fill the gaps with zeros.") if gaps else ""), f"{step} = {GAP}", result
    )
    on.draw(Label(WIDE / 2, 26, Maths(f"{step} = {result}"), 28, room=WIDE - 60), "head")
    for key, heading in headings.items():
        on.draw(heading, key)
    for power in moved:
        on.draw(Label(x[power], ABOVE, digits[power], 46))
    for power, digit in _digits(result).items():
        ink: Paint = "orange" if power in gaps else "blue"
        on.draw(Label(x[power], BELOW, digit, 46, ink), f"digit {power}")
