"""Python's own arithmetic, and changes that a teacher might make to each lesson."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

SIGNS = str.maketrans("−×÷⁄", "-*//")


@cache
def worth(text):
    """None after dividing by zero."""
    try:
        return eval(re.sub(r"\d+", r"F(\g<0>)", text.translate(SIGNS)), {"F": Fraction})
    except ZeroDivisionError:
        return None


def holds(statement):
    left, relation, right = re.split("([=<>])", statement)
    return relation == "=><"[_sign(worth(left.strip()) - worth(right.strip()))]


def lead(card, other):
    """Above zero if the card wins more duels than it loses."""
    mine, theirs = _ends(card, other), _ends(other, card)
    return sum(mine[a] * theirs[b] * _sign(a - b) for a, b in product(mine, theirs))


def _ends(card, other):
    again = (1 if card >= -5 else 2) * (card < 0 < other)
    rolls = product(range(1, 7), repeat=2 + again)
    return Counter(card + a + b + sum(more) * (card + a + b >= 0) for a, b, *more in rolls)


def _sign(number):
    return (number > 0) - (number < 0)


def _some(chance, count, low, high):
    return " ".join(map(str, chance.sample(range(low, high + 1), count)))


def _dice(count, *signs):
    return lambda chance: {"dice": f"{_some(chance, count, 0, 9)} {chance.choice(signs)}"}


def _cards(count, highest):
    return lambda chance: {
        "cards": _some(chance, count, 1, 10),
        "target": _some(chance, 1, 1, highest),
    }


def _duel(chance):
    rolls = " ".join(str(chance.randint(1, 6)) for _ in range(4))
    return {"cards": f"{chance.randint(-10, -3)} {chance.randint(-10, -3)}", "rolls": rolls}


def _positive_duel(*dice):
    return lambda chance: {
        "cards": f"{chance.randint(1, 10)} {chance.randint(1, 10)}",
        "rolls": " ".join(chance.choice(die.split()) for die in dice * 2),
    }


def _among(deck, **counts):
    return lambda chance: {
        name: " ".join(chance.sample(deck.split(), count)) for name, count in counts.items()
    }


SIGNED = "-5 -4 -3 -2 -1 1 2 3 4 5"
FRACTIONS = "1 2 3 1/2 1/3 2/3 1/4 3/4 1/6 5/6"
CHANGES = {
    "what-equals-means": _dice(4, "+ +", "+ +", "+ −"),
    "tens-and-ones": _dice(5, "+", "+", "−"),
    "greater-and-less": _dice(3, "+", "−", "×", "+ +"),
    "which-sign-goes-first": _dice(5, "− ×", "+ ×", "+ ÷"),
    "fact-families": lambda chance: {
        "red_card": _some(chance, 1, 1, 10),
        "blue_hand": _some(chance, 4, 1, 10),
        "red_hand": _some(chance, 3, 1, 10),
    },
    "working-back": _cards(4, 70),
    "brackets": _cards(4, 70),
    "same-or-different": _cards(3, 12),
    "below-zero": _duel,
    "across-zero": _duel,
    "taking-away": _positive_duel("1 2 3 4 5 6", "1 2 3 4 5 6"),
    "taking-away-a-negative": _positive_duel("-1 2 -3 4 -5 6", "1 -2 3 -4 5 -6"),
    "sign-of-a-product": _among(SIGNED, red_card=1, blue_hand=4, red_hand=5),
    "parts-of-parts": _among(FRACTIONS, red_card=1, blue_hand=3, red_hand=4),
    "adding-fractions": lambda chance: {
        **_among(FRACTIONS, cards=6)(chance),
        "target": chance.choice(["5/6", "3/4", "7/12", "1/2", "11/12"]),
    },
    "two-steps-back": lambda chance: {
        **_among(SIGNED, cards=4)(chance),
        "target": _some(chance, 1, -25, 25),
    },
    "two-dice": lambda chance: {"card": _some(chance, 1, -10, -1)},
    "bigger-card": lambda chance: {"cards": _some(chance, 2, -10, 10)},
}
