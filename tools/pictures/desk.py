"""A teacher's laptop, on which a picture is posed and taken."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import BrowserContext, Locator, Page, ViewportSize

from .. import pretend
from ..lab import Lab, Notebook

LAPTOP: ViewportSize = {"width": 1366, "height": 650}
TALL: ViewportSize = {"width": 1366, "height": 1400}
"""For a form that is longer than a laptop's window."""
PATIENCE = 120_000


class Desk:
    def __init__(self, lab: Lab, context: BrowserContext) -> None:
        self.lab, self.context = lab, context
        context.set_default_timeout(PATIENCE)
        self.page = context.new_page()

    def open(self, name: str, size: ViewportSize = LAPTOP) -> Locator:
        """The first board of a notebook that starts by itself."""
        self.page.set_viewport_size(size)
        return Notebook(self.lab, self.page, name).boards.first

    def run(self, code: str) -> Locator:
        self.page.set_viewport_size(TALL)
        name = self.lab.write(f"from mathgames_widgets import *\n{code}")
        notebook = Notebook(self.lab, self.page, name)
        notebook.run_all()
        return notebook.boards

    def class_7b(self) -> Path:
        """The folder of a made-up class, whose last week is still to be collected."""
        home = self.lab.folder / "notebooks"
        if not (home / "7B.classbook").exists():
            pretend.build(home)
        return home


def press(within: Locator | Page, *names: str) -> None:
    for name in names:
        within.get_by_role("button", name=name, exact=True).click()


def answer(board: Locator | Page, text: str) -> None:
    board.get_by_role("textbox", name="Type your answer").fill(text)
    press(board, "Check")


def field(form: Locator | Page, label: str) -> Locator:
    return form.locator("label").filter(has_text=label).locator("input, select, textarea").first


def photo(subject: Locator | Page, height: int | None = None) -> Image.Image:
    """Of its top alone, if a height is given."""
    page = subject if isinstance(subject, Page) else subject.page
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)  # for the dice to land
    whole = Image.open(BytesIO(subject.screenshot()))
    return whole.crop((0, 0, whole.width, min(height or whole.height, whole.height)))
