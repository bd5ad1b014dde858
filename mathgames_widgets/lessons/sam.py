"""Sam, who answers with a named slip, so that a child has something to find and mend."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..arithmetic.expression import Number
from ..errors import BadValue
from ..puzzles.puzzle import Puzzle
from ..puzzles.verdict import Verdict
from .question import Question

NUMBERS = range(-50, 201)


class Slipped(NamedTuple):
    answer: str
    verdict: Verdict
    """Its slip is the one that Sam was given, even if another is likelier."""


def slipped(puzzle: Puzzle | Question, name: str) -> Slipped:
    """The first answer that the puzzle's own referee puts down to this slip."""
    for answer in _answers(puzzle):
        verdict = puzzle.judge(answer, ())
        for slip in (verdict.slip, *verdict.slip.others) if verdict.slip else ():
            if slip.name == name:
                return Slipped(answer, replace(verdict, slip=slip))
    raise BadValue(f"The slip {name!r} gives no wrong answer to {puzzle!r}. Choose other numbers.")


def _answers(puzzle: Puzzle | Question) -> Iterator[str]:
    asked = puzzle.felt((), "").get("question")
    if asked:
        yield from asked["choices"] or (str(Number(number)) for number in NUMBERS)
    else:  # the right pieces, but without their brackets, or turned round
        yield re.sub("[()]", "", puzzle.answer)
        yield re.sub(r"(\d+) ([−÷]) (\d+)", r"\3 \2 \1", puzzle.answer, count=1)
