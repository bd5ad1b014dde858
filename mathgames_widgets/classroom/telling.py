"""A puzzle's pieces in words, for a child who cannot see them."""

from ..arithmetic.wording import listed
from ..math_maze import building
from ..minus_plusus.wording import rolled
from ..play.game import Json
from .practice import wording


def pieces(felt: Json) -> str:
    """`felt` is what `Puzzle.felt` gives."""
    if dice := felt.get("dice"):
        return rolled("".join(dice["faces"]) + dice["relation"])
    if cards := felt.get("cards"):
        return f"{cards['laid']}." if cards["laid"] else building.held(cards)
    asked = felt["question"]
    # Beside a number line the faces are dice, and the prompt has named them.
    said = [] if asked["line"] else [f"{' '.join(row)}." for row in asked["rows"]]
    if asked["choices"]:
        said.append(wording.CHOOSE.format(choices=listed(asked["choices"], "or")))
    return " ".join(said)
