"""Practice: puzzles one after another. It is a game for one, so it is kept like any other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from .. import arguments
from ..chance import Chance
from ..errors import BadType, BadValue
from ..play.game import CHANCE, Game, Json, Move, Refusal
from ..play.wording import NOT_NOW
from ..puzzles.progress import Go
from ..puzzles.puzzle import Puzzle
from ..registry import GAMES, KINDS, suited
from . import pupil, scene
from .choosing import next_puzzle


@dataclass(frozen=True)
class Options:
    game: str | None = None
    kinds: Sequence[str] = ()
    level: int = 2
    count: int = 10
    hints: bool = True

    def __post_init__(self) -> None:
        if self.game is not None:
            arguments.one_of("game", self.game, GAMES)
        given = [self.kinds] if isinstance(self.kinds, str) else self.kinds
        known = [name for name, kind in KINDS.items() if self.game in (None, kind.game)]
        kinds = arguments.a_list("kinds", given, '["reach", "brackets"]', len(KINDS))
        object.__setattr__(
            self, "kinds", tuple(arguments.one_of("A kind", k, known) for k in kinds)
        )
        arguments.whole_number("level", self.level, 1, len(pupil.LEVELS))
        arguments.whole_number("count", self.count, 1, 50)
        arguments.yes_or_no("hints", self.hints)

    def on_offer(self, level: int) -> list[type[Puzzle]]:
        return [KINDS[name] for name in self.kinds] or suited(self.game, level)


@dataclass(frozen=True)
class State:
    before: tuple[Go, ...] = ()
    go: Go | None = None
    skills_before: pupil.Skills = field(default_factory=dict)
    """A running tally, so that a click does not go through years of puzzles."""

    @property
    def finished(self) -> tuple[Go, ...]:
        return (*self.before, self.go) if self.go and self.go.done else self.before

    @property
    def skills(self) -> pupil.Skills:
        return pupil.skills([self.go] if self.go and self.go.done else [], self.skills_before)


class PracticeGame(Game[Options, State, State]):
    """Its rules read no option, so that one record can go on under any."""

    name = "practice"
    title = "Practice"
    seats = range(1, 2)
    option_type = Options
    choices = scene.CHOICES
    lifelong = True

    def __init__(self, players: object, options: Mapping[str, Any]) -> None:
        super().__init__(players, options)
        if self.players[0].bot:
            raise BadValue("Practice is for a person, and not for a bot.")

    def start(self) -> State:
        return State()

    def play(self, state: State, move: Move) -> State:
        go = state.go
        match move:
            case Move(by, "puzzle", {"kind": str(kind), "level": int(level), "puzzle": dict(data)}):
                if by == CHANCE and go is None and kind in KINDS and level in pupil.LEVELS:
                    try:
                        return replace(state, go=Go(KINDS[kind](**data), level))
                    except (BadValue, BadType) as error:
                        raise Refusal(str(error)) from None
            case Move(0, "next") if go and go.done:
                return State(state.finished, None, state.skills)
            case Move(0, kind, what) if go and not go.done:
                return replace(state, go=go.after(kind, what))
        raise Refusal(NOT_NOW)

    def chance(self, state: State, chance: Chance) -> Move | None:
        if state.go:
            return None
        level = pupil.next_level(state.before, self.options.level)
        puzzle = next_puzzle(state.before, self.options.on_offer(level), level, chance)
        return Move(CHANCE, "puzzle", {"kind": puzzle.kind, "level": level, "puzzle": puzzle.data})

    def view(self, state: State, seat: int | None) -> State:
        return state

    def bot(self, view: State, seat: int, chance: Chance) -> None:
        return None

    def scores(self, view: State) -> tuple[int, ...]:
        return (pupil.stars(view.skills),)

    def winners(self, view: State) -> tuple[int, ...]:
        return ()

    def scene(self, view: State, question: Any) -> Json:
        assert view.go
        count, hints = self.options.count, self.options.hints
        return scene.Scene(view.before, view.go, view.skills, count, hints, question).drawn()
