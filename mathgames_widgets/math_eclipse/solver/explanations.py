"""A move, a comparison, an escape and a card's landings, each with its picture."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from ...arguments import one_of, whole_number
from ...arithmetic import pictures
from ...arithmetic.expression import Number, compared, signed
from ...arithmetic.line import MAX_NUMBER, Jump
from ...arithmetic.pictures import Picture
from ...errors import BadValue
from ...language.phrases import Maths, Words, _, any_of, joined
from .. import counting
from ..cards import MAX_LISTED_FACES, Card, card_number, read_table
from ..versions import ORIGINAL, RIGHT, SIGNED, VERSIONS, direction_of
from . import wording as words
from .chances import CardDice, chance_of_escape


def move(start: int, amount: int, *, version: str = ORIGINAL) -> Picture:
    """`start + amount` on the number line, as a bridge through zero. `.value` is the landing.

    In the subtraction version it is `start − amount`, and in the signed one whichever goes right.
    """
    start, amount = _number("start", start), _number("amount", amount)
    direction = direction_of(one_of("version", version, VERSIONS))
    jump = Jump(start, amount, direction.sign_for(amount) if version == SIGNED else direction.sign)
    line = partial(_line_round, [start, jump.end], [jump.end], jump.bridge())
    return Picture(Maths(jump), [words.bridge(jump)], line, jump.end)


def compare(one: int, other: int) -> Picture:
    """Which of two numbers is greater, and why. `.value` is the greater."""
    pair = _number("one", one), _number("other", other)
    title = Maths(compared(*map(Number, pair)))
    return Picture(title, [words.greater(*pair)], partial(_line_round, pair, pair), max(pair))


def escape(card: int, card_dice: CardDice = None, *, version: str = ORIGINAL) -> Picture:
    """The rolls that get a card out, to 0 or past it. `.value` is their chance."""
    found = _card(card, card_dice, version)
    right = found.direction is RIGHT
    if found.is_out(card):
        side, cards = ("negatives", "−10 to −1") if right else ("positives", "1 to 10")
        raise BadValue(f"Card {found} is not in the {side}. Give a card from {cards}.")
    chance, rolls = chance_of_escape(found), counting.rolls(found.first)
    gridded = len(found.first) <= 2 and max(map(len, found.first)) <= MAX_LISTED_FACES
    says = _(
        "{card} needs {need} or more to reach 0. That is {rolls}, so the chance is {chance}.",
        card=found,
        need=abs(card),
        rolls=words.rolls_of(int(chance * rolls), rolls),
        chance=words.chance(chance),
    )
    bars = _("Each bar is a place to land. The good ones are 0 and up.")
    if not right:
        bars = _("Each bar is a place to land. The good ones are 0 and down.")
    lines = [joined(says, words.assumed(version)), words.GRID if gridded else bars]
    drawn = partial(_grid, found) if gridded else partial(_bars, counting.landed(found, False))
    return Picture(found.direction.can_get_out.fill(name=found), lines, drawn, chance)


def reaching(need: int, dice: int, title: Words, why: Words) -> Picture:
    """The rolls of ordinary dice that make `need` or more: an escape from that far below zero."""
    card = Card(-need, (tuple(range(1, 7)),) * dice)
    return Picture(title, [why, words.GRID], partial(_grid, card), chance_of_escape(card))


def landings(
    card: int, other: int | None = None, card_dice: CardDice = None, *, version: str = ORIGINAL
) -> Picture:
    """Where a card lands after step 1, or against `other`. `.value` maps numbers to chances."""
    found, ways = _ways(card, other, card_dice, version)
    rolls = sum(ways.values())
    chances = {number: Fraction(count, rolls) for number, count in ways.items()}
    likeliest = [number for number, count in ways.items() if count == max(ways.values())]
    title = _("Where {card} lands") if other is None else _("Where {card} lands against {other}")
    low, high = min(ways), max(ways)
    says: Words = _("The lowest landing is {low}, and the highest is {high}.", low=low, high=high)
    if low == high:
        says = _("It always lands on {n}.", n=low)
    elif len(likeliest) <= 3:
        says = joined(says, _("It lands most often on {numbers}.", numbers=any_of(likeliest)))
    says = joined(says, words.assumed(version))
    return Picture(title.fill(card=found, other=other), [says], partial(_bars, ways), chances)


def generating_function(
    card: int, other: int | None = None, card_dice: CardDice = None, *, version: str = ORIGINAL
) -> Any:
    """A sympy expression in x. Expanded, its coefficient of x**n is the chance of landing on n."""
    found, __ = _ways(card, other, card_dice, version)
    import sympy  # it is slow to import

    x = sympy.Symbol("x")

    def rolled(dice: Sequence[Sequence[int]]) -> Any:
        sums = (sympy.Add(*(x**face for face in die)) for die in dice)
        return sympy.Mul(sympy.Rational(1, counting.rolls(tuple(map(tuple, dice)))), *sums)

    first = x**card * rolled(found.hops(found.first))
    if other is None or not found.must_escape(Card(other, ())):
        return first
    terms = sympy.Add.make_args(sympy.expand(first))
    stuck = [term for term in terms if not found.is_out(term.as_coeff_exponent(x)[1])]
    out = [term for term in terms if term not in stuck]
    return sympy.Add(*stuck) + sympy.Add(*out) * rolled(found.hops(found.second))


def _number(name: str, value: object) -> int:
    return whole_number(name, value, -MAX_NUMBER, MAX_NUMBER)


def _card(card: int, card_dice: CardDice, version: str) -> Card:
    return read_table(card_dice, [card_number("card", card)], version)[card]


def _ways(
    card: int, other: int | None, card_dice: CardDice, version: str
) -> tuple[Card, counting.Ways]:
    found = _card(card, card_dice, version)
    escaping = other is not None and found.must_escape(Card(card_number("other", other), ()))
    return found, counting.landed(found, escaping)


def _line_round(numbers: Sequence[int], tokens: Sequence[int], jumps: Sequence[Jump] = ()) -> str:
    return pictures.number_line(min(0, *numbers) - 1, max(0, *numbers) + 1, tokens, jumps)


def _grid(card: Card) -> str:
    def cell(total: int) -> pictures.Cell:
        if card.is_out(card.number + total * card.direction.step):
            return Maths(f"{total} ✓"), pictures.WARM, pictures.INK
        return Maths(total), pictures.COLD, pictures.INK

    *down, across = (tuple(map(abs, die)) for die in card.first)
    rows = [(Maths(face), face) for die in down for face in die] or [(Maths(""), 0)]
    cells = [(label, [cell(face + each) for each in across]) for label, face in rows]
    return pictures.grid("+" if down else "", map(Maths, across), cells, size=18)


def _bars(ways: counting.Ways) -> str:
    rolls = sum(ways.values())
    rows = [
        (
            Maths(signed(number)),
            Fraction(count, rolls),
            words.rolls_of(count, rolls),
            pictures.BLUE if number < 0 else pictures.ORANGE,
        )
        for number, count in ways.items()
    ]
    return pictures.bars(rows, Fraction(max(ways.values()), rolls))
