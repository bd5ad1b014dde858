"""Servers on loopback that keep everything, Jupyter's settings too, in one folder."""

import socket
import subprocess
import time
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

PLACES = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")


class Server(NamedTuple):
    url: str
    process: subprocess.Popen[bytes]
    log: Path


def settings_in(home: Path) -> dict[str, str]:
    return {name: str(home / f".{name.lower()}") for name in PLACES}


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def running(command: Sequence[str | Path], home: Path, env: Mapping[str, str]) -> Iterator[Server]:
    """Runs a command that takes --port, until the block ends."""
    port = free_port()
    log, env = home / f"server-{port}.log", {**env, **settings_in(home)}
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, f"--port={port}"], cwd=home, env=env, stdout=output, stderr=output
        )
    try:
        yield _answering(Server(f"http://127.0.0.1:{port}", process, log))
    finally:
        process.terminate()
        process.wait(60)


def _answering(server: Server) -> Server:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 180
    while server.process.poll() is None and time.monotonic() < deadline:
        try:
            direct.open(f"{server.url}/favicon.ico", timeout=30).close()
        except urllib.error.HTTPError:
            pass  # a refusal is an answer too
        except OSError:
            time.sleep(0.1)
            continue
        return server
    raise RuntimeError(f"The server did not start:\n{server.log.read_text()}")
