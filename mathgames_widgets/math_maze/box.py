"""How many of each card a real box has, and the faces of its bar."""

from collections.abc import Mapping, Sequence

from ..arithmetic.expression import Exact
from ..errors import BadValue
from ..language.phrases import _
from ..play.box import BoxRow, Inventory
from ..storage.shapes import Json
from .options import Options

CARDS = range(1, 11)
MOST_ALIKE = 20
_DECKS = {
    "green": (_("How many of each green card"), _("Green {n}")),
    "red": (_("How many of each red card"), _("Red {n}")),
}


def rows(options: Options) -> list[BoxRow]:
    def counted(colour: str, deck: Sequence[Exact]) -> BoxRow:
        heading, label = _DECKS[colour]
        counts = {f"{colour} {n}": (label.fill(n=n), str(deck.count(n))) for n in CARDS}
        return BoxRow(heading, "number", counts)

    bar = BoxRow("", "text", {"bar": (_("The faces of the bar"), options.bar)})
    return [counted("green", options.green), counted("red", options.red), bar]


def read(written: Mapping[str, str]) -> Json:
    decks = {colour: _deck(colour, written) for colour in _DECKS}
    return {**decks, "bar": Options(bar=written["bar"]).bar}


def _deck(colour: str, written: Mapping[str, str]) -> list[int]:
    (heading, label), usual = _DECKS[colour], getattr(Options(), colour)
    deck = []
    for n in CARDS:
        count = written[f"{colour} {n}"].strip() or str(usual.count(n))
        if count not in map(str, range(MOST_ALIKE + 1)):
            says = _("{label}: type how many there are, from 0 to {most}.")
            raise BadValue(says.fill(label=label.fill(n=n), most=MOST_ALIKE))
        deck += [n] * int(count)
    if not deck:
        raise BadValue(_("{label}: they cannot all be 0.", label=heading))
    return deck


INVENTORY = Inventory(
    _(
        "Count your cards. On the bar, you can type * for × and / for ÷, and the word choice "
        "stands for Player’s Choice."
    ),
    rows,
    read,
)
