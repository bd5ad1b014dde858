"""Checks a statement against the dice and the rules."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from .. import arithmetic
from ..arguments import shown
from ..arithmetic.expression import RANK, RELATIONS, TURNED, Expression, Operation, Statement, Tree
from ..arithmetic.reader import build
from ..arithmetic.solutions import Solution
from ..arithmetic.symbols import read_symbols, unparted
from ..errors import BadType, Unreadable
from ..language.notation import FRACTION_BAR
from ..language.phrases import Maths, Words, _, joined, ngettext
from ..puzzles.verdict import Verdict
from ..puzzles.wording import BY_ZERO
from . import wording
from .options import Options, read_options
from .roll import Roll, read_roll


def check(statement: object, roll: object, version: str = "original", **options: Any) -> Verdict:
    """Whether a statement such as "12 + 3 = 15" is true and can be laid out from the roll.

    The result has `.ok`, `.points` and `.message`. Nothing that a pupil types makes it raise.
    """
    if not isinstance(statement, str | Solution | Statement):
        raise BadType(f'Give a statement in quotes, like "12 + 3 = 15", not {shown(statement)}.')
    return judge(str(statement), read_roll(roll), read_options(version, options))


def judge(text: str, roll: Roll, options: Options) -> Verdict:
    try:
        # Dice side by side make one number, however they are spaced.
        faces = unparted(text)
        symbols = read_symbols(text.replace(FRACTION_BAR, "÷"))
        dice = [die._replace(spaced=False) for die in symbols if die.face != ","]
        if not dice:
            raise Unreadable(_("Tap some dice first."))
        tree = build(dice)
        if not isinstance(tree, Statement):
            raise Unreadable(
                _(
                    "The {relation} die is missing. Put it between the two sides.",
                    relation=Maths(roll.relation),
                )
            )
    except Unreadable as error:
        return Verdict("unreadable", error.says)
    if (
        fault := _against_the_dice(faces, roll)
        or _untrue(faces, tree)
        or _too_plain(faces, tree, options)
    ):
        kind, message, places = fault
        verdict = Verdict(kind, message, tree, at_fault=tuple(places))
        if kind != "false":
            return verdict
        return replace(
            verdict, slip=arithmetic.likeliest(tree, True), nudge=wording.not_so(tree.relation)
        )
    dice_used = len(faces)
    worth = _("{dice} dice make {points}.", dice=dice_used, points=wording.points(dice_used))
    says = joined(_("Yes! {statement} is true.", statement=tree), worth)
    return Verdict("correct", says, tree, dice_used)


Breach = tuple[str, Words, list[int]]


def _places(pattern: str, faces: str) -> list[int]:
    return [place for match in re.finditer(pattern, faces) for place in range(*match.span())]


def _against_the_dice(faces: str, roll: Roll) -> Breach | None:
    if places := _places("[()]", faces):
        return "brackets", _("No die shows a bracket. Try it without."), places
    if places := _places(r"(?<!\d)−", faces):
        return "leading_minus", _("A − needs a number in front of it."), places
    spare = Counter(roll.faces + roll.relation + TURNED[roll.relation])
    missing = []
    for place, face in enumerate(faces):
        spare[face] -= 1
        if spare[face] < 0:
            missing.append(place)
    if missing:
        face = faces[missing[0]]
        if face in RELATIONS:
            return (
                "relation",
                _("The blue die shows {relation}. Use that one.", relation=Maths(roll.relation)),
                missing,
            )
        says = _("No die shows {face}.")
        if there := roll.faces.count(face):
            says = ngettext(
                "Only {n} die shows {face}. Use each die once.",
                "Only {n} dice show {face}. Use each die once.",
                there,
            )
        return "missing_die", says.fill(face=Maths(face)), missing
    if places := _places(r"(?<!\d)0(?=\d)", faces):
        return "leading_zero", _("A number cannot start with 0."), places
    return None


def _untrue(faces: str, tree: Statement) -> Breach | None:
    try:
        left, right = tree.left.value, tree.right.value
    except ZeroDivisionError:
        return "by_zero", BY_ZERO, _places("÷0", faces)
    if tree.value:
        return None
    return "false", wording.false(left, tree.relation, right), _places(tree.relation, faces)


def _too_plain(faces: str, tree: Statement, options: Options) -> Breach | None:
    if tree.relation == "=" and not set(faces) & RANK.keys():
        return (
            "no_sign",
            _("That is true, but an equation needs a sign too: + − × or ÷."),
            _places("=", faces),
        )
    if options.needs_two_digits(tree.relation) and not re.search(r"\d\d", faces):
        return (
            "two_digit",
            _("That is true! But one number must have two digits, like 12."),
            _places(r"\d", faces),
        )
    return None


def sameness(statement: Tree | None) -> object:
    """Equal for two statements that differ only in the order of terms, factors or sides."""
    assert isinstance(statement, Statement)
    sides = [
        sorted(
            (sign, sorted((by, factor.value) for by, factor in _parts(term, "×÷")))
            for sign, term in _parts(side, "+−")
        )
        for side in (statement.left, statement.right)
    ]
    if statement.relation == "=":
        return sorted(sides)
    return sides if statement.relation in "<≤" else sides[::-1]


def _parts(tree: Expression, signs: str) -> list[tuple[str, Expression]]:
    if isinstance(tree, Operation) and tree.sign in signs:
        return [*_parts(tree.left, signs), (tree.sign, tree.right)]
    return [(signs[0], tree)]
