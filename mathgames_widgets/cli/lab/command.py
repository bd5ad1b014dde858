"""`mathgames lab`: a working folder, opened in JupyterLab."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import click

from ...language.language import by_default
from .. import material
from ..shell import LAB, chosen_language, language_options, needs


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [JUPYTER OPTIONS]")
@click.option("--teacher", is_flag=True, help="Copy the teacher notes too. They hold the answers.")
@language_options
def lab(words: tuple[str, ...], teacher: bool) -> None:
    """Copy the games and lessons into FOLDER, and open JupyterLab there.

    FOLDER is ./mathgames unless you name another. Files that you have changed are left alone, and
    the others are brought up to date. Options after it, such as --port=9000 or --no-browser, go to
    JupyterLab. The folder remembers its --language.
    """
    from ...play.put_aside import ASIDE
    from ...pupils import known

    options = list(words)
    named = options and not options[0].startswith("-")
    folder = Path(options.pop(0) if named else LAB).expanduser().absolute()
    needs("JupyterLab", "lab", "jupyterlab")
    language = chosen_language() or material.language_of(folder)
    click.get_current_context().with_resource(by_default(language))
    start_pages_game = _start_pages_game(folder)
    click.echo(f"{folder}: {material.copy_to(folder, 'Name another folder.', teacher=teacher)}")
    with suppress(OSError):  # a board says so, if it cannot keep anything here
        (folder / known.FILE).touch()
        if start_pages_game and not _start_pages_game(folder):
            aside = start_pages_game.with_name(f"minus-plusus ({ASIDE}) from the start page.json")
            shutil.copy(start_pages_game, aside)

    from .server import serve

    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
        options.append("--allow-root")
    os.chdir(folder)
    serve(folder, options)


def _start_pages_game(folder: Path) -> Path | None:
    """The first release played on its start page. That game goes on in the game's own notebook."""
    game = folder / "notebooks" / "my-game.json"
    with suppress(OSError):
        if game.is_file() and game.name.encode() in (folder / material.START_PAGE).read_bytes():
            return game
    return None
