"""JupyterLite, for the solvers' notebooks, in which a pupil changes the code."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

import click
import nbformat
from jupyter_core.paths import jupyter_path

from ...language.language import spoken
from ...storage.shapes import Json
from . import languages, packages, runtime
from .pages import SitePage, as_published
from .programs import run
from .templating import TEMPLATES, render

EXTENSIONS = (
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
)
OPTIONS = (
    "--apps=notebooks",
    "--ignore-sys-prefix",
    "--FederatedExtensionAddon.extra_labextensions_path=labextensions",
    "--no-sourcemaps",
    "--no-unused-shared-packages",
)
ASSETS = ("cover.css", "notebook.css", "notebook.js", "startup.py", "icon.svg")
KERNEL = {"name": "python", "display_name": "Python", "language": "python"}


def build(
    source: Path, pages: Sequence[SitePage], pyodide: Path | None, choices: Json, out: Path
) -> None:
    """`source` is a new folder to work in."""
    for name in EXTENSIONS:
        shutil.copytree(_extension(name), source / "labextensions" / name)
    for page in pages:
        (source / "files" / page.path).parent.mkdir(parents=True, exist_ok=True)
        nbformat.write(_notebook(page), source / "files" / page.path)
    packages.wheel("comm", source / "pypi")  # the kernel installs it as it starts
    shutil.copy(TEMPLATES / "jupyter-lite.json", source)
    command = (sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={out}")
    run("Building JupyterLite", *command, *OPTIONS, cwd=source)
    spoken_in = {"mathgames-language.json": json.dumps(languages.environment())}
    packages.pack(out / "ours", choices | spoken_in | languages.files_of_the_default())
    for name in ASSETS:
        shutil.copy(TEMPLATES / name, out / "ours")
    if pyodide:
        runtime.for_the_kernel(pyodide, out / runtime.INSIDE)
        _use_our_python(out / "jupyter-lite.json")
    python = f"../{runtime.INSIDE}/{runtime.LOADER}" if pyodide else f"{runtime.CDN}/pyodide.mjs"
    _cover(out / "notebooks/index.html", python)


def _notebook(page: SitePage) -> nbformat.NotebookNode:
    cells = [
        nbformat.v4.new_code_cell(cell["source"], metadata=cell["metadata"])
        if cell["cell_type"] == "code"
        else nbformat.v4.new_markdown_cell(cell["source"])
        for cell in as_published(page.cells)
    ]
    made: nbformat.NotebookNode = nbformat.v4.new_notebook(
        cells=cells, metadata={"kernelspec": KERNEL}
    )
    return made


def _use_our_python(path: Path) -> None:
    settings = json.loads(path.read_bytes())
    kernel = settings["jupyter-config-data"]["litePluginSettings"][f"{EXTENSIONS[0]}:kernel"]
    kernel["pyodideUrl"] = f"./{runtime.INSIDE}/{runtime.LOADER}"
    path.write_text(json.dumps(settings), "utf-8")


def _cover(page: Path, python: str) -> None:
    """Add our loading screen to JupyterLite's page. Its script runs the notebook."""
    html = page.read_text("utf-8").replace("<html>", f'<html lang="{spoken().code}">')
    ours = render("solver.html", python=python)
    page.write_text(html.replace("</body>", f"{ours}</body>"), "utf-8")


def _extension(name: str) -> Path:
    for home in (f"{sys.prefix}/share/jupyter/labextensions", *jupyter_path("labextensions")):
        if Path(home, name).is_dir():
            return Path(home, name)
    raise click.ClickException(f"The Jupyter extension {name} is missing. Run: mathgames doctor")
