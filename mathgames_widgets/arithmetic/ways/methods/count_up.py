"""71 − 68 is how far it is from 68 up to 71."""

from itertools import pairwise

from ....language.phrases import _
from ..empty_line import EmptyLine
from ..place_value import unit
from ..way import CLUMSY, MADE_FOR_IT, NEAT, Calculation, Chalkboard

TITLE = _("Count up")
MOST_JUMPS = 5


def _stops(low: int, high: int) -> list[int]:
    """Up through rounder and rounder numbers, and then the rest."""
    stops, place = [low], 10
    while (rounder := stops[-1] + -stops[-1] % place) <= high and place <= unit(high):
        stops.append(rounder)
        place *= 10
    return list(dict.fromkeys([*stops, high]))


def fit(step: Calculation) -> float:
    if not step.wholes("−") or step.a >= 10**5:
        return 0
    a, b = int(step.a), int(step.b)
    jumps = len(_stops(b, a)) - 1
    if jumps > MOST_JUMPS or (jumps == 1 and (a - b > 9 or a - b > b)):
        return 0
    if a - b < b and a - b <= (3 if a <= 20 else 12):
        return MADE_FOR_IT
    return NEAT + 0.2 if 6 * (a - b) < a or (a == unit(a) and 2 * b > a) else CLUMSY


def work(step: Calculation, on: Chalkboard) -> None:
    a, b = int(step.a), int(step.b)
    stops = _stops(b, a)
    line = EmptyLine(on, stops)
    line.stop(b)
    line.stop(a)
    for start, end in pairwise(stops):
        line.stop(end)
        line.jump(start, end, "?")
        says = _("How far is it from {start} to {end}?")
        if start == b:
            says = _("Count up from {b} to {a}. How far is it to {end}?")
        asked = f"{start} + □ = {end}"
        on.ask_for(says.fill(a=a, b=b, start=start, end=end), asked, end - start)
        line.jump(start, end)
    if len(stops) > 2:
        jumps = sorted((end - start for start, end in pairwise(stops)), reverse=True)
        part = Calculation(jumps[0], "+", jumps[1]) if len(jumps) == 2 else None
        line.span(b, a, "?")
        on.ask_for(_("Add up the jumps."), f"{' + '.join(map(str, jumps))} = □", a - b, part)
        line.span(b, a, a - b)
