"""The one list of games and kinds of puzzle. Ours are declared just as anybody else's are."""

from __future__ import annotations

import inspect
import re
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from .arguments import one_of, shown
from .errors import BadType, BadValue
from .language.phrases import Words, _
from .puzzles.puzzle import Puzzle, is_ours
from .puzzles.question import Question

if TYPE_CHECKING:
    from .play.game import GameType

OURS = {
    "minus_plusus": _("Minus-Plusus: equations"),
    "math_maze": _("Math Maze: reach the target"),
    "math_eclipse": _("Math Eclipse: the number line"),
}
"""Each is a folder, with what its puzzles are about. Its GAME and its KINDS load only when they
are asked for, and apart, so that Practice does not wait for three games' rules."""
RESERVED = (
    *("game", "kind", "skill", "count", "level"),
    *("points", "hints", "attempts", "questions", "vary", "for"),
)
"""The keys of a task in an assignment, which a puzzle's material stands beside."""
Declared = TypeVar("Declared", bound="type[Puzzle] | GameType")
_games: dict[str, GameType] = {}
_kinds: dict[str, type[Puzzle]] = {}


def register(declared: Declared) -> Declared:
    """Add a kind of puzzle, or a game with its kinds. It can be used as a decorator.

    A puzzle then works in Practice, homework, marking and on paper. Registering a name again
    replaces it, so a cell can be run twice.
    """
    from .play.game import Game  # only here, since Practice needs no game

    if not (isinstance(declared, type) and issubclass(declared, Puzzle | Game)):
        raise BadType(
            f"Give a class made from extend.Puzzle or extend.Game, not {shown(declared)}."
        )
    parts: list[Any] = [declared, *(declared.puzzles() if issubclass(declared, Game) else ())]
    for each in parts:
        _check(each, "name" if issubclass(each, Game) else "kind", declared)
    for each in parts:
        if issubclass(each, Game):
            _games[each.name] = each
        else:
            _all_kinds()[each.kind] = each
    return declared


def games() -> dict[str, GameType]:
    return {name: _ours(name) for name in OURS} | _games


def game_named(name: str) -> GameType:
    """One of ours comes without the others, so that its board opens sooner."""
    return _ours(name) if name in OURS else games()[one_of("game", name, games())]


def title_of(stored: str) -> Words:
    """What to call the game that a saved file names. Practice was once saved as one."""
    titles = {"practice": _("Practice"), **{name: game.title for name, game in games().items()}}
    return titles.get(stored) or shown(stored)


def kinds(game: str | None = None) -> dict[str, type[Puzzle]]:
    """Those of one game, or all."""
    return {name: kind for name, kind in _all_kinds().items() if game in (None, kind.game)}


def topics() -> dict[str, Words]:
    """The games that have puzzles, each by its title and what they are about."""
    about = _("{title}: {topic}")
    return OURS | {
        name: about.fill(title=game.title, topic=game.topic) if game.topic else game.title
        for name, game in _games.items()
        if kinds(name)
    }


def suited(game: str | None, level: int) -> list[type[Puzzle]]:
    """The kinds of one game, or of all, that are not too old for the level; else the youngest."""
    every = kinds(game).values()
    lowest = max(level, min(kind.from_level for kind in every))
    return [kind for kind in every if kind.from_level <= lowest]


def kind_named(name: str) -> type[Puzzle]:
    """For a name that was stored, perhaps by somebody who had registered more kinds."""
    if name == Question.kind:  # only a teacher writes one, so it is in no list to choose from
        return Question
    if name not in _all_kinds():
        says = _(
            "It has a puzzle of the kind {kind}, which is not known here. Import the file that "
            "registers it first; for a command, name that file after mathgames --with."
        )
        raise BadValue(says.fill(kind=shown(name)))
    return _kinds[name]


def _ours(folder: str) -> GameType:
    game: GameType = import_module(f"{__package__}.{folder}.game").GAME
    return game


def _all_kinds() -> dict[str, type[Puzzle]]:
    if not _kinds:
        modules = [import_module(f"{__package__}.{folder}.tutor.puzzles") for folder in OURS]
        _kinds.update({kind.kind: kind for module in modules for kind in module.KINDS})
    return _kinds


def _check(each: Any, key: str, declared: Any) -> None:
    """`key` is the attribute that holds its id: a game's "name", or a puzzle's "kind"."""
    called, name = each.__name__, getattr(each, key, None)
    if not (isinstance(name, str) and re.fullmatch("[a-z][a-z0-9_]{0,39}", name)):
        raise BadValue(f'{called} needs a {key} in small letters, such as {key} = "doubles".')
    known, others = (games(), kinds()) if key == "name" else (kinds(), games())
    ours = name in known and is_ours(known[name]) and known[name] is not each
    if ours or name in (*others, Question.kind):
        raise BadValue(f"{called} cannot be called {name!r}, which is taken. Give another {key}.")
    if not getattr(each, "title", ""):
        raise BadValue(f'{called} needs a title, such as title = "Doubling".')
    if inspect.isabstract(each):
        lacking = ", ".join(sorted(each.__abstractmethods__))
        raise BadType(f"{called} also needs {lacking}, as in docs/programmers/extending.md.")
    if key == "name":
        return
    if not (hasattr(each, "__dataclass_fields__") and each.__dataclass_params__.frozen):
        raise BadType(f"Put @dataclass(frozen=True) above {called}.")
    owners = [declared.name] if each is not declared else ["", *games()]
    if each.game not in owners:
        raise BadValue(f"{called}.game must be {' or '.join(map(repr, owners))}.")
    for field in each.needs().keys() & RESERVED:
        raise BadValue(f"{called} cannot have a field {field!r}, as an assignment uses that key.")
