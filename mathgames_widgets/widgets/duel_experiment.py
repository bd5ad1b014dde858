"""The same duel, played again and again."""

from __future__ import annotations

from fractions import Fraction
from typing import Any, Self

import traitlets

from ..arithmetic import drawing, pictures
from ..arithmetic.line import signed
from ..chance import Chance, checked_seed
from ..errors import BadValue
from ..math_eclipse.cards import read_table
from ..math_eclipse.solver import wording as words
from ..math_eclipse.solver.chances import CardDice, odds
from ..math_eclipse.solver.experiment import Experiment
from .widget import Widget

BATCHES = (10, 100, 10_000)


class DuelExperiment(Widget):
    """Run one Math Eclipse duel many times, and watch its frequency close in on the exact chance.

    card, other: the two cards. They can be changed on the widget.
    card_dice: your own dice, as for MathEclipse.
    seed: a whole number that makes the runs repeatable.
    `duels` and `wins` are read-only traits that can be observed. Ties are played again.
    """

    _board = "duel-experiment"

    duels = traitlets.Int(read_only=True, help="How many duels have been run.")
    wins = traitlets.Int(read_only=True, help="How many of them the first card won.")
    _chart: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        card: int = -1,
        other: int = 2,
        *,
        card_dice: CardDice = None,
        seed: int | None = None,
        size: str = "normal",
    ) -> None:
        self._chance = Chance(checked_seed(seed))
        self._experiment = Experiment(odds(card, other, card_dice), self._chance)
        self._card_dice = {n: " then ".join(c.steps) for n, c in read_table(card_dice, []).items()}
        super().__init__(size)

    def run(self, duels: int) -> Self:
        """Play this many more duels."""
        self._experiment.run(duels)
        self._publish()
        return self

    def _obey(self, message: dict[str, Any]) -> None:
        try:
            match message:
                case {"do": "run", "duels": duels} if duels in BATCHES:
                    self.run(duels)
                case {"do": "start", "cards": [card, other]}:
                    self._experiment = Experiment(odds(card, other, self._card_dice), self._chance)
                    self._publish()
        except BadValue as refusal:
            self._publish(str(refusal))

    def _publish(self, notice: str = "") -> None:
        now = self._experiment
        self._chart = {
            **now.chart(),
            "notice": notice,
            "batches": [{"duels": n, "label": words.RUN.format(duels=n)} for n in BATCHES],
            "deck": [{"number": number, "face": signed(number)} for number in self._card_dice],
        }
        with self.hold_trait_notifications():
            self.set_trait("duels", now.duels)
            self.set_trait("wins", now.wins)

    def _still(self) -> str:
        now = self._experiment
        shares = [Fraction(now.wins, now.duels), now.odds.win_after_ties] if now.duels else []
        rows = zip(words.SO_FAR_AND_EXACT, shares, pictures.ENDS, strict=False)
        return drawing.card(
            drawing.line(self._chart["title"]),
            pictures.bars(
                (label, share, words.tenths(share), paint) for label, share, paint in rows
            ),
            *map(drawing.paragraph, self._chart["lines"]),
        )

    def __repr__(self) -> str:
        return f"<{self._chart['title']}: won {self.wins:,} of {self.duels:,}>"
