"""What a solver gives back: a long sequence that is only worked out as far as it is read."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar, overload

from ..language.phrases import Maths, Words, _, joined, ngettext
from . import drawing
from .explanation import Explanation
from .expression import Expression, Statement

DRAWN = 5


class Solution:
    """One answer. `str()` gives the bare mathematics."""

    tree: Expression | Statement

    @property
    def earns(self) -> Words:
        """In a few words."""
        raise NotImplementedError

    @property
    def worth(self) -> str:
        return str(self.earns)

    def explain(self) -> Explanation:
        """The solution, worked step by step."""
        return Explanation(self.tree)

    def __str__(self) -> str:
        return str(self.tree)

    def __repr__(self) -> str:
        return f"<{self}: {self.worth}>"

    def _folded(self) -> str:
        summary = f"{drawing.line(Maths(self))} &nbsp; {drawing.text(self.earns)}"
        return drawing.folded(summary, self.explain().working())

    def _repr_html_(self) -> str:
        return drawing.card(self._folded())

    def _sympy_(self) -> Any:
        return self.tree._sympy_()


S = TypeVar("S", bound=Solution)


class Solutions(Sequence[S]):
    """Every different solution, best first, as a row of batches that are each lazy."""

    def __init__(
        self,
        batches: Sequence[Sequence[S]],
        *,
        about: Words,
        picture: Callable[[], str],
        slow_to_count: bool = False,
    ) -> None:
        self._slow_to_count = slow_to_count
        self._batches = batches
        self._about = about
        self._picture = picture

    def __len__(self) -> int:
        return sum(map(len, self._batches))

    def __bool__(self) -> bool:
        return any(reversed(self._batches))  # the short solutions are the quickest to find

    def __iter__(self) -> Iterator[S]:
        return chain.from_iterable(self._batches)

    @overload
    def __getitem__(self, index: int) -> S: ...
    @overload
    def __getitem__(self, index: slice) -> list[S]: ...
    def __getitem__(self, index: int | slice) -> S | list[S]:
        if isinstance(index, slice):
            if index.start is index.step is None and (index.stop or 0) > 0:
                return list(islice(self, index.stop))  # the first few, without counting the rest
            return [self[place] for place in range(len(self))[index]]
        place = operator.index(index)
        if place < 0:
            place += len(self)
        for batch in self._batches if place >= 0 else ():
            if place < len(batch):
                return batch[place]
            place -= len(batch)
        raise IndexError(f"There is no solution {index}: {self._about!s} has {len(self):,}.")

    @property
    def _uncounted(self) -> bool:
        """Showing the first few must not wait for all the rest."""
        return self._slow_to_count and len(self[: DRAWN + 1]) > DRAWN

    def __repr__(self) -> str:
        if self._uncounted:
            return f"<More than {DRAWN} solutions for {self._about!s}>"
        return f"<{len(self):,} solution{'s' * (len(self) != 1)} for {self._about!s}>"

    def _repr_html_(self) -> str:
        first = "".join(solution._folded() for solution in islice(self, DRAWN))
        return drawing.card(self._picture(), drawing.paragraph(self._heading()), first)

    def _heading(self) -> Words:
        best, click = _("Here are the best {n}.", n=DRAWN), _("Click one to see its steps.")
        if self._uncounted:
            return joined(_("There are more than {n} different solutions.", n=DRAWN), best, click)
        if not self:
            return _("There is no solution.")
        if (count := len(self)) == 1:
            return _("There is just one solution. Click it to see its steps.")
        many = ngettext("There is {n:,} solution.", "There are {n:,} different solutions.", count)
        return joined(many, best if count > DRAWN else "", click)
