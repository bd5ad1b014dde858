"""Trials of the files that teachers and pupils bring: each is used, or refused in words."""

import json
import shutil
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from mathgames_widgets.errors import BadValue
from mathgames_widgets.homework import toml_file
from mathgames_widgets.homework.activity import HomeworkActivity
from mathgames_widgets.homework.assignment import assignment_of
from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.homework.setting import sheet_of
from mathgames_widgets.homework.sheet import Item
from mathgames_widgets.marking import report
from mathgames_widgets.marking.grading import grade
from mathgames_widgets.roster.reading import read_roster
from mathgames_widgets.storage.stores import MemoryStore
from tests.fuzzing import junk
from tests.fuzzing.expecting import in_words
from tests.homework.limits import zipped
from tests.roster.lists import LISTS, NAMES, workbook
from tests.school import OWN, gradebook
from tests.sitting import Screen

SAMPLE = Path(__file__).parents[1] / "marking/samples/v1"
ITEMS = open_folder(SAMPLE).places[0].sheet.items
TEXTS = [*LISTS.values(), "Name,ID,Level\nAda,1,2\nBen,2,"]
BOOK = workbook(Class=[["Name"], *zip(NAMES)])


def assignment(chance):
    """What is accepted can be stored, shown, solved and previewed."""
    item = chance.choice(ITEMS)
    task = {"kind": item.kind, "points": 2, "hints": 1, **json.loads(json.dumps(item.material))}
    given = {"title": "A", "seed": 1, "levels": {"Ada": 2}, "task": [task]}
    junk.damage(chance, chance.choice([given, task, task, task]))
    try:
        if chance.random() < 0.3:
            text = junk.bruised(chance, OWN.format(top="").encode()).decode(errors="replace")
            read = toml_file.read_assignment(text, "a.toml")
        else:
            read = assignment_of(given)
    except BadValue as error:
        return in_words(error)
    assert assignment_of(tomllib.loads(toml_file.written(read.given))).identity == read.identity
    for own in (task.own for task in read.tasks if task.own):
        sheet = sheet_of(read, (Item(own.kind, own.material, 1, 3, 3),), "Ada")
        assert sheet.items[0].puzzle == own
        screen = Screen(HomeworkActivity(sheet, MemoryStore()))
        for kind in ("hint", "hint", "hint", "answer"):
            assert screen.send(do="move", kind=kind, what=own.answer).sent
        assert screen.activity.run(screen.viewer).now.solved, own
        report.preview(sheet)
    return None


def roster(chance):
    text = junk.spoilt(chance, chance.choice(TEXTS))
    data = text.encode(chance.choice(["utf-8", "utf-16", "cp1252"]), errors="replace")
    try:
        found = read_roster(junk.bruised(chance, BOOK if chance.random() < 0.03 else data), "a.csv")
    except BadValue as error:
        in_words(error)
    else:
        assert all(0 < len(pupil.name.encode()) <= 400 for pupil in found.pupils)


def hand_in(chance):
    """One pupil's damaged file never stops the marking, nor changes another's mark."""
    data = (SAMPLE / "handins/ben.ipynb").read_bytes()
    notebook = json.loads(data)
    (work,) = notebook["metadata"]["mathgames"]["answers"].values()
    for item_place in chance.sample(range(len(ITEMS)), 3):
        move = {"at": item_place, "puzzle": item_place, "kind": "answer", "what": junk.text(chance)}
        work["moves"].append(move)
    junk.damage(chance, chance.choice([notebook["metadata"], work, work["moves"]]))
    data = json.dumps(chance.choice([notebook, work])).encode()
    data = zipped(data, deep=chance.choice([0, 0, 0, 1, 2]))
    with TemporaryDirectory() as folder:
        week = Path(shutil.copytree(SAMPLE, folder, dirs_exist_ok=True))
        (week / "handins/ben.ipynb").write_bytes(
            junk.bruised(chance, data) if chance.random() < 0.3 else data
        )
        "".join(map(str, grade(open_folder(week), week / "handins"))).encode()
        assert gradebook(week / "grades.csv")[0]["Points"] == "13"
