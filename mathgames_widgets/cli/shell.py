"""How the commands talk: progress, and refusals in one sentence."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from .. import extras
from ..errors import BadType, BadValue

PATH = click.Path(path_type=Path, readable=False)


def track(things: Sequence[Any], label: str) -> Iterator[Any]:
    with click.progressbar(things, label=label, show_pos=True, file=sys.stderr) as bar:
        yield from bar


def tell(lines: Sequence[str]) -> None:
    """A name that the terminal cannot show must not stop the job."""
    encoding = sys.stdout.encoding or "utf-8"
    for line in lines:
        click.echo(line.encode(encoding, errors="replace").decode(encoding))


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (BadValue, BadType) as error:
        raise click.ClickException(str(error)) from None


def needs(program: str, extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise click.ClickException(extras.missing(program, extra))
