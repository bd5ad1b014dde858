"""A teacher at a class's page, and the work that their pupils hand in."""

import csv
import io
from dataclasses import replace
from pathlib import Path

from mathgames_widgets.forms.classbook import ClassPage
from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.homework.work import PressOnSheet, Work
from tests.forms.teacher import Teacher
from tests.school import OWN, RIGHT, mathgames

CLASS = "Name,ID,Email\nAda Byron,007,byron@x.org\nBen Okafor,8,ben@x.org\nSam Lee,9,sam@x.org"
ALL = [(0, True), (1, True), (2, True)]
WORTH = (4, 4, 2)


def own(title, top=""):
    return OWN.format(top=top).replace("Own", title)


def work(sheet, name, answers, at):
    """`answers` is a list of (place, what). True stands for the right one."""
    said = [(place, RIGHT[place] if what is True else what) for place, what in answers]
    moves = (PressOnSheet(at + n, place, "answer", what) for n, (place, what) in enumerate(said))
    return replace(Work.on(sheet, name), moves=tuple(moves)).written()


def set_own(title, *more):
    Path(f"{title}.toml").write_text(own(title))
    mathgames("assign", f"{title}.toml", "--class", "4B", *more)
    return {place.name: place.sheet for place in open_folder(Path(title)).places}


def column(page, title):
    return {name: row[title] for name, row in page.term().items()}


class AtThePage(Teacher):
    def __init__(self, home, name="4B"):
        super().__init__(lambda home: ClassPage(home, name), home)

    @property
    def words(self):
        fields = (field for section in self.scene["sections"] for field in section["fields"])
        return " ".join(field["label"] for field in fields)

    def do(self, *steps):
        """Each is a button, or a field and its value. None may be refused."""
        for step in steps:
            self.use(*([step] if isinstance(step, str) else step))
            assert not self.scene["notice"]
        return self.said

    def enrol(self, names):
        self.do("Pupils", ("Paste the names", names))
        return self.do("Update the class" if "Update the class" in self.words else "Make the class")

    def hand_in(self, data, file="work.json"):
        self.do("Weeks")
        return self.upload("Choose the files", file, data)

    def term(self):
        self.do("Weeks", ("Format", "(CSV)"), "Download the term")
        rows = csv.DictReader(io.StringIO(self.downloads["4B grades.csv"].decode("utf-8-sig")))
        return {row.pop("Name"): row for row in rows}
