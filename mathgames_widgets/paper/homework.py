"""An assignment's PDFs: a worksheet for each pupil, all of them in one, and the key."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from ..homework.folder import ANSWER_KEY, PUPILS, WORKSHEETS, Folder
from ..jobs import track
from ..language.phrases import Words, _, joined, listed, ngettext, side_by_side
from . import chalk, font, key, lacking, worksheet
from .pages import Paper, booklet
from .pdf import Pdf, write_all

_KEY_TO = _("Answer key: {title}")


def write(folder: Folder, paper: Paper, out: Path) -> list[Words]:
    title = " ".join(filter(font.can_set, folder.title.split())) or _("Homework")
    said: list[Words] = []
    if lacked := font.missing(folder.title):
        says = _("The font cannot print all of the title “{title}”, so the pages say “{instead}”.")
        said.append(says.fill(title=folder.title, instead=title))
    namesakes = Counter(place.name for place in folder.places)
    worksheets, keys = Pdf(folder.title), Pdf(_KEY_TO.fill(title=folder.title))
    key_title = _KEY_TO.fill(title=title)
    ways = key.KeyWays()
    nameless, pdfs = [], {}
    for number, place in track(list(enumerate(folder.places, 1)), _("Printing")):
        whose = place.file if namesakes[place.name] > 1 else place.name
        name = whose if font.can_set(whose) else ""
        label = [] if folder.for_all else [_("Sheet {n}", n=number)]
        if whose and not name:
            nameless.append(_("{name} (sheet {n})", name=whose, n=number))
            lacked += font.missing(whose)
        # Copies, since an item keeps its solved puzzle, and a large school's would add up.
        items = list(enumerate(map(replace, place.sheet.items), 1))
        puzzles = ngettext("{n} puzzle", "{n} puzzles", len(items))
        # In this order no mark stands between two numbers, where it would be read as a sign.
        foot = side_by_side([puzzles, worksheet.points(place.sheet.points), *label])
        questions = (worksheet.question(*item, paper.across) for item in items)
        pages = booklet(questions, paper, title, name, foot, whose)
        if not folder.for_all:
            pdfs[out / PUPILS / f"{place.file}.pdf"] = Pdf(folder.title, pages).bound()
        worksheets.add(pages)
        solutions = (key.solution(*item, paper.across, ways) for item in items)
        owner = name or joined(*label) or _("Everyone")
        keys.add(booklet(solutions, paper, key_title, owner, foot, whose))
        ways.every = False  # only for the first sheet
    drawn, how = (chalk.worked(way, paper.across) for way in ways.drawn.values()), _("How?")
    keys.add(booklet(drawn, paper, key_title, how, how, str(how)))
    for file, book in track([(WORKSHEETS, worksheets), (ANSWER_KEY, keys)], _("Binding")):
        pdfs[out / file] = book.bound()
    write_all(pdfs)
    if nameless:
        says = _(
            "The font cannot print {names}. There is a line to write the name on, "
            "and the sheet’s number is at the foot of each page."
        )
        said.append(says.fill(names=listed(nameless)))
    said += lacking.told(lacked, worksheets.missing + keys.missing)
    says = _("The worksheet, with a line for a name, is {path} ({pages}).")
    if not folder.for_all:
        says = _(
            "{sheets} written to {path} ({pages}; print it single-sided), and one by one to {each}."
        )
    sheets = ngettext("{n:,} worksheet", "{n:,} worksheets", len(folder.places))
    says = says.fill(
        sheets=sheets, path=out / WORKSHEETS, pages=worksheets.length, each=out / PUPILS
    )
    keep = _("The answer key is {path} ({pages}). Keep it to yourself.")
    return [*said, says, keep.fill(path=out / ANSWER_KEY, pages=keys.length)]
