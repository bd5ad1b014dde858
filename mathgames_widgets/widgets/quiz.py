"""Given puzzles, asked one after another."""

from __future__ import annotations

from collections.abc import Iterable

from ..lessons.lesson import LessonPart, checked_part
from ..lessons.quiz import QuizActivity
from ..minus_plusus import puzzle
from ..puzzles.puzzle import Puzzle
from ..puzzles.question import Question
from .widget import Widget


class Quiz(Widget[QuizActivity]):
    """Asks the puzzles that you give it, in order.

    questions: a puzzle or a Question, or up to 50 of them.
    guess: True to take an answer without marking it until the child asks. A guess opens a lesson,
        so it also brings the page back up to itself after Run All.
    slip: the name of a slip. Sam makes it in each question, for the child to find and mend.
    blocks: True to draw Minus-Plusus statements as tens and ones, on scales.
    hints: False turns them off.
    autosave: `lesson.part("Check")`, to ask who is here and keep their answers. See Lesson.
    size: "large" for a projector.
    """

    def __init__(
        self,
        questions: Puzzle | Question | Iterable[Puzzle | Question] | None = None,
        *,
        guess: bool = False,
        slip: str | None = None,
        blocks: bool = False,
        hints: bool = True,
        autosave: LessonPart | None = None,
        size: str = "normal",
    ) -> None:
        if questions is None:
            questions = puzzle("missing", statement="8 + 4 = □ + 5")
        super().__init__(
            QuizActivity(questions, guess, slip, blocks, hints, checked_part(autosave)), size
        )
