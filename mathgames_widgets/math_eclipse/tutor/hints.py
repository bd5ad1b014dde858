"""Hints for the three questions of a duel. They start from where the child has put the token."""

from collections.abc import Sequence

from ...arithmetic.diagnosis import Diagnosis, likeliest
from ...arithmetic.expression import Number, Statement
from ...arithmetic.line import Jump
from ...errors import Unreadable
from ...language.phrases import Maths, Words, _, joined
from ...puzzles.hints import Ladder
from ...puzzles.puzzle import read_answer
from ...puzzles.verdict import Verdict
from .. import wording
from ..duel import Throw
from ..solver.wording import bridge, greater, hops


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


def landing(start: int, faces: Sequence[int], laid: str) -> Ladder:
    jump, several = Jump(start, sum(faces)), len(faces) > 1
    strategy = joined(
        _("Add up the dice.") if several else "",
        _("Hop right, one hop for each dot."),
        _("Remember that 0 is a step too.") if start < 0 else "",
    )
    total = " + ".join(map(str, faces)) + f" = {jump.amount}" * bool(
        start
    )  # from 0, it is the answer
    make = _("Your hops are {sum}.", sum=Maths(total)) if several else _("Make {hops}.")
    pieces = joined(_("Start on {start}.", start=start), make.fill(hops=hops(jump.amount)))
    if len(jump.bridge()) > 1:
        first = _("It is {hops} to 0. How many are left after that?", hops=hops(start))
    elif jump.amount > 1:
        first = _("The first hop takes you to {n}. Count on from there.", n=start + 1)
    else:
        first = _("Go to the very next number on the right.")
    solution = joined(bridge(jump), Maths(f"{jump}."))
    return Ladder(strategy, pieces, first, solution, so_far=_so_far(jump, laid))


def _so_far(jump: Jump, laid: str) -> Words:
    try:
        token = int(read_answer(laid))
    except Unreadable:
        return ""
    if token < jump.start:
        return _("Your token went left. Go back to {start}.", start=jump.start)
    if token > jump.end:
        return _("Your token has gone too far. Go back to {start}.", start=jump.start)
    made = token - jump.start
    return _("Your token has made {hops} so far.", hops=hops(made)) if made else ""


def judging(names: Sequence[Words], places: Sequence[int]) -> Ladder:
    one, other = places
    if max(places) < 0:
        first = _("Both are below 0. Which is nearer to 0?")
    elif min(places) < 0:
        first = _("One is below 0, and one is not. Which is further right?")
    else:
        first = _("Count up from 0. Which do you get to last?")
    winner = _("It is a tie.") if one == other else _("{name} wins.", name=names[other > one])
    return Ladder(
        _("Further right on the line is greater."),
        joined(*map(wording.stands, names, places)),
        first,
        joined(greater(one, other), winner),
    )


def misplaced(given: int, card: int) -> Verdict:
    says = _("Your card says {card}, which is {hops} to the right of 0.")
    if card < 0:
        says = _("Your card says {card}, which is {hops} to the left of 0.")
    says = says.fill(card=card, hops=hops(card))
    return Verdict("false", joined(_("That is {n}.", n=given), says))


def misjudged(places: Sequence[int], said: int | None, why: Words) -> Verdict:
    """`said` is the seat that was called the winner, or None for a tie."""
    nudge = _("Look again. Further right wins, and the same place is a tie.")
    return Verdict("false", joined(_("Look again."), why), slip=_slip(places, said), nudge=nudge)


def _slip(places: Sequence[int], said: int | None) -> Diagnosis | None:
    """Why a child might call this seat the winner. No < or > was read, so none was misread."""
    if said is None:
        return None
    found = likeliest(Statement(Number(places[said]), ">", Number(places[1 - said])), True)
    return found if found and found.name == "negatives_by_size" else None


def missed_landing(given: int, throw: Throw) -> Verdict:
    slip = likeliest(throw.jump.question, given)
    way = bridge(throw.jump)
    if slip is None:  # with one, there is enough to read
        dice = Maths(" + ".join(map(str, throw.faces)))
        total = _("{side} makes {value}.", side=dice, value=throw.jump.amount)
        way = joined(_("Count with me!"), total if throw.faces[1:] else "", way, _("Now you try."))
    no = _("Not {n}.", n=given)
    nudge = _("Start on {start}, and hop right as far as the dice say.", start=throw.start)
    return Verdict("false", joined(no, way), slip=slip, nudge=joined(no, nudge))
