"""Hands on the projector: tapped in from a real table, dealt for a challenge, or replayed."""

from collections.abc import Iterable, Iterator, Sequence

from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Expression, Number
from ..arithmetic.symbols import DIGITS, read_symbols
from ..chance import Chance
from ..errors import BadValue
from ..language.phrases import _
from ..play.game import Move
from ..play.position import Answer, Answers, Group, TablePosition, group, numbers_in, slot
from ..play.projection import ANSWERS_TO_HUNT, Deed, Hunt, Hunting, Projection, Tapping, Turn
from ..puzzles.pieces import Pieces
from ..puzzles.verdict import Verdict
from . import building, wording
from .aim import SIGNS, Aim
from .checking import judge
from .options import HAND
from .problems import Problem, problems
from .solver.formula import formula_of
from .solver.search import Way, solutions
from .state import Public, Setting, State

CARDS = range(1, 11)
TARGET_DIGITS = 3
_HAND, _TARGET = _("Hand"), _("Target")
_VERSIONS = {"original": _("Original: + − × ÷"), "simplified": _("Simplified: only + and −")}
_TITLES = {
    "create": _("Turn {number}: {name} makes a problem"),
    "solve": _("Turn {number}: {name} solves"),
    "discard": _("Turn {number}: {name} chooses"),
}
SLOTS = [
    slot("card", CARDS, _HAND, most=30),
    slot("number", DIGITS, _TARGET, TARGET_DIGITS),
]
_SIGNS = {"original": SIGNS, "simplified": "+−"}
_TARGETS = range(3, 25)


def solving(aim: Aim) -> TablePosition:
    def answer(way: Way) -> Answer:
        says = wording.was_there(way, aim)
        return Answer(str(way), says, way.explain().lines(), len(way.cards), _laid(str(way)))

    target = group("number", [Number(aim.target or 0)], _TARGET)
    return TablePosition(
        wording.make(aim),
        [group("card", aim.hand, _HAND), target],
        Answers(solutions(aim, fractions=True), answer),
        "" if aim.operations == SIGNS else wording.only_signs(aim.operations),
    )


def creating(red: int, sign: str, hand: tuple[int, ...], red_first: bool) -> TablePosition:
    def answer(problem: Problem) -> Answer:
        says = _("{problem} sets the target {answer}.", problem=problem, answer=problem.answer)
        cards = [group("card", [red], colour="red"), group("card", [problem.green])]
        left, right = cards if problem.red_first else reversed(cards)
        made = [group("sign", "="), group("number", [problem.answer])]
        laid = [left, group("sign", sign), right, *made]
        return Answer(str(problem), says, Explanation(problem.sum).lines(), laid=laid)

    pieces = [
        group("card", [red], _("Red card"), "red"),
        group("sign", sign, _("Bar")),
        group("card", hand, _HAND),
    ]
    found = list(problems(red, sign, hand, red_first))
    return TablePosition(
        _("Make a problem with the red card and one from the hand."), pieces, Answers(found, answer)
    )


def _laid(text: str) -> list[Group]:
    faces = text.replace("(", "( ").replace(")", " )").split()
    return [group("card" if face.isdigit() else "sign", [face]) for face in faces]


def tapped(texts: Sequence[str], version: str) -> TablePosition:
    hand = numbers_in(texts[0], SLOTS[0])
    target = "".join(symbol.face for symbol in read_symbols(texts[1]))
    if not hand or not target:
        raise BadValue(
            _("Press Target, and tap in the number to make.")
            if hand
            else _("Tap in the cards of the hand first.")
        )
    if not target.isdigit() or len(target) > TARGET_DIGITS:
        raise BadValue(
            _(
                "The target is a whole number of up to {digits} digits, like 24.",
                digits=TARGET_DIGITS,
            )
        )
    return solving(Aim(tuple(hand), int(target), operations=_SIGNS[version]))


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
        cards = building.pieces(aim.hand, task="solve", miss=judge(miss, aim))
        # There is no = to tap, since a call is one whole answer.
        return {"cards": {**cards, "signs": [*aim.operations, "(", ")"]}}


def hunt(version: str, chance: Chance) -> Hunt:
    while True:
        hand = tuple(sorted(chance.shuffled(CARDS)[:HAND]))
        aim = Aim(hand, chance.pick(_TARGETS), operations=_SIGNS[version])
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
        name = setting.names[was.seat]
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
        return creating(state.reds[0], public.face, hand, setting.options.red_first)
    if public.phase == "solve" and public.problem:
        return solving(setting.aim(hand, public.problem))
    return TablePosition(_("Player's Choice: throw cards away."), [group("card", hand, _HAND)])


def _ending(name: str, seat: int, move: Move, now: Public) -> Deed:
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
    Tapping(_("Tap in the hand, and then the target."), SLOTS, tapped, _VERSIONS),
    turns,
    wording.cards_left,
    Hunting(hunt, _VERSIONS, _("Deal"), group("card", [""] * HAND)),
)
