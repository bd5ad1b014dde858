"""Hands on the projector: tapped in from a real table, dealt for a challenge, or replayed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Brackets, Exact, Expression, Number, signed
from ..arithmetic.symbols import DIGITS, read_symbols
from ..arithmetic.written import plain
from ..chance import Chance
from ..errors import BadValue
from ..language.phrases import Words, _
from ..play.game import Move
from ..play.position import Answer, Answers, Group, Slot, TablePosition, faces_in, group, slot
from ..play.projection import ANSWERS_TO_HUNT, Boxed, Deed, Hunt, Hunting, Projection, Tapping, Turn
from ..puzzles.pieces import Pieces
from ..puzzles.verdict import Verdict
from . import building, rules, wording
from .aim import SIGNS, Aim
from .cards import card_named
from .checking import judge
from .problems import Creating, Problem
from .solver.formula import formula_of
from .solver.search import Making, solutions
from .state import Public, Setting, State
from .versions import HAND, ORIGINAL, VERSIONS

TARGET_DIGITS = 3
MOST_TAPPED = 30
_HAND, _TARGET = _("Hand"), _("Target")
_VERSIONS = {"original": _("Original: + − × ÷"), "simplified": _("Simplified: only + and −")} | {
    name: label for name, label in wording.VERSION_CHOICES.items() if name != ORIGINAL
}
_TITLES = {
    "create": _("Turn {number}: {name} makes a problem"),
    "solve": _("Turn {number}: {name} solves"),
    "discard": _("Turn {number}: {name} chooses"),
}
_TARGETS: dict[str, Sequence[Exact]] = {
    ORIGINAL: range(3, 25),
    "signed": [*range(-24, -2), *range(3, 25)],
    "fractions": sorted({plain(Fraction(top, 12)) for top in range(1, 37)}),
}
_A_TARGET = {
    ORIGINAL: _("The target is a whole number of up to {digits} digits, like 24."),
    "signed": _("The target is a whole number of up to {digits} digits, like −24."),
    "fractions": _("The target is a whole number or a fraction, like 5⁄6."),
}


def _played(version: str) -> tuple[str, str]:
    """The game's own version, and the signs to solve with."""
    return (ORIGINAL, "+−") if version == "simplified" else (version, SIGNS)


def _cards(cards: Iterable[Exact], label: Words = "", colour: str = "green") -> Group:
    return group("card", map(signed, cards), label, colour)


def _slots(chosen: str, boxed: Boxed) -> list[Slot]:
    options = boxed(version=_played(chosen)[0])
    numbers = options.numbers
    room = TARGET_DIGITS + numbers.negatives + (1 + TARGET_DIGITS) * numbers.fractions
    return [
        slot("card", map(signed, sorted(set(options.green))), _HAND, MOST_TAPPED),
        slot("number", DIGITS + numbers.keys, _TARGET, room),
    ]


def solving(aim: Aim) -> TablePosition:
    def answer(way: Making) -> Answer:
        says = wording.was_there(way, aim)
        return Answer(str(way), says, way.explain().lines(), len(way.cards), _laid(way.tree))

    target = group("number", [Number(aim.target or 0)], _TARGET)
    return TablePosition(
        wording.make(aim),
        [_cards(aim.hand, _HAND), target],
        Answers(solutions(aim, fractions=True), answer),
        "" if aim.operations == SIGNS else wording.only_signs(aim.operations),
    )


def creating(task: Creating) -> TablePosition:
    red, sign = task.red, task.sign

    def answer(problem: Problem) -> Answer:
        says = _("{problem} sets the target {answer}.", problem=problem, answer=problem.answer)
        cards = [_cards([red], colour="red"), _cards([problem.green])]
        left, right = cards if problem.red_first else reversed(cards)
        made = [group("sign", "="), group("number", [signed(problem.answer)])]
        laid = [left, group("sign", sign), right, *made]
        return Answer(str(problem), says, Explanation(problem.sum).lines(), laid=laid)

    pieces = [
        _cards([red], _("Red card"), "red"),
        group("sign", sign, _("Bar")),
        _cards(task.hand, _HAND),
    ]
    found = task.problems
    return TablePosition(
        _("Make a problem with the red card and one from the hand."), pieces, Answers(found, answer)
    )


