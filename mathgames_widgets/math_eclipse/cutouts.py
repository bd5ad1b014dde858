"""Math Eclipse on paper: each player's cards, dice, token and mat."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_

from ..arithmetic.expression import signed
from ..language.phrases import Maths, _, joined
from ..paper import kits, things
from ..paper.pages import Paper
from ..paper.sketch import BLACK, CENTRE, RIGHT, WHITE, Figure, Sketch
from . import wording
from .cards import Card, Die
from .options import Options
from .versions import SIGNED

OURS = wording.TITLES
ORDINARY = (1, 2, 3, 4, 5, 6)


def parts(paper: Paper, options: Options) -> Iterator[kits.Part]:
    rolled = (Counter(card.first + card.second) for card in options.deck)
    dice = list(reduce(or_, rolled).elements())
    fold = kits.how_to_make(dice)
    if set(dice) == {ORDINARY}:
        fold = joined(fold, _("Ordinary dice will do too."))
    letters = _letters(dice)
    nets = [_die(die, letters.get(die, "")) for die in dice]
    for n in (1, 2):
        cards = [_card(card, n, letters) for card in options.deck]
        yield from kits.to_cut(_("Player {n}: cards", n=n), kits.CUT, cards, kits.CARD, paper)
        pieces = [*nets, _token(n)]
        yield from kits.to_cut(_("Player {n}: dice and token", n=n), fold, pieces, kits.NET, paper)
        yield kits.Part(_("Player {n}: mat", n=n), _mat(options, paper.turned), paper.turned)


def _letters(dice: Sequence[Die]) -> dict[Die, str]:
    """Where the dice differ in more than their signs, a letter ties each to its cards."""
    kinds = dict.fromkeys(dice)
    if len({tuple(map(abs, die)) for die in kinds}) == 1:
        return {}
    return {die: f"{chr(ord('A') + n % 26)}{n // 26 or ''}" for n, die in enumerate(kinds)}


def _die(die: Die, letter: str) -> Sketch:
    sketch = kits.die(die if set(die) <= set(ORDINARY) else list(map(signed, die)))
    if letter:  # inside the outline, so that it is not cut off
        x, y = (2.5, kits.SIDE + 2.5) if kits.is_cube(die) else (2 * kits.SIDE, 1.5 * kits.SIDE)
        sketch.circle(x, y, 2.2, fill=BLACK)
        sketch.text(x, y, letter, 9, CENTRE, bold=True, ink=WHITE, room=3.6)
    return sketch


def _card(card: Card, player: int, letters: Mapping[Die, str]) -> Sketch:
    """A negative card has a dark moon, and a positive one a sun. Under it are the dice to roll."""
    sketch, (wide, high) = kits.blank_card(), kits.CARD
    x, y, dark = wide / 2, 18, card.number < 0
    sketch.box(2.5, 2.5, wide - 5, high - 5, 3)
    sketch.circle(x, y, 10, fill=BLACK if dark else WHITE)
    for ray in range(0 if dark else 16):
        sketch.line(*(kits.round_from(x, y, radius, ray / 16) for radius in (11.2, 13)))
    if dark:
        sketch.text(x, y, Maths(card), 26, CENTRE, bold=True, ink=WHITE, room=17)
    else:
        things.face(sketch, x, y, str(card), 26, 17)
    for step, dice in enumerate(card.steps):
        top = 39.5 - 4 * len(card.steps) + 7.5 * step
        apart = min(6.8, (13.6 if card.second else 28) / len(dice))
        left = 19 if card.second else x - apart * len(dice) / 2 + 0.6
        if card.second:
            sketch.text(5.5, top + 2.8, _("Step {n}", n=step + 1), 8, room=12.5)
        for place, die in enumerate(dice):
            shows = letters.get(die, "±" if card.version == SIGNED else "?")
            things.die(sketch, left + apart * place, top, apart * 5.6 / 6.8, shows)
    sketch.text(x, high - 5.2, _("Player {n}", n=player), 6, CENTRE, room=wide - 8)
    return sketch


def _token(player: int) -> Sketch:
    """It points, so that it covers no number on the line."""
    sketch = Figure()
    sketch.line((0, 0), (16, 0), (16, 16), (8, 28), (0, 16), (0, 0))
    sketch.circle(8, 8.5, 6, fill=BLACK)
    sketch.text(8, 8.5, Maths(player), 18, CENTRE, bold=True, ink=WHITE)
    return sketch


def _mat(options: Options, paper: Paper) -> Sketch:
    sketch, (low, high) = Sketch(), options.line
    things.number_line(sketch, 0, 30, paper.across, {"low": low, "high": high, "arcs": []}, 12)
    ends = Figure()
    ends.text(0, 0, _("← lower"), 9)
    ends.text(paper.across, 0, _("higher →"), 9, RIGHT)
    sketch.put(ends, 0, 43, wide=paper.across)
    piles = (_("Deck"), _("Card in play"), _("Wins"), _("Losses"))
    step = (paper.across - kits.PLACE[0]) / (len(piles) - 1)
    for place, label in enumerate(piles):
        kits.card_place(sketch, place * step, 52, label)
    top = 58 + kits.PLACE[1]
    kits.rules(sketch, 0, top, paper.across, wording.rules(options), paper.down - top)
    return sketch
