"""Looks for the Pythons and Jupyters on this computer. It changes nothing, and uses no network."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

PROBE = Path(__file__).with_name("probe.py")


@dataclass
class Python:
    """What probe.py found. Only a Python with a Jupyter server has the last three."""

    path: str
    prefix: str
    versions: dict[str, str]
    extensions: dict[str, Any] = field(default_factory=dict)
    disabled: list[str] = field(default_factory=list)
    kernels: dict[str, str] = field(default_factory=dict)


@dataclass
class Jupyter:
    python: Python
    started: float | None = None
    """When its oldest running server started."""


def probe(path: str) -> Python | None:
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        printed = subprocess.check_output([path, PROBE], stderr=subprocess.DEVNULL, timeout=60)
        return Python(path, **json.loads(printed))
    return None


def jupyters() -> list[Jupyter]:
    """Those that are running, the one that the `jupyter` command starts, and our own."""
    idle = [(path, None) for path in (_on_the_path(), sys.executable) if path]
    found: dict[str, Jupyter] = {}
    for path, started in [*sorted(_running()), *idle]:
        python = probe(path)
        if python and "jupyter_server" in python.versions:
            found.setdefault(python.prefix, Jupyter(python, started))
    return list(found.values())


def _on_the_path() -> str | None:
    command = shutil.which("jupyter")
    if command is None:
        return None
    home = Path(command).resolve().parent
    return shutil.which("python", path=f"{home}{os.pathsep}{home.parent}")


def _running() -> Iterator[tuple[str, float]]:
    """This user's Jupyter servers, by the notes that they leave: the Python and start of each."""
    import psutil
    from jupyter_core.paths import jupyter_runtime_dir

    for note in Path(jupyter_runtime_dir()).glob("jpserver-*.json"):
        with suppress(OSError, ValueError, psutil.Error):
            server = psutil.Process(int(note.stem.removeprefix("jpserver-")))
            program, *_ = server.cmdline()
            # After a crash the note stays, and a later process can get the same number.
            its_own = server.create_time() < note.stat().st_mtime + 2
            if its_own and Path(program).name.lower().startswith("python"):
                path = shutil.which(program, path=server.environ().get("PATH"))
                yield path or server.exe(), note.stat().st_mtime
