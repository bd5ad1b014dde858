"""One sum, worked by a method in small steps, on a board of its own."""

from ..activity.activity import Activity, Viewer, Visit
from ..activity.how import Walkthrough
from ..arguments import one_of
from ..arithmetic import drawing
from ..arithmetic.explanation import explain, lead
from ..arithmetic.reader import read_any
from ..arithmetic.ways.choosing import every_method, ways
from ..errors import BadValue
from ..language.phrases import Maths, _
from .steps import StepsScene


class HowActivity(Activity):
    board = "steps"

    def __init__(self, expression: object, way: str | None) -> None:
        super().__init__()
        asked = read_any(expression, bars=True) if isinstance(expression, str) else expression
        self._worked = worked = explain(asked)
        if not (worked.steps and worked.steps[0].result is not None):
            raise BadValue(_("There is no step to work out in {sum}.", sum=worked.tree))
        first = [] if way is None else [one_of("way", way, every_method())]
        if first and not any(
            every_method()[first[0]].fit(each.calculation) for each in worked.steps
        ):
            suited = ", ".join(each.name for each in worked.steps[0].ways)
            raise BadValue(f"The way {way!r} does not suit {worked.tree}. These do: {suited}.")
        self.lead = lead(worked.tree, first=first)

    def _scene(self, visit: Visit) -> StepsScene:
        if not (visit.how and visit.how.showing):
            visit.how = Walkthrough(self.lead, leave=_("Start again"), alone=True)
        return {"lines": [], "step": 0, "unreadable": ""}

    def still(self, viewer: Viewer) -> str:
        best = ways(self._worked.steps[0].calculation, self.lead["first"])[:1]
        drawn = "".join(each.drawn() for each in best)
        return drawing.card(drawing.folded(drawing.line(Maths(self._worked.tree)), drawn))

    def __repr__(self) -> str:
        return f"<How: {self._worked.tree}>"
