"""The answers about one duel: what can happen before the dice are rolled, and what did."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...arithmetic.explanation import Row
from ...arithmetic.expression import Number, compared
from ...arithmetic.line import Jump, signed
from ...play.game import Json
from ...play.position import Answer
from .. import duel, wording
from ..cards import Card
from ..duel import Throw
from ..solver import counting
from ..solver import wording as solver_wording
from ..solver.chances import Odds, chance_of_escape
from ..state import SEATS
from . import wording as words


@dataclass(frozen=True)
class Meeting:
    cards: Sequence[Card]
    throws: Sequence[Throw]
    names: Sequence[str]
    colours: Sequence[str]

    def possible(self) -> Iterator[Answer]:
        starts = [card.number for card in self.cards]
        yield self._compared(words.START, starts, solver_wording.greater(*starts))
        yield from map(self._reach, SEATS)
        yield from self.chances()

    def chances(self) -> Iterator[Answer]:
        if (seat := duel.escaper(self.cards)) is not None:
            yield self._escape(seat)
        yield self._odds()

    def rolled(self) -> Iterator[Answer]:
        yield from map(self._landing, self.throws)
        if not duel.next_throw(self.cards, self.throws):
            why = wording.outcome(self.names, self.cards, self.throws)
            yield self._compared(words.WINNER, duel.places(self.cards, self.throws), why)

    def _compared(self, question: str, places: Sequence[int], why: str) -> Answer:
        rows = [(str(compared(*map(Number, places))), why)]
        return _answer(question, rows, self._line(dict(enumerate(places))))

    def _reach(self, seat: int) -> Answer:
        card = self.cards[seat]
        ways = counting.landed(card, False)
        low, high = (Jump(card.number, end - card.number) for end in (min(ways), max(ways)))
        step = f" {words.STEP_1}" * card.must_escape(self.cards[1 - seat])
        rows = [(str(low), words.LOWEST), (str(high), words.HIGHEST + step)]
        line = self._line({seat: card.number}, [low, high])
        return _answer(words.REACH.format(name=self.names[seat]), rows, line)

    def _escape(self, seat: int) -> Answer:
        card = self.cards[seat]
        out, chance = Jump(card.number, -card.number), chance_of_escape(card)
        rolls = counting.rolls(card.first)
        good = solver_wording.rolls_of(int(chance * rolls), rolls)
        rows = [
            (str(out), words.NEEDS.format(need=out.amount)),
            (good, words.GOOD_ROLLS.format(need=out.amount)),
            (signed(chance), words.THE_CHANCE.format(chance=solver_wording.about(chance))),
        ]
        line = self._line({seat: card.number}, [out])
        return _answer(words.ESCAPE.format(name=self.names[seat]), rows, line)

    def _odds(self) -> Answer:
        odds = Odds(*self.cards)
        one, other = (solver_wording.WINS.format(name=name) for name in self.names)
        ends = [(one, odds.win), (solver_wording.TIE, odds.tie), (other, odds.lose)]
        ends.append((words.IN_THE_END.format(name=self.names[0]), odds.win_after_ties))
        rows = [
            (solver_wording.about(share), words.EXACTLY.format(end=end, chance=signed(share)))
            for end, share in ends
        ]
        return _answer(words.ODDS, rows)

    def _landing(self, throw: Throw) -> Answer:
        jump, name = throw.jump, self.names[throw.seat]
        total = f"{' + '.join(map(str, throw.faces))} = {jump.amount}"
        rows = [(total, words.ADD_THE_DICE)] * (len(throw.faces) > 1)
        if len(bridge := jump.bridge()) > 1:
            rows += zip(map(str, bridge), (words.HOPS_TO_ZERO, words.HOPS_LEFT), strict=True)
        rows.append((str(jump), words.LANDS.format(name=name, number=signed(jump.end))))
        line = self._line({throw.seat: jump.end}, bridge)
        return _answer(words.LAND.format(name=name), rows, line)

    def _line(self, places: dict[int, int], jumps: Sequence[Jump] = ()) -> Json:
        ends = [0, *places.values(), *(end for jump in jumps for end in (jump.start, jump.end))]
        return {
            "low": min(ends) - 2,
            "high": max(ends) + 2,
            "arcs": [jump.arc() for jump in jumps],
            "tokens": [
                {"at": at, "name": self.names[seat], "colour": self.colours[seat]}
                for seat, at in places.items()
            ],
        }


def _answer(question: str, rows: Iterable[tuple[str, str]], line: Json | None = None) -> Answer:
    lines = [Row((text, "", ""), why)._asdict() for text, why in rows]
    return Answer(lines[-1]["pieces"][0], question, lines, line=line)
