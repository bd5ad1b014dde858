"""Given puzzles, asked in order. Nothing is kept."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, cast

from .. import arguments
from ..activity.activity import Stage
from ..arithmetic.wording import SLIP_NAMES
from ..errors import BadType, BadValue
from ..play.game import Json
from ..puzzles.hints import HINT
from ..puzzles.progress import Go
from ..puzzles.puzzle import Puzzle
from . import sam, scene
from .question import Question

MAX_QUESTIONS = 50


class Asking(Stage):
    def __init__(
        self, questions: object, guess: bool, slip: str | None, blocks: bool, hints: bool
    ) -> None:
        super().__init__()
        self.questions = _read(questions)
        self.guess = arguments.yes_or_no("guess", guess)
        self.blocks = arguments.yes_or_no("blocks", blocks)
        self.hints = arguments.yes_or_no("hints", hints) and not guess
        if slip is not None:
            arguments.one_of("slip", slip, list(SLIP_NAMES))
        self.sams = [sam.slipped(each, slip) if slip else None for each in self.questions]
        self.number = -1
        """Counts every question set out, through any fresh starts."""
        self.held: Go | None = None
        """The guess, marked but not yet shown to be."""
        self.stars = 0
        self._ask_next()

    @property
    def place(self) -> int:
        return self.number % len(self.questions)

    @property
    def question(self) -> Puzzle | Question:
        return self.questions[self.place]

    @property
    def last(self) -> bool:
        return self.place == len(self.questions) - 1

    @property
    def guessing(self) -> bool:
        return self.guess and self.go.verdict is None and not self.go.done

    @property
    def helps(self) -> bool:
        return self.hints and isinstance(self.question, Puzzle)

    def _scene(self) -> Json:
        return scene.drawn(self)

    def _obey(self, message: Json) -> None:
        kind, what = str(message.get("kind")), message.get("what")
        if self.go.done:
            if kind == "next":
                self._ask_next()
        elif self.held:
            if kind == "mark":
                self._go_on(self.held)
        elif self.guessing:
            if kind == "answer":
                self.held = self.go.after(kind, what)
        elif kind != HINT or self.helps:
            self._go_on(self.go.after(kind, what))

    def _go_on(self, go: Go) -> None:
        self.go, self.held = go, None
        self.stars += go.first_time

    def _ask_next(self) -> None:
        self.number += 1
        self.stars *= self.place > 0
        # A Question has all that a Go asks of a puzzle, though it is none.
        self.go = Go(cast(Puzzle, self.question))


def _read(questions: Any) -> list[Puzzle | Question]:
    several = isinstance(questions, Iterable) and not isinstance(questions, str)
    given = list(islice(questions if several else [questions], MAX_QUESTIONS + 1))
    if not 0 < len(given) <= MAX_QUESTIONS:
        raise BadValue(f"A quiz takes from 1 to {MAX_QUESTIONS} questions.")
    for each in given:
        if not isinstance(each, Puzzle | Question):
            raise BadType(
                'Give puzzles, such as math_maze.puzzle("reach"), or Questions, '
                f"not {arguments.shown(each)}."
            )
    return given
