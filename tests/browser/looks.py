"""Checks how a widget looks in one state, and keeps screenshots of it in screenshots/."""

from dataclasses import dataclass
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
VOICE = {"name": "local", "lang": "en-US", "localService": True}
LAPTOP = {"width": 1366, "height": 650}
PROJECTOR = {"width": 1280, "height": 720}
ROOM = 520
"""The height that JupyterLab leaves for a board on that laptop."""


@dataclass(frozen=True)
class Look:
    name: str
    width: int
    height: int
    dark: bool = False
    forced: bool = False
    audit: bool = False
    """Whether axe runs too. It is the slow part, and the other looks would tell it nothing new."""


ZOOMED = 1280 // 2  # at 200%, a page is laid out in half the window's width
STYLES = {
    "light": [
        Look("light", **LAPTOP, audit=True),
        Look("dark", **LAPTOP, dark=True, audit=True),
        Look("forced-dark", **LAPTOP, dark=True, forced=True),
        Look("tablet", 768, 1024),
    ],
    "phone": [
        Look("phone", 360, 740, audit=True),
        Look("zoom", ZOOMED, 720, dark=True),
        Look("forced-light", ZOOMED, 720, forced=True),
    ],
}
"""A test plays once in each style, and every state is seen in each of that style's looks."""


def misfits(board, state=""):
    """What is wrong with a board as it stands in its host. A state with a name has its picture kept."""
    if not board.page.evaluate("'faultsOf' in window"):
        board.page.add_script_tag(path=Path(__file__).with_suffix(".js"))
    faults = board.evaluate("(root, room) => faultsOf(root, { room })", ROOM)
    if state or faults:
        board.page.screenshot(path=SCREENSHOTS / "hosts" / f"{state or 'misfit'}.png")
    return faults


class Camera:
    def __init__(self, shown, style):
        self.style = style
        self.page = shown.page
        self.faults = []
        self.page.evaluate(Axe().axe_script)
        self.page.add_script_tag(path=Path(__file__).with_suffix(".js"))
        self.page.evaluate("(voice) => speechSynthesis.install([voice])", VOICE)
        self._set(STYLES[style][0])

    def look(self, board, state):
        for look in STYLES[self.style]:
            self._set(look)
            board.scroll_into_view_if_needed()
            self._check(board, state, look)
        self._set(STYLES[self.style][0])

    def project(self, board, state):
        """As `look`, and then full screen, where the back row must be able to read it."""
        self.look(board, state)
        if self.style == "light":
            look = Look("projector", **PROJECTOR)
            self._set(look)
            board.evaluate("(root) => root.requestFullscreen()")
            self._check(board, state, look)
            board.evaluate("() => document.exitFullscreen()")
            self._set(STYLES[self.style][0])

    def _check(self, board, state, look):
        checks = {"audit": look.audit, "forced": look.forced, "room": ROOM}
        faults = board.evaluate("(root, checks) => faultsOf(root, checks)", checks)
        self.faults += [f"{state}, {look.name}: {fault}" for fault in faults]
        board.screenshot(path=SCREENSHOTS / look.name / f"{state}.png")

    def _set(self, look):
        self.page.set_viewport_size({"width": look.width, "height": look.height})
        self.page.emulate_media(
            forced_colors="active" if look.forced else "none",
            color_scheme="dark" if look.dark else "light",
        )
        # This is all that a board reads of Lab's theme, and a real change takes seconds.
        self.page.evaluate("(dark) => { document.body.dataset.jpThemeLight = !dark }", look.dark)
