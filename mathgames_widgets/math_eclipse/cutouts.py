"""Math Eclipse on paper: each player's cards, dice, token and mat."""

from collections.abc import Iterator

from ..arithmetic.expression import signed
from ..language.phrases import Maths, _, joined
from ..paper import kits, things
from ..paper.pages import Paper
from ..paper.sketch import BLACK, CENTRE, RIGHT, WHITE, Sketch
from . import wording
from .cards import Card
from .options import Options
from .versions import ORIGINAL, SIGNED

OURS = wording.TITLES


def parts(paper: Paper, version: str = ORIGINAL) -> Iterator[kits.Part]:
    options = Options(version=version)
    dice = max((card.first + card.second for card in options.deck), key=len)
    fold = joined(kits.FOLD, _("Ordinary dice will do too."))
    nets = list(map(kits.net, dice))
    if version == SIGNED:
        fold, nets = kits.FOLD, [kits.net(list(map(signed, die))) for die in dice]
    for n in (1, 2):
        cards = [_card(card, n) for card in options.deck]
        yield from kits.to_cut(_("Player {n}: cards", n=n), kits.CUT, cards, kits.CARD, paper)
        pieces = [*nets, _token(n)]
        yield from kits.to_cut(_("Player {n}: dice and token", n=n), fold, pieces, kits.NET, paper)
        yield kits.Part(_("Player {n}: mat", n=n), _mat(options, paper.turned), paper.turned)


def _card(card: Card, player: int) -> Sketch:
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
    steps = list(filter(None, (card.first, card.second)))
    for step, dice in enumerate(steps):
        top = 39.5 - 4 * len(steps) + 7.5 * step
        left = 19 if card.second else x - 3.4 * len(dice) + 0.6
        if card.second:
            sketch.text(5.5, top + 2.8, _("Step {n}", n=step + 1), 8)
        for place in range(len(dice)):
            things.die(sketch, left + 6.8 * place, top, 5.6, "±" if card.version == SIGNED else "?")
    sketch.text(x, high - 5.2, _("Player {n}", n=player), 6, CENTRE)
    return sketch


def _token(player: int) -> Sketch:
    """It points, so that it covers no number on the line."""
    sketch = Sketch()
    sketch.line((0, 0), (16, 0), (16, 16), (8, 28), (0, 16), (0, 0))
    sketch.circle(8, 8.5, 6, fill=BLACK)
    sketch.text(8, 8.5, Maths(player), 18, CENTRE, bold=True, ink=WHITE)
    return sketch


def _mat(options: Options, paper: Paper) -> Sketch:
    sketch, (low, high) = Sketch(), options.line
    things.number_line(sketch, 0, 30, paper.across, {"low": low, "high": high, "arcs": []}, 12)
    sketch.text(0, 43, _("← lower"), 9)
    sketch.text(paper.across, 43, _("higher →"), 9, RIGHT)
    piles = (_("Deck"), _("Card in play"), _("Wins"), _("Losses"))
    step = (paper.across - kits.PLACE[0]) / (len(piles) - 1)
    for place, label in enumerate(piles):
        kits.card_place(sketch, place * step, 52, label)
    kits.rules(sketch, 0, 58 + kits.PLACE[1], paper.across, wording.rules(options))
    return sketch
