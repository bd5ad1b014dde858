"""Hints for the three questions of a duel. They start from where the child has put the token."""

from collections.abc import Sequence

from ...arithmetic.diagnosis import Diagnosis, likeliest
from ...arithmetic.expression import Number, Statement
from ...arithmetic.line import Jump
from ...errors import Unreadable
from ...puzzles.hints import Ladder
from ...puzzles.puzzle import read_answer
from ...puzzles.verdict import Verdict
from .. import wording
from ..duel import Throw
from ..solver import wording as solver_wording
from . import wording as words


def placing(card: int) -> Ladder:
    return Ladder(*words.placing(card))


def landing(start: int, faces: Sequence[int], laid: str) -> Ladder:
    jump = Jump(start, sum(faces))
    try:
        so_far = words.token_so_far(jump, int(read_answer(laid)))
    except Unreadable:
        so_far = ""
    solution = f"{solver_wording.bridge(jump)} {jump}."
    return Ladder(*words.landing(jump, faces), solution, None, so_far)


def judging(names: Sequence[str], places: Sequence[int]) -> Ladder:
    return Ladder(*words.judging(names, places), words.judged(names, places))


def verdict_slip(places: Sequence[int], said: int | None) -> Diagnosis | None:
    """Why a child might call this seat the winner. No < or > was read, so none was misread."""
    if said is None:
        return None
    found = likeliest(Statement(Number(places[said]), ">", Number(places[1 - said])), True)
    return found if found and found.name == "negatives_by_size" else None


def missed_landing(given: int, throw: Throw) -> Verdict:
    slip = likeliest(throw.jump.question, given)
    message = wording.wrong_landing(given, throw, briefly=slip is not None)
    return Verdict("false", message, slip=slip)
