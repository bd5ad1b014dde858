"""Hints that lead from the steps and cards already laid out to the easiest solution they allow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import itemgetter

from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import (
    Exact,
    Expression,
    Number,
    Operation,
    Statement,
    bare,
    has_brackets,
    join,
    numbers,
    signed,
)
from ...arithmetic.symbols import MAX_CHARACTERS
from ...errors import Unreadable
from ...language.phrases import Maths, Series, Words, _, joined, listed
from ...puzzles.hints import Ladder, dead_end
from ...puzzles.wording import GOOD_START
from .. import solver
from ..aim import Aim
from ..cards import laid_out, with_bars
from ..checking import NO_STEPS, StepsTaken, judge
from ..problems import Creating
from ..versions import COUNTING, Numbers

Begun = tuple[Exact | str, ...]
"""Numbers and signs by turns. Brackets are left out, since they can still be moved."""
_CREATING = {
    "+": _("Any card will do. A small one is easy to add."),
    "−": _("Take the smaller number from the bigger one."),
    "×": _("Any card will do. Pick a times table that you know."),
    "÷": _("One number must be in the other one's times table."),
}
_TWO_CARDS = {
    "+": _("Look for two numbers that add up to {goal}."),
    "−": _("Look for two numbers that are {goal} apart."),
    "×": _("Which times table is {goal} in?"),
    "÷": _("Try dividing one number by another."),
}
_MORE_CARDS = {
    "+": _("Make a number smaller than {goal}. Then add the rest."),
    "−": _("Start with a number bigger than {goal}. Then take some away."),
    "×": _("Which two numbers multiply to {goal}? Try to make them."),
    "÷": _("Make a bigger number. Then divide it to get {goal}."),
}
# Those are for counting numbers. With others, adding may give less, and dividing more.
_CREATING_WITH_NEGATIVES = {
    "+": _("Any card will do. Adding a negative number takes you down."),
    "−": _("Any card will do. Taking away a negative number takes you up."),
    "×": _("Any card will do. Multiply first, and then think about the sign."),
    "÷": _("Divide first, and then think about the sign."),
}
_CREATING_WITH_FRACTIONS = {
    "+": _("Any card will do. It is easiest if the bottoms are the same."),
    "−": _CREATING["−"],
    "×": _("Any card will do. Times a half means half of it."),
    "÷": _("Any card will do. Ask how many of one fit into the other."),
}
_LAST_STEP = {
    "+": _("Look for two numbers that add up to {goal}."),
    "−": _("Take one number from another to get {goal}."),
    "×": _("Look for two numbers that multiply to {goal}."),
    "÷": _("Divide one number by another to get {goal}."),
}
_MAKE_FIRST = _("There is a step before that one.")
READY = _("Work it out. If you are happy, press Check.")
FIRST_STEP = _("First, {step}. How can you get to {goal} from there?")
SOLUTION = _("Here is one way: {statement}.")


def _laid(typed: str, held: Iterable[Exact]) -> Begun | None:
    try:
        laid = laid_out(with_bars(typed, held) if len(typed) <= MAX_CHARACTERS else typed)
    except Unreadable:
        return None
    by_turns = all(isinstance(part, str) == bool(place % 2) for place, part in enumerate(laid))
    return tuple(laid) if by_turns else None


def _beginning_with(
    laid: Begun, handful: solver.Handful, target: Exact, search: solver.Search
) -> Iterator[Expression]:
    """Trees over the handful whose numbers and signs start as these do."""
    if Counter(laid[::2]) - Counter(handful) or len(laid) >= 2 * len(handful):
        return
    if not laid or len(handful) == 1:
        found = search.writings(handful, target).values()
        yield from [min(found, key=itemgetter(0))[1]] if found else []
        return
    for one, a, sign, other, b in solver.last_steps(handful, target, search.ways):
        orders = [(one, a, other, b), (other, b, one, a)][: 2 if sign in "+×" else 1]
        for left_cards, left, right_cards, right in orders:
            middle = 2 * len(left_cards) - 1
            if laid[middle : middle + 1] in ((), (sign,)):
                lefts = list(_beginning_with(laid[:middle], left_cards, left, search))
                rights = lefts and list(
                    _beginning_with(laid[middle + 1 :], right_cards, right, search)
                )
                if rights:
                    yield join(min(lefts, key=effort), sign, min(rights, key=effort))


def easiest(
    aim: Aim, work: StepsTaken = NO_STEPS, laid: Begun = (), *, any_steps: bool = True
) -> Expression | None:
    """Over the cards still in hand and the results, all of which must be used."""
    left = list((Counter[Exact](aim.hand) - Counter(work.cards)).elements())
    results = [result.value for result in work.results]
    used = len(work.cards)
    gentle = solver.ways_for(aim, fractions=False)
    for ways in [
        gentle,
        *[solver.Ways(aim.operations, fractions=True, negatives=True)] * any_steps,
    ]:
        search = solver.Search(ways)
        for size in range(max(aim.min_cards - used, not results), aim.max_cards - used + 1):
            trees = [
                tree
                for cards in (solver.handfuls(left, size) if size else [()])
                for tree in _beginning_with(
                    laid, tuple(sorted([*cards, *results])), aim.target or 0, search
                )
            ]
            if trees:
                return min(trees, key=effort)
    return None


@lru_cache(64)
def solving(aim: Aim, work: StepsTaken, typed: str) -> Ladder:
    laid = _laid(typed, work.held(aim.hand))
    if laid is not None and (tree := easiest(aim, work, laid)):
        return _rungs(
            tree,
            laid,
            GOOD_START if laid or work.steps else "",
            judge(typed, aim, work).verdict.ok,
        )
    afresh = easiest(aim)
    if afresh is None:
        return dead_end(_("There is no way to make {goal} with these cards.", goal=aim.target or 0))
    for length in reversed(range(len(laid or ()) or 1)):
        kept = (laid or ())[:length]
        if tree := easiest(aim, work, kept, any_steps=not kept):
            written = Series((Maths(each) if isinstance(each, str) else each for each in kept), " ")
            back = _("Go back to {laid}.", laid=written) if kept else _("Start again.")
            return _rungs(tree, kept, joined(_("That cannot get there."), back))
    return _rungs(afresh, (), _("Your steps cannot get there. Press Start again."))


def _strategy(last: Operation) -> Words:
    two, goal = len(numbers(last)) == 2, last.value
    if Numbers.of([last.left.value, last.right.value, goal]) == COUNTING:
        return (_TWO_CARDS if two else _MORE_CARDS)[last.sign].fill(goal=goal)
    return joined(_LAST_STEP[last.sign].fill(goal=goal), "" if two else _MAKE_FIRST)


def _rungs(tree: Expression, laid: Begun, so_far: Words, ready: bool = False) -> Ladder:
    worked, goal = Explanation(tree), tree.value
    solution = SOLUTION.fill(statement=Statement(tree, "=", Number(tree.value)))
    cards = numbers(tree)
    last = bare(tree)
    if not isinstance(last, Operation):
        return Ladder(
            _("You may not need a sum at all."),
            _("One card is enough."),
            _("Check each card. Is it {goal}?", goal=goal),
            _("Your card {card} is the answer. Play just that one.", card=goal),
            so_far=so_far,
        )
    first = worked.steps[0]
    if len(worked.steps) == 1:  # both cards and the sign would be the whole answer
        pieces: Words = _("Use the {card} and one more.", card=cards[0])
        first_step = _(
            "Fill the gap: {gapped}.",
            gapped=Maths(f"{signed(last.left.value)} {last.sign} □ = {signed(goal)}"),
        )
    else:
        brackets = _("You will need brackets, or steps.") if has_brackets(tree) else ""
        pieces = joined(_("Use {cards}.", cards=listed(sorted(cards))), brackets)
        first_step = FIRST_STEP.fill(step=first.gives, goal=goal)
    strategy = _strategy(last)
    if len(laid) == 2 * len(cards) - 1:
        strategy = _("The cards and signs are right. Now it needs brackets.")
        if not has_brackets(tree) or ready:
            return Ladder(READY, READY, READY, solution, worked, so_far)
    return Ladder(strategy, pieces, first_step, solution, worked, so_far)


@lru_cache(64)
def creating(task: Creating, typed: str) -> Ladder:
    red, made = task.red, sorted(task.problems, key=lambda problem: effort(problem.sum))
    if not made:
        return dead_end(_("None of your cards makes a problem. Draw a card."))
    picked = list((_laid(typed, [red, *task.hand]) or ())[:3:2])
    red_first = picked[:1] == [red]
    if red in picked and len(picked) == 2:
        picked.remove(red)
    theirs = [problem for problem in made if [problem.green] == picked]
    own = min(theirs, key=lambda problem: problem.red_first != red_first, default=None)
    so_far = (
        _("That card works!")
        if own
        else _("That card makes no problem. Try another.")
        if len(picked) == 1 and picked != [red]
        else ""
    )
    problem = own or made[0]
    strategies = _CREATING_WITH_FRACTIONS if task.numbers.fractions else _CREATING
    return Ladder(
        (_CREATING_WITH_NEGATIVES if task.numbers.negatives else strategies)[task.sign],
        _("Use the red card and your {card}.", card=problem.green),
        joined(_("Work out {part}.", part=problem.sum), Explanation(problem.sum).way_in()),
        SOLUTION.fill(statement=problem),
        Explanation(problem.sum),
        so_far,
    )
