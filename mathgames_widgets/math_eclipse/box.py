"""The dice that each of a real box's cards shows."""

from collections.abc import Mapping, Sequence

from ..language.phrases import Words, _
from ..play.box import BoxRow, Inventory
from ..storage.shapes import Json
from .cards import NEGATIVE, POSITIVE
from .options import Options


def rows(options: Options) -> list[BoxRow]:
    def row(heading: Words, numbers: Sequence[int]) -> BoxRow:
        cards = {n: options.table[n].text for n in numbers}
        return BoxRow(heading, "text", {str(n): (_("Card {n}", n=n), cards[n]) for n in numbers})

    return [row(_("Negative cards"), NEGATIVE), row(_("Positive cards"), POSITIVE)]


def read(written: Mapping[str, str]) -> Json:
    return {"card_dice": Options(card_dice=written).card_dice}


INVENTORY = Inventory(
    _(
        "Type the dice that each card shows. Two ordinary dice are 2d6, and a die with eight sides "
        "is d8. For other faces, list them, as in [0 0 1 1 2 2]. Join different dice with +, and "
        "put the word then between step 1 and step 2."
    ),
    rows,
    read,
)
