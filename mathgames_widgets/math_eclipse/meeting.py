"""The answers about one duel: what can happen before the dice are rolled, and what did."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..arithmetic.explanation import Line
from ..arithmetic.expression import Number, compared, signed
from ..arithmetic.line import Jump
from ..language.phrases import Maths, Words, _, joined
from ..play.position import Answer, DuelLine
from . import counting, duel, wording
from .cards import Card
from .duel import Throw
from .solver import wording as solver_wording
from .solver.chances import Odds, chance_of_escape
from .state import SEATS
from .versions import SIGNED


@dataclass(frozen=True)
class Meeting:
    cards: Sequence[Card]
    throws: Sequence[Throw]
    names: Sequence[Words]
    colours: Sequence[str]

    def possible(self) -> Iterator[Answer]:
        starts = [card.number for card in self.cards]
        why = solver_wording.ahead(self.cards[0].direction, *starts)
        yield self._compared(_("Who starts ahead?"), starts, why)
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
            yield self._compared(_("Who wins?"), duel.places(self.cards, self.throws), why)

    def _compared(self, question: Words, places: Sequence[int], why: Words) -> Answer:
        rows = [(Maths(compared(*map(Number, places))), why)]
        return _answer(question, rows, self._line(dict(enumerate(places))))

    def _reach(self, seat: int) -> Answer:
        card = self.cards[seat]
        hops = sorted(abs(end - card.number) for end in counting.landed(card, False))
        low, high = (Jump(card.number, far, card.direction.sign) for far in (hops[0], hops[-1]))
        step = _("That is with step 1 alone.") if card.must_escape(self.cards[1 - seat]) else ""
        rows = [
            (Maths(low), joined(_("The lowest roll."), solver_wording.assumed(card.version))),
            (Maths(high), joined(_("The highest roll."), step)),
        ]
        line = self._line({seat: card.number}, [low, high])
        return _answer(_("Where can {name} land?", name=self.names[seat]), rows, line)

    def _escape(self, seat: int) -> Answer:
        card = self.cards[seat]
        out, chance = (
            Jump(card.number, abs(card.number), card.direction.sign),
            chance_of_escape(card),
        )
        rolls = counting.rolls(card.first)
        good = solver_wording.rolls_of(int(chance * rolls), rolls)
        rows = [
            (Maths(out), _("It takes {need} or more to reach 0.", need=out.amount)),
            (good, _("That many make {need} or more.", need=out.amount)),
            (
                Maths(signed(chance)),
                _("That is the chance: {chance}.", chance=solver_wording.about(chance)),
            ),
        ]
        line = self._line({seat: card.number}, [out])
        return _answer(card.direction.can_get_out.fill(name=self.names[seat]), rows, line)

    def _odds(self) -> Answer:
        odds = Odds(*self.cards)
        one, other = (solver_wording.WINS.fill(name=name) for name in self.names)
        ends = [(one, odds.win), (solver_wording.TIE, odds.tie), (other, odds.lose)]
        ends.append(
            (
                _("Ties are played again, and {name} wins in the end", name=self.names[0]),
                odds.win_after_ties,
            )
        )
        rows = [
            (
                solver_wording.about(share),
                _("{end}. The exact chance is {chance}.", end=end, chance=share),
            )
            for end, share in ends
        ]
        return _answer(
            joined(_("What are the chances?"), solver_wording.assumed(odds.card.version)), rows
        )

    def _landing(self, throw: Throw) -> Answer:
        jump, name = throw.jump, self.names[throw.seat]
        question = _("Where does {name} land?", name=name)
        if throw.version == SIGNED:
            each = [(Maths(jump), solver_wording.which_way(jump)) for jump in throw.jumps]
            return _answer(question, each, self._line({throw.seat: throw.end}, throw.jumps))
        total = f"{' + '.join(map(str, throw.faces))} = {jump.amount}"
        rows = [(Maths(total), _("Add the dice."))] * (len(throw.faces) > 1)
        if len(bridge := jump.bridge()) > 1:
            rows += zip(
                map(Maths, bridge),
                (_("Hop to 0 first."), _("Then make the hops that are left.")),
                strict=True,
            )
        rows.append((Maths(jump), _("{name} lands on {number}.", name=name, number=jump.end)))
        line = self._line({throw.seat: jump.end}, bridge)
        return _answer(question, rows, line)

    def _line(self, places: dict[int, int], jumps: Sequence[Jump] = ()) -> DuelLine:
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


def _answer(
    question: Words, rows: Iterable[tuple[Words, Words]], line: DuelLine | None = None
) -> Answer:
    lines: list[Line] = [
        {"pieces": (text, "", ""), "why": why, "gives": "", "how": None} for text, why in rows
    ]
    return Answer("", question, lines, line=line)
