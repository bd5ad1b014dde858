"""What a slip is: a faulty rule that can be run, and what is said of it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from ...language.phrases import Sentence
from ..expression import Exact, Expression, Number, Operation, Statement

Asked = Expression | Statement
Ranks = Mapping[str, int]
SumRule = Callable[[Exact, str, Exact], Iterable[Exact]]
Rule = TypeVar("Rule", bound=Callable[..., object])


@dataclass(frozen=True, eq=False)
class Slip(Generic[Rule]):
    rule: Rule
    about: Sentence
    you: Sentence
    sam: Sentence
    tip: Sentence
    """What to do instead. It may name the {part} that went wrong, but never its value."""
    mended_by: tuple[str, ...]
    """Methods in `ways`, the best first."""
    lapse: bool
    """Whether it fits so many answers that it is named last, and never as one of two."""
    vaguely: Sentence | None
    """While a try is left, in place of a `you` that writes out a sum which may be the answer."""

    @property
    def name(self) -> str:
        """Files hold it, so a released one never changes."""
        return self.rule.__name__

    @classmethod
    def told(
        cls,
        about: Sentence,
        you: Sentence,
        sam: Sentence,
        tip: Sentence,
        mended_by: str = "",
        *,
        lapse: bool = False,
        vaguely: Sentence | None = None,
    ) -> Callable[[Rule], Self]:
        """Makes a slip of the rule below it."""
        return lambda rule: cls(rule, about, you, sam, tip, (*mended_by.split(),), lapse, vaguely)


class Reading(Slip[Callable[[Asked], Iterable[tuple[Asked, Ranks]]]]):
    """Takes the question for another, or works its signs in another order."""


class Sum(Slip[SumRule]):
    """Gets one operation wrong. The rule gives each result that the child might get."""


class WholeSum(Slip[Callable[[int, str, int], Iterable[Exact]]]):
    """Likewise, but only with whole numbers."""


class Undoing(Slip[Callable[[Operation, Number], Iterable[tuple[Expression, Expression]]]]):
    """From the side with the gap, and what it must make, writes two sides that do not follow."""


class Comparing(Slip[Callable[[Exact, str, Exact], bool | None]]):
    """Works both sides well, and then compares them wrongly. None if it does not apply."""


AnySlip = Reading | Sum | WholeSum | Undoing | Comparing
