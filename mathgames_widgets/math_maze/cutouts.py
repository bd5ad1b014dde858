"""Math Maze on paper: its cards, spinners for the bar, and its mat."""

from collections.abc import Iterator

from ..arithmetic.expression import Exact, signed
from ..language.phrases import _, joined
from ..paper import kits, things
from ..paper.pages import Paper
from ..paper.sketch import CENTRE, Figure, Sketch
from . import wording
from .options import BARS, Options
from .versions import CHOICE, HAND, MOST_CARDS

OURS = {
    "signed": _("Math Maze with negative cards (our own version)"),
    "fractions": _("Math Maze with fraction cards (our own version)"),
}


def parts(paper: Paper, options: Options) -> Iterator[kits.Part]:
    deal = _("Deal {n} to each player. The rest are the draw pile.", n=HAND)
    turn_up = _("These go face down on the mat, with one turned up.")
    for name, use, deck, red in (
        (_("Green cards"), deal, options.green, False),
        (_("Red cards"), turn_up, options.red, True),
    ):
        cards = [_card(number, red) for number in deck]
        yield from kits.to_cut(name, joined(kits.CUT, use), cards, kits.CARD, paper)
    body, middle, each = Sketch(), paper.across / 2, (paper.down - kits.NOTE) / len(BARS)
    flick = _("To roll the bar, hold a paper clip at the centre with a pencil, and flick it.")
    note = joined(flick, _("★ is Player’s Choice."))
    body.paragraph(0, 0, note, 9, paper.across, high=kits.NOTE)
    titles = {"standard": _("The bar"), "beginners": _("The bar for beginners")}
    for place, (which, bar) in enumerate((BARS | {"standard": options.bar}).items()):
        top = kits.NOTE + place * each
        body.text(middle, top + 8, titles[which], 11, CENTRE, bold=True)
        body.put(kits.spinner(bar.replace(CHOICE, "★").split(), 45), middle, top + 59)
    yield kits.Part(_("Spinners"), body, paper)
    yield kits.Part(_("Mat"), _mat(options, paper.turned), paper.turned)


def _card(number: Exact, red: bool) -> Sketch:
    sketch, (wide, high) = kits.blank_card(), kits.CARD
    things.card(sketch, 3, 3, wide - 6, high - 6, signed(number), red)
    sketch.text(wide / 2, high - 9, _("RED") if red else _("GREEN"), 8, CENTRE, room=wide - 14)
    return sketch


def _mat(options: Options, paper: Paper) -> Sketch:
    sketch, (wide, high), green = Sketch(), kits.PLACE, _("Green card")
    right = paper.across - wide
    sketch.text(0, 2, _("The problem"), 11, bold=True)
    problem = Figure()
    kits.card_place(problem, 0, 7, _("Red card"))
    things.die(problem, wide + 5, high / 2 - 1, 16, things.GAP)
    problem.text(wide + 13, 7 + high / 2, _("Sign"), 9, CENTRE, room=14)
    kits.card_place(problem, wide + 26, 7, green)
    end = 2 * wide + 34 + problem.text(2 * wide + 34, 7 + high / 2, "= ?", 30, bold=True)
    sketch.put(problem, 0, 0, wide=end)
    kits.card_place(sketch, right - wide - 6, 7, _("Red pile"))
    kits.card_place(sketch, right, 7, _("Draw pile"))
    top = high + 25
    left = MOST_CARDS * (wide + 6) + 6
    sketch.text(0, top - 5, _("The next player’s way to make it"), 11, bold=True, room=left - 6)
    for place in range(MOST_CARDS):
        kits.card_place(sketch, place * (wide + 6), top, green)
    under = _("Used cards go under their pile. Turn up a new red card after each problem.")
    rules = [*wording.rules(options), under]
    kits.rules(sketch, left, top - 7.5, paper.across - left, rules, paper.down - top + 7.5)
    return sketch
