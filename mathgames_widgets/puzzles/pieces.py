"""What a board can set out for a puzzle: dice and a rail, cards to build with, or a question."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from ..activity.scene import Labelled, labelled
from ..arithmetic.line import LineMarks
from ..language.phrases import Maths, Words, _, any_of, commas, joined


class Rail(TypedDict):
    """What lies on the rail by the referee's word, and which of its dice are at fault."""

    text: str
    tone: Literal["good", "nearly", "plain"]
    at_fault: Sequence[int]


class DicePieces(TypedDict):
    faces: Sequence[str]
    relation: str
    turned: str
    rail: Rail | None


class CardPiece(TypedDict):
    face: str
    text: str
    """How it is typed."""


class RedCard(TypedDict):
    """What a creator must use, with one of their own cards."""

    red: str
    sign: str
    turnable: bool
    keys: str
    """Those of the keypad, besides the digits."""


class CardPieces(TypedDict):
    task: Literal["look", "create", "solve", "discard"]
    cards: Sequence[CardPiece]
    results: Sequence[CardPiece]
    signs: Sequence[str]
    steps: Sequence[str]
    problem: RedCard | None
    laid: str
    """What lies on the rail to begin with."""
    fractional: bool
    """Whether 1/2, when typed, may name one card."""
    at_fault: Sequence[str]


class TokenLine(LineMarks):
    token: int | None


class QuestionPieces(TypedDict):
    """Rows of faces and a number line to look at, and a way to give a short answer."""

    rows: Sequence[Sequence[str]]
    line: TokenLine | None
    choices: Sequence[Labelled]
    keypad: str | None
    """Its keys besides the digits. With neither it nor choices, the line's token is moved."""


class Pieces(TypedDict, total=False):
    """Just one of these."""

    dice: DicePieces
    cards: CardPieces
    question: QuestionPieces


def question(
    *,
    rows: Sequence[Sequence[str]] = (),
    line: TokenLine | None = None,
    choices: Mapping[str, Words] | None = None,
    keypad: str | None = None,
) -> Pieces:
    offered = labelled(choices or {})
    return {"question": {"rows": rows, "line": line, "choices": offered, "keypad": keypad}}


def rolled(faces: Sequence[str]) -> Words:
    return _("The dice show {faces}.", faces=commas(map(Maths, faces)))


def held(cards: CardPieces) -> Words:
    faces = (Maths(each["face"]) for each in (*cards["results"], *cards["cards"]))
    return _("You have {faces}.", faces=commas(faces))


def told(pieces: Pieces) -> Words:
    """The pieces in words, for a child who cannot see them."""
    if dice := pieces.get("dice"):
        return rolled([*dice["faces"], dice["relation"]])
    if cards := pieces.get("cards"):
        return Maths(f"{cards['laid']}.") if cards["laid"] else held(cards)
    asked = pieces["question"]
    # Beside a number line the faces are dice, and the prompt has named them.
    rows = [] if asked["line"] else [Maths(f"{' '.join(row)}.") for row in asked["rows"]]
    labels = [each["label"] for each in asked["choices"]]
    return joined(*rows, _("Choose {choices}.", choices=any_of(labels)) if labels else "")