def _laid(tree: Expression) -> list[Group]:
    if isinstance(tree, Number):
        return [_cards([tree.value])]
    if isinstance(tree, Brackets):
        return [group("sign", "("), *_laid(tree.inside), group("sign", ")")]
    return [*_laid(tree.left), group("sign", tree.sign), *_laid(tree.right)]


def tapped(texts: Sequence[str], chosen: str, boxed: Boxed) -> TablePosition:
    version, signs = _played(chosen)
    hand = tuple(map(card_named, faces_in(texts[0], _slots(chosen, boxed)[0])))
    target = "".join(symbol.face for symbol in read_symbols(texts[1]))
    if not hand or not target:
        raise BadValue(
            _("Press Target, and tap in the number to make.")
            if hand
            else _("Tap in the cards of the hand first.")
        )
    if not re.fullmatch(VERSIONS[version].numbers.pattern(TARGET_DIGITS), target):
        raise BadValue(_A_TARGET[version].fill(digits=TARGET_DIGITS))
    return solving(Aim(hand, card_named(target), operations=signs, version=version))


class HandHunt(Hunt):
    def __init__(self, aim: Aim) -> None:
        self._aim = aim
        self.position = solving(aim)

    def check(self, text: str) -> Verdict:
        verdict = judge(text, self._aim).verdict
        if verdict.kind == "step":
            return Verdict(
                "unfinished",
                _("That is true so far, but it is not finished. Give all the steps in one go."),
            )
        return verdict

    def place(self, right: Verdict) -> int:
        assert isinstance(right.tree, Expression)
        ways = solutions(self._aim, fractions=True)
        return [formula_of(way.tree) for way in ways].index(formula_of(right.tree))

    def set_out(self, miss: str) -> Pieces:
        aim = self._aim
        cards = building.pieces(
            aim.hand, task="solve", miss=judge(miss, aim), fractional=aim.fractional
        )
        # There is no = to tap, since a call is one whole answer.
        return {"cards": {**cards, "signs": [*aim.operations, "(", ")"]}}


def hunt(chosen: str, chance: Chance) -> Hunt:
    version, signs = _played(chosen)
    while True:
        hand = tuple(sorted(chance.shuffled(list(VERSIONS[version].green))[:HAND]))
        aim = Aim(hand, chance.pick(_TARGETS[version]), operations=signs, version=version)
        if len(solutions(aim, fractions=True)) in ANSWERS_TO_HUNT:
            return HandHunt(aim)


def turns(setting: Setting, steps: Iterable[tuple[State, Move, State]]) -> Iterator[Turn]:
    """Each problem made, each solved, and each Player's Choice."""
    deeds: list[Deed] = []
    number = 0
    for before, move, after in steps:
        was = before.public
        if was.phase not in _TITLES:
            continue
        name = setting.called[was.seat]
        if after.public.phase != was.phase:
            number += 1
            title = _TITLES[was.phase].fill(number=number, name=name)
            ending = _ending(name, was.seat, move, after.public)
            yield Turn(title, _position(setting, before), [*deeds, ending], after)
            deeds = []
        elif move.kind == was.phase and after.desk.miss:
            deeds.append(
                Deed(was.seat, _("{name} tried {text}.", name=name, text=move.what), False)
            )


def _position(setting: Setting, state: State) -> TablePosition:
    public, hand = state.public, state.hands[state.public.seat]
    if public.phase == "create":
        return creating(rules.creating(setting, state))
    if public.phase == "solve" and public.problem:
        return solving(setting.aim(hand, public.problem))
    return TablePosition(_("Player's Choice: throw cards away."), [_cards(hand, _HAND)])


def _ending(name: Words, seat: int, move: Move, now: Public) -> Deed:
    if move.kind == "create":
        return Deed(seat, _("{name} made {problem}.", name=name, problem=now.problem), True)
    event = now.events[0]
    if event.ruling:
        verdict = event.ruling.verdict
        cards = wording.cards(verdict.points)
        said = _(
            "{name} found {expression}, with {cards}.",
            name=name,
            expression=verdict.tree,
            cards=cards,
        )
        return Deed(seat, said, True)
    return Deed(seat, wording.happened(event.kind, name, event.cards))


PROJECTION = Projection(
    Tapping(_("Tap in the hand, and then the target."), _slots, tapped, _VERSIONS),
    turns,
    wording.cards_left,
    Hunting(hunt, _VERSIONS, _("Deal"), group("card", [""] * HAND)),
)
