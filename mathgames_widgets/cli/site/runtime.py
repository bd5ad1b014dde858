"""Python for the browser (Pyodide), fetched so that the site needs nothing from outside."""

import hashlib
import json
import shutil
import sys
import tarfile
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION

from .programs import run

LOCK = "pyodide-lock.json"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK)
KERNEL_NEEDS = ("micropip", "ipython", "jedi")
INSIDE = "static/pyodide"


def address(offline: bool) -> str:
    """Where the notebook page gets it from."""
    return f"../{INSIDE}/{FILES[0]}" if offline else f"{PYODIDE_CDN_URL}/{FILES[0]}"


def fetch(folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise click.ClickException(
            "--offline fetches Python for the browser with npm, and npm was not found. "
            "Install Node.js, or leave out --offline."
        )
    click.echo("Fetching Python for the browser…")
    folder.mkdir(parents=True)
    with TemporaryDirectory() as work:
        run("fetch Pyodide", npm, "pack", f"pyodide@{PYODIDE_VERSION}", cwd=Path(work))
        with tarfile.open(next(Path(work).glob("*.tgz"))) as archive:
            for name in FILES:
                member = archive.extractfile(f"package/{name}")
                assert member
                (folder / name).write_bytes(member.read())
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
    run("fetch the kernel's packages", *pip, *pure, *requirements, cwd=folder)


def _with_needs(names: Iterable[str], packages: dict[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key in map(_key, names):
        found |= {key: packages[key], **_with_needs(packages[key]["depends"], packages)}
    return found


def _key(name: str) -> str:
    return name.lower().replace("_", "-")
