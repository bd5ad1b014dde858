"""What pupils without Jupyter get: paper, and the class's site."""

import subprocess

import pdfplumber
from PIL import Image

from mathgames_widgets.cli.site.pages import Extras, shelves
from mathgames_widgets.cli.site.templating import render
from mathgames_widgets.language.catalogue import languages

from ..lab import COMMAND
from .desk import Desk, photo

WEEK = """title = "Week 3"
task = [
    { game = "math_maze", count = 2, level = 3 },
    { game = "minus_plusus", count = 1, level = 3 },
    { game = "math_eclipse", count = 2, level = 4 },
]"""
PRINTED = ("worksheets", "answer-key", "minus-plusus", "math-eclipse")


def paper(desk: Desk) -> Image.Image:
    """The first page of each kind of PDF, side by side."""
    home = desk.lab.folder.parent
    (home / "week.toml").write_text(WEEK, "utf-8")
    (home / "class.txt").write_text("Nguyễn Thị Hoa", "utf-8")
    for words in ("assign week.toml --roster class.txt", "print week --pieces"):
        subprocess.run([*COMMAND, *words.split()], cwd=home, check=True, capture_output=True)
    sheets = []
    for name in PRINTED:
        with pdfplumber.open(home / "week" / "print" / f"{name}.pdf") as pdf:
            sheets.append(pdf.pages[0].to_image(52, antialias=True).original)
    wide, high = sheets[0].size
    row = Image.new("L", ((wide + 8) * len(sheets) - 8, high), "grey")
    for place, sheet in enumerate(sheets):
        row.paste(sheet, ((wide + 8) * place, 0))
    return row


def site(desk: Desk) -> Image.Image:
    """Its front page, which needs none of the Python that a whole build fetches."""
    fronts = dict.fromkeys(languages(), "")
    told = {"icon": "", "mark": "", "languages": languages(), "fronts": fronts, "inside": False}
    desk.page.set_viewport_size({"width": 1200, "height": 770})
    desk.page.set_content(render("front.html", **told, **shelves(Extras())))
    return photo(desk.page)


PICTURES = [paper, site]
