"""The printed rules, followed roll by roll. It shares nothing with the solver."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations, product

D6 = (1, 2, 3, 4, 5, 6)


def our_dice(card):
    return [D6, D6], [D6] * (0 if card > 0 else 1 if card > -6 else 2)


def totals(dice):
    """Each total of the dice, with its chance."""
    return _totals(tuple(map(tuple, dice)))


@cache
def _totals(dice):
    rolls = list(product(*dice))
    return [(total, Fraction(n, len(rolls))) for total, n in Counter(map(sum, rolls)).items()]


def odds(card, other, dice=our_dice):
    """The chances of a win, a tie and a loss."""
    if other < 0 < card:
        return odds(other, card, dice)[::-1]
    (first, second), theirs = dice(card), totals(dice(other)[0])
    mixed = card < 0 < other
    seconds = totals(second if mixed else [])
    ends = [Fraction(0)] * 3
    for step, chance in totals(first):
        if mixed and card + step < 0:
            ends[2] += chance
            continue
        for (more, second_chance), (roll, their_chance) in product(seconds, theirs):
            lead = card + step + more - other - roll
            ends[0 if lead > 0 else 1 if lead == 0 else 2] += chance * second_chance * their_chance
    return tuple(ends)


def subtraction_odds(card, other):
    """Tokens go left, the lower wins, and a positive card must first get down to 0."""
    if card < 0 < other:
        return subtraction_odds(other, card)[::-1]
    mixed, ends = other < 0 < card, [Fraction(0)] * 3
    seconds = totals([D6] * (0 if not mixed else 1 if card < 6 else 2))
    for (step, a), (more, b), (roll, c) in product(totals([D6, D6]), seconds, totals([D6, D6])):
        mine, theirs = card - step - more, other - roll
        stuck = mixed and card - step > 0
        ends[2 if stuck or mine > theirs else 1 if mine == theirs else 0] += a * b * c
    return tuple(ends)


SIGNED_DICE = [(-1, 2, -3, 4, -5, 6), (1, -2, 3, -4, 5, -6)] * 2


@cache
def furthest(start, dice):
    """For each roll of so many signed dice, the best of every way to add and subtract them."""
    return Counter(
        max(start + sum(moves) for moves in product(*((face, -face) for face in roll)))
        for roll in product(*SIGNED_DICE[:dice])
    )


def signed_odds(card, other):
    if other < 0 < card:
        return signed_odds(other, card)[::-1]
    mixed, ends = card < 0 < other, [0] * 3
    more = len(our_dice(card)[1]) if mixed else 0
    for (step, a), (theirs, b) in product(furthest(card, 2).items(), furthest(other, 2).items()):
        for mine, c in furthest(step, more).items():
            stuck = mixed and step < 0
            ends[2 if stuck or mine < theirs else 1 if mine == theirs else 0] += a * b * c
    return tuple(Fraction(each, sum(ends)) for each in ends)


@cache
def beats(card, other):
    win, _, lose = odds(card, other)
    return win / (win + lose)


def game(one, other):
    """The first player's chance from these (deck, wins), by trying every order of every shuffle."""
    deals = list(product(permutations(one[0]), permutations(other[0])))
    return sum(_ordered(a, tuple(one[1]), b, tuple(other[1])) for a, b in deals) / len(deals)


@cache
def _ordered(deck, wins, other_deck, other_wins):
    if not deck + wins or not other_deck + other_wins:
        return Fraction(bool(deck + wins))
    if not deck:
        orders = list(permutations(wins))
        return sum(_ordered(order, (), other_deck, other_wins) for order in orders) / len(orders)
    if not other_deck:
        orders = list(permutations(other_wins))
        return sum(_ordered(deck, wins, order, ()) for order in orders) / len(orders)
    chance = beats(deck[0], other_deck[0])
    won = _ordered(deck[1:], wins + deck[:1], other_deck[1:], other_wins)
    lost = _ordered(deck[1:], wins, other_deck[1:], other_wins + other_deck[:1])
    return chance * won + (1 - chance) * lost
