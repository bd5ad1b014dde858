"""71 − 68 is how far it is from 68 up to 71."""

from itertools import pairwise

from ....language.phrases import Maths, _
from ...expression import GAP
from ..empty_line import EmptyLine
from ..place_names import lined_up, number_of
from ..place_value import unit
from ..way import CLUMSY, MADE_FOR_IT, NEAT, Calculation, Chalkboard

TITLE = _("Count up")
EXAMPLE = "71 − 68"
MOST_JUMPS = 5


def _stops(low: int, high: int) -> list[int]:
    """Up through rounder and rounder numbers, and then the rest."""
    stops, place = [low], 10
    while (rounder := stops[-1] + -stops[-1] % place) <= high and place <= unit(high):
        stops.append(rounder)
        place *= 10
    return list(dict.fromkeys([*stops, high]))


def fit(step: Calculation) -> float:
    a, b, place = lined_up(step) or (0, 0, 0)
    if step.sign != "−" or not 0 < b < a < 10**5 or place < -3:
        return 0
    jumps = len(_stops(b, a)) - 1
    if jumps > MOST_JUMPS or (jumps == 1 and (a - b > 9 or a - b > b)):
        return 0
    if a - b < b and a - b <= (3 if a <= 20 else 12):
        return MADE_FOR_IT
    if 6 * (a - b) < a or (a == unit(a) and 2 * b > a):
        return NEAT + 0.2
    return 0 if place else CLUMSY


def work(step: Calculation, on: Chalkboard) -> None:
    high, low, place = lined_up(step) or (0, 0, 0)
    a, b, stops = step.a, step.b, _stops(low, high)
    line = EmptyLine(on, (number_of(stop, place) for stop in stops))
    line.stop(b)
    line.stop(a)
    jumps = []
    for here, there in pairwise(stops):
        start, end, far = (number_of(each, place) for each in (here, there, there - here))
        line.stop(end)
        line.jump(start, end, "?")
        if there - here < 10:
            line.ticks(start, end, there - here)
        says = _("How far is it from {start} to {end}?")
        if start == b and end == a:
            says = _("Count up from {b} to {a}. How far is it?")
        elif start == b:
            says = _("Count up from {b} to {a}. First, how far is it to {end}?")
        on.ask_for(says.fill(a=a, b=b, start=start, end=end), f"{start} + {GAP} = {end}", far)
        line.jump(start, end, Maths(f"+ {far}"))
        jumps.append(far)
    if jumps[1:]:
        jumps.sort(reverse=True)
        part = Calculation(jumps[0], "+", jumps[1]) if len(jumps) == 2 else None
        line.span(b, a, "?")
        asked = f"{' + '.join(map(str, jumps))} = {GAP}"
        on.ask_for(_("Add up the jumps."), asked, step.result, part)
        line.span(b, a, step.result)
