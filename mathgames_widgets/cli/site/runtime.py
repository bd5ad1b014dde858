"""Python for the browser (Pyodide), fetched so that the site needs nothing from outside."""

import hashlib
import json
import shutil
import sys
import tarfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION

from .programs import run

CDN: str = PYODIDE_CDN_URL
LOCK, LIBRARY, LOADER = "pyodide-lock.json", "python_stdlib.zip", "pyodide.js"
PARTS = {"loader": "pyodide.mjs", "glue": "pyodide.asm.mjs", "engine": "pyodide.asm.wasm"}
KERNEL_NEEDS = ("micropip", "ipython", "jedi")
INSIDE = "static/pyodide"


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise click.ClickException(
        f"--offline fetches and compiles Python for the browser with Node.js, and {name} was not "
        "found. Install Node.js, or leave out --offline."
    )


def fetch(work: Path) -> Path:
    """Returns the folder in `work` that holds it."""
    npm, folder = program("npm"), work / "package"
    run("Fetching Python", npm, "pack", f"pyodide@{PYODIDE_VERSION}", cwd=work)
    folder.mkdir()
    with tarfile.open(next(work.glob("*.tgz"))) as archive:
        for name in (*PARTS.values(), LIBRARY, LOCK):
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())
    return folder


def bare_lock(pyodide: Path) -> str:
    """Our own pages load none of its packages."""
    return json.dumps({**json.loads((pyodide / LOCK).read_bytes()), "packages": {}})


def for_the_kernel(pyodide: Path, folder: Path) -> None:
    """With JupyterLite's wheels. Its modules end in .js, as stock nginx has no type for .mjs."""
    shutil.copytree(pyodide, folder)
    for path in list(folder.glob("*.mjs")):
        path.with_suffix(".js").write_bytes(path.read_bytes().replace(b".asm.mjs", b".asm.js"))
        path.unlink()
    lock = json.loads((folder / LOCK).read_bytes())
    lock["packages"] = _with_needs(KERNEL_NEEDS, lock["packages"])
    download([f"{name}=={each['version']}" for name, each in lock["packages"].items()], folder)
    # The lock describes Pyodide's own builds of these wheels, which npm does not carry.
    for wheel in folder.glob("*.whl"):
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock["packages"][_key(wheel.name.split("-")[0])].update(file_name=wheel.name, sha256=digest)
    (folder / LOCK).write_text(json.dumps(lock), "utf-8")


def download(requirements: Iterable[str], folder: Path) -> None:
    """Pure-Python wheels, whatever this computer is."""
    pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--ignore-requires-python")
    pure = ("--only-binary=:all:", "--platform=any")
    run("Fetching its packages", *pip, *pure, *requirements, cwd=folder)


def _with_needs(names: Iterable[str], packages: dict[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key in map(_key, names):
        found |= {key: packages[key], **_with_needs(packages[key]["depends"], packages)}
    return found


def _key(name: str) -> str:
    return name.lower().replace("_", "-")
