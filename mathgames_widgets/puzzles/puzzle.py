"""A puzzle: one question with its checking, hints and solution. It is plain data."""

from __future__ import annotations

import inspect
import json
from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Self

from ..arguments import known_names, one_of, whole_number
from ..arithmetic import drawing
from ..arithmetic.diagnosis import invites
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Exact, Expression, Number, Operation, Statement
from ..arithmetic.reader import read
from ..arithmetic.wording import listed
from ..chance import Chance, checked_seed
from ..errors import BadType, Unreadable
from ..play import wording
from ..play.game import Json
from .hints import Ladder
from .verdict import Verdict

AGES = {1: "6 to 7", 2: "7 to 8", 3: "8 to 10", 4: "10 to 12", 5: "12 to 14"}
"""The age that each level is meant for."""
Steps = Sequence[str]
"""What the child has typed that was true, but only a step on the way."""


@dataclass(frozen=True, repr=False)
class Puzzle(ABC):
    game: ClassVar[str]
    kind: ClassVar[str]
    skill: ClassVar[str]
    cuts: ClassVar[tuple[float, float, float, float]]
    """The difficulties at which levels 2 to 5 begin."""
    from_level: ClassVar[int] = 1
    """Below this level the idea itself is too old, so practice leaves it out unless asked."""
    guess: ClassVar[float] = 0
    """How often a guess is right."""
    tip: ClassVar[str] = ""

    @classmethod
    @abstractmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        """A solvable puzzle made of material that suits the level, or None after bad luck."""

    @classmethod
    @abstractmethod
    def pose(cls, *material: Any, **named: Any) -> Self:
        """The puzzle with just these dice or cards. The solver supplies its answer."""

    @property
    @abstractmethod
    def material(self) -> Json:
        """What `pose` needs to make it again. Unlike `data`, it holds no answer."""

    @property
    @abstractmethod
    def difficulty(self) -> float:
        """Higher is harder. It compares puzzles of one kind."""

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def answer(self) -> str:
        """A right answer, as a child would type it."""

    @property
    @abstractmethod
    def question(self) -> Expression | Statement:
        """The arithmetic at the heart of it."""

    @abstractmethod
    def judge(self, answer: str, steps: Steps) -> Verdict: ...

    @abstractmethod
    def ladder(self, laid: str, steps: Steps) -> Ladder: ...

    @abstractmethod
    def felt(self, steps: Steps, typed: str) -> Json:
        """Its pieces, under "dice", "cards" or "question", after the child has checked `typed`."""

    @property
    def shown(self) -> Sequence[str]:
        """The faces on its felt, for its still picture."""
        return ()

    @property
    def level(self) -> int:
        return 1 + bisect(self.cuts, self.difficulty)

    @property
    def data(self) -> Json:
        """What its class needs to make it again, as JSON."""
        return dict(json.loads(json.dumps(asdict(self))))

    def invites(self, slip: str) -> bool:
        """Whether a child with this slip would go wrong here."""
        return invites(self.question, slip)

    def check(self, answer: object) -> Verdict:
        """Whether an answer is right: `.ok`, `.message`, and `.slip` if one fits."""
        return self.judge(str(answer), ())

    def explain(self) -> Any:
        """The solution, worked."""
        return Explanation(self.question)

    @classmethod
    def make(cls, level: int, chance: Chance) -> Self:
        while True:
            puzzle = cls.propose(level, chance)
            if puzzle and puzzle.level == level:
                return puzzle

    @classmethod
    def needs(cls) -> dict[str, bool]:
        """The names of its material, each with whether it must be given."""
        parameters = inspect.signature(cls.pose).parameters
        return {name: each.default is each.empty for name, each in parameters.items()}

    @classmethod
    def made_of(cls, material: Mapping[str, Any]) -> Self:
        """`pose`, for material that somebody typed."""
        needs = cls.needs()
        known_names(material, list(needs))
        if missing := [name for name, needed in needs.items() if needed and name not in material]:
            raise BadType(f"A puzzle of the kind {cls.kind!r} also needs {listed(missing)}.")
        return cls.pose(**material)

    def __repr__(self) -> str:
        return f"<{' '.join([self.prompt, *self.shown])}>"

    def _repr_html_(self) -> str:
        ladder = self.ladder("", ())
        solution = drawing.paragraph(ladder.solution) + (
            ladder.working.working() if ladder.working else ""
        )
        return drawing.card(
            drawing.line(self.prompt),
            drawing.dice(self.shown) if self.shown else "",
            drawing.folded(wording.SOLUTION, solution),
        )


def seeded(
    kinds: Mapping[str, type[Puzzle]], kind: str, level: int, seed: int | None, material: Json
) -> Puzzle:
    chosen = kinds[one_of("kind", kind, list(kinds))]
    if material:
        return chosen.made_of(material)
    level = whole_number("level", level, 1, len(AGES))
    return chosen.make(level, Chance(checked_seed(seed)).stream(f"{kind} {level}"))


def question(
    *,
    rows: Sequence[Sequence[str]] = (),
    line: Json | None = None,
    choices: Sequence[str] = (),
    keypad: str | None = None,
) -> Json:
    """The felt for a short answer: rows of faces and a number line to look at, and a way to answer.

    `keypad` is its keys besides the digits. With neither it nor choices, the line's token is moved.
    """
    return {"question": {"rows": rows, "line": line, "choices": choices, "keypad": keypad}}


def read_answer(text: str) -> Exact:
    """One number or fraction. Raises Unreadable."""
    match read(text.strip().removeprefix("+")) if text.strip() else None:
        case Number(value):
            return value
        case Operation(Number(), "÷", Number(bottom)) as fraction if bottom:
            return fraction.value
    raise Unreadable(wording.ONE_NUMBER)
