"""Bots. Each knows its own hand, the table, and which cards are in the box."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile

from ..arithmetic.expression import Exact, has_brackets
from ..chance import Chance
from ..play.game import Move, Timer
from . import solver
from .aim import SIGNS
from .options import Options
from .problems import Creating
from .rules import DISCARDS
from .state import Hand, Setting, View
from .versions import MOST_CARDS, Numbers

SECONDS = {"roll": 3.0, "create": 2.0, "solve": 3.0, "discard": 2.5}
"""So that a child can follow what a bot does."""
HURRY = 0.25
SAMPLES = 400
WEIGHED = 8
"""A hand of more cards than this is worth nursing no longer: it can make nearly anything."""


@dataclass(frozen=True)
class Child:
    cards: int
    """The most cards that it thinks of joining."""
    largest_product: int
    """It knows its times tables up to here."""
    luck: float
    """How often it sees what is within its reach."""
    plans: bool = False
    """Whether it thinks of its next turn, and of the other players'."""


CHILDREN = {
    "easy": Child(cards=2, largest_product=20, luck=0.75),
    "medium": Child(cards=3, largest_product=50, luck=0.85),
    "hard": Child(cards=3, largest_product=10**9, luck=1, plans=True),
}


def plan(setting: Setting, view: View, seat: int, chance: Chance) -> Timer | None:
    public = view.public
    if seat != public.seat or public.phase not in SECONDS:
        return None
    name = f"{public.phase} {public.turns}"
    move = _choose(CHILDREN[setting.players[seat].bot or ""], setting, view, chance.stream(name))
    only_bots_left = setting.people and set(setting.people) <= set(public.out)
    return Timer(name, SECONDS[public.phase] * (HURRY if only_bots_left else 1), move)


def _choose(child: Child, setting: Setting, view: View, chance: Chance) -> Move:
    options, public = setting.options, view.public
    seat, hand = public.seat, view.hands[public.seat]

    def keeps(cards: Iterable[Exact]) -> float:
        """What the hand is worth without these cards."""
        left = tuple((Counter[Exact](hand) - Counter(cards)).elements())
        return usefulness(left, options) if child.plans and len(hand) <= WEIGHED else 0

    if public.phase == "create":
        made = chance.shuffled(setting.creating(view.red, public.face, hand).problems)
        if child.plans:
            ease = _ease(options.green, _ways(options))
            # Making the next player draw is worth more than a slightly better hand.
            made.sort(
                key=lambda problem: 4 * ease[problem.answer] / SAMPLES - keeps([problem.green])
            )
        return Move(seat, "create", str(made[0])) if made else Move(seat, "draw")
    if public.phase == "solve":
        assert public.problem
        aim = setting.aim(hand, public.problem)
        aim = replace(aim, max_cards=max(child.cards, aim.min_cards))
        ways = solver.solutions(aim) if chance.between(0, 1) < child.luck else ()
        seen = (way for way in ways if _within_reach(way, child))
        if (best := next(seen, None)) is None:
            return Move(seat, "draw")
        if child.plans:
            most = len(best.cards)
            as_long = takewhile(lambda way: len(way.cards) == most, seen)
            best = max([best, *as_long], key=lambda way: keeps(way.cards))
        return Move(seat, "solve", str(best))
    if public.phase == "discard":
        pairs = chance.shuffled(list(solver.handfuls(hand, min(DISCARDS, len(hand)))))
        return Move(seat, "discard", " ".join(map(str, max(pairs, key=keeps))))
    return Move(seat, "roll")


def _within_reach(way: solver.Making, child: Child) -> bool:
    """Only a bot that plans ahead uses brackets."""
    return child.plans or (
        not has_brackets(way.tree)
        and all(
            max(map(_tables, (step.part.left.value, step.result or 0))) <= child.largest_product
            for step in way.explain().steps
            if step.part.sign in "×÷"
        )
    )


def _tables(number: Exact) -> int:
    """How far into the times tables a number goes."""
    return max(abs(number.numerator), number.denominator)


def _ways(options: Options) -> solver.Ways:
    return solver.Ways(options.operations, options.numbers.fractions, options.numbers.negatives)


@lru_cache(4096)
def usefulness(hand: Hand, options: Options) -> float:
    """The share of this hand that the next problem will take away, on average."""
    most: dict[Exact, int] = {}
    for size in range(options.min_cards, MOST_CARDS + 1):
        for handful in solver.handfuls(hand, size):
            most.update(dict.fromkeys(solver.values(handful, _ways(options)), size))
    answers = _answers(options.green, options.red, options.bar, options.numbers)
    shed = sum(times * most.get(answer, 0) for answer, times in answers.items())
    return shed / (answers.total() * min(len(hand), MOST_CARDS) or 1)


@lru_cache(16)
def _answers(green: Hand, red: Hand, bar: str, numbers: Numbers) -> Counter[Exact]:
    """How often each answer can be set."""
    signs = [face for face in bar.split() if face in SIGNS]
    return Counter(
        problem.answer
        for card in set(red)
        for sign in signs
        for problem in Creating(card, sign, green, numbers=numbers).problems
    )


@lru_cache(16)
def _ease(green: Hand, ways: solver.Ways) -> Counter[Exact]:
    """For each answer, how many of SAMPLES random threes of cards can make it."""
    chance = Chance("ease")
    threes = [tuple(sorted(chance.pick(green) for _ in range(MOST_CARDS))) for _ in range(SAMPLES)]
    return Counter(value for three in threes for value in solver.values(three, ways))
