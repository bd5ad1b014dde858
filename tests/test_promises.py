"""What a program or notebook may rely on stands in promised.txt, and nothing else is public.

A release may add lines, and arguments with defaults at the end of a line. Any other change breaks
somebody's notebook. `python -m tests.test_promises` prints the file afresh.
"""

import inspect
from dataclasses import fields
from pathlib import Path

import traitlets

import mathgames_widgets
from mathgames_widgets.arithmetic.slips import SLIPS
from mathgames_widgets.classroom.kinds import KINDS
from mathgames_widgets.cli import main


def call(name, function):
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return f"{name}{inspect.Signature(bare)}"


def of_a_widget(name, widget):
    ours = [base for base in widget.__mro__ if base.__module__.startswith("mathgames_widgets")]
    inherited = dir(next(base for base in widget.__mro__ if base not in ours))
    for member in sorted({*dir(widget)} - {*inherited}):
        value = getattr(widget, member)
        if isinstance(value, traitlets.TraitType) and member[0] != "_":
            yield f"{name}.{member}{' (read only)' * value.read_only}"
        elif member[0] != "_":
            yield call(f"{name}.{member}", value)
    if "options" in inspect.signature(widget.__init__).parameters:
        options = (each.name for each in fields(widget._game_type.option_type))
        yield f"{name} options: {' '.join(options)}"


def of_a_module(module, prefix=""):
    for name in module.__all__:
        value = getattr(module, name)
        if inspect.ismodule(value):
            yield from of_a_module(value, f"{name}.")
        elif callable(value):
            yield call(prefix + name, value.__init__ if inspect.isclass(value) else value)
        else:
            yield prefix + name
        if inspect.isclass(value) and issubclass(value, traitlets.HasTraits):
            yield from of_a_widget(name, value)


def surface():
    commands = (
        f"mathgames {name} {' '.join(each.opts[0] for each in command.params)}".strip()
        for name, command in sorted(main.commands.items())
    )
    puzzles = (
        f"{kind.game}.puzzle {name}: {' '.join(kind.needs())}" for name, kind in KINDS.items()
    )
    slips = (f"slip {slip.name}" for slip in SLIPS)
    return [*of_a_module(mathgames_widgets), *puzzles, *slips, *commands]


def test_the_public_surface_is_the_promised_one():
    assert surface() == Path(__file__).with_name("promised.txt").read_text("utf-8").splitlines()


def test_completion_offers_only_public_names():
    for game in ("minus_plusus", "math_maze", "math_eclipse"):
        module = getattr(mathgames_widgets, game)
        assert dir(module) == sorted(module.__all__)


if __name__ == "__main__":
    print(*surface(), sep="\n")
