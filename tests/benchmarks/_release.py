"""The first release, as a baseline: its code comes from git, and runs in a Python of its own."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from tools.notebooks import ROOT

RELEASE = "64a980b"


class Used(NamedTuple):
    seconds: float
    megabytes: float
    printed: str


def unpacked(folder):
    packed = subprocess.check_output(["git", "archive", RELEASE, "mathgames_widgets"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(release := Path(folder, "release"), filter="data")
    return release


def python(code, *arguments):
    """Run Python with the package that lies in the folder `code`. Compiled files are kept."""
    settings = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([sys.executable, *arguments], cwd=code, env=settings, **quiet) as process:
        printed = process.stdout.read()
        _, status, used = os.wait4(process.pid, 0)
    assert not status, arguments
    return Used(used.ru_utime + used.ru_stime, used.ru_maxrss / 1000, printed)
