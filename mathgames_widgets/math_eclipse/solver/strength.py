"""Every card against every card."""

from fractions import Fraction
from functools import partial

from ...arguments import one_of
from ...arithmetic import pictures
from ...arithmetic.expression import signed
from ...arithmetic.pictures import Picture
from ...language.phrases import Maths, _
from .. import counting
from ..cards import DECKS, read_table
from ..versions import ORIGINAL, direction_of
from . import wording as words
from .chances import CardDice, Odds


def odds_map(cards: str = "all", card_dice: CardDice = None, *, version: str = ORIGINAL) -> Picture:
    """A map of all the duels. `.value[card, other]` is the chance of winning, ties replayed."""
    wins = _wins(cards, card_dice, version)
    deck = DECKS[cards]

    def cell(share: Fraction) -> pictures.Cell:
        return Maths(words.in_100(share)), *pictures.shade(share)

    rows = [(Maths(signed(card)), [cell(wins[card, other]) for other in deck]) for card in deck]
    drawn = partial(pictures.grid, "%", [label for label, __ in rows], rows, size=12)
    lines = [
        _("Find your card down the side, and the other card along the top."),
        _("The box says about how many duels in 100 you win. Blue is good for you."),
        *filter(None, [words.assumed(version)]),
    ]
    return Picture(_("Every card against every card"), lines, drawn, wins)


def ranking(cards: str = "all", card_dice: CardDice = None, *, version: str = ORIGINAL) -> Picture:
    """The cards, strongest first. `.value` maps each to its chance against an unknown card."""
    wins = _wins(cards, card_dice, version)
    deck, step = DECKS[cards], direction_of(version).step
    means = {card: sum(wins[card, other] for other in deck) / Fraction(len(deck)) for card in deck}
    ranked = dict(sorted(means.items(), key=lambda item: (-item[1], -step * item[0])))
    rows = [
        (
            Maths(signed(card)),
            share,
            words.percent(share),
            pictures.BLUE if card < 0 else pictures.ORANGE,
        )
        for card, share in ranked.items()
    ]
    upsets = [(low, high) for low in deck for high in deck if step * low < 0 < step * high]
    upsets = [(low, high) for low, high in upsets if means[low] > means[high]]
    upset = _("Look: {low} is a stronger card than {high}. Can you see why?")
    lines = [
        _("Each bar is how often the card wins against a card picked by luck."),
        *filter(None, [words.assumed(version)]),
        *(upset.fill(low=low, high=high) for low, high in sorted(upsets, reverse=step < 0)[-1:]),
    ]
    return Picture(_("The cards, strongest first"), lines, partial(pictures.bars, rows), ranked)


def _wins(cards: str, card_dice: CardDice, version: str) -> dict[tuple[int, int], Fraction]:
    deck = DECKS[one_of("cards", cards, list(DECKS))]
    table = read_table(card_dice, deck, version)
    counting.refuse_endless_ties(table[card] for card in deck)
    return {(a, b): Odds(table[a], table[b]).win_after_ties for a in deck for b in deck}
