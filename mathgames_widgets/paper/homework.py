"""An assignment's PDFs: a worksheet for each pupil, all of them in one, and the key."""

from collections import Counter
from pathlib import Path

from ..homework.folder import PUPILS, Folder
from ..jobs import Track
from ..storage import files
from . import font, key, wording, worksheet
from .pages import Page, Paper, booklet, bound

WORKSHEETS, KEY = "worksheets.pdf", "answer-key.pdf"


def write(folder: Folder, paper: Paper, out: Path, track: Track) -> list[str]:
    title = " ".join(filter(font.can_set, folder.title.split())) or wording.HOMEWORK
    said = [] if font.can_set(folder.title) else [wording.title_not_set(folder.title, title)]
    namesakes = Counter(place.pupil.name for place in folder.places)
    worksheets: list[Page] = []
    keys: list[Page] = []
    nameless = []
    for number, place in track(list(enumerate(folder.places, 1)), "Printing"):
        whose = place.file if namesakes[place.pupil.name] > 1 else place.pupil.name
        name = whose if font.can_set(whose) else ""
        label = "" if folder.for_all else wording.sheet(number)
        if whose and not name:
            nameless.append((whose, number))
        items = list(enumerate(place.sheet.items, 1))
        foot = wording.foot(label, len(items), place.sheet.points)
        questions = (worksheet.question(*item, paper.across) for item in items)
        pages = booklet(questions, paper, title, name, foot, whose)
        if not folder.for_all:
            files.write(out / PUPILS / f"{place.file}.pdf", bound(folder.title, pages))
        worksheets += pages
        solutions = (key.solution(*item, paper.across) for item in items)
        owner = name or label or wording.EVERYONE
        keys += booklet(solutions, paper, wording.key(title), owner, foot, whose)
    for file, heading, pages in track(
        [(WORKSHEETS, folder.title, worksheets), (KEY, wording.key(folder.title), keys)], "Binding"
    ):
        files.write(out / file, bound(heading, pages))
    if nameless:
        said.append(wording.names_not_set(nameless))
    if folder.for_all:
        said.append(wording.one_worksheet(out / WORKSHEETS, len(worksheets)))
    else:
        pupils = len(folder.places)
        said.append(wording.worksheets(out / WORKSHEETS, pupils, len(worksheets), out / PUPILS))
    return [*said, wording.key_written(out / KEY, len(keys))]
