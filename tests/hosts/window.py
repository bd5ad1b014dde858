"""A laptop's window in Firefox or WebKit, worked by a real pointer and real keys."""

import base64
import re
import time
from itertools import cycle
from pathlib import Path

from tests.browser import looks
from tests.browser.looks import LAPTOP, ROOM, SCREENSHOTS
from tests.hosts.engines import PATIENCE

SCRIPTS = [Path(each).with_suffix(".js").read_text("utf-8") for each in (__file__, looks.__file__)]
# A busy computer brings both about. web/hosts/hearing.js makes up for the first.
HARMLESS = re.compile(r"\[anywidget\] Failed to initialize model|ResizeObserver loop")
ENTER = "\ue007"


class Window:
    """A place is a CSS selector. A name is a part of a control's label or text."""

    def __init__(self, engine, send):
        self.engine, self._send = engine, send
        self._aside = cycle((-6, 6))  # or two presses on one spot would be a double click
        bars = self.run("outerHeight - innerHeight")
        send("SetWindowRect", width=LAPTOP["width"], height=LAPTOP["height"] + bars)
        self.until(f"innerWidth === {LAPTOP['width']} && innerHeight === {LAPTOP['height']}")

    def run(self, expression, *given):
        return self._send("ExecuteScript", script=f"return {expression}", args=given)

    def until(self, expression, *given):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.run(expression, *given)):
            if time.monotonic() > deadline:
                self.photograph("failed")
                raise AssertionError(f"Never so: {expression} {given}. {self.run('window.thrown')}")
            time.sleep(0.1)
        return value

    def go(self, url):
        """Errors are heard from the page's load on, as WebKit lets no script in sooner."""
        self._send("Navigate", url=url)
        self._send("ExecuteScript", script="\n".join(SCRIPTS), args=[])

    def sees(self, place, words=""):
        found = "inSight(arguments[0]).some((each) => each.textContent.includes(arguments[1]))"
        self.until(found, place, words)

    def click(self, place, name=""):
        x, y = self.middle(place, name)
        self.drag((x + next(self._aside), y))

    def press(self, board, *names):
        for name in names:
            self.click(f"{board} button", name)

    def type(self, board, text):
        self.click(f"{board} input:not([type=radio])")
        keys = [{"type": way, "value": key} for key in text + ENTER for way in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": keys}])

    def middle(self, place, name=""):
        return self.until("middleOf(...arguments)", place, name)

    def drag(self, *points):
        first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        steps = [first, down, *rest, up]
        self._send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def look(self, board, state):
        """The board fits its box, nothing runs off the page's side, and no script has thrown."""
        self.sees(board)
        self.run("inSight(arguments[0])[0].scrollIntoView({ block: 'nearest' })", board)
        faults = self.run("faultsOf(inSight(arguments[0])[0], arguments[1])", board, {"room": ROOM})
        self.photograph(state)
        if self.run("document.documentElement.scrollWidth > innerWidth"):
            faults.append("the page is wider than the window")
        faults += [each for each in self.run("thrown") if not HARMLESS.search(each)]
        assert not faults, f"{state}: {faults}"

    def photograph(self, state):
        path = SCREENSHOTS / self.engine / f"{state}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(self._send("TakeScreenshot", full=False)))
