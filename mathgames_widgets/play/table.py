"""The table: it keeps the moves, throws the dice, runs the clocks and lets the bots play."""

from __future__ import annotations

import copy
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ..arithmetic.symbols import MAX_CHARACTERS, TOO_LONG
from ..chance import Chance
from ..errors import NOT_NOW, Refusal
from ..puzzles.hints import HINT
from .game import ANYONE, CHANCE, CLOCK, Game, Move, Timer

PATIENCE = 5.0
"""Seconds that bots hold back after hearing that a person is busy with the pieces."""
KEPT_STATES = 200
"""Each state holds the rounds before it, so keeping all would take memory by the square."""
MAX_CARRIED = 20 * MAX_CHARACTERS
"""The rules may ignore what a move carries, but it is kept, and must not fill the saved game."""
Step = tuple[Any, Move, Any]
"""A move, between the states before and after it."""


class Table:
    """One game in progress. Nothing runs by itself: call `wake` when `wake_in` says so."""

    def __init__(
        self,
        game: Game[Any, Any, Any],
        seed: int,
        moves: Iterable[Move] = (),
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.game = game
        self.seed = seed
        self._now = now
        self._timers: dict[tuple[int | str, str], tuple[float, Timer]] = {}
        self._held_until = float("-inf")
        self._replay(moves)
        self._settle()

    @property
    def state(self) -> Any:
        return self._states[-1]

    def view(self, seat: int | None = None) -> Any:
        return self.game.view(self.state, seat)

    def steps(self) -> Iterator[Step]:
        """The game played through again."""
        after = self.game.start()
        for move in self.moves:
            before, after = after, self.game.play(after, move)
            yield before, move, after

    def play(self, move: Move) -> None:
        """A person's move. Raises Refusal."""
        if not self._by_a_person(move):
            raise Refusal(NOT_NOW)
        if len(repr(move.what)) > MAX_CARRIED:
            raise Refusal(TOO_LONG)
        self._record(move)
        self._settle()

    @property
    def can_undo(self) -> bool:
        return self._by_people > 0

    @property
    def hints_used(self) -> dict[str, int]:
        return {player.name: self._hints[seat] for seat, player in enumerate(self.game.players)}

    def copy(self) -> Table:
        """The same game, to go on with apart from this one."""
        other = copy.copy(self)
        other.moves, other._states = self.moves.copy(), self._states.copy()
        other._hints = self._hints.copy()
        return other

    def undo(self) -> None:
        """Take back the last move that a person made, and all that followed from it."""
        while self.can_undo:
            move = self.moves.pop()
            self._tally(move, -1)
            if self._states:
                self._states.pop()
            if self._by_a_person(move):
                break
        if not self._states:
            self._replay(self.moves)
        self._settle()

    def hold(self) -> None:
        """Keep the bots back for a moment. It lapses, so a closed page cannot stall a game."""
        self._held_until = self._now() + PATIENCE

    @property
    def wake_in(self) -> float | None:
        """Seconds until a bot or a clock wants to move."""
        return min((self._left(*running) for running in self._timers.values()), default=None)

    @property
    def clock(self) -> tuple[float, float] | None:
        """The running clock's seconds left, and its seconds in all."""
        for started, timer in self._timers.values():
            if timer.move.by == CLOCK:
                return self._left(started, timer), timer.seconds
        return None

    def resume(self, left: float | None) -> None:
        """Go on after a break. Bots think afresh, and the clock has so many seconds, or all."""
        for key, (__, timer) in self._timers.items():
            gone = timer.seconds - left if left is not None and timer.move.by == CLOCK else 0
            self._timers[key] = self._now() - min(max(gone, 0), timer.seconds), timer

    def wake(self) -> bool:
        """Make the move that has been due for longest. Returns whether there was one."""
        due = [running for running in self._timers.values() if self._left(*running) == 0]
        if due:
            _, timer = min(due, key=lambda running: running[0] + running[1].seconds)
            self._record(timer.move)
            self._settle()
        return bool(due)

    def _left(self, started: float, timer: Timer) -> float:
        due = started + timer.seconds
        if timer.move.by != CLOCK:
            due = max(due, self._held_until)
        return max(0.0, due - self._now())

    def _by_a_person(self, move: Move) -> bool:
        return move.by == ANYONE or (self._is_seat(move.by) and not self._is_bot(int(move.by)))

    def _is_seat(self, by: object) -> bool:
        return type(by) is int and 0 <= by < len(self.game.players)

    def _is_bot(self, seat: int) -> bool:
        return self.game.players[seat].bot is not None

    def _replay(self, moves: Iterable[Move]) -> None:
        self.moves: list[Move] = []
        self._states = deque([self.game.start()], KEPT_STATES)
        self._throws = self._by_people = 0
        self._hints: Counter[int | str] = Counter()
        for move in moves:
            self._record(move)

    def _tally(self, move: Move, change: int) -> None:
        self._throws += change * (move.by == CHANCE)
        self._by_people += change * self._by_a_person(move)
        self._hints[move.by] += change * (move.kind == HINT)

    def _record(self, move: Move) -> None:
        if not (self._is_seat(move.by) or move.by in (ANYONE, CHANCE, CLOCK)):
            raise Refusal(NOT_NOW)
        self._states.append(self.game.play(self.state, move))
        self.moves.append(move)
        self._tally(move, 1)

    def _settle(self) -> None:
        """Let chance have its say, then see who is thinking and which clock is running."""
        luck = Chance(self.seed)
        # Each throw has its own stream, so undoing a roll and rolling again gives the same dice.
        while move := self.game.chance(self.state, luck.stream(f"throw {self._throws}")):
            self._record(move)
        timers = [self.game.clock(self.state)] + [
            self.game.bot(self.view(seat), seat, luck.stream(f"bot {seat}"))
            for seat in range(len(self.game.players))
            if self._is_bot(seat)
        ]
        earlier, self._timers = self._timers, {}
        for timer in filter(None, timers):
            key = timer.move.by, timer.name
            self._timers[key] = earlier[key][0] if key in earlier else self._now(), timer
