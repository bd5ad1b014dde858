"""Luck beside judgement: what a player's cards should have won, and what was up to them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...arithmetic.effort import effort
from ...arithmetic.line import Jump
from ...language.phrases import Maths, _, joined
from ...play.review import Again, PlayerCard, tally
from ...play.table import Step
from ...questions.claims import which_sign
from .. import duel
from ..solver.chances import Odds
from ..state import Setting, State
from ..versions import RIGHT, Sign


class Luck(NamedTuple):
    duels: int
    due: Fraction
    """How many of them these cards win, on average."""
    won: int


def cards(setting: Setting, steps: Sequence[Step], seat: int) -> Iterator[PlayerCard]:
    own = [step for step in steps if step[1].by == seat]
    landings, choices = _first_tries(own, "land"), list(_choices(own))
    if (fair := luck(steps, seat)).duels:
        yield _luck(fair, len(steps[-1][-1].played))
    judged = _("Who won") if len(setting.people) == 1 else _("Who won, together")
    rights = {
        _("Landings"): [not after.tries for *__, after in landings],
        judged: [not after.tries for *__, after in _first_tries(steps, "judge")],
        _("Add or subtract"): [jump.end >= jump.start for jump in choices],
    }
    if tallies := [tally(label, sum(each), len(each)) for label, each in rights.items() if each]:
        yield PlayerCard("own", _("What you get right first time is not luck."), tallies=tallies)
    if landed := [before.throws[-1].jump for before, __, after in landings if not after.tries]:
        hardest = max(landed, key=lambda jump: effort(jump.question))
        yield PlayerCard("best", _("You got this landing first time."), [Maths(hardest)])
    elif not fair.duels:
        yield PlayerCard("played", _("You stayed in the game to the end."))
    if back := [jump for jump in choices if jump.end < jump.start]:
        yield _missed(max(back, key=lambda jump: abs(jump.amount)))


def luck(steps: Sequence[Step], seat: int) -> Luck:
    """The odds hold for the best choices, so a duel in which a token went back is left out."""
    spoilt = {
        len(before.played)
        for before, move, __ in steps
        if move.kind == "choose" and _chosen(before, move.what).end < before.throws[-1].end
    }
    duels = [each for number, each in enumerate(steps[-1][-1].played) if number not in spoilt]
    chances = (Odds(each.cards[seat], each.cards[1 - seat]).win_after_ties for each in duels)
    return Luck(len(duels), sum(chances, Fraction()), sum(each.winner == seat for each in duels))


def _luck(fair: Luck, played: int) -> PlayerCard:
    says = _("The dice were about fair to you.")
    if abs(fair.won - fair.due) > Fraction(1, 2):
        says = _("The dice were kind to you.") if fair.won > fair.due else _("You had bad luck.")
    left_out = _("This leaves out duels where a token went back.") if fair.duels < played else ""
    tallies = [
        tally(_("Your cards should win"), round(float(fair.due), 1), fair.duels),
        tally(_("You won"), fair.won, fair.duels),
    ]
    return PlayerCard("luck", joined(says, left_out), tallies=tallies)


def _first_tries(steps: Sequence[Step], kind: str) -> list[Step]:
    return [step for step in steps if step[1].kind == kind and not step[0].tries]


def _choices(own: Sequence[Step]) -> Iterator[Jump]:
    return (_chosen(before, move.what) for before, move, __ in own if move.kind == "choose")


def _chosen(before: State, sign: Sign) -> Jump:
    return duel.chosen(before.throws, sign)[-1].jump


def _missed(chosen: Jump) -> PlayerCard:
    best = Jump(chosen.start, chosen.amount, RIGHT.sign_for(chosen.amount))
    adding, subtracting = sorted((chosen, best), key=lambda jump: jump.sign != "+")
    puzzle = which_sign(adding.question, subtracting.question)
    tip = _("Which goes further right: adding {face}, or subtracting it?", face=chosen.amount)
    return PlayerCard(
        "missed", _("Add or subtract?"), [Maths(puzzle.in_signs)], again=[Again(puzzle, tip)]
    )
