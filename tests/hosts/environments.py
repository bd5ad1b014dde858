"""Python environments apart from the one that runs the tests, and servers started from them."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
import venv
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools.notebooks import ROOT

KEPT = ROOT / ".venv" / "hosts"
PLACES = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")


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
        places = {name: str(home / name.lower()) for name in PLACES}
        return {**inherited, **places, "PATH": f"{self.bin}{os.pathsep}{self.path}"}

    def run(self, home, program, *words):
        command = [self.bin / program, *words]
        env = self.variables(home)
        done = subprocess.run(command, cwd=home, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def serve(self, home, program, *words, **variables):
        """Runs a server that takes --port, and gives its address."""
        port, log = free_port(), home / f"{program}.log"
        command = [self.bin / program, *words, f"--port={port}"]
        env = {**self.variables(home), **variables}
        with log.open("wb") as output:
            process = subprocess.Popen(command, cwd=home, env=env, stdout=output, stderr=output)
        try:
            _wait_for(f"http://127.0.0.1:{port}/", process, log)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()
            process.wait(60)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _wait_for(url, process, log):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(900):
        assert process.poll() is None, log.read_text()
        try:
            return direct.open(f"{url}favicon.ico", timeout=30).close()
        except urllib.error.HTTPError:
            return None
        except OSError:
            time.sleep(0.2)
    raise TimeoutError(log.read_text())
