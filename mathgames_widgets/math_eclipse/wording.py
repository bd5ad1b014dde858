"""The sentences of Math Eclipse that are said in several places, and its rules in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..arithmetic.line import Jump
from ..language.phrases import Maths, Series, Words, _, joined, listed, ngettext
from . import duel
from .cards import Card, Dice, plain
from .duel import Throw
from .solver import wording as solver_wording
from .versions import ORIGINAL, SIGNED, SUBTRACTION, direction_of

if TYPE_CHECKING:
    from .options import Options

CARD_CHOICES = {
    "all": _("All: −10 to 10"),
    "positive": _("Only 1 to 10"),
    "negative": _("Only −10 to −1"),
}
LENGTH_CHOICES = {None: _("The whole game"), 5: _("Short: 5 duels"), 1: _("Just one duel")}
TOKEN_CHOICES = {True: _("We do"), False: _("They move by themselves")}
TITLES = {SUBTRACTION: _("Math Eclipse: subtraction"), SIGNED: _("Math Eclipse: signed dice")}

NAMES = (_("Blue"), _("Red"))
"""The two sides, where no players have named themselves."""
TIE = _("Tie")
ASK_GAME = _("Who will win the game?")

PROMPTS = {
    "flip": _("{name}, flip your card."),
    "place": _("{name}, put your token on your card’s number."),
    "roll": _("{name}, roll your dice."),
}
BOT_PROMPTS = {
    "flip": _("{name} flips a card…"),
    "roll": _("{name} rolls…"),
    "choose": _("{name} adds or subtracts…"),
}
SIGNS = {"+": _("Add {face}"), "−": _("Subtract {face}")}
HOW_TO_MOVE = _("Tap the line or drag your token. Then press Check.")

ONE_NUMBER = _("Type just one number, like −3 or 7.")


def rules(options: Options) -> list[Words]:
    direction = direction_of(options.version)
    choose = _(
        "Roll the dice on your card. Add or subtract each one, and move your token to match."
    )
    ours = _("This version is our own. It is not in the printed rules.")
    short = ngettext(
        "You play {n} duel. Win the most to win the game.",
        "You play {n} duels. Win the most to win the game.",
        options.duels or 0,
    )
    return [
        _("Flip your card. Your token goes on that number."),
        choose if options.version == SIGNED else direction.hop_rule,
        joined(direction.wins, _("If it is a tie, go back to your cards and roll again.")),
        *([direction.escape_rule] if options.cards == "all" else []),
        _("The winner keeps their own card. The loser’s card is out of the game."),
        _("When your deck is empty, your wins are shuffled into a new deck."),
        short if options.duels else _("If you have no cards left, you lose the game."),
        *([] if options.version == ORIGINAL else [ours]),
    ]


def card(shown: Card) -> Words:
    says = _("{card}, with {dice}, then {more}") if shown.second else _("{card}, with {dice}")
    return says.fill(card=shown, dice=_dice(shown.first), more=_dice(shown.second))


def dice(number: int) -> Words:
    return ngettext("{n} die", "{n} dice", number)


def _dice(rolled: Dice) -> Words:
    if all(plain(die) and len(die) == 6 for die in rolled):
        return dice(len(rolled))
    kinds = (_("1 to {n}", n=len(die)) if plain(die) else Series(die, " ") for die in rolled)
    return _("{dice} ({faces})", dice=dice(len(rolled)), faces=Series(kinds, "; "))


def stands(name: Words, number: int) -> Words:
    return _("{name} is on {number}.", name=name, number=number)


def moved(name: Words, throw: Throw) -> Words:
    rolled = _("{name} rolled {faces}.", name=name, faces=listed(throw.faces))
    if throw.version == SIGNED:
        return joined(rolled, *(Maths(f"{jump}.") for jump in throw.jumps))
    return joined(rolled, _worked(throw.jump))


def right_landing(throw: Throw) -> Words:
    if throw.version == SIGNED:
        return joined(_("Yes!"), Maths(f"{throw.jump}."), solver_wording.which_way(throw.jump))
    return joined(_("Yes!"), _worked(throw.jump))


def _worked(jump: Jump) -> Words:
    first, *rest = jump.bridge()
    if not rest:
        return Maths(f"{jump}.")
    says = _("{jump}: {hops} to reach 0, then {more} more.")
    return says.fill(jump=jump, hops=solver_wording.hops(first.amount), more=rest[0].amount)


def outcome(names: Sequence[Words], cards: Sequence[Card], throws: Sequence[Throw]) -> Words:
    winner, places = duel.leader(cards, throws), duel.places(cards, throws)
    if winner is None:
        return _("A tie! Both are on {n}. Roll again, from the same two cards.", n=places[0])
    direction = cards[0].direction
    stuck = direction.was_stuck.fill(name=names[1 - winner])
    why = stuck if duel.stuck(cards, throws) else solver_wording.ahead(direction, *places)
    return joined(_("{name} wins the duel!", name=names[winner]), why)
