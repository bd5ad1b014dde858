"""Boards on a plain page, with no Jupyter: the cells run in the test's own process."""

import ast
import contextlib
import io
import json
import time
from pathlib import Path

import nbformat

from mathgames_widgets.activity.bundle import bundle
from mathgames_widgets.widgets.widget import Widget

IMPORTS = "from mathgames_widgets import *"
BLANK = """<!doctype html><html lang="en"><title>Boards</title>
<style>body { max-width: 960px; margin: 8px 12px; background: Canvas }
[data-jp-theme-light="false"] { background: #111 }</style><body>"""
STEP = 0.25


class PlainPage:
    """It has those methods of tools.lab.Notebook that make sense without a notebook."""

    def __init__(self, page, cells):
        self.page, self.boards, self.folder = page, page.locator(".mathgames"), Path.cwd()
        self.faults = []
        self._cells, self._widgets, self._sent = cells, [], {}
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("request", lambda r: r.url.startswith("blob:") or self.faults.append(r.url))
        page.expose_function("python", self._receive)
        page.set_content(BLANK)
        for script in ("voices.js", "page.js"):
            page.add_script_tag(path=Path(__file__).with_name(script))
        self.reopen()

    @property
    def scenes(self):
        return [widget._scene for widget in self._widgets]

    def reopen(self):
        """Run the cells afresh. Only what they have put in files is remembered."""
        self.clear()
        self._names = {"__name__": "__main__"}
        exec(IMPORTS, self._names)
        for cell in self._cells:
            self.run(cell)

    def run(self, cell):
        """Run one more cell, and mount the widget that it ends with."""
        code = ast.parse(cell)
        last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else ast.Constant(None)
        exec(compile(code, "<cell>", "exec"), self._names)
        shown = eval(ast.unparse(last), self._names)
        if isinstance(shown, Widget):
            if shown not in self._widgets:
                self._widgets.append(shown)
            self._publish()
            board = [self._widgets.index(shown), *bundle(shown._activity.board)]
            self.page.evaluate("(board) => host.mount(board)", board)

    def clear(self):
        self.page.evaluate("host.settle().then(host.clear)")

    def python(self, code):
        """Run code beside the cells, and return what it prints."""
        self.settle()
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, self._names)
        self._publish()
        return printed.getvalue().strip()

    def settle(self):
        """Wait until every message so far has been answered, and the answer drawn."""
        self.page.evaluate("host.settle()")

    def take_the_clocks(self):
        """From now on `skip` turns the page's clock and the games' together."""
        self._skipped = 0
        self.page.clock.install()
        for widget in self._widgets:
            widget._activity.table._now = lambda: time.monotonic() + self._skipped

    def skip(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.settle()
            self._skipped += STEP
            self.page.clock.run_for(round(STEP * 1000))
        self.settle()

    def close(self):
        """Returns all that went wrong out of the test's sight."""
        self.clear()
        leaked = [f"{key} would reach a notebook" for key in self.page.evaluate("host.leaked")]
        self.page.context.close()
        for widget in self._widgets:
            widget.close()
        return self.faults + leaked

    def _receive(self, place, message):
        reply = self._widgets[place]._answer(json.loads(message))
        if reply["trouble"]:
            self.faults.append(reply["trouble"])
        return {"changed": self._changed(), "reply": reply}

    def _publish(self):
        self.page.evaluate("(changed) => host.publish(changed)", self._changed())

    def _changed(self):
        scenes = dict(enumerate(self.scenes))
        changed = {place: new for place, new in scenes.items() if new != self._sent.get(place)}
        self._sent = scenes
        return json.dumps(changed, allow_nan=False)


def on_a_page(show, given):
    return show(nbformat.read(given, as_version=4).cells[1].source)
