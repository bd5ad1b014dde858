"""Cards and a target, on their own."""

from collections.abc import Sequence
from typing import Any

import traitlets

from ..arguments import yes_or_no
from ..arithmetic import drawing
from ..arithmetic.expression import Exact, Number
from ..errors import BadValue
from ..math_maze import wording
from ..math_maze.aim import MAX_CARDS, SIGNS, Aim, read_aim, read_cards
from ..parts.builder import Workbench
from ..play.wording import STILL
from .panel import Panel


class ExpressionBuilder(Panel[Workbench]):
    """Build an expression from cards, in one line or step by step.

    cards: whole numbers. They can be set or linked later, and so can the target.
    target: what to make. Left out, it is free play.
    min_cards, max_cards: how many cards may be used; from 1 up to 6. Four cards with the target
        24 are the 24 game, in which all four must be.
    operations: the signs on offer, such as "+−".
    hints: whether the child may ask for hints, and for a solution.

    Observe `expression`, the one-line form of what was last checked, and `solved`.
    """

    _board = "expression-builder"

    cards = traitlets.Any()
    target = traitlets.Any()
    expression = traitlets.Unicode(read_only=True)
    solved = traitlets.Bool(read_only=True)

    def __init__(
        self,
        cards: Sequence[int] = (1, 2, 3, 4, 5, 6),
        target: Exact | None = None,
        *,
        min_cards: int | None = None,
        max_cards: int | None = None,
        operations: str = SIGNS,
        hints: bool = True,
        size: str = "normal",
    ) -> None:
        self._limits = min_cards, max_cards, operations
        aim = self._aim(cards, target)
        bench = Workbench(aim, helps=yes_or_no("hints", hints))
        super().__init__(bench, size, cards=aim.hand, target=aim.target)
        self.observe(self._begin, ["cards", "target"])

    def _aim(self, cards: object, target: object) -> Aim:
        hand = read_cards("cards", cards)
        fewest, most, operations = self._limits
        if most is None:
            most = max(1, min(len(hand), MAX_CARDS))
        if fewest is None:
            fewest = 4 if (len(hand), most, target) == (4, 4, 24) else 1
        aim = read_aim(hand, target, fewest, most, operations)
        if len(hand) < aim.min_cards:
            raise BadValue(f"Give at least {wording.cards(aim.min_cards)}, not {len(hand)}.")
        return aim

    @traitlets.validate("cards")
    def _valid_cards(self, proposal: Any) -> tuple[int, ...]:
        return self._aim(proposal["value"], self.target).hand

    @traitlets.validate("target")
    def _valid_target(self, proposal: Any) -> Exact | None:
        return self._aim(self.cards, proposal["value"]).target

    def _begin(self, _: object) -> None:
        self._stage.begin(self._aim(self.cards, self.target))
        self._publish()

    def _publish(self) -> None:
        super()._publish()
        expression, solved = self._stage.expression, self._stage.solved
        self.set_trait("expression", expression)
        self.set_trait("solved", solved)

    def _still(self) -> str:
        cards = drawing.dice(str(Number(card)) for card in self.cards)
        return drawing.card(drawing.line(self._scene["prompt"]), cards, drawing.paragraph(STILL))

    def __repr__(self) -> str:
        aim = self._stage.aim
        cards = " ".join(map(str, map(Number, aim.hand)))
        return f"<ExpressionBuilder: {cards if aim.target is None else wording.about(aim)}>"
