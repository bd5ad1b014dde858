"""7 + 2 is 8, 9. To add or take 0 is to stay put, and to take it all is to go back to 0."""

from itertools import pairwise

from ....language.phrases import Maths, _
from ...expression import GAP
from ..empty_line import EmptyLine
from ..marks import WIDE, Label
from ..place_names import lined_up
from ..way import CLUMSY, MADE_FOR_IT, NEAT, Calculation, Chalkboard

TITLE = _("Count on or back")
EXAMPLE = "7 + 2"


def fit(step: Calculation) -> float:
    if not lined_up(step):
        return 0
    if not (step.a and step.b and step.result):
        return MADE_FOR_IT
    hops = min(step.a, step.b)
    if not step.wholes("+−") or hops > 5 or step.a + step.b >= 10**7:
        return 0
    return NEAT + 1 if hops <= 2 else NEAT - 1 if hops == 3 else CLUMSY - 1


def work(step: Calculation, on: Chalkboard) -> None:
    start, amount, end = max(step.a, step.b), min(step.a, step.b), step.result
    way = 1 if step.sign == "+" else -1
    if not amount:
        stops, says = [start], _("Start on {start}. A jump of 0 does not move you. Where are you?")
    elif not end:
        stops, says = [start, end], _("You have {start}, and take it all away. What is left?")
    else:
        stops = [start + way * hop for hop in range(int(amount) + 1)]
        says = _("Start on {start}. Count back {amount}.")
        if way > 0:
            says = _("Start on {start}. Count on {amount}.")
    heading = Label(WIDE / 2, 32, Maths(step), 34, room=WIDE - 30)
    on.draw(heading, "sum")
    line = EmptyLine(on, stops)
    line.stop(start)
    if not amount:
        line.stay(start, Maths(f"{step.sign} 0"))
    for count, (here, there) in enumerate(pairwise(stops), 1):
        line.jump(here, there, Maths(count) if stops[2:] else "", rise=45)
        line.stop(there, known=there != end)
    on.ask_for(says.fill(start=start, amount=amount), f"{step} = {GAP}", end)
    line.stop(end, ink="blue")
    on.draw(heading._replace(words=Maths(f"{step} = {end}")), "sum")
