"""Hints for the questions of a duel. They start from where the child has put the token."""

from __future__ import annotations

from collections.abc import Sequence

from ... import arithmetic
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import Number, Statement
from ...arithmetic.line import Jump
from ...errors import Unreadable
from ...language.phrases import Maths, Words, _, joined
from ...puzzles.hints import Ladder
from ...puzzles.puzzle import read_answer
from ...puzzles.verdict import Verdict
from .. import wording
from ..duel import Throw
from ..solver.wording import ahead, bridge, hops, which_way
from ..versions import RIGHT, SIGNED, Direction, direction_of


def placing(card: int) -> Ladder:
    side = _("Your card has a minus, so go left."), _("Count {hops} left from 0.")
    if card >= 0:
        side = _("Your card has no minus, so go right."), _("Count {hops} right from 0.")
    return Ladder(
        _("Start at 0. Numbers with a minus are on the left. The others are on the right."),
        side[0],
        side[1].fill(hops=hops(card)),
        _("Your token goes on {n}.", n=card),
    )


def choosing(face: int) -> Ladder:
    best = Jump(0, face, RIGHT.sign_for(face))
    other = Jump(0, face, "−" if best.sign == "+" else "+")
    do = _("Add {face}.") if best.sign == "+" else _("Subtract {face}.")
    return Ladder(
        _("The higher number wins, so you want to go right."),
        _("Look at the sign on the die. Adding and subtracting go opposite ways."),
        joined(which_way(other), _("What goes right?")),
        joined(do.fill(face=face), which_way(best)),
    )


def landing(throw: Throw, laid: str) -> Ladder:
    jump = throw.jump
    start, right = jump.start, jump.end > jump.start
    if throw.version == SIGNED:
        strategy: Words = _(
            "First find which way to hop. Look at both signs in {sum}.", sum=jump.question
        )
        way = which_way(jump)
    else:
        strategy, way = _with_plain_dice(throw)
    pieces = joined(_("Start on {start}.", start=start), way)
    if len(jump.bridge()) > 1:
        first: Words = _("It is {hops} to 0. How many are left after that?", hops=hops(start))
    elif abs(jump.amount) > 1:
        first = _("The first hop takes you to {n}. Count on from there.", n=start + 1)
        if not right:
            first = _("The first hop takes you to {n}. Count back from there.", n=start - 1)
    elif right:
        first = _("Go to the very next number on the right.")
    else:
        first = _("Go to the very next number on the left.") if jump.amount else bridge(jump)
    solution = joined(bridge(jump), Maths(f"{jump}."))
    worked = Explanation(jump.question)
    return Ladder(strategy, pieces, first, solution, worked, _so_far(jump, laid), worked)


def _with_plain_dice(throw: Throw) -> tuple[Words, Words]:
    """A strategy, and how many hops to make."""
    direction, several = direction_of(throw.version), len(throw.faces) > 1
    strategy = joined(
        _("Add up the dice.") if several else "",
        direction.each_dot,
        _("Remember that 0 is a step too.") if throw.start * direction.step < 0 else "",
    )
    if not several:
        return strategy, _("Make {hops}.", hops=hops(throw.jump.amount))
    total = " + ".join(map(str, throw.faces))
    if throw.start:  # from 0, the total would give the answer away
        total += f" = {throw.jump.amount}"
    return strategy, _("Your hops are {sum}.", sum=Maths(total))


def _so_far(jump: Jump, laid: str) -> Words:
    try:
        token = int(read_answer(laid))
    except Unreadable:
        return ""
    made = (token - jump.start) * (1 if jump.end >= jump.start else -1)
    if made < 0 and token < jump.start:
        return _("Your token went left. Go back to {start}.", start=jump.start)
    if made < 0:
        return _("Your token went right. Go back to {start}.", start=jump.start)
    if made > abs(jump.amount):
        return _("Your token has gone too far. Go back to {start}.", start=jump.start)
    return _("Your token has made {hops} so far.", hops=hops(made)) if made else ""


def judging(names: Sequence[Words], places: Sequence[int], direction: Direction = RIGHT) -> Ladder:
    one, other = places
    if direction is not RIGHT:
        first = _("Go along the line from the left. Which do you get to first?")
    elif max(places) < 0:
        first = _("Both are below 0. Which is nearer to 0?")
    elif min(places) < 0:
        first = _("One is below 0, and one is not. Which is further right?")
    else:
        first = _("Count up from 0. Which do you get to last?")
    leader = names[(other - one) * direction.step > 0]
    winner = _("It is a tie.") if one == other else _("{name} wins.", name=leader)
    return Ladder(
        direction.further,
        joined(*map(wording.stands, names, places)),
        first,
        joined(ahead(direction, one, other), winner),
    )


def misplaced(given: int, card: int) -> Verdict:
    says = _("Your card says {card}, which is {hops} to the right of 0.")
    if card < 0:
        says = _("Your card says {card}, which is {hops} to the left of 0.")
    says = says.fill(card=card, hops=hops(card))
    return Verdict("false", joined(_("That is {n}.", n=given), says))


def misjudged(
    places: Sequence[int], said: int | None, why: Words, direction: Direction = RIGHT
) -> Verdict:
    """`said` is the seat that was called the winner, or None for a tie."""
    slip = _slip(places, said, ">" if direction is RIGHT else "<")
    return Verdict("false", joined(_("Look again."), why), slip=slip, nudge=direction.look_again)


def _slip(places: Sequence[int], said: int | None, relation: str) -> arithmetic.Diagnosis | None:
    """Why a child might call this seat the winner. No < or > was read, so none was misread."""
    if said is None:
        return None
    found = arithmetic.likeliest(
        Statement(Number(places[said]), relation, Number(places[1 - said])), True
    )
    return found if found and found.name == "negatives_by_size" else None


def missed_landing(given: int, throw: Throw) -> Verdict:
    jump, apart = throw.jump, throw.version == SIGNED
    slip, way = arithmetic.likeliest(jump.question, given), bridge(jump)
    if slip is None:  # with one, there is enough to read
        dice = Maths(" + ".join(map(str, throw.faces)))
        total = _("{side} makes {value}.", side=dice, value=jump.amount)
        why = which_way(jump) if apart else total if throw.faces[1:] else ""
        way = joined(_("Count with me!"), why, way, _("Now you try."))
    no = _("Not {n}.", n=given)
    nudge: Words = direction_of(throw.version).hop_again.fill(start=jump.start)
    if apart:
        nudge = joined(_("Start on {start}.", start=jump.start), which_way(jump))
    claim = Statement(jump.question, "=", Number(given))
    return Verdict(
        "false", joined(no, way), claim, slip=slip, nudge=joined(no, nudge), asked=jump.question
    )
