"""The `mathgames` command. Each of its commands imports what it needs only when it runs."""

import importlib
import sys
from pathlib import Path

import click

from .assign import assign
from .classbook import class_, report
from .console import never_refuse
from .doctor.command import doctor
from .grade import grade
from .lab.command import lab
from .live import live
from .print import print_
from .shell import plain_errors
from .show import show
from .site.command import site


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        never_refuse()  # before --help is printed
        return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if "--with" in args:
            ctx.fail(f"Put --with before the command: mathgames --with FILE {args[0]} ...")
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands,
    commands=[assign, class_, doctor, grade, lab, live, print_, report, show, site],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="mathgames-widgets")
@click.option(
    "--with",
    "others",
    multiple=True,
    metavar="FILE",
    help="A Python file of yours, or an installed module, that registers puzzles or games.",
)
def main(others: tuple[str, ...]) -> None:
    """Tabletop maths games, played in Jupyter."""
    for other in others:
        path = Path(other)
        if path.suffix == ".py":
            if not (path.is_file() and path.stem.isidentifier()):
                raise click.ClickException(
                    f"{other} must be a file, with a name such as doubles.py."
                )
            # Last, so that nothing else in its folder, such as a hand-in, can pass for a library.
            sys.path.append(str(path.resolve().parent))
        with plain_errors():
            importlib.import_module(path.stem if path.suffix == ".py" else other)
