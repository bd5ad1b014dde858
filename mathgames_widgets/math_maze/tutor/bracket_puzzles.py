"""The puzzle in which a row lies ready, and wants its brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import log2
from typing import Self

from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import (
    Exact,
    Expression,
    Number,
    Operation,
    Statement,
    bare,
    has_brackets,
    join,
    numbers,
    signed,
)
from ...arithmetic.reader import read
from ...arithmetic.symbols import MAX_CHARACTERS
from ...arithmetic.written import plain
from ...chance import Chance
from ...errors import BadValue
from ...language.phrases import Maths, Words, _
from ...puzzles.hints import Ladder
from ...puzzles.patterns import is_idle
from ...puzzles.pieces import Pieces
from ...puzzles.puzzle import Printed, Puzzle
from ...puzzles.stages import CUTS, SMALL, graded, stage_of_steps
from ...puzzles.verdict import Verdict
from ...storage.shapes import Json
from .. import building
from ..aim import SIGNS, Aim
from ..cards import card_named, read_number, stored, with_bars
from ..checking import Ruling, judge
from .hints import FIRST_STEP, READY, SOLUTION
from .material import BRACKETS, MAX_TARGET, some_sum

_OPENS = re.compile(r"\((?!−?[\d⁄]+\))")
"""A bracket that is not just round one number, as in 5 − (−3)."""
_BEGUN = re.compile(rf".*?{_OPENS.pattern}\(*−?[\d⁄]+")


@dataclass(frozen=True, repr=False)
class PlaceBrackets(Puzzle):
    solution: str

    game, kind, title = "math_maze", "brackets", _("Brackets")
    cuts = CUTS
    from_level = 3
    tip = _("Drag ( and ) into the row, or type them.")

    def __post_init__(self) -> None:
        tree = read(self.solution) if isinstance(self.solution, str) else None
        fits = isinstance(tree, Operation) and len(numbers(tree)) <= 5 and has_brackets(tree)
        if not (tree and fits and Explanation(tree).value is not None):
            says = _('This kind of puzzle takes a sum with brackets, such as "(2 + 3) × 4".')
            raise BadValue(says)

    @classmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        made = some_sum(BRACKETS[level], chance)
        if made is None or Explanation(read(" ".join(_row(made)))).value == made.value:
            return None
        puzzle = cls._fitted(" ".join(_row(made)), made.value)
        return None if is_idle(puzzle.question) else puzzle  # other brackets may do it too

    @classmethod
    def pose(cls, row: str, target: Exact | str) -> Self:
        """1/2 is a card; or it is 1 ÷ 2, if only that leaves brackets something to do."""
        goal = read_number("target", target, MAX_TARGET)
        if isinstance(row, str) and len(row) <= MAX_CHARACTERS and with_bars(row) != row:
            try:
                return cls._fitted(with_bars(row), goal)
            except BadValue:
                with suppress(BadValue):
                    return cls._fitted(row, goal)
                raise
        return cls._fitted(row, goal)

    @classmethod
    def _fitted(cls, row: object, target: Exact) -> Self:
        given = read(row) if isinstance(row, str) else None
        if not (isinstance(given, Operation) and len(numbers(given)) <= 5):
            raise BadValue(_('row takes two to five numbers with signs, such as "2 + 3 × 4".'))
        fitting = [t for t in _bracketings(_row(given)) if Explanation(t).value == target]
        if not fitting or Explanation(read(" ".join(_row(given)))).value == target:
            says = _("Brackets are not what makes {target} from {row}.", target=target, row=given)
            raise BadValue(says)
        return cls(str(min(fitting, key=lambda tree: (not _whole(tree), str(tree).count("(")))))

    @property
    def material(self) -> Json:
        return {"row": " ".join(self.shown), "target": stored(self.question.value)}

    @cached_property
    def question(self) -> Operation:
        tree = read(self.solution)
        assert isinstance(tree, Operation)
        return tree

    @property
    def shown(self) -> list[str]:
        return _row(self.question)

    @property
    def difficulty(self) -> float:
        """The solution's work, and the number of places to try for each that does it."""
        made = [Explanation(tree).value for tree in _bracketings(self.shown)]
        search = 2 * log2(len(made) / made.count(self.question.value))
        return graded(self._stage, effort(self.question) / 2 + search)

    @property
    def _stage(self) -> int:
        """A fourth card makes it level 4. A product within twenty is only level 2."""
        stage, cards = stage_of_steps(self.question), numbers(self.question)
        if len(cards) > 3:
            return max(stage, 4)
        return 2 if stage == 3 and max(*cards, self.question.value) <= SMALL else stage

    @property
    def asks(self) -> Words:
        return _("Put brackets in, to make {target}.", target=Number(self.question.value))

    @property
    def right(self) -> str:
        return str(self.question)

    @cached_property
    def _aim(self) -> Aim:
        cards = tuple(numbers(self.question))
        return Aim(cards, self.question.value, len(cards), len(cards))

    def _ruling(self, answer: str) -> Ruling:
        ruling = judge(answer, self._aim)
        if ruling.verdict.kind == "unreadable" or (
            ruling.built and _row(ruling.built) == self.shown
        ):
            return ruling
        return Ruling(
            Verdict(
                "unreadable",
                _(
                    "Keep the row as it is: {row}. Just add brackets.",
                    row=Maths(" ".join(self.shown)),
                ),
            )
        )

    @property
    def practises(self) -> str:
        return "work_brackets"

    @property
    def in_signs(self) -> str:
        return f"{' '.join(self.shown)} → {signed(self.question.value)}"

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        # A slip that reaches the target with this row would show where the brackets go.
        return replace(self._ruling(answer).verdict, slip=None)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        worked, goal = self.explain(), Number(self.question.value)
        tried = self._ruling(laid)
        so_far = (
            _("Those brackets do not make {target}.", target=goal)
            if tried.verdict.kind == "false" and _OPENS.search(laid)
            else ""
        )
        first = worked.steps[0]
        return Ladder(
            READY
            if tried.verdict.ok
            else _("What is in brackets gets worked out first. Try a place, and work it out."),
            _(
                "A bracket opens here: {begun} …",
                begun=Maths(_BEGUN.findall(self.right)[0]),
            ),
            FIRST_STEP.fill(step=first.gives, goal=goal),
            SOLUTION.fill(statement=Statement(self.question, "=", goal)),
            worked,
            so_far,
        )

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        signs = "".join(sign for sign in SIGNS if sign in self.shown)
        pieces = building.pieces(
            self._aim.hand,
            task="solve",
            signs=signs,
            laid=" ".join(self.shown),
            fractional=self._aim.fractional,
        )
        return {"cards": {**pieces, "signs": pieces["signs"][:-1]}}  # no steps here, so no =

    def printed(self) -> Printed:
        return (
            super()
            .printed()
            ._replace(
                tip=_("Keep the cards and signs in this order."),
                others=_("any brackets that make this number, with the row kept in order."),
            )
        )


def _row(tree: Expression) -> list[str]:
    tree = bare(tree)
    if isinstance(tree, Number):
        return [signed(plain(tree.value))]
    return [*_row(tree.left), tree.sign, *_row(tree.right)]


def _bracketings(row: list[str]) -> Iterator[Expression]:
    if len(row) == 1:
        yield Number(card_named(row[0]))
    for place in range(1, len(row), 2):
        for left in _bracketings(row[:place]):
            for right in _bracketings(row[place + 1 :]):
                yield join(left, row[place], right)


def _whole(tree: Expression) -> bool:
    return all(isinstance(step.result, int) and step.result > 0 for step in Explanation(tree).steps)
