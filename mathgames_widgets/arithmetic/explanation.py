"""`explain`, and the worked answer that it gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from .. import arguments
from ..errors import BadType
from ..language.language import speaking, spoken
from ..language.phrases import Maths, Words, _, joined
from ..language.translated import language_in, translated, untranslated
from . import drawing
from .expression import Exact, Expression, Statement, has_gap, size
from .gaps import answer_in, steps_of
from .reader import read_any
from .steps import Step

if TYPE_CHECKING:
    from .ways.way import SmallStep

MOST_TOLD = 4


class Lead(TypedDict):
    """What a How? button opens on."""

    about: str
    """What is left to work, from the step that it is for."""
    kept: bool
    """Whether its answer is still the child's to find."""
    first: Sequence[str]
    """The methods that would mend their slip."""


def lead(about: object, *, kept: bool = False, first: Sequence[str] = ()) -> Lead:
    return {"about": str(about), "kept": kept, "first": list(first)}


class Line(TypedDict):
    """A row, in a scene."""

    pieces: tuple[Words, Words, Words]
    why: Words
    gives: Words
    how: Lead | None


class Column(TypedDict):
    title: Words
    lines: Sequence[Line]


class Beside(TypedDict):
    """The child's working, perhaps with the right one, and the first row in which they differ."""

    columns: Sequence[Column]
    parting: int


class Row(NamedTuple):
    pieces: tuple[str, str, str]
    """A line of mathematics, the middle piece marked."""
    why: Words
    gives: Words = ""
    """What is spoken on leaving the row."""
    has_ways: bool = False

    def line(self) -> Line:
        before, marked, after = map(Maths, self.pieces)
        how = lead("".join(self.pieces)) if self.has_ways else None
        return {"pieces": (before, marked, after), "why": self.why, "gives": self.gives, "how": how}


class Explanation:
    """An expression or statement, worked one operation at a time."""

    def __init__(self, tree: Expression | Statement) -> None:
        self.tree = tree
        self.steps = tuple(steps_of(tree))
        self._end = self.steps[-1].after if self.steps else tree

    @property
    def value(self) -> Exact | bool | None:
        """An expression's or a gap's number, or whether a statement is true; or None."""
        return None if self.steps and self.steps[-1].result is None else answer_in(self._end)

    @property
    def shows(self) -> Words:
        """What the working shows, in a sentence."""
        end = self._end
        if self.value is None:
            return self.steps[-1].gives
        if has_gap(end):
            return _("The missing number is {number}.", number=self.value)
        if isinstance(end, Statement):
            return _compared(end)
        return _("The answer is {number}.", number=end.value)

    @property
    def conclusion(self) -> str:
        return str(self.shows)

    def explain(self) -> Explanation:
        """Itself, so that anything with steps can be asked for them in one way."""
        return self

    def rows(self) -> list[Row]:
        return [
            *(
                Row(step.before.around(step.path), step.reason, step.gives, step.result is not None)
                for step in self.steps
            ),
            Row((str(self._end), "", ""), self.shows),
        ]

    def lines(self) -> list[Line]:
        return [row.line() for row in self.rows()]

    def opening(self) -> list[Line]:
        """The first row, with the first small step of its way, and no result."""
        if not self.steps:
            return []
        step = self.steps[0]
        tree, path = step.before, step.path
        if self.value is False:  # with no last row to say so, the whole of it would look true
            tree, path = getattr(tree, path[0]), path[1:]
        return [Row(tree.around(path), joined(step.reason, self.way_in())).line()]

    def way_in(self) -> Words:
        """The first small step of all, asked and not answered."""
        small = self._short_of_the_answer(self.steps[:1])[:1]
        return joined(*(each.question for each in small))

    def way_on(self) -> Words:
        """The last step's way, as far as the line that would give the answer, which is asked."""
        small = self._short_of_the_answer(self.steps[-1:])
        done = (_("{line}.", line=Maths(each.line)) for each in small[-MOST_TOLD:-1])
        return joined(*done, *(each.question for each in small[-1:]))

    def _short_of_the_answer(self, steps: Sequence[Step]) -> list[SmallStep]:
        small: list[SmallStep] = []
        ways = filter(None, (step.best_way() for step in steps))
        for each in (each for way in ways for each in way.small_steps):
            small.append(each)
            if size(each.answer) == size(self.steps[-1].result or 0):
                break
        return small

    def working(self, mending: Sequence[str] = ()) -> str:
        """The working as HTML, with How? under each step."""
        hows = (step.how(mending) for step in self.steps)
        return drawing.working((row[:2] for row in self.rows()), hows)

    def __str__(self) -> str:
        rows = [
            (str(Maths(f"{before}[{part}]{after}" if part else before)), str(why))
            for (before, part, after), why, *__ in self.rows()
        ]
        width = max(len(line) for line, __ in rows)
        return "\n".join(f"{line:{width}}   {why}" for line, why in rows)

    def __repr__(self) -> str:
        return f"<Explanation of {self.tree}>"

    def _repr_html_(self) -> str:
        return drawing.card(self.working())

    def _sympy_(self) -> Any:
        return self.tree._sympy_()


def _compared(end: Statement) -> Words:
    left, right, true = end.left.value, end.right.value, end.value
    if left == right and end.relation in "≤≥":
        says = _("Both sides are {left}, and {relation} allows that. It is true.")
    elif left == right and true:
        says = _("Both sides are {left}, so it is true.")
    elif left == right:
        says = _("Both sides are {left}, so it is not true.")
    elif left < right and true:
        says = _("{left} is less than {right}, so it is true.")
    elif left < right:
        says = _("{left} is less than {right}, so it is not true.")
    elif true:
        says = _("{left} is more than {right}, so it is true.")
    else:
        says = _("{left} is more than {right}, so it is not true.")
    return says.fill(left=left, right=right, relation=Maths(end.relation))


def explain(
    what: object, *, language: str | None = None, notation: str | None = None
) -> Explanation:
    """Work an expression or a statement as it is written, saying why each step comes first.

    `what` is text such as "12 + 3 × 4" or "□ − 4 = 9", or a solution from a solver. The result
    has `.value` and `.steps`, and each step has `.ways`. Unreadable text raises ValueError.
    With `language`, such as "de", it is read and told in that language's words and signs.
    """
    with speaking(chosen := arguments.language(language, notation) or language_in(what)):
        return translated(_explained(untranslated(what)), chosen)


def _explained(what: object) -> Explanation:
    if isinstance(what, str):
        return Explanation(read_any(spoken().notation.standard(what)))
    if isinstance(what, Expression | Statement):
        return Explanation(what)
    if hasattr(what, "explain") and isinstance(explained := what.explain(), Explanation):
        return explained
    raise BadType(f'Give text in quotes, such as "12 + 3 × 4", not {type(what).__name__}.')
