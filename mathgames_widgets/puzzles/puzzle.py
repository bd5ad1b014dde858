"""A puzzle: one question with its checking, hints and solution. It is plain data."""

from __future__ import annotations

import copy
import inspect
import json
from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, Self, get_type_hints

from .. import arithmetic
from ..arguments import known_names, one_of, shown, whole_number
from ..arithmetic import drawing
from ..arithmetic.effort import effort
from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Exact, Expression, Statement, signed
from ..arithmetic.reader import read_number
from ..arithmetic.written import keys_for, plain
from ..chance import Chance, checked_seed
from ..errors import BadType, BadValue, Refusal, Unreadable
from ..language.language import ENGLISH, speaking, spoken
from ..language.notation import FRACTION_BAR
from ..language.phrases import Maths, Words, _, commas, joined, listed
from ..storage.shapes import MISSHAPEN, Json, typed
from .hints import Ladder, up_to_the_last_step
from .needs import skill_for
from .pieces import Pieces, question
from .verdict import Verdict
from .wording import TRY_AGAIN

AGES = {1: (6, 7), 2: (7, 8), 3: (8, 10), 4: (10, 12), 5: (12, 14)}
"""The ages that each level is meant for."""
LEVELS = {
    level: _("Level {level}, age {low} to {high}", level=level, low=low, high=high)
    for level, (low, high) in AGES.items()
}
MOST_PROPOSALS = 100_000


class Printed(NamedTuple):
    """What a worksheet and its key say of a puzzle, where nothing can be tapped."""

    prompt: Words
    pieces: Words
    """Its dice or cards in one line, for the key."""
    tip: Words = ""
    others: Words = ""
    """What else is right, if anything can be. It follows "Other answers can be right:"."""
    flags: Sequence[tuple[int, Words]] = ()
    """Places that the key marks on its number line."""
    rolls: tuple[int, int] | None = None
    """How many dice, and the least total that will do. The key then lists every roll."""


