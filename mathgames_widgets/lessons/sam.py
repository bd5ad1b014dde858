"""Sam, who answers with a named slip, so that a child has something to find and mend."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..activity.scene import Note, note
from ..arithmetic.diagnosis import Diagnosis
from ..arithmetic.expression import Statement, signed
from ..arithmetic.slips import NAMED
from ..arithmetic.slips.running import workings
from ..errors import BadValue
from ..language.phrases import Maths, Words, _
from ..puzzles.puzzle import Puzzle
from ..puzzles.verdict import Verdict

NUMBERS = range(-50, 201)


class Slipped(NamedTuple):
    answer: str
    verdict: Verdict
    slip: Diagnosis
    """The one that Sam was given, even if another is likelier."""

    def paper(self, puzzle: Puzzle, working: bool) -> list[Words]:
        rows = ["".join(row.pieces) for row in self.slip.theirs]
        says = _("Sam says: {answer}", answer=puzzle.worded(self.answer))
        return [says, Maths("  →  ".join(rows))] if working and len(rows) > 2 else [says]

    def note(self, puzzle: Puzzle) -> Note:
        # With dice or cards the line is Sam's own, and no right way.
        right = "" if "question" in puzzle.pieces((), "") else _("What it really makes")
        beside = self.slip.beside(sam=True, right=right)
        return {**note("plain", self.slip.says(sam=True)), "beside": beside}


def slipped(puzzle: Puzzle, name: str) -> Slipped:
    """The first answer that the puzzle's own referee puts down to this slip."""
    for answer in _answers(puzzle, name):
        verdict = puzzle.judge(answer, ())
        for slip in (verdict.slip, *verdict.slip.others) if verdict.slip else ():
            if slip.names == (name,):
                return Slipped(answer, verdict, slip)
    raise BadValue(f"The slip {name!r} gives no wrong answer to {puzzle!r}. Choose other numbers.")


def _answers(puzzle: Puzzle, name: str) -> Iterator[str]:
    if "question" in puzzle.pieces((), ""):
        yield from puzzle.choices or map(signed, NUMBERS)
        asked = puzzle.judge(signed(NUMBERS.stop), ()).asked or puzzle.question
        for sum_ in (asked, asked.left, asked.right) if isinstance(asked, Statement) else (asked,):
            made = (each.answer for each in workings(NAMED[name], sum_))
            yield from (signed(each) for each in made if not isinstance(each, bool | None))
    else:  # the right pieces, but without their brackets, or turned round
        yield re.sub("[()]", "", puzzle.right)
        yield re.sub(r"(\d+) ([−÷]) (\d+)", r"\3 \2 \1", puzzle.right, count=1)
