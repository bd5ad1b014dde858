"""An assignment's PDFs: a worksheet for each pupil, all of them in one, and the key."""

from collections import Counter
from pathlib import Path

from ..homework.folder import PUPILS, Folder
from ..jobs import Track
from ..language.phrases import Series, Words, _, joined, listed, ngettext
from . import chalk, font, key, worksheet
from .pages import Page, Paper, booklet, bound, counted_pages, write_pdf

WORKSHEETS, KEY = "worksheets.pdf", "answer-key.pdf"
_KEY_TO = _("Answer key: {title}")


def write(folder: Folder, paper: Paper, out: Path, track: Track) -> list[Words]:
    title = " ".join(filter(font.can_set, folder.title.split())) or _("Homework")
    said: list[Words] = []
    if not font.can_set(folder.title):
        says = _("The font cannot print all of the title “{title}”, so the pages say “{instead}”.")
        said.append(says.fill(title=folder.title, instead=title))
    namesakes = Counter(place.name for place in folder.places)
    worksheets: list[Page] = []
    keys: list[Page] = []
    nameless = []
    for number, place in track(list(enumerate(folder.places, 1)), _("Printing")):
        whose = place.file if namesakes[place.name] > 1 else place.name
        name = whose if font.can_set(whose) else ""
        label = [] if folder.for_all else [_("Sheet {n}", n=number)]
        if whose and not name:
            nameless.append(_("{name} (sheet {n})", name=whose, n=number))
        items = list(enumerate(place.sheet.items, 1))
        puzzles = ngettext("{n} puzzle", "{n} puzzles", len(items))
        foot = Series([*label, puzzles, worksheet.points(place.sheet.points)], " · ")
        questions = (worksheet.question(*item, paper.across) for item in items)
        pages = booklet(questions, paper, title, name, foot, whose)
        if not folder.for_all:
            write_pdf(out / PUPILS / f"{place.file}.pdf", bound(folder.title, pages))
        worksheets += pages
        solutions = (key.solution(*item, paper.across) for item in items)
        owner = name or joined(*label) or _("Everyone")
        keys += booklet(solutions, paper, _KEY_TO.fill(title=title), owner, foot, whose)
    ways = key.ways_to_draw([place.sheet for place in folder.places])
    drawn, how = (chalk.worked(way, paper.across) for way in ways), _("How?")
    keys += booklet(drawn, paper, _KEY_TO.fill(title=title), how, how, str(how))
    books = [(WORKSHEETS, folder.title, worksheets), (KEY, _KEY_TO.fill(title=folder.title), keys)]
    for file, heading, pages in track(books, _("Binding")):
        write_pdf(out / file, bound(heading, pages))
    if nameless:
        says = _(
            "The font cannot print {names}. There is a line to write the name on, "
            "and the sheet’s number is at the foot of each page."
        )
        said.append(says.fill(names=listed(nameless)))
    says = _("The worksheet, with a line for a name, is {path} ({pages}).")
    if not folder.for_all:
        says = _(
            "{sheets} written to {path} ({pages}; print it single-sided), and one by one to {each}."
        )
    sheets = ngettext("{n:,} worksheet", "{n:,} worksheets", len(folder.places))
    says = says.fill(
        sheets=sheets, path=out / WORKSHEETS, pages=counted_pages(worksheets), each=out / PUPILS
    )
    keep = _("The answer key is {path} ({pages}). Keep it to yourself.")
    return [*said, says, keep.fill(path=out / KEY, pages=counted_pages(keys))]
