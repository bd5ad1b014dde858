"""One Math Eclipse duel rolled many times, with the frequency of wins along the way."""

from fractions import Fraction
from typing import TypedDict

from ..activity.activity import Activity, Viewer, Visit
from ..activity.protocol import any_time
from ..activity.scene import Action, Labelled, button, labelled
from ..arguments import whole_number
from ..arithmetic import drawing, pictures
from ..arithmetic.expression import signed
from ..chance import Chance
from ..errors import BadValue
from ..language.phrases import Maths, Words, _, ngettext
from ..math_eclipse import duel
from ..math_eclipse.cards import read_table
from ..math_eclipse.solver import wording as words
from ..math_eclipse.solver.chances import CardDice, odds

MAX_RUN = 100_000
MAX_DUELS = 1_000_000
BATCHES = (10, 100, 10_000)


class ExperimentScene(TypedDict):
    title: Words
    cards: list[int]
    deck: list[Labelled]
    batches: list[Action]
    lines: list[Words]
    trail: list[tuple[int, float]]
    """Duels so far, and the share of them won."""
    exact: float | None
    """It is held back until some duels have been run."""


class ExperimentActivity(Activity):
    board = "duel-experiment"

    def __init__(self, card: int, other: int, card_dice: CardDice, chance: Chance) -> None:
        super().__init__()
        self._chance = chance
        self._card_dice = card_dice
        self._begin(card, other)
        self._card_dice = {n: each.text for n, each in read_table(card_dice, []).items()}

    def play(self, duels: int) -> None:
        if self.duels + whole_number("duels", duels, 1, MAX_RUN) > MAX_DUELS:
            raise BadValue(
                _("An experiment stops at {limit:,} duels. Start again for more.", limit=MAX_DUELS)
            )
        cards = self._odds.card, self._odds.other
        due = self._trail[-1][0] * 1.04 if self._trail else 0
        for __ in range(duels):
            self.wins += duel.play_out(cards, self._chance) == 0
            self.duels += 1
            if self.duels > due:
                self._trail.append(self._point())
                due = self.duels * 1.04

    @any_time
    def run(self, visit: Visit, duels: int) -> None:
        if duels in BATCHES:
            self.play(duels)

    @any_time
    def start(self, visit: Visit, card: int, other: int) -> None:
        self._begin(card, other)
        visit.notice = ""

    def _begin(self, card: int, other: int) -> None:
        self._odds = odds(card, other, self._card_dice)
        self.duels = self.wins = 0
        self._trail: list[tuple[int, float]] = []
        """Each duel at first and then ever fewer, so that it stays short."""

    def _point(self) -> tuple[int, float]:
        return self.duels, round(self.wins / self.duels, 4)

    def _moment(self, viewer: Viewer) -> object:
        return self._odds, self.duels

    def _scene(self, visit: Visit) -> ExperimentScene:
        card, other, exact = self._odds.card, self._odds.other, self._odds.win_after_ties
        lines: list[Words] = [
            _(
                "How often will {card} beat {other}? Make a guess. Then run some duels.",
                card=card,
                other=other,
            )
        ]
        if self.duels:
            tally = ngettext(
                "{card} won {wins:,} of {n:,} duel. That is {share}.",
                "{card} won {wins:,} of {n:,} duels. That is {share}.",
                self.duels,
            )
            share = words.tenths(Fraction(self.wins, self.duels))
            exactly = _("The exact chance is {fraction}, which is {share}.", fraction=exact)
            lines = [
                tally.fill(card=card, wins=self.wins, share=share),
                exactly.fill(share=words.tenths(exact)),
            ]
        return {
            "title": words.AGAINST.fill(card=card, other=other),
            "cards": [card.number, other.number],
            "deck": labelled({n: Maths(signed(n)) for n in self._card_dice or ()}),
            "batches": [button(words.RUN.fill(duels=n), "run", duels=n) for n in BATCHES],
            "lines": lines,
            "trail": [*self._trail, self._point()] if self.duels else [],
            "exact": float(exact) if self.duels else None,
        }

    def still(self, viewer: Viewer) -> str:
        scene = self.scene(viewer)
        shares = [Fraction(self.wins, self.duels), self._odds.win_after_ties] if self.duels else []
        rows = zip((_("So far"), _("Exact")), shares, pictures.ENDS, strict=False)
        return drawing.card(
            drawing.line(scene["title"]),
            pictures.bars(
                (label, share, words.tenths(share), paint) for label, share, paint in rows
            ),
            *map(drawing.paragraph, scene["lines"]),
        )

    def __repr__(self) -> str:
        cards = f"{self._odds.card} against {self._odds.other}"
        return f"<{cards}: won {self.wins:,} of {self.duels:,}>"
