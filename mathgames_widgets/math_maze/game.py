"""Math Maze, as the table sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ..play.chance import Chance
from ..play.game import CHANCE, Game, Json, Move, Timer
from . import bots, scene
from .options import HAND, Options
from .rules import Rules
from .state import Desk, State, View

THINKING = {"roll": 3.0, "create": 2.0, "solve": 3.0, "discard": 2.5}
"""Seconds, so that a child can follow what a bot does."""
HURRY = 0.25


class MathMazeGame(Game[Options, State, View]):
    name = "math_maze"
    title = "Math Maze"
    seats = range(2, 7)
    option_type = Options
    choices = scene.CHOICES

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        self.options.check_seats(len(self.players))
        self._rules = Rules(self.players, self.options)
        self._people = [seat for seat, player in enumerate(self.players) if not player.bot]

    def start(self) -> State:
        return State()

    def play(self, state: State, move: Move) -> State:
        return self._rules.play(state, move)

    def chance(self, state: State, chance: Chance) -> Move | None:
        options, turns = self.options, state.public.turns
        if state.public.phase == "rolling":
            is_set = turns < len(options.rolls)
            face = options.rolls[turns] if is_set else chance.pick(options.bar.split())
            return Move(CHANCE, "rolled", face)
        if state.public.phase != "dealing":
            return None

        def shuffled(deck: Sequence[int], without: Sequence[int]) -> list[int]:
            return chance.shuffled(list((Counter(deck) - Counter(without)).elements()))

        pile, hands = shuffled(options.green, options.set_greens), list(map(list, options.hands))
        while len(hands) < len(self.players):
            hands.append([pile.pop() for _ in range(HAND)])
        reds = [*options.reds, *shuffled(options.red, options.reds)]
        return Move(
            CHANCE, "dealt", {"hands": hands, "pile": [*options.draws, *pile], "reds": reds}
        )

    def view(self, state: State, seat: int | None) -> View:
        if self.options.open_hands and seat is None:
            seen = list(range(len(self.players)))
        elif seat is None:
            seen = self._people if len(self._people) == 1 else []
        else:
            seen = [seat]
        own_turn = state.public.seat in seen and not self.players[state.public.seat].bot
        return View(
            public=state.public,
            counts=tuple(map(len, state.hands)),
            pile=len(state.pile),
            red=state.reds[0],
            hands={seat: state.hands[seat] for seat in seen},
            desk=state.desk if own_turn else Desk(),
        )

    def viewer(self, state: State) -> int | None:
        secret = len(self._people) > 1 and not self.options.open_hands
        playing = state.public.phase != "over" and state.public.seat in self._people
        return state.public.seat if secret and playing else None

    def bot(self, view: View, seat: int, chance: Chance) -> Timer | None:
        public = view.public
        if seat != public.seat or public.phase not in THINKING:
            return None
        name = f"{public.phase} {public.turns}"
        child = bots.CHILDREN[self.players[seat].bot or ""]
        move = bots.choose(child, self.options, view, chance.stream(name))
        only_bots_left = self._people and set(self._people) <= set(public.out)
        return Timer(name, THINKING[public.phase] * (HURRY if only_bots_left else 1), move)

    def scores(self, view: View) -> tuple[int, ...]:
        return view.counts

    def winners(self, view: View) -> tuple[int, ...]:
        first = (seat for seat, place in view.places.items() if place == 1)
        return tuple(first) if view.public.phase == "over" else ()

    def scene(self, view: View, question: Any) -> Json:
        return scene.Scene(self.players, self.options, view, question).drawn()
