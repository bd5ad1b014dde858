"""The exact odds of a duel, and the tree that explains them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ...arithmetic import drawing, pictures
from ...arithmetic.line import signed
from ...arithmetic.pictures import Picture
from ...play.game import Json
from .. import duel
from ..cards import Card, card_number, read_table
from . import counting
from . import wording as words

CardDice = Mapping[Any, str] | None


@dataclass(frozen=True, repr=False)
class Odds:
    """What one throw gives `card` against `other`."""

    card: Card
    other: Card

    @property
    def win(self) -> Fraction:
        return self._share(counting.ends(self.card, self.other).win)

    @property
    def tie(self) -> Fraction:
        return self._share(counting.ends(self.card, self.other).tie)

    @property
    def lose(self) -> Fraction:
        return self._share(counting.ends(self.card, self.other).lose)

    @property
    def win_after_ties(self) -> Fraction:
        """The chance of winning once ties are played again."""
        win, _, lose = counting.ends(self.card, self.other)
        return Fraction(win, win + lose)

    def _share(self, rolls: int) -> Fraction:
        return Fraction(rolls, sum(counting.ends(self.card, self.other)))

    def branches(self, name: str, other_name: str) -> list[Json]:
        """The tree as JSON. Each leaf's `side` is 0 for a win, 1 for a loss and None for a tie."""
        labels = {0: words.WINS.format(name=name), None: words.TIE}
        labels[1] = words.WINS.format(name=other_name)
        shares = {0: self.win, None: self.tie, 1: self.lose}
        cards = self.card, self.other
        side = duel.escaper(cards)
        if side is None or (out := chance_of_escape(cards[side])) == 1:
            return [branch(labels[end], end, share) for end, share in shares.items()]
        who = (name, other_name)[side]
        shares[1 - side] -= 1 - out
        stuck = branch(words.STUCK.format(name=who, other=labels[1 - side]), 1 - side, 1 - out)
        if not out:
            return [stuck]
        twigs = [
            branch(labels[end], end, share, words.product(out, share / out))
            for end, share in shares.items()
        ]
        escaped = {**branch(words.GETS_OUT.format(name=who), None, out), "branches": twigs}
        return [stuck, escaped]

    def explain(self) -> Picture:
        """The duel as a tree, with a chance on each branch."""
        name, other_name = words.sides(self.card, self.other)
        branches = self.branches(name, other_name)
        lines = [words.TREE, words.after_ties(name, self.win, self.lose)]
        title = words.TREE_TITLE.format(card=self.card, other=self.other)
        return Picture(title, lines, pictures.tree(branches))

    def __repr__(self) -> str:
        return f"<{words.odds(self.card, self.other, self.win, self.tie, self.lose)}>"

    def _repr_html_(self) -> str:
        name, _ = words.sides(self.card, self.other)
        shares = (self.win, self.tie, self.lose)
        rows = [
            (label, share, words.chance(share), paint)
            for label, share, paint in zip(words.ENDS, shares, pictures.ENDS, strict=True)
        ]
        return drawing.card(
            drawing.line(words.AGAINST.format(card=self.card, other=self.other)),
            pictures.bars(rows),
            drawing.paragraph(words.after_ties(name, self.win, self.lose)),
        )


def branch(label: str, side: int | None, share: Fraction, working: str | None = None) -> Json:
    """One line of a tree: its chance rounded, worked exactly, and as the length of a bar."""
    return {
        "label": label,
        "side": side,
        "chance": words.about(share),
        "working": signed(share) if working is None else working,
        "share": float(share),
        "branches": [],
    }


def chance_of_escape(card: Card) -> Fraction:
    good = sum(count for number, count in counting.landed(card, False).items() if number >= 0)
    return Fraction(good, counting.rolls(card.first))


def odds(card: int, other: int, card_dice: CardDice = None) -> Odds:
    """The chances that `card` has against `other`, as exact fractions.

    `.win`, `.tie` and `.lose` are for one throw, and `.win_after_ties` for the whole duel.
    `.explain()` draws them as a tree.
    """
    table = read_table(card_dice, [card_number("card", card), card_number("other", other)])
    counting.refuse_an_endless_tie(table[card], table[other])
    return Odds(table[card], table[other])
