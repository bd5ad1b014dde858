"""The sentences of Math Maze that are said in several places, and its rules in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..arithmetic.expression import Exact
from ..language.phrases import Maths, Series, Words, _, joined, listed, ngettext
from ..puzzles.verdict import Verdict
from .aim import Aim
from .versions import CHOICE, MOST_CARDS, ORIGINAL

if TYPE_CHECKING:
    from ..arithmetic.solutions import Solution
    from .options import Options

VERSION_CHOICES = {
    ORIGINAL: _("Original: 1 to 10"),
    "signed": _("Negatives (our own)"),
    "fractions": _("Fractions (our own)"),
}
_BADGES = {
    ORIGINAL: _("Draw pile {cards}"),
    "signed": _("Negative cards · Draw pile {cards}"),
    "fractions": _("Fraction cards · Draw pile {cards}"),
}
_ANSWERS = {
    ORIGINAL: _(
        "Say its answer. It must be a whole number, 1 or more. If no card works, draw a card."
    ),
    "signed": _(
        "Say its answer. It must be whole, and may be 0 or less. If no card works, draw a card."
    ),
    "fractions": _("Say its answer. It must be more than 0. If no card works, draw a card."),
}
BARS = {"standard": _("+ − × ÷ and Player's Choice"), "beginners": _("Beginners: + and −")}
HAND_CHOICES = {False: _("Hidden"), True: _("Open, for teaching")}
FACES: dict[str, Words] = {
    "": "",
    "+": _("add"),
    "−": _("subtract"),
    "×": _("multiply"),
    "÷": _("divide"),
    CHOICE: _("choice"),
}


PROMPTS = {
    "roll": _("{name}, roll the bar."),
    "create": _("{name}, pick a card. What does it make?"),
    "solve": _("{name}, make {target} with {so_many}."),
    "review": _("{name}, look at your cards. Then press Done."),
    "discard": _("Player's Choice! {name}, throw away {cards}."),
}
BOT_PROMPTS = {
    "roll": _("{name} rolls next…"),
    "create": _("{name} is making a problem…"),
    "solve": _("{name} is trying to make {target}…"),
    "discard": _("Player's Choice! {name} throws away {cards}…"),
}
TIPS = {
    "create": _("Use the red card and one of yours."),
    "solve": _("Build it in one line, or tap = to go step by step."),
}
FREE_PLAY = _("Build a sum. Then tap = and say what it makes.")

NO_CARDS = _("Tap some cards first.")
NO_ANSWER = _("What does it make? Put your answer after =.")
IN_ONE_LINE = _("In one line, that is {expression}.")


PLACES = (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"))


def badge(version: str, pile: int) -> Words:
    return _BADGES[version].fill(cards=pile)


def cards(number: int) -> Words:
    return ngettext("{n:,} card", "{n:,} cards", number)


def cards_left(number: int) -> Words:
    return ngettext("{n} card left", "{n} cards left", number)


def so_many(fewest: int, most: int, hand: int = 0) -> Words:
    most = min(most, hand or most)
    if fewest == most:
        return _("all {n} cards", n=most) if most == hand > 1 else cards(most)
    says = _("up to {most} cards") if fewest == 1 else _("{fewest} to {most} cards")
    return says.fill(fewest=fewest, most=most)


def make(aim: Aim) -> Words:
    if aim.target is None:
        return FREE_PLAY
    limit = so_many(aim.min_cards, aim.max_cards, len(aim.hand))
    return _("Make {target} with {cards}.", target=aim.target, cards=limit)


def about(aim: Aim) -> Words:
    hand = Series([*aim.hand[:12], *["…"] * (len(aim.hand) > 12)], " ")
    return _("{target} from {hand}", target=aim.target or 0, hand=hand)


def made(verdict: Verdict, steps: Sequence[str]) -> Words:
    if verdict.points == 1:
        return _("the card {card} is the answer.", card=verdict.tree)
    if len(steps) > 1:
        each = Series(map(Maths, steps), _(", then "))
        return joined(_("{steps}.", steps=each), IN_ONE_LINE.fill(expression=verdict.tree))
    return _("{step}, with {cards}.", step=Maths(steps[0]), cards=cards(verdict.points))


def step(statement: str, result: Exact) -> Words:
    says = _("Yes, {statement}. Now you can use {result} like a card.")
    return says.fill(statement=Maths(statement), result=result)


def missing_card(card: Exact, held: int) -> Words:
    if held == 0:
        return _("You have no card {card}.", card=card)
    says = _("You have only {cards} with {card} on it. Use each card once.")
    return says.fill(cards=cards(held), card=card)


def only_signs(operations: str) -> Words:
    return _("Use only {signs} here.", signs=listed(map(Maths, operations)))


def happened(kind: str, name: Words, number: int) -> Words:
    if kind == "choice":
        says = _("{name} rolled Player's Choice. The next player throws cards away, and rolls.")
    elif kind == "discarded":
        says = _("{name} threw away {cards}.", cards=cards(number))
    elif kind == "gave_up" and number:
        says = _("{name} could not make it, and drew a card.")
    elif kind == "gave_up":
        says = _("{name} could not make it, but there is no card to draw.")
    elif number:
        says = _("{name} had no problem to make, and drew a card.")
    else:
        says = _("{name} had no problem to make, but there is no card to draw.")
    return says.fill(name=name)


def was_there(way: Solution, aim: Aim) -> Words:
    says = _("{expression} makes {target}, with {cards}.")
    return says.fill(expression=way.tree, target=aim.target or 0, cards=way.earns)


def rules(options: Options) -> list[Words]:
    order = (
        _("The red card comes first.") if options.red_first else _("Either card can come first.")
    )
    lines: list[Words] = [
        _("Be the first to have no cards."),
        joined(_("Roll the bar. Make a problem with the red card and one of yours."), order),
        _ANSWERS[options.version],
        _(
            "The next player makes that answer with {cards} and {signs}. More cards is better!",
            cards=so_many(options.min_cards, MOST_CARDS),
            signs=Maths(" ".join(options.operations)),
        ),
        _("If you make it, those cards go, and you roll next. If you cannot, draw a card."),
    ]
    choice = _("★ is Player's Choice: the next player throws away two cards, and rolls.")
    ours = _("This version is our own. It is not in the printed rules.")
    return [*lines, *[choice] * (CHOICE in options.bar), *[ours] * (options.version != ORIGINAL)]
