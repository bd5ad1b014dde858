"""The options of every command that reads a class list."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from .shell import PATH

Command = TypeVar("Command", bound=Callable[..., Any])
_OPTIONS = [
    click.option("--roster", type=PATH, help="The class list: names, a spreadsheet, or an export."),
    click.option("--encoding", help="That of a class list that is not Unicode, such as cp1250."),
    click.option(
        "--names",
        metavar="COLUMNS",
        help='The columns that hold the names: headings, such as "Surname,Forename", or numbers.',
    ),
]


def roster_options(command: Command) -> Command:
    """Adds the parameters `roster`, `encoding` and `names`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
