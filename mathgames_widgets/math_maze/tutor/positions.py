"""What each lesson needs of its cards, and what it takes from them."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, permutations
from math import lcm
from typing import Any

from ...arithmetic.explanation import explain
from ...arithmetic.expression import (
    Exact,
    Expression,
    Number,
    Operation,
    Statement,
    bare,
    join,
    size,
)
from ...arithmetic.solutions import DRAWN
from ...language.phrases import _, any_of, listed
from ...lessons.demands import Facts, Reader, need, read_among, read_numbers, some
from ..options import HIGHEST_CARD
from ..problems import Creating, Problem
from ..solver.search import solve
from ..versions import HAND, MOST_CARDS, ORIGINAL, VERSIONS

HIGHEST_TARGET = 1000


def fact_families(
    red_card: object = "8", blue_hand: object = "3 4 5 7", red_hand: object = "3 5 6 10"
) -> Facts:
    red, blues, reds = _dealt(ORIGINAL, red_card, blue_hand, red_hand)
    made = some(
        Creating(red, "÷", blues).problems,
        _("None of Blue’s cards makes a ÷ problem with the red {red}.", red=red),
    )
    families = [(max(red, each.green), min(red, each.green), each.answer) for each in made]
    telling = some(
        (family for family in families if 1 not in family),
        _("Each ÷ problem that Blue can make has a 1 in it, so its family shows too little."),
    )
    answers = [answer for *__, answer in telling]
    need(
        any(solve(reds, answer, min_cards=2, operations="×÷") for answer in answers),
        _("Red’s cards cannot make {answers} with × or ÷.", answers=listed(answers)),
    )
    whole, part, __ = telling[0]
    return {
        "red_card": red,
        "hands": [blues, reds],
        "facts": [*dict.fromkeys(fact for family in families for fact in _facts(*family))],
        "answers": [*dict.fromkeys(each.answer for each in made)],
        "guess": f"□ ÷ {part} = {whole}",
    }


def working_back(cards: object = "2 5 6 7 9", target: object = "47") -> Facts:
    hand, goal, found = _solved(cards, target)
    says = _("Fewer than three of the cards make {target}, so none need be kept for last.")
    need(len(found[-1].cards) == MOST_CARDS, says.fill(target=goal))
    trios = permutations(sorted(set(hand) - {1}, reverse=True), 3)
    kept, few, near = some(
        (
            (c, sorted((a, b, c)), near)
            for a, b, c in trios
            if (near := a * b - c) != goal and len(solve((a, b, c), near)) == 1
        ),
        _("The guess needs three different cards above 1 that make a number in just one way."),
    )[0]
    return {"cards": hand, "target": goal, "guess": (few, near, kept)}


def brackets(cards: object = "2 3 4 7", target: object = "20") -> Facts:
    hand, goal, found = _solved(cards, target)
    rows = [str(way).replace("(", "").replace(")", "") for way in found]
    for row in rows:
        says = _("{way} makes {target} with no brackets.", way=row, target=goal)
        need(explain(row).value != goal, says)
    guess = "{0} − ({1} − {2}) = {0} − {1} − {2}".format(*_to_take_twice(hand))
    return {"cards": hand, "target": goal, "bare": rows[:DRAWN], "guess": guess}


def same_or_different(cards: object = "2 4 6", target: object = "8") -> Facts:
    hand, goal, found = _solved(cards, target, MOST_CARDS, min_cards=MOST_CARDS)
    says = _("These cards make {target} in only one way, so there is nothing to compare.")
    need(len(found) > 1, says.fill(target=goal))
    a, b, c = _to_take_twice(hand)
    return {"cards": hand, "target": goal, "guess": (f"{a} − {b} − {c}", f"{a} − ({b} + {c})")}


def sign_of_a_product(
    red_card: object = "-3", blue_hand: object = "-4 -2 2 5", red_hand: object = "-6 -5 -2 -1 3"
) -> Facts:
    red, blues, reds = _dealt("signed", red_card, blue_hand, red_hand)
    need(red < 0, _("The red card must be negative."))
    need(min(blues) < 0 < max(blues), _("Blue needs a negative card and a positive one."))
    return _multiplied(red, blues, reds, (-5, -4, -3, -2, -6, -7, -8))


def parts_of_parts(
    red_card: object = "1/2",
    blue_hand: object = "2 1/2 1/3 2/3",
    red_hand: object = "3 1/2 1/3 2/3 3/4",
) -> Facts:
    red, blues, reds = _dealt("fractions", red_card, blue_hand, red_hand)
    need(red < 1, _("The red card must be a fraction."))
    need(min(blues) < 1, _("Blue needs a card that is a fraction."))
    return _multiplied(red, blues, reds, (Fraction(3, 4), Fraction(3, 5)))


def adding_fractions(cards: object = "1/2 1/3 2/3 1/4 1/6", target: object = "5/6") -> Facts:
    hand = read_among("cards", cards, range(MOST_CARDS, HAND + 1), VERSIONS["fractions"].green)
    unlike = [(a, b) for a, b in combinations(hand, 2) if 1 != a.denominator != b.denominator != 1]
    sums = {a + b for a, b in unlike}
    need(len(sums) > 1, _("The cards need two different sums of fractions with unlike bottoms."))
    (goal,) = read_among("target", target, 1, sums)
    a, b = max(
        (pair for pair in unlike if sum(pair) != goal),
        key=lambda pair: (sum(pair) < 1, lcm(*(card.denominator for card in pair))),
    )
    return {"cards": hand, "target": goal, "guess": str(Problem(a, "+", b).sum)}


def two_steps_back(cards: object = "-3 2 5 7 9", target: object = "32") -> Facts:
    hand = read_among("cards", cards, range(MOST_CARDS, HAND + 1), VERSIONS["signed"].green)
    (goal,) = read_numbers("target", target, 1, -HIGHEST_TARGET, HIGHEST_TARGET)
    lines = filter(None, (_in_two_steps(way.tree) for way in solve(hand, goal, MOST_CARDS)))
    shown = (str(Statement(line, "=", Number(goal))) for line in lines)
    gaps = [re.sub(r"−?\d+", "□", line, count=1) for line in shown]
    says = _("The cards need two ways to make {target} that mix × or ÷ with + or −.", target=goal)
    need(len(gaps) > 1, says)
    *__, times, added = sorted(map(size, hand))
    times = min(max(times, 2), 4)
    guess = f"□ × {times} + {added} = {13 * times + added}"
    return {"cards": hand, "target": goal, "gaps": gaps[:DRAWN], "guess": guess}


def _in_two_steps(last: Expression) -> Expression | None:
    """Written so that its first card goes through both steps, if they are of different kinds."""
    if not isinstance(last, Operation):
        return None
    first, card = bare(last.left), bare(last.right)
    if last.sign in "+×" and isinstance(first, Number):
        first, card = card, first
    mixed = isinstance(first, Operation) and (first.sign in "+−") != (last.sign in "+−")
    return join(first, last.sign, card) if mixed else None


def _dealt(
    version: str, red_card: object, blue_hand: object, red_hand: object
) -> tuple[Exact, tuple[Exact, ...], tuple[Exact, ...]]:
    box = VERSIONS[version]
    (red,) = read_among("red_card", red_card, 1, box.red)
    blues = read_among("blue_hand", blue_hand, range(2, HAND + 1), box.green)
    reds = read_among("red_hand", red_hand, range(2, HAND + 1), box.green)
    for card in Counter(blues + reds) - Counter(box.green):
        need(False, _("The deck has only {n} of the green {card}.", n=box.green[card], card=card))
    return red, blues, reds


def _multiplied(
    red: Exact, blues: tuple[Exact, ...], reds: tuple[Exact, ...], others: Sequence[Exact]
) -> Facts:
    """Blue's × problems, Red's ways to their answers, and a guess with one of the other cards."""
    made = [Problem(red, "×", card) for card in sorted(set(blues), reverse=True)]
    answers = [each.answer for each in made]
    ways = some(
        filter(None, (solve(reds, answer, 2, 2, operations="×") for answer in answers)),
        _("No two of Red’s cards multiply to make {answers}.", answers=any_of(answers)),
    )
    other = next(card for card in others if card not in blues)
    return {
        "red_card": red,
        "hands": [blues, reds],
        "facts": [str(each.sum) for each in made],
        "ways": ways,
        "guess": (str(Problem(red, "×", other).sum), other),
    }


def _solved(
    cards: object, target: object, most: int = HAND, min_cards: int = 1
) -> tuple[tuple[int, ...], int, Sequence[Any]]:
    hand = read_numbers("cards", cards, range(MOST_CARDS, most + 1), 1, HIGHEST_CARD)
    (goal,) = read_numbers("target", target, 1, 1, HIGHEST_TARGET)
    says = _("No three of the cards {cards} make {target}.", cards=listed(hand), target=goal)
    return hand, goal, some(solve(hand, goal, min_cards), says)


def _facts(whole: Exact, a: Exact, b: Exact) -> list[str]:
    return [f"{a} × {b}", f"{b} × {a}", f"{whole} ÷ {a}", f"{whole} ÷ {b}"]


def _to_take_twice(hand: Sequence[int]) -> tuple[int, int, int]:
    """The greatest card and the two least. The first grows until taking both leaves something."""
    c, b, *__, a = sorted(hand)
    return max(a, b + c + 1), b, c


READERS: dict[str, Reader] = {
    "fact-families": fact_families,
    "working-back": working_back,
    "brackets": brackets,
    "same-or-different": same_or_different,
    "sign-of-a-product": sign_of_a_product,
    "adding-fractions": adding_fractions,
    "parts-of-parts": parts_of_parts,
    "two-steps-back": two_steps_back,
}
