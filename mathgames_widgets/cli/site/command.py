"""`mathgames site`: build the site, and preview it."""

from pathlib import Path

import click

from ..shell import needs, plain_errors
from . import folder, preview

NEEDED = ("jupyter_server", "jupyterlite_core", "jupyterlite_pyodide_kernel", "nbformat")


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="site",
    show_default=True,
    help="The folder to build it in: a new one, or one that holds an earlier build.",
)
@click.option("--offline", is_flag=True, help="Put Python itself in the site. This needs npm.")
@click.option(
    "--assignment",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that `mathgames assign` wrote without a roster.",
)
@click.option("--serve", is_flag=True, help="Preview the site, building it first if there is none.")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to preview on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def site(
    out: Path, offline: bool, assignment: Path | None, serve: bool, host: str, port: int
) -> None:
    """Build a web site on which pupils play with nothing to install.

    Copy the folder to any static web server. It holds the games, the lessons and, if you name one,
    an assignment; never teacher notes, keys or class lists.
    """
    out = out.expanduser().absolute()
    if not serve or offline or assignment or not folder.holds_site(out):
        needs("JupyterLite", "site", *NEEDED)
        from .building import build

        try:
            with plain_errors():
                build(out, offline, assignment)
        except OSError as error:
            raise click.ClickException(f"The site cannot be built in {out}: {error}") from None
        click.echo(f"The site is in {out} ({folder.megabytes(out)} MB).")
        if not offline:
            click.echo("Browsers will fetch Python from a CDN. --offline puts it in the site.")
    if serve:
        preview.serve(out, host, port)
