"""The faces that lie on the table."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..arguments import shown
from ..arithmetic.expression import RANK, RELATIONS, TURNED
from ..arithmetic.symbols import DIGITS, unparted
from ..errors import BadType, BadValue, Unreadable
from ..puzzles.pieces import DicePieces, Rail

MAX_DICE = 10


@dataclass(frozen=True)
class Roll:
    faces: str
    """The digits and signs, one character each, in the order they fell."""
    relation: str = "="

    @property
    def digits(self) -> str:
        return "".join(sorted(face for face in self.faces if face in DIGITS))

    @property
    def signs(self) -> str:
        return "".join(sorted(face for face in self.faces if face in RANK))

    def pieces(self, rail: Rail | None = None) -> DicePieces:
        relation = self.relation
        return {
            "faces": list(self.faces),
            "relation": relation,
            "turned": TURNED[relation],
            "rail": rail,
        }

    def __str__(self) -> str:
        return " ".join(self.faces + self.relation)


def read_faces(faces: object) -> str:
    """Faces given as text or as a list, one character each."""
    example = 'such as "1 2 3 4 5 6 7 + ×"'
    if isinstance(faces, bytes) or not isinstance(faces, Sequence):
        raise BadType(f"Give the faces in quotes, {example}, not {shown(faces)}.")
    try:
        typed = faces if isinstance(faces, str) else ",".join(map(str, faces[:500]))
        # A space parts two faces, so "= <" is not the ≤ that it would be in a statement.
        read = unparted(re.sub(r"\s", ",", typed))
    except Unreadable as error:
        raise BadValue(f"These are not dice: {shown(faces)}. {error}") from None
    if re.search("[=<>]{3}", typed):
        raise BadValue(f"{shown(faces)} can be read in two ways. Put spaces between the faces.")
    if "(" in read or ")" in read:
        raise BadValue(f"No die shows a bracket. Give digits and signs, {example}.")
    if not read:
        raise BadValue(f"There are no faces in {shown(faces)}. Give digits and signs, {example}.")
    if not isinstance(faces, str) and len(read) != len(faces):
        raise BadValue(f"A face is one digit or one sign, and not all of {shown(faces)} are.")
    return read


def read_roll(roll: object) -> Roll:
    """Up to ten faces of any kind. The relation is = unless one is among them."""
    faces = read_faces(roll)
    if len(faces) > MAX_DICE:
        raise BadValue(f"A roll has at most {MAX_DICE} dice, and {shown(roll)} has {len(faces)}.")
    relations = [face for face in faces if face in RELATIONS]
    if len(relations) > 1:
        raise BadValue(f"A roll has just one of = < > ≤ ≥, and {shown(roll)} has {len(relations)}.")
    return Roll("".join(face for face in faces if face not in RELATIONS), *relations)
