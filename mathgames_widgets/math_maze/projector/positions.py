"""A hand at the front of the class: tapped in from a real table, or dealt for a challenge."""

from collections.abc import Sequence

from ...arithmetic.explanation import Explanation
from ...arithmetic.expression import Expression, Number
from ...arithmetic.symbols import DIGITS, read_symbols
from ...chance import Chance
from ...errors import BadValue
from ...play.game import Json
from ...play.position import (
    ANSWERS_TO_HUNT,
    Answer,
    Answers,
    Hunt,
    Position,
    group,
    numbers_in,
    slot,
)
from ...puzzles.verdict import Verdict
from .. import building, wording
from ..aim import SIGNS, Aim
from ..checking import judge
from ..options import HAND
from ..problems import Problem, problems
from ..solver.formula import formula_of
from ..solver.search import Way, solutions
from . import wording as words

CARDS = range(1, 11)
TARGET_DIGITS = 3
SLOTS = [
    slot("card", CARDS, words.HAND, most=30),
    slot("number", DIGITS, words.TARGET, TARGET_DIGITS),
]
_SIGNS = {"original": SIGNS, "simplified": "+−"}
_TARGETS = range(3, 25)


def solving(aim: Aim) -> Position:
    def answer(way: Way) -> Answer:
        says = wording.was_there(str(way), aim, way.worth)
        return Answer(str(way), says, way.explain().lines(), len(way.cards), _laid(str(way)))

    target = group("number", [Number(aim.target or 0)], words.TARGET)
    return Position(
        wording.make(aim),
        [group("card", aim.hand, words.HAND), target],
        Answers(solutions(aim, fractions=True), answer),
        "" if aim.operations == SIGNS else wording.only_signs(aim.operations),
    )


def creating(red: int, sign: str, hand: tuple[int, ...], red_first: bool) -> Position:
    def answer(problem: Problem) -> Answer:
        says = words.PROBLEM.format(problem=problem, answer=problem.answer)
        cards = [group("card", [red], colour="red"), group("card", [problem.green])]
        left, right = cards if problem.red_first else reversed(cards)
        made = [group("sign", "="), group("number", [problem.answer])]
        laid = [left, group("sign", sign), right, *made]
        return Answer(str(problem), says, Explanation(problem.sum).lines(), laid=laid)

    pieces = [
        group("card", [red], words.RED, "red"),
        group("sign", sign, words.BAR),
        group("card", hand, words.HAND),
    ]
    found = list(problems(red, sign, hand, red_first))
    return Position(words.CREATE, pieces, Answers(found, answer))


def _laid(text: str) -> list[Json]:
    faces = text.replace("(", "( ").replace(")", " )").split()
    return [group("card" if face.isdigit() else "sign", [face]) for face in faces]


def tapped(texts: Sequence[str], version: str) -> Position:
    hand = numbers_in(texts[0], SLOTS[0])
    target = "".join(symbol.face for symbol in read_symbols(texts[1]))
    if not hand or not target:
        raise BadValue(words.NO_TARGET if hand else words.NO_HAND)
    if not target.isdigit() or len(target) > TARGET_DIGITS:
        raise BadValue(words.BAD_TARGET.format(digits=TARGET_DIGITS))
    return solving(Aim(tuple(hand), int(target), operations=_SIGNS[version]))


class HandHunt(Hunt):
    def __init__(self, aim: Aim) -> None:
        self._aim = aim
        self.position = solving(aim)

    def check(self, text: str) -> Verdict:
        verdict = judge(text, self._aim).verdict
        if verdict.kind == "step":
            return Verdict("unfinished", words.UNFINISHED)
        return verdict

    def place(self, right: Verdict) -> int:
        assert isinstance(right.tree, Expression)
        ways = solutions(self._aim, fractions=True)
        return [formula_of(way.tree) for way in ways].index(formula_of(right.tree))

    def set_out(self, miss: str) -> Json:
        aim = self._aim
        cards = building.pieces(aim.hand, task="solve", miss=judge(miss, aim))
        # There is no = to tap, since a call is one whole answer.
        return {"cards": {**cards, "signs": [*aim.operations, "(", ")"]}}


def hunt(version: str, chance: Chance) -> Hunt:
    while True:
        hand = tuple(sorted(chance.shuffled(CARDS)[:HAND]))
        aim = Aim(hand, chance.pick(_TARGETS), operations=_SIGNS[version])
        if len(solutions(aim, fractions=True)) in ANSWERS_TO_HUNT:
            return HandHunt(aim)
