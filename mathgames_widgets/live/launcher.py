"""The form in the teacher's notebook. It runs `mathgames live`, and gives the link to its page.

That is a process of its own, so that no cell can hold up the class, nor the class a cell.
"""

import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import NamedTuple

from ..classbook.book import class_path, classes_in
from ..errors import BadValue
from ..forms.form import Field, Form, Section, bound, pressed
from ..language.language import spoken, variables
from ..language.phrases import Words, _
from ..storage.shapes import Json

TEACHER = "Teacher: "


class Server(NamedTuple):
    process: subprocess.Popen[str]
    url: str


_started: dict[tuple[Path, str], Server] = {}
"""By folder and class. A notebook that is opened again has a new form, but the same kernel."""


class LiveLauncher(Form):
    title = _("Live class")

    def __init__(self, home: Path, name: str | None) -> None:
        super().__init__(home)
        latest = max(classes_in(home), key=lambda path: path.stat().st_mtime, default=None)
        path = latest if name is None else class_path(home, name)
        if path and not path.exists():
            raise BadValue(_("There is no class {name} here. Make it in Classbook.", name=name))
        self._chosen: Json = {"class": path.stem if path else ""}
        if name is None and self._live:
            self._chosen["class"] = [*self._live][-1]

    @property
    def url(self) -> str:
        return self._server.url if self._server else ""

    def start(self) -> None:
        if self._server:
            return
        named = [f"--class={self._chosen['class']}"] * bool(self._chosen["class"])
        # -P keeps out a Python file that a hand-in has brought into this folder.
        command = [sys.executable, "-P", "-m", "mathgames_widgets", "live", *named, "--attached"]
        process = subprocess.Popen(
            command,
            cwd=self.home,
            env={**os.environ, **variables(spoken()), "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,  # or interrupting a cell would stop the class
        )
        said = ""
        for said in process.stdout or ():
            if said.startswith(TEACHER):
                url = said.removeprefix(TEACHER).strip()
                _started[self.home, self._chosen["class"]] = Server(process, url)
                threading.Thread(target=list, args=[process.stdout], daemon=True).start()
                return
        process.wait()
        raise BadValue(said.removeprefix("Error: ").strip())

    def stop(self) -> None:
        """The server hands in the work and ends once its input does, as also with the kernel."""
        server = _started.pop((self.home, self._chosen["class"]), None)
        if server and server.process.stdin:
            server.process.stdin.close()
            server.process.wait()

    @property
    def _live(self) -> dict[str, Server]:
        return {
            name: server
            for (home, name), server in _started.items()
            if home == self.home and server.process.poll() is None
        }

    @property
    def _server(self) -> Server | None:
        return self._live.get(self._chosen["class"])

    def sections(self) -> dict[str, Section]:
        if self._server:
            says = _("The class is running. Keep this notebook open until it has ended.")
            link = Field("page", "link", _("Open the teacher’s page"), self.url)
            fields = [Field("running", "words", says), link, pressed("stop", _("Stop"), self.stop)]
        else:
            options: dict[str, Words] = {path.stem: path.stem for path in classes_in(self.home)}
            options[""] = _("No class: pupils type their names")
            start = pressed("start", _("Start"), self.start, main=True)
            fields = [bound("choice", _("Class"), self._chosen, "class", options), start]
            if len(options) == 1:
                says = _("For pupils to press their names, first make your class in Classbook.")
                fields.append(Field("none", "words", says))
        return {"live": Section("", fields)}
