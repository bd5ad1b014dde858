"""What an expression builder draws, on the board or on its own."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Literal

from ..activity import scene
from ..activity.scene import Action, Note
from ..arithmetic.expression import Exact, signed
from ..language.phrases import Words, _, joined, listed
from ..puzzles.pieces import CardPiece, CardPieces, RedCard
from . import solver, wording
from .aim import Aim
from .checking import NO_STEPS, Ruling, StepsTaken
from .problems import Creating

FORWARDS, BACKWARDS = "forwards", "backwards"


def pieces(
    hand: Iterable[Exact],
    *,
    task: Literal["look", "create", "solve", "discard"],
    signs: str = "",
    work: StepsTaken = NO_STEPS,
    miss: Ruling | None = None,
    problem: RedCard | None = None,
    laid: str = "",
    fractional: bool = False,
) -> CardPieces:
    """The cards, results and signs on offer."""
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
        "fractional": fractional,
        "at_fault": miss.at_fault if miss else (),
    }


def _piece(value: Exact) -> CardPiece:
    face = signed(value)
    return {"face": face, "text": f"({face})" if value < 0 else face}


def red_card(creating: Creating) -> RedCard:
    return {
        "red": signed(creating.red),
        "sign": creating.sign,
        "turnable": not creating.red_first,
        "keys": creating.numbers.keys,
    }


def verdict_note(ruling: Ruling) -> Note:
    verdict, steps = ruling.verdict, ruling.work.steps
    if verdict.ok and len(steps) > 1:
        return scene.note("good", wording.made(verdict, steps), verdict.working)
    return verdict.note()


def step_note(work: StepsTaken) -> Note:
    result = work.results[-1]
    text = wording.step(work.steps[-1], result.value)
    if len(work.steps) > 1:
        text = joined(text, wording.IN_ONE_LINE.fill(expression=result))
    return scene.note("good", text)


def solver_note(aim: Aim, way: str) -> Note:
    """The easiest of the solutions with most cards, worked forwards or backwards."""
    best = next(chain(solver.solutions(aim), solver.solutions(aim, fractions=True)), None)
    if best is None:
        says = _("There was no way to make {target} from {hand}.")
        return scene.note("plain", says.fill(target=aim.target or 0, hand=listed(aim.hand)))
    worked = best.work_back() if way == BACKWARDS else best.explain()
    return scene.note("plain", wording.was_there(best, aim), worked, stepped=True)


def solver_offers(aim: Aim, asked: object, label: Words) -> list[Action]:
    """The button that asks for a solution, and then the one that turns its working round."""
    if asked not in (FORWARDS, BACKWARDS):
        return [scene.question(label, FORWARDS)]
    if not solver.most_cards(aim, fractions=True):
        return []
    if asked == FORWARDS:
        return [scene.question(_("How to find it"), BACKWARDS)]
    return [scene.question(_("Work it forwards"), FORWARDS)]
