"""Works a tree one operation at a time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from ..language.phrases import Maths, Words, _, joined
from . import drawing
from .expression import (
    BY_ZERO,
    RANK,
    Brackets,
    Exact,
    Expression,
    Number,
    Operation,
    Path,
    Statement,
    bare,
    has_gap,
)

if TYPE_CHECKING:
    from .ways.way import Calculation, Way

Kind = Literal["only", "rank", "left_to_right", "undo"]
"""Why a step comes first: it is the only one, it outranks a sign, it is furthest left, or it
undoes the last thing that was done to a gap."""


@dataclass(frozen=True, repr=False)
class Step:
    kind: Kind
    before: Expression | Statement
    after: Expression | Statement
    """The same as `before` if the step has no result."""
    path: Path
    part: Operation
    result: Exact | None
    rival: str
    """The sign that has to wait, if any; or the one that is undone."""

    @property
    def undone(self) -> Operation | None:
        """The side with the gap, if this step undoes its last sign."""
        side = bare(getattr(self.before, self.path[0])) if self.kind == "undo" else None
        return side if isinstance(side, Operation) else None

    @property
    def calculation(self) -> Calculation:
        from .ways.way import Calculation  # the ways load only once one is asked for

        part = self.part
        return Calculation(part.left.value, part.sign, part.right.value, self.undone)

    @property
    def ways(self) -> tuple[Way, ...]:
        """The methods for it, the most fitting first. A step with no result has none."""
        from .ways.choosing import ways

        return () if self.result is None else ways(self.calculation)

    def best_way(self, mending: Sequence[str] = ()) -> Way | None:
        """The first of them alone, which is quicker. `mending` are those that mend a slip."""
        from .ways.choosing import suited, way

        names = [] if self.result is None else suited(self.calculation, mending)
        return way(names[0], self.calculation) if names else None

    def how(self, mending: Sequence[str] = ()) -> str:
        """Its best way as HTML, folded away."""
        way = self.best_way(mending)
        return drawing.folded(drawing.text(_("How?")), way.drawn()) if way else ""

    @property
    def reason(self) -> Words:
        """What to work out, and why that comes first."""
        if undone := self.undone:
            return joined(_undoing(undone), _("Work out {part}.", part=self.part))
        order: Words = ""
        signs = {"sign": Maths(self.part.sign), "rival": Maths(self.rival)}
        if self.kind == "rank":
            order = _("{sign} comes before {rival}.", **signs)
        elif self.kind == "left_to_right":
            both = _("{sign} and {rival} go from left to right.", **signs)
            order = _("Go from left to right.") if self.part.sign == self.rival else both
        brackets = _("Brackets come first.") if "inside" in self.path else ""
        return joined(brackets, order, _("Work out {part}.", part=self.part))

    @property
    def why(self) -> str:
        return str(self.reason)

    @property
    def gives(self) -> Words:
        if self.result is None and (undone := self.undone):
            zeros = not (self.part.left.value or self.part.right.value)
            if zeros and not (undone.sign == "÷" and has_gap(undone.left)):
                return _("Many numbers make {statement} true.", statement=self.before)
            return _("No number makes {statement} true.", statement=self.before)
        if self.result is None:
            return BY_ZERO.fill(part=self.part)
        return Maths(f"{self.part} = {Number(self.result)}")

    def __str__(self) -> str:
        return str(self.gives)

    def __repr__(self) -> str:
        return f"<Step {self}>"

    def _repr_html_(self) -> str:
        rows = [(self.before.around(self.path), self.reason), ((str(self.after), "", ""), "")]
        return drawing.card(drawing.working(rows, [self.how()]))


def _undoing(side: Operation) -> Words:
    if has_gap(side.right) and side.sign == "−":
        return _("Find how much is taken away.")
    if has_gap(side.right) and side.sign == "÷":
        return _("Find what {number} is divided by.", number=side.left)
    says = {
        "+": _("Undo adding {number}."),
        "−": _("Undo taking away {number}."),
        "×": _("Undo multiplying by {number}."),
        "÷": _("Undo dividing by {number}."),
    }[side.sign]
    return says.fill(number=side.right if has_gap(side.left) else side.left)


def work(tree: Expression | Statement, ranks: Mapping[str, int] = RANK) -> Iterator[Step]:
    """Every step in order, the left side first. Stops at a division by zero."""
    while choice := _choose(tree, (), ranks):
        path, part, kind, rival = choice
        try:
            result = part.value
        except ZeroDivisionError:
            yield Step(kind, tree, tree, path, part, None, rival)
            return
        after = put(tree, path, Number(result))
        yield Step(kind, tree, after, path, part, result, rival)
        tree = after


def _choose(
    tree: Expression | Statement, path: Path, ranks: Mapping[str, int]
) -> tuple[Path, Operation, Kind, str] | None:
    if isinstance(tree, Statement):
        return _choose(tree.left, ("left",), ranks) or _choose(tree.right, ("right",), ranks)
    waiting: list[tuple[Path, Operation]] = []
    for place, part in _in_reading_order(tree, path):
        if isinstance(part, Brackets):
            return _choose(part.inside, (*place, "inside"), ranks)
        waiting.append((place, part))
    if not waiting:
        return None
    place, first = max(waiting, key=lambda found: ranks[found[1].sign])
    rivals = [part.sign for other, part in waiting if other != place]
    if not rivals:
        return place, first, "only", ""
    rival = min(rivals, key=ranks.__getitem__)
    return place, first, "rank" if ranks[rival] < ranks[first.sign] else "left_to_right", rival


def _in_reading_order(tree: Expression, path: Path) -> list[tuple[Path, Operation | Brackets]]:
    """The operations and brackets that are not themselves inside brackets."""
    if isinstance(tree, Operation):
        return [
            *_in_reading_order(tree.left, (*path, "left")),
            (path, tree),
            *_in_reading_order(tree.right, (*path, "right")),
        ]
    return [(path, tree)] if isinstance(tree, Brackets) else []


def put(tree: Any, path: Path, number: Number) -> Any:
    """The tree with a number in place of one part. Brackets round a lone number go."""
    if path in ((), ("inside",)):
        return number
    return replace(tree, **{path[0]: put(getattr(tree, path[0]), path[1:], number)})
