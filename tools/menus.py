"""Draws the site's pictures into the start page and the lessons' index, as links to press."""

from base64 import b64encode
from html import escape
from pathlib import Path

from mathgames_widgets.cli.site.pages import Extras, SitePage, shelves
from mathgames_widgets.cli.site.templating import render

CELL = "pictures"
"""The id of the cell that holds them."""
AGES = {"minus-plusus": "Age 6+", "math-maze": "Age 7+", "math-eclipse": "Age 8+"}
# Inline, since a notebook has no style sheet, and only what Jupyter's sanitizer lets through.
CARD = (
    '<a href="{link}" style="display:inline-block;width:{width}px;margin:6px;vertical-align:top;'
    'text-align:center;text-decoration:none">'
    '<img alt="" width="{width}" src="data:image/svg+xml;base64,{picture}" style="margin:0">'
    '<br><b style="font-size:{size}px">{title}</b>{about}</a>'
)


def pictures(notebook: Path) -> str:
    site = shelves(Extras())
    if notebook.stem == "index":
        cards = [_card(page, str(page.about), n, 224) for n, page in enumerate(site["lessons"])]
    else:
        lessons = SitePage("index.ipynb", "Lessons", "", "2 + ? = 5", [])
        cards = [_card(page, AGES.get(page.picture, ""), 0, 244) for page in site["games"]]
        cards.append(_card(lessons, "", 0, 244, folder="../lessons/"))
    return "\n".join(['<div style="text-align:center">', *cards, "</div>"])


def _card(page: SitePage, about: str, place: int, width: int, folder: str = "") -> str:
    picture = " ".join(render("picture.svg", picture=page.picture, place=place).split())
    return CARD.format(
        link=folder + Path(page.path).name,
        width=width,
        picture=b64encode(picture.encode()).decode(),
        size=width // 14,
        title=escape(str(page.title)),
        about=about and f"<br><small>{escape(about)}</small>",
    )
