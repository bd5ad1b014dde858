"""Today's public surface, as lines of text."""

import inspect

import click
import traitlets
from ipywidgets import DOMWidget

import mathgames_widgets
from mathgames_widgets.cli import main
from tests.release import inside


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
    if "options" in inspect.signature(widget.__init__).parameters and name != "Board":
        yield f"{name} options: {' '.join(inside.options(widget))}"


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
    puzzles = (f"{game}.puzzle {kind}: {' '.join(needs)}" for game, kind, needs in inside.kinds())
    slips = (f"slip {name}" for name in inside.slips())
    return [*of_a_module(mathgames_widgets), *puzzles, *slips, *commands]


def widgets():
    public = {name: getattr(mathgames_widgets, name) for name in mathgames_widgets.__all__}
    return {name: each for name, each in public.items() if hasattr(each, "class_traits")}


def details():
    """What `surface` does not say. Each line of a release's must stay, word for word."""
    for name, widget in widgets().items():
        for trait in sorted(widget.class_traits(sync=True)):
            if trait[0] != "_" and not hasattr(DOMWidget, trait):
                yield f"{name}.{trait} is synced"
    for game, kind, needs in inside.kinds():
        yield f"{game}.puzzle {kind} needs {sorted(name for name in needs if needs[name])}"
    for name, command in sorted(main.commands.items()):
        yield f"mathgames {name} needs {[each.opts[0] for each in command.params if each.required]}"
        for each in command.params:
            option = f"mathgames {name} {each.opts[0]}"
            if isinstance(each, click.Option):
                yield f"{option} {'is a flag' if each.is_flag else 'takes a value'}"
                if not each.is_flag and isinstance(each.default, str | int):
                    yield f"{option} is {each.default} if left out"
            yield from (f"{option} takes {word}" for word in getattr(each.type, "choices", ()))
