"""`mathgames show`: one notebook as a page, with its code hidden."""

import difflib
import os
import re
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click

from ..language.language import by_default
from ..language.phrases import any_of
from . import material
from .lab import EXTENSIONS
from .shell import LAB, chosen_language, language_options, needs

TEMPLATE = Path(__file__).with_name("show_template")
# A page runs by itself, and has no Run menu or cell to point at. Such a sentence goes, with the
# question that leads to it and the "Then…" that follows.
_HOW_TO_RUN = re.compile(
    r"([^.!?\n]*\? )?[^.!?\n]*(Run ▸ Run All|Shift \+ Enter)[^.!?\n]*[.!?]?( Then [^.\n]*\.)?"
)


@click.command()
@click.argument("notebook")
@click.option("--port", type=click.IntRange(1, 65535), default=8866, help="The port to try first.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@language_options
def show(notebook: str, port: int, no_browser: bool) -> None:
    """Present NOTEBOOK as a page, with its code hidden.

    NOTEBOOK is a file, or the name of a game, lesson or tool, such as class-challenge. A name is
    looked for here and in ./mathgames, where it is copied if need be. Games are saved beside the
    notebook. Only this computer can open the page. Press Ctrl+C to stop.
    """
    needs("Voilà", "show", "voila")
    language = chosen_language() or material.language_of(LAB)
    click.get_current_context().with_resource(by_default(language))
    path = _find(notebook)
    _refuse_other_files(path)
    click.echo(f"Showing {path}. Games are saved in {path.parent}.")
    _serve(path, port, browser=not no_browser)


def _find(notebook: str) -> Path:
    given = Path(notebook).expanduser()
    if given.is_file():
        return given.resolve()
    names = material.names()
    name = given.name.removesuffix(".ipynb")
    file = given.parent / f"{name}.ipynb"
    if not _look_for(file) and name in names and str(given.parent) in (".", *material.FOLDERS):
        folder = LAB.absolute()
        material.copy_to(folder, "Go to a folder of your own, and try again.")
    found = _look_for(file)
    if found is None:
        near = difflib.get_close_matches(name.lower(), names, n=1)
        raise click.ClickException(
            f"There is no notebook {notebook} in {Path.cwd()}."
            + (f" Did you mean {near[0]}?" if near else "")
            + f"\nGive a file, or one of these names: {any_of(names)!s}."
        )
    return found


def _look_for(file: Path) -> Path | None:
    """The teacher's own copy comes first, since their saved games lie beside it."""
    here = Path.cwd()
    tops = [here, _top_of(here), here / LAB]
    tops = [top for top in tops if top != material.home()]  # a clone holds only the originals
    places = (top / folder / file for top in tops for folder in ("", *material.FOLDERS))
    return next(filter(Path.is_file, places), None)


def _top_of(folder: Path) -> Path:
    return folder.parent if folder.name in material.FOLDERS else folder


def _refuse_other_files(path: Path) -> None:
    import nbformat

    try:
        readable = path.suffix == ".ipynb" and "cells" in nbformat.read(path, as_version=4)
    except Exception:  # nbformat raises whatever a strange file happens to cause
        readable = False
    if not readable:
        raise click.ClickException(f"{path} cannot be read as a notebook (.ipynb).")


def _serve(path: Path, port: int, *, browser: bool) -> None:
    from voila.app import Voila

    # The whole working folder is served, so that the links between notebooks work.
    root = _top_of(path.parent)
    page = f"voila/render/{quote(path.relative_to(root).as_posix())}"
    token = secrets.token_hex(24)

    class Show(Voila):  # type: ignore[misc]
        def launch_browser(self) -> None:
            """Voilà calls this once it is listening, and so knows its port."""
            address = f"http://127.0.0.1:{self.port}/{page}?token={token}"
            click.echo(f"Open {address}\nPress Ctrl+C to stop.")
            if browser:
                click.launch(address)

    os.chdir(root)
    app = Show()
    mend = f"--VoilaConfiguration.extra_labextensions_path={EXTENSIONS}"  # see its stills.js
    app.initialize([str(root), "--Voila.log_level=ERROR", mend])
    app.ip, app.port, app.token, app.open_browser = "127.0.0.1", port, token, True
    app.tornado_settings = {"ws_ping_timeout": 30_000}  # or it prints that it has had to
    app.template_paths = [str(TEMPLATE), *app.template_paths]
    app.voila_configuration.prelaunch_hook = _without_how_to_run
    app.start()


def _without_how_to_run(_: object, notebook: Any, cwd: str) -> None:
    from ..homework.notebook import HOW_TO_RUN

    notebook.cells = [c for c in notebook.cells if HOW_TO_RUN not in c.metadata.get("tags", ())]
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _HOW_TO_RUN.sub("", cell.source)
