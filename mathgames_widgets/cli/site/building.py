"""Puts the site together: the front page, the notebooks, JupyterLite and Python."""

import shutil
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import nbformat

from ...arithmetic.school import SCHOOLS, school
from . import folder, lite, packages, pages, runtime
from .templating import TEMPLATES, render

ASSETS = ("front.css", "cover.css", "notebook.css", "notebook.js", "startup.py", "icon.svg")


def build(out: Path, offline: bool, assignment: Path | None) -> None:
    shelves = pages.shelves(assignment)
    with folder.replacing(out) as draft, TemporaryDirectory() as work:
        source, inside = Path(work), draft / folder.MARK
        if offline:
            runtime.fetch(source / runtime.INSIDE)
        click.echo("Building the site…")
        for page in (page for shelf in shelves.values() for page in shelf):
            path = source / "files" / page.path
            path.parent.mkdir(parents=True, exist_ok=True)
            nbformat.write(page.notebook, path)
        lite.build(source, TEMPLATES / "jupyter-lite.json", inside)
        packages.pack(inside / "ours")
        if (ours := school()).methods:  # templates/startup.py puts it where every page finds it
            with zipfile.ZipFile(inside / "ours/games.zip", "a") as games:
                games.writestr(SCHOOLS.name, ours.written())
        for name in ASSETS:
            shutil.copy(TEMPLATES / name, inside / "ours")
        _cover(inside / "notebooks/index.html", runtime.address(offline))
        (draft / "index.html").write_text(render("front.html", **shelves), "utf-8")
        (draft / ".nojekyll").touch()  # GitHub Pages would drop files whose names begin with _


def _cover(page: Path, python: str) -> None:
    """Add our loading screen to JupyterLite's page. Its script runs the notebook."""
    html = page.read_text("utf-8").replace("<html>", '<html lang="en">')
    page.write_text(
        html.replace("</body>", render("cover.html", python=python) + "</body>"), "utf-8"
    )
