"""What the dice and the rail draw: on the board, in a puzzle, or at the front of the class."""

from collections.abc import Sequence
from typing import Literal

from ..arithmetic.expression import TURNED
from ..play.game import Json
from .roll import Roll


def pieces(roll: Roll, laid: Json | None) -> Json:
    relation = roll.relation
    return {
        "faces": list(roll.faces),
        "relation": relation,
        "turned": TURNED[relation],
        "rail": laid,
    }


def rail(text: str, tone: Literal["good", "nearly", "plain"], at_fault: Sequence[int] = ()) -> Json:
    """What lies on the rail by the referee's word, and which of its dice are at fault."""
    return {"text": text, "tone": tone, "at_fault": at_fault}
