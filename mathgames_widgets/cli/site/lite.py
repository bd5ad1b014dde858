"""JupyterLite itself: its notebook page alone, with the kernel and the widget extensions."""

import shutil
import sys
from pathlib import Path

import click
from jupyter_core.paths import jupyter_path

from . import packages
from .programs import run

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


def build(source: Path, settings: Path, out: Path) -> None:
    """`source` has the notebooks in files/, and may have Pyodide in static/pyodide/."""
    for name in EXTENSIONS:
        shutil.copytree(_extension(name), source / "labextensions" / name)
    packages.wheel("comm", source / "pypi")  # the kernel installs it as it starts
    shutil.copy(settings, source)
    command = (sys.executable, "-m", "jupyterlite_core", "build", f"--output-dir={out}")
    run("build JupyterLite", *command, *OPTIONS, cwd=source)


def _extension(name: str) -> Path:
    for home in (f"{sys.prefix}/share/jupyter/labextensions", *jupyter_path("labextensions")):
        if Path(home, name).is_dir():
            return Path(home, name)
    raise click.ClickException(f"The Jupyter extension {name} is missing. Run: mathgames doctor")
