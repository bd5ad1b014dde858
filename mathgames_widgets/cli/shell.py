"""What the commands share: their common options, progress, and refusals in one sentence."""

import atexit
import gc
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from .. import arguments
from ..errors import BadType, BadValue
from ..jobs import STOPPED, Stopped, Watcher, not_installed, watched_by
from ..language.catalogue import languages
from ..language.language import ENGLISH, Language, by_default, speaking
from ..language.notation import NOTATIONS
from ..language.phrases import Words

LAB = Path("mathgames")
"""The usual working folder. A teacher's choices are looked for there, and then here and above."""
PATH = click.Path(path_type=Path, readable=False)
format_option = click.option(
    "--format",
    "format_",
    type=str.lower,
    metavar="[csv|xlsx|canvas|moodle]",
    help="Default: by the ending of --out.",
)


def language_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command runs with that language as its default."""

    @click.option("--language", metavar="CODE", help=f"One of: {', '.join(languages())}.")
    @click.option("--notation", metavar="SIGNS", help=f"One of: {', '.join(NOTATIONS)}.")
    @wraps(command)
    def in_a_language(language: str | None, notation: str | None, **given: object) -> None:
        with plain_errors():
            chosen = arguments.language(language, notation)
        context = click.get_current_context()
        context.meta[__name__] = chosen
        context.with_resource(by_default(chosen))
        command(**given)

    return in_a_language


def chosen_language() -> Language | None:
    found: Language | None = click.get_current_context().meta[__name__]
    return found


def _in_english(words: object) -> str:
    with speaking(ENGLISH):
        return str(words)


@contextmanager
def stoppable() -> Iterator[None]:
    """A long job, with progress bars. Ctrl+C stops it between two steps; a second one, at once."""
    watcher = Watcher(_bar)

    def stop(*__: object) -> None:
        watcher.stopping = True
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, stop)
    sweeps = gc.get_threshold()
    gc.set_threshold(50_000)  # a job keeps most of what it makes, so sweeping finds little
    atexit.register(gc.freeze)  # nor need Python sweep it all as it ends
    try:
        with watched_by(watcher):
            yield
    except Stopped:
        click.echo(f"\n{_in_english(STOPPED)}", err=True)
        sys.exit(128 + signal.SIGINT)
    finally:
        gc.set_threshold(*sweeps)
        signal.signal(signal.SIGINT, usual)


def _bar(steps: Sequence[Any], label: Words) -> Iterator[Any]:
    with click.progressbar(steps, label=_in_english(label), show_pos=True, file=sys.stderr) as bar:
        yield from bar


def tell(lines: Sequence[Words]) -> None:
    for line in lines:
        click.echo(_in_english(line))


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (BadValue, BadType) as error:
        raise click.ClickException(_in_english(error)) from None


def needs(program: str, extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise click.ClickException(_in_english(not_installed(program, extra)))