class Puzzle(ABC):
    """A kind is a frozen dataclass. Unless it says otherwise, its answer is its question's value.

    `steps`, wherever it is passed, is what the child has typed that was true but only a step.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    kind: ClassVar[str]
    """Its id, in code and in files."""
    title: ClassVar[Words]
    game: ClassVar[str] = ""
    cuts: ClassVar[tuple[float, ...]] = ()
    """The difficulties at which levels 2 to 5 begin. With none, `propose` is taken at its word."""
    from_level: ClassVar[int] = 1
    """Below this level the idea itself is too old, so practice leaves it out unless asked."""
    guess: ClassVar[float] = 0
    """How often a guess is right."""
    tip: ClassVar[Words] = ""
    choices: Mapping[str, Words] = MappingProxyType({})
    """The answers to choose from, if any, by their ids. Only the ids are stored or compared."""

    @classmethod
    @abstractmethod
    def propose(cls, level: int, chance: Chance) -> Self | None:
        """A solvable puzzle made of material that suits the level, or None after bad luck."""

    @property
    @abstractmethod
    def asks(self) -> Words: ...

    @property
    @abstractmethod
    def question(self) -> Expression | Statement:
        """The arithmetic at the heart of it."""

    @classmethod
    def pose(cls, *given: Any, **material: Any) -> Self:
        """The puzzle with just these dice or cards. The solver supplies its answer."""
        for name, shape in get_type_hints(cls).items():
            try:
                material |= {name: typed(material[name], shape)} if name in material else {}
            except MISSHAPEN:
                says = _("{name} must be of the type {type}, unlike {value}.", name=name)
                wanted = inspect.formatannotation(shape)
                raise BadType(says.fill(type=wanted, value=shown(material[name]))) from None
        try:
            return cls(**material)
        except Refusal as refusal:
            raise BadValue(refusal.says) from None

    @property
    def material(self) -> Json:
        """What `pose` needs to make it again. It is all that is stored, and holds no answer."""
        return dict(json.loads(json.dumps(asdict(self))))

    @property
    def difficulty(self) -> float:
        """Higher is harder. It compares puzzles of one kind."""
        return round(effort(self.question), 3)

    @property
    def right(self) -> str:
        """A right answer as it is typed, or the id of the right choice."""
        return signed(self.question.value)

    @property
    def shown(self) -> Sequence[str]:
        """The faces that lie under its prompt."""
        return ()

    def judge(self, answer: str, steps: Sequence[str]) -> Verdict:
        if self.choices and not self.chosen(answer):
            return self.not_a_choice()
        by_value = not self.choices and self.right == signed(self.question.value)
        try:
            given = self.chosen(answer) or signed(read_answer(answer))
        except Unreadable as error:
            return Verdict("unreadable", error.says)
        if given == self.right or (by_value and read_answer(answer) == self.question.value):
            return Verdict("correct", _("That is right!"), self.question)
        slip = arithmetic.likeliest(self.question, read_number(answer)) if by_value else None
        return Verdict("false", TRY_AGAIN, slip=slip, asked=self.question)

    def ladder(self, laid: str, steps: Sequence[str]) -> Ladder:
        worked = Explanation(self.question)
        return Ladder(
            _("Write it as a sum."),
            joined(_("Look at this sum: {sum}.", sum=self.question), worked.way_in()),
            up_to_the_last_step(worked) if worked.steps else worked.shows,
            worked.shows,
            worked,
            asked=worked,
        )

    def pieces(self, steps: Sequence[str], typed: str) -> Pieces:
        """What the board sets out, after the child has checked `typed`."""
        rows = [self.shown] if self.shown else []
        return question(rows=rows, choices=self.choices, keypad=None if self.choices else self.keys)

    def printed(self) -> Printed:
        return Printed(self.asks, Maths(" ".join(self.shown)))

    def scales(self, verdict: Verdict | None) -> str:
        """It as blocks on scales, in HTML, weighed if there is a verdict. Few kinds can be."""
        return ""

    def explain(self) -> Any:
        """The solution, worked."""
        return Explanation(self.question)

    def flaw(self) -> Words:
        """Why it should not be set afresh, though work that was stored with it still opens."""
        return ""

    def invites(self, slip: str) -> bool:
        """Whether a child with this slip would go wrong here."""
        return arithmetic.invites(self.question, slip)

    @property
    def practises(self) -> str:
        """The id of the skill that it counts towards, if any."""
        return skill_for(self.question) or self.kind

    @property
    def in_signs(self) -> str:
        """What was asked, in a few signs and no words, for a list of a pupil's answers."""
        return " ".join(self.shown) or str(self.question)

    # The rest follows from the above.

    @property
    def keys(self) -> str:
        """Those of its keypad besides the digits. They must not depend on the answer."""
        return "−" + keys_for(FRACTION_BAR, str(self.question))

    @property
    def prompt(self) -> str:
        return str(self.asks)

    @property
    def answer(self) -> str:
        return str(self.worded(self.right))

    @cached_property
    def skill(self) -> str:
        with speaking(ENGLISH):  # programs compare it
            return str(self.title)

    @cached_property
    def level(self) -> int:
        return 1 + bisect(self.cuts, self.difficulty)

    def made_for(self, skill: str, level: int) -> Self:
        """The same puzzle, which gives these in place of its kind's title and level."""
        told = copy.copy(self)
        vars(told).update(skill=skill, level=level)
        return told

    def check(self, answer: object) -> Verdict:
        """Whether an answer is right: `.ok`, `.message`, and `.slip` if one fits."""
        ids = {str(label): id_ for id_, label in self.choices.items()}  # a program may give either
        return self.judge(ids.get(str(answer)) or spoken().notation.standard(str(answer)), ())

    def chosen(self, answer: str) -> str | None:
        """The id of the choice that this names, in any case."""
        return next((id_ for id_ in self.choices if id_ == answer.strip().casefold()), None)

    def not_a_choice(self) -> Verdict:
        says = _("Choose one: {choices}.", choices=commas(self.choices.values()))
        return Verdict("unreadable", says)

    def worded(self, answer: str) -> Words:
        """An answer, to be shown."""
        id_ = self.chosen(answer)
        return Maths(answer) if id_ is None else self.choices[id_]

    @classmethod
    def make(cls, level: int, chance: Chance) -> Self:
        for __ in range(MOST_PROPOSALS):
            puzzle = cls.propose(level, chance)
            if puzzle and (not cls.cuts or puzzle.level == level):
                if not is_ours(cls):  # the tests do this for ours
                    puzzle._check_storable()
                return puzzle
        raise BadValue(f"{cls.__name__}.propose gives no puzzle of level {level}.")

    def _check_storable(self) -> None:
        """Or homework could be set that no pupil can open."""
        try:
            self.made_of(self.material)
        except (TypeError, ValueError) as error:
            called = type(self).__name__
            says = f"{called}.propose gave a puzzle that could not be opened again: {error}"
            raise BadType(says) from None

    @classmethod
    def needs(cls) -> dict[str, bool]:
        """The names of its material, each with whether it must be given."""
        parameters = inspect.signature(cls.pose).parameters
        if "material" in parameters:  # it has no `pose` of its own, so they are its fields
            parameters = inspect.signature(cls).parameters
        return {name: each.default is each.empty for name, each in parameters.items()}

    @classmethod
    def made_of(cls, material: Mapping[str, Any]) -> Self:
        """`pose`, for material that somebody typed."""
        needs = cls.needs()
        known_names(material, list(needs))
        if missing := [name for name, needed in needs.items() if needed and name not in material]:
            says = _("A puzzle of the kind {kind} also needs {missing}.")
            raise BadType(says.fill(kind=repr(cls.kind), missing=listed(missing)))
        return cls.pose(**material)

    @classmethod
    def afresh(cls, material: Mapping[str, Any]) -> Self:
        """`made_of`, for a puzzle that is being set, and not read back."""
        made = cls.made_of(material)
        if flaw := made.flaw():
            raise BadValue(flaw)
        return made

    def __repr__(self) -> str:
        return f"<{' '.join([self.prompt, *self.shown])}>"

    def _repr_html_(self) -> str:
        ladder = self.ladder("", ())
        solution = drawing.paragraph(ladder.solution) + (
            ladder.working.working() if ladder.working else ""
        )
        return drawing.card(
            drawing.line(self.asks),
            drawing.dice(self.shown) if self.shown else "",
            drawing.folded(drawing.text(_("Solution")), solution),
        )


Kinds = Sequence[type[Puzzle]]


def is_ours(declared: type) -> bool:
    return declared.__module__.partition(".")[0] == __name__.partition(".")[0]


def posed(kind: type[Puzzle], material: Json) -> Puzzle:
    """From what was stored. A class shares many puzzles, and each is solved once."""
    return _posed(kind, json.dumps(material, sort_keys=True))


@lru_cache(4096)
def _posed(kind: type[Puzzle], material: str) -> Puzzle:
    return kind.made_of(json.loads(material))


def seeded(
    kinds: Iterable[type[Puzzle]], kind: str, level: int, seed: int | None, material: Json
) -> Puzzle:
    named = {each.kind: each for each in kinds}
    chosen = named[one_of("kind", kind, named)]
    if material:
        return chosen.afresh(material)
    level = whole_number("level", level, 1, len(AGES))
    return chosen.make(level, Chance(checked_seed(seed)).stream(f"{kind} {level}"))


def read_answer(text: str) -> Exact:
    """One number, however it was written. Raises Unreadable."""
    return plain(read_number(text))
