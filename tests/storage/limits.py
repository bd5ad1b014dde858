"""How to reach the limit of each stored file, for tests/test_limits.py."""

import base64
import json
import os
import shutil
from pathlib import Path

from mathgames_widgets.arithmetic.school import School
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.lessons.work import LessonWork
from mathgames_widgets.live.file import RoomFile
from mathgames_widgets.play.box import Boxes
from mathgames_widgets.practice.record import PracticeRecord
from mathgames_widgets.pupils.drafts import DraftList
from mathgames_widgets.pupils.known import PupilNames
from mathgames_widgets.puzzles.journal import Journal
from mathgames_widgets.site.my_work import MyWorkForm
from tests.fuzzing.expecting import in_a_folder
from tests.homework.limits import zipped
from tests.sitting import Screen
from tests.storage.samples import TESTS, samples_of

KB, MB = 1000, 10**6


def padded(document, unit):
    return lambda n: document.read(json.dumps(samples_of(document)[-1]).ljust(n * unit))


def database(sample, opening):
    """What is added is a hole, which takes no room on the disk."""

    def trying(n):
        with in_a_folder():
            os.truncate(shutil.copy(TESTS / sample, "4B"), n * MB)
            opening(Path("4B"))

    return trying


def my_work(n):
    journal = json.dumps(samples_of(Journal)[-1]).encode()
    data = base64.b64encode(zipped(journal.ljust(n * MB - len(zipped(b""))))).decode()
    with in_a_folder() as home:
        form = Screen(MyWorkForm(home))
        form.send(do="upload", section="in", field="file", name="a.zip", data=data)
        if form.scene["notice"]:
            raise ValueError(form.scene["notice"])


FILES = {
    "a pupil's Practice": padded(PracticeRecord, MB),
    "a pupil's work in one lesson": padded(LessonWork, MB),
    "a pupil's journal": padded(Journal, MB),
    "the drafts in one folder": padded(DraftList, MB),
    "the list of the pupils who use a computer": padded(PupilNames, KB),
    "a file from My work": my_work,
    "the box file": padded(Boxes, KB),
    "the methods file": padded(School, KB),
    "a classbook": database("classbook/samples/v1/4B.classbook", Book),
    "a live class's file": database("live/version-1.live", lambda path: RoomFile(path).close()),
}
