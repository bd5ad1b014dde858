"""All that this folder knows of the package's insides. When they move, mend only this file."""

from dataclasses import fields

from mathgames_widgets import registry
from mathgames_widgets.arithmetic.slips import SLIPS


def slips():
    return [slip.name for slip in SLIPS]


def kinds():
    """Each one's game, its name, and {material: whether it must be given}."""
    return [(kind.game, name, kind.needs()) for name, kind in registry.kinds().items()]


def options(board_type):
    return [each.name for each in fields(registry.game_named(board_type._game).option_type)]


def _send(board, **message):
    board._obey({"turn": board._scene["turn"], **message})


def move(board, by, kind, what):
    """Makes a move, given as a saved game holds it."""
    _send(board, do="onward" if kind == "next" else "move", by=by, kind=kind, what=what)


def count_moves(stored):
    """As the first release counted them, which saved Practice as a game: dealing and Next too."""
    if "moves" in stored:
        return len(stored["moves"])
    return sum(2 + len(dealt["presses"]) for dealt in stored["puzzles"]) - 1


def give_name(homework, name):
    _send(homework, do="name", what=name)


def answer(homework, place, text):
    if homework._scene["asking"]:
        give_name(homework, homework.name)
    _send(homework, do="go", to=place)
    _send(homework, do="move", kind="answer", what=text)


def offer(homework, text):
    """As the browser does with the answers that it finds in the notebook's metadata."""
    _send(homework, do="found", works=[text], receipt=1)
