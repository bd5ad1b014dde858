"""What an expression builder draws, on the board or on its own."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from ..activity import scene
from ..arithmetic.expression import Exact, Number
from ..play.game import Json
from . import wording
from .aim import Aim
from .checking import NO_WORK, Attempt, Work
from .solver.search import most_cards, solutions

FORWARDS, BACKWARDS = "forwards", "backwards"


def pieces(
    hand: Iterable[int],
    *,
    task: str,
    signs: str = "",
    work: Work = NO_WORK,
    miss: Attempt | None = None,
    problem: Json | None = None,
    laid: str = "",
) -> Json:
    """The cards, results and signs on offer.

    `task` is "look", "create", "solve" or "discard". `problem` is a creator's red card and sign,
    and `laid` is what lies on the rail to begin with.
    """
    used = Counter(work.cards)
    cards = []
    for card in hand:
        if used[card]:
            used[card] -= 1
        else:
            cards.append(_piece(card))
    return {
        "task": task,
        "cards": cards,
        "results": [_piece(result.value) for result in work.results],
        "signs": [*signs, "(", ")", "="] if signs else [],
        "steps": work.steps,
        "problem": problem,
        "laid": laid,
        "at_fault": miss.at_fault if miss else (),
    }


def held(offered: Json) -> str:
    """The results and cards among these `pieces`, in words."""
    return wording.you_hold(offered["results"] + offered["cards"])


def _piece(value: Exact) -> Json:
    face = str(Number(value))
    return {"face": face, "text": face if face.isdigit() else f"({face})"}


def verdict_note(attempt: Attempt) -> Json:
    verdict, steps = attempt.verdict, attempt.work.steps
    if verdict.ok and len(steps) > 1:
        return scene.note("good", wording.made(verdict, steps), verdict.working)
    return scene.verdict_note(verdict)


def step_note(work: Work) -> Json:
    result = work.results[-1]
    text = wording.step(work.steps[-1], result.value)
    if len(work.steps) > 1:
        text += " " + wording.IN_ONE_LINE.format(expression=result)
    return scene.note("good", text)


def solver_note(aim: Aim, way: str) -> Json:
    """The easiest of the solutions with most cards, worked forwards or backwards."""
    best = next(chain(solutions(aim), solutions(aim, fractions=True)), None)
    if best is None:
        return scene.note("plain", wording.nothing_there(aim))
    worked = best.work_back() if way == BACKWARDS else best.explain()
    return scene.note("plain", wording.was_there(str(best), aim, best.worth), worked, stepped=True)


def solver_offers(aim: Aim, asked: object, label: str) -> list[Json]:
    """The button that asks for a solution, and then the one that turns its working round."""
    if asked not in (FORWARDS, BACKWARDS):
        return [scene.question(label, FORWARDS)]
    if not most_cards(aim, fractions=True):
        return []
    if asked == FORWARDS:
        return [scene.question(wording.HOW_TO_FIND, BACKWARDS)]
    return [scene.question(wording.WORK_FORWARDS, FORWARDS)]
