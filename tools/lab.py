"""A real JupyterLab on loopback, started by `mathgames lab` and driven through Playwright."""

import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Locator, Page

from .notebooks import KERNEL

COMMAND = (sys.executable, "-m", "mathgames_widgets")
PANEL = "jupyterapp.shell.currentWidget"
_numbers = count(1)


@dataclass
class Lab:
    url: str
    token: str
    folder: Path
    process: subprocess.Popen[bytes]

    def write(self, *cells: str) -> str:
        """A new notebook in a folder of its own. Returns its path in the Lab."""
        name = f"work{next(_numbers)}/notebook.ipynb"
        (self.folder / name).parent.mkdir()
        code = [nbformat.v4.new_code_cell(cell) for cell in cells]
        notebook = nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": KERNEL})
        nbformat.write(notebook, self.folder / name)
        return name


@contextmanager
def serve(home: Path, command: Sequence[str] = COMMAND, path: str | None = None) -> Iterator[Lab]:
    """Run a Lab that keeps everything, its settings too, under `home`."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex()
    places = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    env = {**os.environ, **{name: str(home / name.lower()) for name in places}}
    env.update(JUPYTER_TOKEN=token, PATH=path or env["PATH"])
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--expose-app-in-browser"]
    log = home / "lab.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*command, "lab", "games", *options], cwd=home, env=env, stdout=output, stderr=output
        )
    try:
        lab = Lab(f"http://127.0.0.1:{port}", token, home / "games", process)
        _wait_for(lab, log)
        yield lab
    finally:
        process.terminate()
        process.wait(30)


def _wait_for(lab: Lab, log: Path) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(600):
        try:
            direct.open(f"{lab.url}/api", timeout=5).close()
        except OSError:
            if lab.process.poll() is not None:
                break
            time.sleep(0.1)
        else:
            return
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")


class Notebook:
    """One notebook, open in a page. With no name, it is whatever the Lab opens by itself."""

    def __init__(self, lab: Lab, page: Page, name: str | None) -> None:
        self.page = page
        self.path = lab.folder / (name or "")
        if page.url.startswith(f"{lab.url}/"):  # loading Lab is most of the cost, so do it once
            self.command("docmanager:open", path=name)
        else:
            place = f"lab/workspaces/w{next(_numbers)}/tree/{name}" if name else ""
            page.goto(f"{lab.url}/{place}?token={lab.token}")
        self.wait_until_idle()
        page.evaluate("jupyterapp.shell.collapseLeft()")

    @property
    def boards(self) -> Locator:
        return self.page.locator(".mathgames")

    def wait_until_idle(self) -> None:
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        ready = f"{kernel}?.status === 'idle' && {kernel}.connectionStatus === 'connected'"
        self.page.wait_for_function(ready, timeout=90_000)

    def command(self, name: str, **arguments: Any) -> None:
        script = "async ([name, given]) => { await jupyterapp.commands.execute(name, given) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")

    def restart(self) -> None:
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        self.wait_until_idle()

    def python(self, code: str) -> str:
        """Run code in the notebook's kernel, and return what it prints."""
        script = f"""async (code) => {{
            const future = {PANEL}.sessionContext.session.kernel.requestExecute({{ code }});
            let printed = "";
            future.onIOPub = ({{ content }}) => (printed += content.text ?? content.evalue ?? "");
            await future.done;
            return printed;
        }}"""
        return str(self.page.evaluate(script, code)).strip()

    def cells(self) -> list[list[str]]:
        """Each cell's type and source."""
        script = f"{PANEL}.model.sharedModel.cells.map((cell) => [cell.cell_type, cell.source])"
        return list(self.page.evaluate(script))

    def theme(self, dark: bool) -> None:
        name = "JupyterLab Dark" if dark else "JupyterLab Light"
        if self.page.locator("body").get_attribute("data-jp-theme-name") != name:
            self.command("apputils:change-theme", theme=name)
            self.page.wait_for_selector(f'body[data-jp-theme-name="{name}"]', state="attached")
            self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self) -> None:
        """Stop the kernels, and leave the page ready for another notebook."""
        self.page.evaluate(
            """async () => {
                if (document.fullscreenElement) await document.exitFullscreen();
                for (const widget of [...jupyterapp.shell.widgets("main")]) widget.dispose();
                await jupyterapp.serviceManager.sessions.shutdownAll();
                for (const style of document.querySelectorAll("style[id^=mathgames]")) {
                    style.remove();
                }
            }"""
        )
