"""Hints that lead from the dice already on the rail to the easiest statement they can become."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, permutations, product

from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import RANK, TURNED, Statement
from ...arithmetic.reader import read
from ...arithmetic.symbols import unparted
from ...errors import Unreadable
from ...language.phrases import Maths, Words, _, joined, listed, ngettext
from ...puzzles.hints import Ladder, dead_end
from ...puzzles.wording import GOOD_START
from .. import solver
from ..checking import sameness
from ..roll import Roll
from ..solver.layouts import signed_parts

NEAR_MISSES = 200
"""How many of the easiest statements are looked through for a part that can be kept."""


def ease(batch: solver.Batch) -> tuple[bool, bool, int]:
    """Whole steps first; then those with a sum in them; then short and easy."""
    return not batch.gentle, batch.shape.effort == 0, batch.shape.effort + 2 * batch.shape.points


def writings(faces: str) -> Iterator[str]:
    """The same statement in each order of its terms, factors and sides, this one first."""
    left, relation, right = re.split("([=<>≤≥])", faces)
    for one, other in product(_orders(left, "+−"), _orders(right, "+−")):
        yield one + relation + other
        yield other + TURNED[relation] + one


def _orders(side: str, signs: str) -> list[str]:
    parts = signed_parts(side, signs)
    found = []
    for order in permutations(parts):
        if order[0][0] == signs[0]:
            inner = [_orders(part, "×÷") if signs == "+−" else [part] for _, part in order]
            for chosen in product(*inner):
                found.append(
                    "".join(s + part for (s, _), part in zip(order, chosen, strict=True))[1:]
                )
    return found


def _goes_on_from(laid: str, writing: str) -> bool:
    # A child who begins with a sign has yet to fill in what comes before it.
    return writing.startswith(laid) if laid[:1].isdigit() or laid[:1] == "#" else laid in writing


@lru_cache(64)
def ladder(
    roll: Roll, two_digit: bool, typed: str, found: tuple[Statement, ...] = (), points: int = 0
) -> Ladder:
    """`found` are statements not to lead to again, and `points` is the least that will do."""
    try:
        laid = unparted(typed)
    except Unreadable:
        laid = "?"
    old = [sameness(statement) for statement in found]
    easiest = sorted(
        (b for b in solver.batches(roll, two_digit) if b.shape.points >= points), key=ease
    )

    def new(faces: str) -> bool:
        return not old or sameness(statement_of(faces)) not in old

    if not _missing(laid, roll) and (faces := next(_continuing(laid, easiest, new), None)):
        return _rungs(faces, laid, GOOD_START if laid else "")
    rows = islice((row.faces for batch in easiest for row in batch if new(row.faces)), NEAR_MISSES)
    near = [writing for faces in rows for writing in writings(faces)]
    if not near:
        return dead_end(_("You have found them all!"))

    def kept(faces: str) -> str:
        """What they share, back to the last sign: half a number is no start."""
        shared = max(n for n in range(len(faces)) if laid.startswith(faces[:n]))
        return faces[:shared].rstrip("0123456789")

    faces = max(near, key=lambda faces: len(kept(faces)))
    return _rungs(faces, kept(faces), _going_back(kept(faces)))


def _missing(laid: str, roll: Roll) -> bool:
    there = roll.faces + roll.relation + TURNED[roll.relation]
    return bool(re.search(r"(?<!\d)0\d", laid)) or any(laid.count(f) > there.count(f) for f in laid)


def _continuing(
    laid: str, easiest: Sequence[solver.Batch], new: Callable[[str], bool]
) -> Iterator[str]:
    outline = re.sub(r"\d", "#", laid)
    for batch in easiest:
        # Each digit's place is a letter, so the orders are worked out once for the whole batch.
        marked = batch.shape.write("abcdefghij")
        orders = [w for w in writings(marked) if _goes_on_from(outline, re.sub("[a-j]", "#", w))]
        for digits in batch.digits if orders else ():
            table = str.maketrans("abcdefghij"[: len(digits)], digits)
            for order in orders:
                if _goes_on_from(laid, faces := order.translate(table)) and new(faces):
                    yield faces


def statement_of(faces: str) -> Statement:
    statement = read(faces)
    assert isinstance(statement, Statement)
    return statement


def _going_back(kept: str) -> Words:
    spaced = Maths(re.sub(r"\D", r" \g<0> ", kept).strip())
    back = _("Go back to {laid}.", laid=spaced) if kept else _("Start again.")
    return joined(_("That cannot be made true."), back)


def _rungs(faces: str, laid: str, so_far: Words) -> Ladder:
    statement = statement_of(faces)
    worked, solution = Explanation(statement), _("Here is one: {statement}.", statement=statement)
    if laid == faces:
        ready = _("Work out both sides. If you are happy, press Check.")
        return Ladder(ready, ready, ready, solution, worked)
    left, relation, right = re.split("([=<>≤≥])", faces)
    more = list(faces)
    for face in laid:
        more.remove(face)
    pieces: Words = ngettext("You need {n} more die.", "You need {n} more dice.", len(more))
    # Later on, naming the dice would name the answer.
    if any(map(str.isdigit, more)) and len(laid) < len(left):
        pieces = _needed(more, begun=bool(laid))
    one, other = ([*map(Maths, sorted(set(side) & RANK.keys()))] for side in (left, right))
    first = _("Put {side} on one side.")
    if laid.startswith(left):
        first = _("Work out {side}.") if one else _("Your first side is {side}.")
    must_be = {
        "=": _("The other side must be the same."),
        "<": _("The other side must be more."),
        "≤": _("The other side must be more, or the same."),
    }.get(relation, _("The other side must be less."))
    first_step = joined(first.fill(side=statement.left), must_be)
    return Ladder(_strategy(one, relation, other), pieces, first_step, solution, worked, so_far)


def _strategy(left: Sequence[Maths], relation: str, right: Sequence[Maths]) -> Words:
    if relation in "<≤":
        return _("With {sign}, the bigger side goes on the right.", sign=Maths(relation))
    if relation in ">≥":
        return _("With {sign}, the bigger side goes on the left.", sign=Maths(relation))
    if left and left == right:
        return _("Try a sum with {signs} on each side.", signs=listed(left))
    if left and right:
        says = _("Try a sum on each side: one with {signs}, one with {others}.")
        return says.fill(signs=listed(left), others=listed(right))
    says = _("Make a sum with {signs}. Then look for its answer in the other dice.")
    return says.fill(signs=listed([*left, *right]))


def _needed(faces: Sequence[str], begun: bool) -> Words:
    digits = listed(sorted(int(face) for face in faces if face.isdigit()))
    signs = [
        ngettext("{sign}", "{n} dice that show {sign}", n, sign=Maths(sign))
        for sign, n in Counter(face for face in faces if face in RANK).items()
    ]
    if not signs:
        return (_("You also need {digits}.") if begun else _("You need {digits}.")).fill(
            digits=digits
        )
    says = (
        _("You also need {digits}, with {signs}.")
        if begun
        else _("You need {digits}, with {signs}.")
    )
    return says.fill(digits=digits, signs=listed(signs))
