"""One puzzle's part of a scene, in Practice, a quiz or homework."""

from ..activity import scene
from ..arithmetic.wording import listed
from ..math_maze import building
from ..minus_plusus.wording import rolled
from ..play import wording as shared
from ..play.game import Json, Move
from . import hints, wording
from .progress import Go


def pieces(go: Go, felt: Json) -> Json:
    """`felt` is what `Puzzle.felt` gives. `web/practice/types.d.ts` has the same shape."""
    return {
        "open": not go.done,
        "typed": go.typed,
        "misses": go.misses,
        "answer": scene.action(shared.CHECK, Move(0, "answer")),
        **dict.fromkeys(("dice", "cards", "question")),
        **felt,
    }


def actions(go: Go, felt: Json, *, helps: bool, skip: str = "") -> list[Json]:
    """The buttons while an answer is awaited. `skip` labels the one that gives up, if any."""
    offered = [scene.action(shared.START_AGAIN, Move(0, "start_again"))] if go.steps else []
    offered += [scene.action(skip, Move(0, "skip"))] if skip else []
    offered += hints.offer(0, helps)
    if felt.get("question", {}).get("choices"):  # tapping one is the answer
        return offered
    return [*offered, scene.action(shared.CHECK, Move(0, "answer"), main=True, fill=True)]


def solution(go: Go, *, stepped: bool = True) -> Json:
    ladder = go.puzzle.ladder("", ())
    return scene.note("plain", ladder.solution, ladder.working, stepped=stepped)


def told(felt: Json) -> str:
    """The pieces in words, for a child who cannot see them."""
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
