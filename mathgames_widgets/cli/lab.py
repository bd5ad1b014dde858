"""`mathgames lab`: a working folder, opened in JupyterLab."""

import os
from pathlib import Path
from typing import Any

import click

from . import material
from .shell import needs

NEWS = "@jupyterlab/apputils-extension:announcements"
# JupyterLab would otherwise fetch news, updates and extensions while children play.
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [JUPYTER OPTIONS]")
@click.option("--teacher", is_flag=True, help="Copy the teacher notes too. They hold the answers.")
def lab(words: tuple[str, ...], teacher: bool) -> None:
    """Copy the games and lessons into FOLDER, and open JupyterLab there.

    FOLDER is ./mathgames unless you name another. A file that is already there is never replaced.
    Options after it, such as --port=9000 or --no-browser, go to JupyterLab.
    """
    options = list(words)
    named = options and not options[0].startswith("-")
    folder = Path(options.pop(0) if named else material.WORKING_FOLDER).expanduser().absolute()
    needs("JupyterLab", "lab", "jupyterlab")
    copied, kept = material.copy_to(folder, "Name another folder.", teacher=teacher)
    files = f"{copied} {'file' if teacher else 'notebook'}{'s' * (copied != 1)}"
    click.echo(f"{folder}: {files} copied, {kept} already there and kept.")

    from jupyterlab.labapp import LabApp

    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
        options.append("--allow-root")
    os.chdir(folder)
    start = f"--LabApp.default_url=/lab/tree/{material.START_PAGE}"
    options = [f"--ServerApp.root_dir={folder}", start, *OFFLINE, *options]
    server = LabApp.initialize_server(options)  # type: ignore[no-untyped-call]
    server.web_app.settings["page_config_hook"] = _no_news
    server.start()


def _no_news(_: object, page: dict[str, Any]) -> dict[str, Any]:
    """Even with no news to fetch, Lab would put a question about it over the board."""
    return {**page, "disabledExtensions": list({*page.get("disabledExtensions", ()), NEWS})}
