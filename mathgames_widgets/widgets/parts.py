"""The small widgets that lessons, and a teacher's own activities, are made of."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, Self

import traitlets

from ..arguments import yes_or_no
from ..arithmetic.expression import Exact
from ..chance import Chance, checked_seed
from ..lessons.lesson import LessonPart, checked_part
from ..math_eclipse.solver.chances import CardDice
from ..math_maze.aim import SIGNS
from ..parts.builder import BuilderActivity
from ..parts.dice import DiceActivity, Face
from ..parts.experiment import ExperimentActivity
from ..parts.how import HowActivity
from ..parts.line import Given, LineActivity
from ..parts.steps import StepsActivity
from .widget import Widget


class Dice(Widget[DiceActivity]):
    """Any dice, with a Roll button.

    dice: how many, or a list that gives each die as a number of sides or as its faces:
        Dice(3), Dice([6, 20]), Dice(["1 2 3 4 + −", ["yes", "no"]]).
    sides: the sides of each die, when `dice` says how many.
    pips: whether 1 to 9 are shown as dots. Left out, only dice that run from 1 to 6 or less are.
    value: the faces that are up, as a tuple. Observe it, link it or set it.
    """

    value = traitlets.Tuple().tag(sync=True)

    def __init__(
        self,
        dice: int | Sequence[int | str | Sequence[Face]] = 2,
        *,
        sides: int = 6,
        pips: bool | None = None,
        value: Sequence[Face] | None = None,
        seed: int | None = None,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        activity = DiceActivity(dice, sides, pips, Chance(checked_seed(seed)))
        if value is not None:
            activity.turn_to(value)
        super().__init__(activity, size, language, notation, value=activity.value)

    def roll(self) -> tuple[Face, ...]:
        """Roll every die, and return the new value."""
        self._activity.throw()
        self._publish()
        return self.value

    @traitlets.validate("value")
    def _turned(self, proposal: Any) -> tuple[Face, ...]:
        self._activity.turn_to(proposal["value"])
        return self._activity.value

    def _following(self) -> dict[str, Any]:
        return {"value": self._activity.value}


class NumberLine(Widget[LineActivity]):
    """A number line with a token to drag, tap or move by the arrow keys.

    Any number may be a fraction or a decimal: "1/2", "1 1/2", 0.25 or a Fraction.

    min, max: its ends.
    value: where the token stands; left out, as near to 0 as it can. Observe it, link it or set it.
    step: the gap between ticks, such as "1/4" or 0.1. The line is cut finer if a number needs it.
    tokens: more tokens, which stay where they are: [-3, "1/2"], or {"Ann": -3, "Bo": 2}. Given
        these alone, the line has no token to move, and `value` is None.
    confirm: True for a Check button. `value` then waits until it is pressed.

    `add` and `subtract` move the token and draw the jump: NumberLine(value=-6).add(8).
    """

    value = traitlets.Any().tag(
        sync=True, to_json=lambda value, __: float(value) if isinstance(value, Fraction) else value
    )

    def __init__(
        self,
        min: Given = -10,
        max: Given = 10,
        *,
        value: Given | None = None,
        step: Given | None = None,
        tokens: Sequence[Given] | Mapping[str, Given] = (),
        confirm: bool = False,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        line = LineActivity(min, max, step, tokens, confirm)
        super().__init__(
            line, size, language, notation, value=line.value if value is None else value
        )

    def add(self, amount: Given) -> Self:
        """Jump by adding: to the right, or to the left for a negative amount."""
        return self._jump(amount, "+")

    def subtract(self, amount: Given) -> Self:
        """Jump by subtracting: to the left, or to the right for a negative amount."""
        return self._jump(amount, "−")

    def clear(self) -> None:
        """Rub out the jumps. The token stays."""
        self._activity.jumps.clear()
        self._publish()

    def _jump(self, amount: Given, sign: Literal["+", "−"]) -> Self:
        self._activity.jump(amount, sign)
        self._publish()
        return self

    @traitlets.validate("value")
    def _placed(self, proposal: Any) -> Exact | None:
        self._activity.place(proposal["value"])
        return self._activity.value

    def _following(self) -> dict[str, Any]:
        return {"value": self._activity.value}


class Steps(Widget[StepsActivity]):
    """An expression or statement, worked one step at a time with Back and Next.

    expression: text such as "12 + 3 × 4", or a solution, or an explanation. It can be set or
        linked later; text that cannot be read shows why on the widget.
    step: how many steps have been taken, from 0.
    """

    expression = traitlets.Any()
    step = traitlets.Int(0).tag(sync=True)

    def __init__(
        self,
        expression: object = "12 + 3 × 4",
        *,
        step: int = 0,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        super().__init__(
            StepsActivity(), size, language, notation, expression=expression, step=step
        )

    @traitlets.validate("expression")
    def _worked(self, proposal: Any) -> object:
        self._activity.work(proposal["value"])
        self.step = 0
        return proposal["value"]

    @traitlets.validate("step")
    def _stepped(self, proposal: Any) -> int:
        self._activity.go_to(proposal["value"])
        return self._activity.step

    def _following(self) -> dict[str, Any]:
        return {"step": self._activity.step}


class How(Widget[HowActivity]):
    """A sum, worked by a method with its picture. The child is asked for each small step.

    expression: text such as "302 − 148" or "□ − 4 = 9".
    way: the method to begin with, such as "columns". Left out, it is the most fitting.
    """

    def __init__(
        self,
        expression: object = "36 + 47",
        *,
        way: str | None = None,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        super().__init__(HowActivity(expression, way), size, language, notation)


class ExpressionBuilder(Widget[BuilderActivity]):
    """Build an expression from cards, in one line or step by step.

    cards: whole numbers or fractions, such as [2, -3, "1/2"]. They can be set or linked later, and
        so can the target.
    target: what to make. Left out, it is free play.
    min_cards, max_cards: how many cards may be used; from 1 up to 6. Four cards with the target
        24 are the 24 game, in which all four must be.
    operations: the signs on offer, such as "+−".
    version: "fractions" if hints may pass through fractions, as they do once a card is one.
    hints: whether the child may ask for hints, and for a solution.
    autosave: `lesson.part("Play")`, to ask who is here and keep what they build. See Lesson.

    Observe `expression`, the one-line form of what was last checked, and `solved`.
    """

    cards = traitlets.Any()
    target = traitlets.Any()
    expression = traitlets.Unicode(read_only=True)
    solved = traitlets.Bool(read_only=True)

    def __init__(
        self,
        cards: Sequence[Exact | str] = (1, 2, 3, 4, 5, 6),
        target: Exact | str | None = None,
        *,
        min_cards: int | None = None,
        max_cards: int | None = None,
        operations: str = SIGNS,
        version: str = "original",
        hints: bool = True,
        autosave: LessonPart | None = None,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        limits = min_cards, max_cards, operations, version
        builder = BuilderActivity(
            cards, target, limits, helps=yes_or_no("hints", hints), part=checked_part(autosave)
        )
        super().__init__(
            builder, size, language, notation, cards=builder.aim.hand, target=builder.aim.target
        )

    @traitlets.validate("cards", "target")
    def _dealt(self, proposal: Any) -> object:
        aim, name = self._activity.aim, proposal["trait"].name
        self._activity.begin(**{"cards": aim.hand, "target": aim.target, name: proposal["value"]})
        return self._activity.aim.hand if name == "cards" else self._activity.aim.target

    def _following(self) -> dict[str, Any]:
        return {"expression": self._activity.expression, "solved": self._activity.solved}


class DuelExperiment(Widget[ExperimentActivity]):
    """Run one Math Eclipse duel many times, and watch its frequency close in on the exact chance.

    card, other: the two cards. They can be changed on the widget.
    card_dice: your own dice, as for MathEclipse.
    seed: a whole number that makes the runs repeatable.
    `duels` and `wins` are read-only traits that can be observed. Ties are played again.
    """

    duels = traitlets.Int(read_only=True, help="How many duels have been run.")
    wins = traitlets.Int(read_only=True, help="How many of them the first card won.")

    def __init__(
        self,
        card: int = -1,
        other: int = 2,
        *,
        card_dice: CardDice = None,
        seed: int | None = None,
        size: str = "normal",
        language: str | None = None,
        notation: str | None = None,
    ) -> None:
        super().__init__(
            ExperimentActivity(card, other, card_dice, Chance(checked_seed(seed))),
            size,
            language,
            notation,
        )

    def run(self, duels: int) -> Self:
        """Play this many more duels."""
        self._activity.play(duels)
        self._publish()
        return self

    def _publish(self) -> None:
        """Both change at once, so that no observer divides new wins by old duels."""
        with self.hold_trait_notifications():
            super()._publish()

    def _following(self) -> dict[str, Any]:
        return {"duels": self._activity.duels, "wins": self._activity.wins}
