"""The class challenge: every way for dice to take a token to its goal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement, product

from ..arithmetic.explanation import Explanation
from ..arithmetic.expression import Expression, Number, Operation, Statement, signed
from ..arithmetic.line import Jump
from ..arithmetic.reader import read
from ..chance import Chance
from ..errors import Unreadable
from ..language.phrases import Maths, Words, _
from ..play.position import Answer, TablePosition, group
from ..play.projection import ANSWERS_TO_HUNT, Hunt, Hunting
from ..puzzles.pieces import Pieces, TokenLine, question
from ..puzzles.verdict import Verdict
from .cards import DECKS, signed_die
from .tutor.material import DIE
from .versions import SIGNED, VERSIONS, direction_of

MOST_PLAIN = 4
SIGNED_DICE = 5
"""One more than the game has, since four seldom give ten ways."""

Moves = tuple[tuple[str, int], ...]
"""For each die that is used, its sign and its face."""


@dataclass(frozen=True)
class GoalHunt(Hunt):
    version: str
    start: int
    goal: int
    rolled: tuple[int, ...] = ()
    """The signed dice. With plain dice, it is the roll that is to be found."""

    @cached_property
    def _keys(self) -> Moves:
        if self.rolled:
            return tuple((sign, face) for sign in "+−" for face in self.rolled)
        return tuple((direction_of(self.version).sign, face) for face in DIE)

    def _tries(self) -> Iterator[Moves]:
        if not self.rolled:
            for dice in range(1, MOST_PLAIN + 1):
                yield from combinations_with_replacement(self._keys, dice)
            return
        for signs in product(["", "+", "−"], repeat=len(self.rolled)):
            yield tuple((sign, face) for sign, face in zip(signs, self.rolled, strict=True) if sign)

    @cached_property
    def ways(self) -> list[Moves]:
        found = (moves for moves in self._tries() if self._sum(moves).value == self.goal)
        return sorted(found, key=len, reverse=True)

    @cached_property
    def position(self) -> TablePosition:  # type: ignore[override]
        if self.rolled:
            asks = _("Add or subtract these dice to get from {start} to {goal}.")
            tip = _("Use as many dice as you like, each once at most.")
        else:
            asks = _("Which rolls take the token from {start} to {goal}?")
            tip = _("Roll up to {most} dice, and add them.", most=MOST_PLAIN)
            if self.goal < self.start:
                tip = _("Roll up to {most} dice, and take them away.", most=MOST_PLAIN)
        pieces = [
            group("card", [signed(self.start)], _("Start"), "blue"),
            *([group("die", map(signed, self.rolled), _("Dice"))] if self.rolled else []),
            group("number", [signed(self.goal)], _("Goal")),
        ]
        answers = [
            Answer(str(tree), Maths(f"{tree}."), Explanation(tree).lines(), len(moves))
            for moves, tree in zip(self.ways, map(self._sum, self.ways), strict=True)
        ]
        return TablePosition(asks.fill(start=self.start, goal=self.goal), pieces, answers, tip)

    def check(self, text: str) -> Verdict:
        try:
            moves = self._read(text)
        except Unreadable as error:
            return Verdict("unreadable", error.says)
        if fault := self._fault(moves):
            return Verdict("dice", fault)
        tree = self._sum(moves)
        if tree.value != self.goal:
            says = _("That lands on {end}, and the goal is {goal}.", end=tree.value, goal=self.goal)
            return Verdict("false", says, tree)
        return Verdict("correct", _("Yes!"), tree)

    def place(self, right: Verdict) -> int:
        return [sorted(moves) for moves in self.ways].index(sorted(self._read(str(right.tree))))

    def set_out(self, miss: str) -> Pieces:
        """A key for each move. The line shows where a wrong call went."""
        moves = self._read(miss) if miss else ()
        end = self.start if self._fault(moves) else int(self._sum(moves).value)
        jump = Jump(self.start, abs(end - self.start), "+" if end > self.start else "−")
        places = [0, self.start, self.goal, end]
        line: TokenLine = {
            "low": min(places) - 2,
            "high": max(places) + 2,
            "arcs": [jump.arc()] if jump.amount else [],
            "token": self.start,
        }
        keys = (Jump(0, face, "+" if sign == "+" else "−").label for sign, face in self._keys)
        return question(line=line, choices={key: Maths(key) for key in keys})

    def _read(self, text: str) -> Moves:
        """A sum from the start, or for plain dice just the faces."""
        if not self.rolled and re.fullmatch(r"([ ,]*[0-9]\b){1,9} *", text):
            return tuple((self._keys[0][0], int(face)) for face in re.findall("[0-9]", text))
        tree = read(text)
        if isinstance(tree, Statement) and (tree.relation, tree.right) == ("=", Number(self.goal)):
            tree = tree.left
        moves: Moves = ()
        while isinstance(tree, Operation) and tree.sign in "+−":
            if not (isinstance(tree.right, Number) and isinstance(tree.right.value, int)):
                break
            moves, tree = ((tree.sign, tree.right.value), *moves), tree.left
        if tree != Number(self.start) or not moves:
            says = _("Start on {start}, and then give each die, like {example}.")
            raise Unreadable(says.fill(start=self.start, example=self._sum(self._keys[:1])))
        return moves

    def _fault(self, moves: Moves) -> Words:
        faces = [face for __, face in moves]
        for sign, face in moves:
            if face not in (self.rolled or DIE):
                return _("No die shows {face}.", face=face)
            if (sign, face) not in self._keys:
                added = _("Here every die is added.")
                return added if sign == "−" else _("Here every die is taken away.")
            if self.rolled and faces.count(face) > 1:
                return _("Only one die shows {face}. Use it once.", face=face)
        if not self.rolled and len(moves) > MOST_PLAIN:
            return _("That is {n} dice, and there are only {most}.", n=len(moves), most=MOST_PLAIN)
        return ""

    def _sum(self, moves: Iterable[tuple[str, int]]) -> Expression:
        tree: Expression = Number(self.start)
        for sign, face in moves:
            tree = Operation(tree, sign, Number(face))
        return tree


def begin(version: str, chance: Chance) -> Hunt:
    """The goal lies across 0, and signed dice all differ, with at least two of them negative."""
    while True:
        start, goal = chance.pick(DECKS["all"]), chance.pick(DECKS["all"])
        rolled: Sequence[int] = ()
        if version == SIGNED:
            rolled = [chance.pick(signed_die(DIE, place)) for place in range(SIGNED_DICE)]
            if len(set(rolled)) < SIGNED_DICE or sum(face < 0 for face in rolled) < 2:
                continue
        hunt = GoalHunt(version, start, goal, tuple(sorted(rolled)))
        if start * goal < 0 and len(hunt.ways) in ANSWERS_TO_HUNT:
            return hunt


HUNTING = Hunting(begin, VERSIONS, _("Flip"), group("card", [""] * 2, colour="blue"))
