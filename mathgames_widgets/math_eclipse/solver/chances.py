"""The exact odds of a duel, and the tree that explains them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypedDict

from ...arithmetic import drawing, pictures
from ...arithmetic.expression import signed
from ...arithmetic.pictures import Picture
from ...language.phrases import Maths, Words, _, joined
from .. import counting, duel
from ..cards import Card, card_number, read_table
from ..versions import ORIGINAL
from . import wording as words

CardDice = Mapping[Any, str] | None


class Branch(TypedDict):
    """One line of a tree: its chance rounded, worked exactly, and as the length of a bar."""

    label: Words
    side: int | None
    """0 for a win, 1 for a loss, and None for a tie or a fork."""
    chance: Words
    working: Words
    share: float
    branches: list[Branch]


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
        win, __, lose = counting.ends(self.card, self.other)
        return Fraction(win, win + lose)

    def _share(self, rolls: int) -> Fraction:
        return Fraction(rolls, sum(counting.ends(self.card, self.other)))

    def branches(self, name: Words, other_name: Words) -> list[Branch]:
        """The tree, with a chance on each branch."""
        labels = {0: words.WINS.fill(name=name), None: words.TIE}
        labels[1] = words.WINS.fill(name=other_name)
        shares = {0: self.win, None: self.tie, 1: self.lose}
        cards = self.card, self.other
        side = duel.escaper(cards)
        if side is None or (out := chance_of_escape(cards[side])) == 1:
            return [branch(labels[end], end, share) for end, share in shares.items()]
        who = (name, other_name)[side]
        shares[1 - side] -= 1 - out
        stuck = branch(
            _("{name} is stuck, so {other}", name=who, other=labels[1 - side]), 1 - side, 1 - out
        )
        if not out:
            return [stuck]
        twigs = [
            branch(
                labels[end], end, share, f"{signed(out)} × {signed(share / out)} = {signed(share)}"
            )
            for end, share in shares.items()
        ]
        escaped: Branch = {
            **branch(self.card.direction.gets_out.fill(name=who), None, out),
            "branches": twigs,
        }
        return [stuck, escaped]

    def in_the_end(self, name: Words) -> Words:
        return joined(words.after_ties(name, self.win, self.lose), words.assumed(self.card.version))

    def explain(self) -> Picture:
        """The duel as a tree, with a chance on each branch."""
        name, other_name = self._sides()
        branches = self.branches(name, other_name)
        lines = [
            _("Follow a path, and multiply its chances. Add up the paths that end the same way."),
            self.in_the_end(name),
        ]
        title = _("The tree of {card} against {other}", card=self.card, other=self.other)
        return Picture(title, lines, lambda: _tree(branches))

    def _sides(self) -> tuple[Words, Words]:
        if self.card == self.other:
            return _("Your {card}", card=self.card), _("Their {card}", card=self.other)
        return _("Card {card}", card=self.card), _("Card {card}", card=self.other)

    def __repr__(self) -> str:
        return (
            f"<{self.card} against {self.other}: win {self.win}, tie {self.tie}, lose {self.lose}>"
        )

    def _repr_html_(self) -> str:
        name, __ = self._sides()
        labels, shares = (_("Win"), _("Tie"), _("Lose")), (self.win, self.tie, self.lose)
        rows = [
            (label, share, words.chance(share), paint)
            for label, share, paint in zip(labels, shares, pictures.ENDS, strict=True)
        ]
        return drawing.card(
            drawing.line(words.AGAINST.fill(card=self.card, other=self.other)),
            pictures.bars(rows),
            drawing.paragraph(self.in_the_end(name)),
        )


def branch(label: Words, side: int | None, share: Fraction, working: str | None = None) -> Branch:
    return {
        "label": label,
        "side": side,
        "chance": words.about(share),
        "working": Maths(signed(share) if working is None else working),
        "share": float(share),
        "branches": [],
    }


def _tree(branches: Sequence[Branch]) -> str:
    drawn = ""
    for each in branches:
        paint = {0: pictures.BLUE, 1: pictures.ORANGE, None: pictures.GREY}[each["side"]]
        label, chance, working = map(drawing.text, (each["label"], each["chance"], each["working"]))
        said = f"<b>{label}: {chance}</b> &nbsp; {working}"
        after = _tree(each["branches"]) if each["branches"] else pictures.bar(each["share"], paint)
        drawn += drawing.box(
            "padding-top:8px", f"──▸ {said}{drawing.box('margin-left:36px', after)}"
        )
    return drawing.box(f"border-left:2px solid {pictures.INK};margin-bottom:8px", drawn)


def chance_of_escape(card: Card) -> Fraction:
    good = sum(count for at, count in counting.landed(card, False).items() if card.is_out(at))
    return Fraction(good, counting.rolls(card.first))


def odds(card: int, other: int, card_dice: CardDice = None, *, version: str = ORIGINAL) -> Odds:
    """The chances that `card` has against `other`, as exact fractions.

    `.win`, `.tie` and `.lose` are for one throw, and `.win_after_ties` for the whole duel.
    `.explain()` draws them as a tree. `version` is "original", "subtraction" or "signed".
    """
    needed = card_number("card", card), card_number("other", other)
    table = read_table(card_dice, needed, version)
    counting.refuse_an_endless_tie(table[card], table[other])
    return Odds(table[card], table[other])
