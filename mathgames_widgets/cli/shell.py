"""How the commands talk: progress, and refusals in one sentence."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from ..errors import BadType, BadValue
from ..jobs import not_installed
from ..language.phrases import Words

LAB = Path("mathgames")
"""The usual working folder. A teacher's choices are looked for there, and then here and above."""
PATH = click.Path(path_type=Path, readable=False)
format_option = click.option(
    "--format",
    "format_",
    metavar="[csv|xlsx|canvas|moodle]",
    help="Default: by the ending of --out.",
)


def track(things: Sequence[Any], label: Words) -> Iterator[Any]:
    with click.progressbar(things, label=str(label), show_pos=True, file=sys.stderr) as bar:
        yield from bar


def tell(lines: Sequence[Words]) -> None:
    """A name that the terminal cannot show must not stop the job."""
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        click.echo(str(line).encode(encoding, errors="replace").decode(encoding))


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (BadValue, BadType) as error:
        raise click.ClickException(str(error)) from None


def needs(program: str, extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise click.ClickException(str(not_installed(program, extra)))
