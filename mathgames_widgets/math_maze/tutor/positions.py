"""What each lesson needs of its cards, and what it takes from them."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from typing import Any

from ...arithmetic.explanation import explain
from ...arithmetic.expression import Exact
from ...arithmetic.solutions import DRAWN
from ...language.phrases import _, listed
from ...lessons.position import Facts, Reader, need, read_numbers, some
from ..options import HAND, HIGHEST_CARD, MOST_CARDS, Options
from ..problems import Creating
from ..solver.search import solve

HIGHEST_TARGET = 1000


def fact_families(
    red_card: object = "8", blue_hand: object = "3 4 5 7", red_hand: object = "3 5 6 10"
) -> Facts:
    deck = Counter(map(int, Options().green))
    (red,) = read_numbers("red_card", red_card, 1, 1, max(deck))
    blues = read_numbers("blue_hand", blue_hand, range(2, HAND + 1), 1, max(deck))
    reds = read_numbers("red_hand", red_hand, range(2, HAND + 1), 1, max(deck))
    for card in Counter(blues + reds) - deck:
        need(False, _("The deck has only {n} of the green {card}.", n=deck[card], card=card))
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
    bare = [str(way).replace("(", "").replace(")", "") for way in found]
    for row in bare:
        says = _("{way} makes {target} with no brackets.", way=row, target=goal)
        need(explain(row).value != goal, says)
    guess = "{0} − ({1} − {2}) = {0} − {1} − {2}".format(*_to_take_twice(hand))
    return {"cards": hand, "target": goal, "bare": bare[:DRAWN], "guess": guess}


def same_or_different(cards: object = "2 4 6", target: object = "8") -> Facts:
    hand, goal, found = _solved(cards, target, MOST_CARDS, min_cards=MOST_CARDS)
    says = _("These cards make {target} in only one way, so there is nothing to compare.")
    need(len(found) > 1, says.fill(target=goal))
    a, b, c = _to_take_twice(hand)
    return {"cards": hand, "target": goal, "guess": (f"{a} − {b} − {c}", f"{a} − ({b} + {c})")}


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
}
