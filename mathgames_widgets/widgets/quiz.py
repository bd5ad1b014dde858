"""Given puzzles, asked one after another."""

from __future__ import annotations

from collections.abc import Iterable

from ..arithmetic.wording import count
from ..lessons import scene as quiz_scene
from ..lessons.question import Question
from ..lessons.quiz import Asking
from ..minus_plusus import puzzle
from ..puzzles.puzzle import Puzzle
from .panel import Panel


class Quiz(Panel[Asking]):
    """Asks the puzzles that you give it, in order. It keeps nothing.

    questions: a puzzle or a Question, or up to 50 of them.
    guess: True to take an answer without marking it until the child asks. A guess opens a lesson,
        so it also brings the page back up to itself after Run All.
    slip: the name of a slip. Sam makes it in each question, for the child to find and mend.
    blocks: True to draw Minus-Plusus statements as tens and ones, on scales.
    hints: False turns them off.
    size: "large" for a projector.
    """

    _board = "quiz"

    def __init__(
        self,
        questions: Puzzle | Question | Iterable[Puzzle | Question] | None = None,
        *,
        guess: bool = False,
        slip: str | None = None,
        blocks: bool = False,
        hints: bool = True,
        size: str = "normal",
    ) -> None:
        if questions is None:
            questions = puzzle("missing", statement="8 + 4 = □ + 5")
        super().__init__(Asking(questions, guess, slip, blocks, hints), size)

    def _still(self) -> str:
        return quiz_scene.still(self._stage)

    def __repr__(self) -> str:
        return f"<Quiz: {count(len(self._stage.questions), 'question')}>"
