"""Works a tree one operation at a time. Steps are data; `wording` makes sentences of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from . import drawing, wording
from .expression import RANK, Brackets, Exact, Expression, Number, Operation, Path, Statement

Kind = Literal["only", "rank", "left_to_right"]
"""Why a step comes first: it is the only one, it outranks a sign, or it is furthest left."""


@dataclass(frozen=True, repr=False)
class Step:
    kind: Kind
    before: Expression | Statement
    after: Expression | Statement
    """The same as `before` if the step divides by zero."""
    path: Path
    part: Operation
    result: Exact | None
    rival: str
    """The sign that has to wait, if any."""

    @property
    def why(self) -> str:
        """What to work out, and why that comes first."""
        return wording.why(
            self.kind, str(self.part), self.part.sign, self.rival, "inside" in self.path
        )

    def __str__(self) -> str:
        if self.result is None:
            return wording.BY_ZERO.format(part=self.part)
        return f"{self.part} = {Number(self.result)}"

    def __repr__(self) -> str:
        return f"<Step {self}>"

    def _repr_html_(self) -> str:
        return drawing.card(
            drawing.working([(self.before.around(self.path), self.why)], str(self.after), "")
        )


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
