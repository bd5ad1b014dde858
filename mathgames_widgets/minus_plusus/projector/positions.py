"""A roll at the front of the class: tapped in from a real table, or thrown for a challenge."""

from collections.abc import Sequence

from ...arithmetic.expression import RANK, RELATIONS
from ...arithmetic.symbols import DIGITS
from ...chance import Chance
from ...errors import BadValue
from ...play.game import Json
from ...play.position import ANSWERS_TO_HUNT, Answer, Answers, Hunt, Position, group, slot
from ...puzzles.verdict import Verdict
from .. import laying, wording
from ..checking import judge, sameness
from ..options import Options
from ..roll import MAX_DICE, Roll, read_roll
from ..solver.search import Row, solve
from . import wording as words

SLOTS = [slot("die", [*DIGITS, *RANK, *RELATIONS], words.DICE, MAX_DICE)]
# A full roll has hundreds of answers, so a challenge throws fewer dice. It throws no 0, whose
# answers are dull. For each version: how many digits, their faces, the signs and the relations.
_THROWS = {
    "simplified": (6, "11223344556789", ["+−", "++"], "="),
    "original": (6, "112233456789", ["+×", "−×", "+÷", "+−×"], "="),
    "inequalities": (3, "123456789", ["+×", "+−", "−×"], "<>≤≥"),
}


def position(roll: Roll, options: Options) -> Position:
    two_digit = options.needs_two_digits(roll.relation)
    return Position(
        words.QUESTION.format(goal=wording.goal(roll.relation)),
        [group("die", roll.faces + roll.relation)],
        Answers(solve(str(roll), two_digit=two_digit), _answer),
        wording.TWO_DIGIT_TIP if two_digit else "",
    )


def _answer(row: Row) -> Answer:
    says = words.WORTH.format(statement=row, points=row.worth)
    laid = [group("die", word) for word in str(row).split()]
    return Answer(str(row), says, row.explain().lines(), row.points, laid)


def tapped(texts: Sequence[str], version: str) -> Position:
    if not texts[0].strip():
        raise BadValue(words.NO_DICE)
    return position(read_roll(texts[0]), Options(version))


class RollHunt(Hunt):
    def __init__(self, roll: Roll, options: Options) -> None:
        self._roll, self._options = roll, options
        self.position = position(roll, options)

    def check(self, text: str) -> Verdict:
        return judge(text, self._roll, self._options)

    def place(self, right: Verdict) -> int:
        rows = solve(str(self._roll), self._options.version)
        return [sameness(row.tree) for row in rows].index(sameness(right.tree))

    def set_out(self, miss: str) -> Json:
        rail = laying.rail(miss, "nearly", self.check(miss).at_fault)
        return {"dice": laying.pieces(self._roll, rail if miss else None)}


def hunt(version: str, chance: Chance) -> Hunt:
    count, digits, signs, relations = _THROWS[version]
    while True:
        faces = "".join(chance.shuffled(digits)[:count]) + chance.pick(signs)
        roll = Roll(faces, chance.pick(relations))
        if len(solve(str(roll), version)) in ANSWERS_TO_HUNT:
            return RollHunt(roll, Options(version))
