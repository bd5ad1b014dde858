"""Python environments apart from the one that runs the tests, and servers started from them."""

import os
import subprocess
import sys
import venv
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools.notebooks import ROOT
from tools.servers import running, settings_in

KEPT = ROOT / ".venv" / "hosts"


def build(folder):
    """The sdist, and the wheel that is made from it."""
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


@dataclass
class Environment:
    folder: Path
    path: str = os.environ["PATH"]

    @classmethod
    def kept(cls, name, wheel, extras="", *others):
        """It lasts from run to run, but always holds the wheel that was just built."""
        environment = cls(KEPT / name)
        environment.install(f"{wheel}{extras}", *others)
        environment.install("--force-reinstall", "--no-deps", wheel)
        return environment

    @property
    def bin(self):
        return self.folder / "bin"

    def install(self, *requirements):
        if not (self.bin / "pip").exists():
            venv.create(self.folder, with_pip=True, symlinks=True)
        self.run(self.folder, "pip", "install", "--quiet", "--no-compile", *requirements)

    def variables(self, home):
        """Jupyter keeps its settings under `home`, and the checkout cannot be imported."""
        inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return {**inherited, **settings_in(home), "PATH": f"{self.bin}{os.pathsep}{self.path}"}

    def run(self, home, program, *words):
        command = [self.bin / program, *words]
        env = self.variables(home)
        done = subprocess.run(command, cwd=home, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def serve(self, home, program, *words, **variables):
        """Runs a server that takes --port, and gives its address."""
        with running(
            [self.bin / program, *words], home, self.variables(home) | variables
        ) as server:
            yield f"{server.url}/"
