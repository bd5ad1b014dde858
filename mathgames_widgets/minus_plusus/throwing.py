"""Throws the dice until they can be played, and refuses dice that never could be."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..arithmetic.expression import RANK
from ..chance import Chance
from ..errors import BadValue
from . import solver
from .options import Options
from .roll import Roll, read_roll

VOID = {
    "no_sign": "no sign",
    "many_signs": "more than {most} signs",
    "no_statement": "no legal statement",
}
MAX_THROWS = 60
MAX_SEARCHED = 600
"""Different rolls without a statement, after which a teacher's dice are given up on."""


def void(roll: Roll, options: Options) -> str | None:
    """Why the roll must be rolled again, if it must: a key of VOID."""
    if not roll.signs:
        return "no_sign"
    if len(roll.signs) > options.most_signs:
        return "many_signs"
    return (
        None if solver.playable(roll, options.needs_two_digits(roll.relation)) else "no_statement"
    )


def throw(options: Options, chance: Chance) -> tuple[Roll, list[str]]:
    """A roll that can be played, and why each one before it could not."""
    roll, reasons = _try_throws(options, chance)
    return roll or _some_legal_roll(options), reasons


def check_dice(options: Options) -> None:
    """Raises BadValue for a set roll that cannot be played, or dice that never can."""
    for text in options.rolls:
        if reason := void(read_roll(text), options):
            why = VOID[reason].format(most=options.most_signs)
            raise BadValue(f"The roll {text} cannot be played: it has {why}.")
    if options.dice != Options.dice:
        _some_legal_roll(options)


def in_play(options: Options) -> tuple[list[str], str]:
    """The dice that are rolled, and the faces that the relation die may show."""
    *dice, relation_die = (die.replace(" ", "") for die in options.dice)
    if options.version == "simplified":
        dice = [die for die in dice if "×" not in die and "÷" not in die]
    return dice, relation_die if options.version == "inequalities" else "="


def _try_throws(options: Options, chance: Chance) -> tuple[Roll | None, list[str]]:
    dice, relations = in_play(options)
    reasons: list[str] = []
    for _ in range(MAX_THROWS):
        faces = [chance.pick(die) for die in dice]
        if options.version == "simplified":
            for place in reversed(range(len(dice))):
                digits = [face for face in dice[place] if face not in RANK]
                extra = sum(face in RANK for face in faces) > options.most_signs
                if extra and digits and faces[place] in RANK:
                    faces[place] = chance.pick(digits)
        roll = Roll("".join(faces), chance.pick(relations))
        reason = void(roll, options)
        if reason is None:
            return roll, reasons
        reasons.append(reason)
    return None, reasons


@lru_cache(16)
def _some_legal_roll(options: Options) -> Roll:
    dice, relations = in_play(options)
    where = f"in the {options.version} version"
    if not any(set(die) & RANK.keys() for die in dice):
        raise BadValue(f"These dice never show a sign {where}. Put + or − on one of them.")
    if sum(set(die) <= RANK.keys() for die in dice) > options.most_signs:
        raise BadValue(
            f"These dice always show too many signs: {options.most_signs} is the most {where}."
        )
    if roll := _try_throws(options, Chance(0))[0]:
        return roll
    rolls = (
        Roll(faces, relation)
        for faces in _different_throws(dice, options.most_signs, "", set())
        for relation in dict.fromkeys(relations)
    )
    how_often = "never"
    for searched, roll in enumerate(rolls):
        if void(roll, options) is None:
            return roll
        if searched == MAX_SEARCHED:
            how_often = "hardly ever"
            break
    raise BadValue(
        f"These dice can {how_often} make a legal statement {where}. "
        "Give more dice, or more different digits."
    )


def _different_throws(dice: Sequence[str], most: int, faces: str, seen: set[str]) -> Iterator[str]:
    """Each set of faces with a legal number of signs, once."""
    signs = sum(face in RANK for face in faces)
    handful = "".join(sorted(faces))
    if signs > most or handful in seen:
        return
    seen.add(handful)
    if dice:
        for face in dice[0]:
            yield from _different_throws(dice[1:], most, faces + face, seen)
    elif signs:
        yield faces
