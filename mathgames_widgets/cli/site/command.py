"""`mathgames site`: build the site, and preview it."""

from pathlib import Path

import click

from ..shell import language_options, needs, plain_errors, stoppable
from . import folder

NEEDED = ("jupyter_server", "jupyterlite_core", "jupyterlite_pyodide_kernel", "nbformat")


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="site",
    show_default=True,
    help="The folder to build it in: a new one, or one that holds an earlier build.",
)
@click.option("--offline", is_flag=True, help="Put a quicker Python in the site. This needs npm.")
@click.option(
    "--assignment",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    multiple=True,
    help="A folder that `mathgames assign` wrote. Give one for each week.",
)
@click.option(
    "--notebook",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="A notebook of your own, to be a lesson on the site.",
)
@click.option("--questions", multiple=True, metavar="SET", help="One of your sets of questions.")
@click.option("--serve", is_flag=True, help="Preview the site, building it first if there is none.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to preview on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@language_options
def site(
    out: Path,
    offline: bool,
    assignment: tuple[Path, ...],
    notebook: tuple[Path, ...],
    questions: tuple[str, ...],
    serve: bool,
    host: str,
    port: int,
) -> None:
    """Build a web site on which pupils play with nothing to install.

    Copy the folder to any static web server. It holds the games, the lessons and whatever you
    add; never teacher notes, keys or class lists.
    """
    out = out.expanduser().absolute()
    if not serve or offline or assignment or notebook or questions or not folder.holds_site(out):
        needs("JupyterLite", "site", *NEEDED)
        from .building import build
        from .homework import weeks_in, write_codes
        from .pages import Extras

        try:
            with plain_errors(), stoppable():
                extras = Extras(
                    weeks_in(assignment), [each.absolute() for each in notebook], questions
                )
                build(out, offline, extras)
                for codes in write_codes(extras.weeks):
                    click.echo(f"Give each pupil their code from {codes}.")
        except OSError as error:
            raise click.ClickException(f"The site cannot be built in {out}: {error}") from None
        click.echo(f"The site is in {out} ({folder.megabytes(out)} MB).")
        if not offline:
            click.echo("Browsers will fetch Python from a CDN. --offline starts much sooner.")
    if serve:
        from . import preview

        preview.serve(out, host, port)
