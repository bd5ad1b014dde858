"""What a player claimed in a game, as the puzzle that it answers."""

from collections.abc import Iterator
from contextlib import suppress

from ..arithmetic.expression import GAP, Number, Statement, compared
from ..errors import BadValue
from ..play.review import Worked
from ..puzzles.puzzle import Puzzle
from ..registry import kind_named

_STRICT = {"≤": "<", "≥": ">"}


def claimed(seat: int, claim: Statement, hints: int) -> Iterator[Worked]:
    """12 + 3 = 16 answers 12 + 3 = □. Any other claim says which sign goes between its sides."""
    sum_, said = sorted((claim.left, claim.right), key=lambda side: isinstance(side, Number))
    with suppress(BadValue, ZeroDivisionError):  # then there is no answer to ask for
        if claim.relation != "=" or not isinstance(said, Number):
            sign = compared(claim.left, claim.right).relation if claim.value else claim.relation
            yield Worked(seat, which_sign(claim.left, claim.right), _STRICT.get(sign, sign), hints)
        elif not isinstance(sum_, Number):
            puzzle = kind_named("missing").pose(f"{sum_} = {GAP}")
            yield Worked(seat, puzzle, str(said), hints)


def which_sign(left: object, right: object) -> Puzzle:
    return kind_named("relation").pose(f"{left} {GAP} {right}")
