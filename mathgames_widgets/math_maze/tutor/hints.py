"""Hints that lead from the steps and cards already laid out to the easiest solution they allow."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter

from ...arithmetic.effort import effort
from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import (
    RANK,
    Exact,
    Expression,
    Number,
    Operation,
    Statement,
    bare,
    join,
    numbers,
)
from ...arithmetic.symbols import respelt
from ...errors import Unreadable
from ...puzzles.hints import Ladder, dead_end
from ..aim import Aim
from ..checking import NO_WORK, Work, judge
from ..problems import problems
from ..solver.reach import Handful, Ways, last_steps
from ..solver.search import Search, handfuls, ways_for
from . import wording as words

Laid = tuple[Exact | str, ...]
"""Numbers and signs by turns. Brackets are left out, since they can still be moved."""


def _laid(typed: str, work: Work) -> Laid | None:
    try:
        faces = respelt(typed).split("=")[0]
    except Unreadable:
        return None
    results = {str(Number(result.value)).replace("⁄", "÷"): result.value for result in work.results}
    laid: list[Exact | str] = []
    for word in re.findall(r"\(−?\d+(?:÷\d+)?\)|\d+|[+−×÷]", faces):
        if word.strip("()") in results:
            laid.append(results[word.strip("()")])
        else:
            laid += [
                part if part in RANK else int(part)
                for part in re.findall(r"\d+|[−÷]", word) or [word]
            ]
    by_turns = all(isinstance(part, str) == bool(place % 2) for place, part in enumerate(laid))
    return tuple(laid) if by_turns else None


def _beginning_with(
    laid: Laid, handful: Handful, target: Exact, search: Search
) -> Iterator[Expression]:
    """Trees over the handful whose numbers and signs start as these do."""
    if Counter(laid[::2]) - Counter(handful) or len(laid) >= 2 * len(handful):
        return
    if not laid or len(handful) == 1:
        found = search.writings(handful, target).values()
        yield from [min(found, key=itemgetter(0))[1]] if found else []
        return
    for one, a, sign, other, b in last_steps(handful, target, search.ways):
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


def _easiest(aim: Aim, work: Work, laid: Laid, *, any_steps: bool = True) -> Expression | None:
    """Over the cards still in hand and the results, all of which must be used."""
    left = list((Counter[Exact](aim.hand) - Counter(work.cards)).elements())
    results = [result.value for result in work.results]
    used = len(work.cards)
    gentle = ways_for(aim, fractions=False)
    for ways in [gentle, *[Ways(aim.operations, fractions=True, negatives=True)] * any_steps]:
        search = Search(ways)
        for size in range(max(aim.min_cards - used, not results), aim.max_cards - used + 1):
            trees = [
                tree
                for cards in (handfuls(left, size) if size else [()])
                for tree in _beginning_with(
                    laid, tuple(sorted([*cards, *results])), aim.target or 0, search
                )
            ]
            if trees:
                return min(trees, key=effort)
    return None


@lru_cache(64)
def solving(aim: Aim, work: Work, typed: str) -> Ladder:
    laid = _laid(typed, work)
    if laid is not None and (tree := _easiest(aim, work, laid)):
        return _rungs(
            tree,
            laid,
            words.GOOD_START if laid or work.steps else "",
            judge(typed, aim, work).verdict.ok,
        )
    afresh = _easiest(aim, NO_WORK, ())
    if afresh is None:
        return dead_end(words.no_way(str(Number(aim.target or 0))))
    for length in reversed(range(len(laid or ()) or 1)):
        kept = (laid or ())[:length]
        if tree := _easiest(aim, work, kept, any_steps=not kept):
            written = " ".join(
                part if isinstance(part, str) else str(Number(part)) for part in kept
            )
            return _rungs(tree, kept, words.dead_end(written))
    return _rungs(afresh, (), words.STEPS_LEAD_NOWHERE)


def _rungs(tree: Expression, laid: Laid, so_far: str, ready: bool = False) -> Ladder:
    worked, goal = Explanation(tree), str(Number(tree.value))
    solution = words.SOLUTION.format(statement=Statement(tree, "=", Number(tree.value)))
    cards = [str(Number(card)) for card in numbers(tree)]
    last = bare(tree)
    if not isinstance(last, Operation):
        return Ladder(*words.one_card(goal), words.THE_CARD.format(card=goal), None, so_far)
    first = worked.steps[0]
    if len(worked.steps) == 1:  # both cards and the sign would be the whole answer
        pieces = words.one_of_two(cards[0])
        first_step = words.FILL_THE_GAP.format(
            gapped=f"{Number(last.left.value)} {last.sign} □ = {goal}"
        )
    else:
        pieces = words.these_cards(sorted(numbers(tree)), brackets="(" in str(tree))
        first_step = words.FIRST_STEP.format(step=first, goal=goal)
    strategy = words.strategy(last.sign, len(cards), goal)
    if len(laid) == 2 * len(cards) - 1:
        strategy = words.NEEDS_BRACKETS
        if "(" not in str(tree) or ready:
            return Ladder(words.READY, words.READY, words.READY, solution, worked, so_far)
    return Ladder(strategy, pieces, first_step, solution, worked, so_far)


@lru_cache(64)
def creating(red: int, sign: str, hand: tuple[int, ...], red_first: bool, typed: str) -> Ladder:
    made = sorted(problems(red, sign, hand, red_first), key=lambda problem: effort(problem.sum))
    if not made:
        return dead_end(words.NO_PROBLEM)
    picked = list((_laid(typed, NO_WORK) or ())[:3:2])
    if red in picked and len(picked) == 2:
        picked.remove(red)
    own = next((problem for problem in made if [problem.green] == picked), None)
    so_far = (
        words.GOOD_CARD if own else words.BAD_CARD if len(picked) == 1 and picked != [red] else ""
    )
    problem = own or made[0]
    return Ladder(
        words.CREATING[sign].format(red=red),
        words.USE_CARD.format(card=problem.green),
        words.how_to_work(problem.sum),
        words.SOLUTION.format(statement=problem),
        Explanation(problem.sum),
        so_far,
    )
