"""Trials of a pupil's files, where they lie and on their way to another device."""

import base64
import io
import json
import zipfile
from contextlib import chdir
from functools import cache
from pathlib import Path

from mathgames_widgets import Lesson, MinusPlusus, Practice, Question, Quiz
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.collecting import collect
from mathgames_widgets.classbook.enrolling import enrol
from mathgames_widgets.classbook.handins import in_bytes
from mathgames_widgets.marking import pupil_data
from mathgames_widgets.pupils import known
from mathgames_widgets.questions.lines import puzzle_of
from mathgames_widgets.roster.pupils import Pupil
from mathgames_widgets.site.my_work import MyWorkForm
from tests.fuzzing import junk
from tests.fuzzing.expecting import done_or_refused, files_in, in_a_folder, in_words
from tests.sitting import Screen


def _screen(widget):
    widget.close()
    return Screen(widget._activity)


def _sit_down(name, answer):
    """A child's visit: Practice, and a lesson's quiz and game. Returns what they have earned."""
    with chdir("notebooks"):
        practice = _screen(Practice(skills=["subtract_larger"], autosave="my-practice.json"))
    with chdir("lessons"):
        lesson = Lesson("sums")
        asked = [Question("What is 5 + 7?", 12), *map(puzzle_of, ["53 - 39", "3 - 8"])]
        quiz = _screen(Quiz(asked, autosave=lesson.part("Check")))
        game = _screen(MinusPlusus(["Blue"], autosave=lesson.part("Play")))
    earned = practice.sign_in(name).scene["seats"][0]["score"], quiz.sign_in(name).scene["progress"]
    for screen in (practice, quiz):
        screen.send(do="move", kind="answer", what=answer).send(do="onward").lay("4")
    for action in game.scene["actions"][-1:]:
        game.send(**action["send"])
    assert all(screen.sent.encode() for screen in (practice, quiz, game))
    return earned


@cache
def _laptop():
    """Its files, the one that Ann takes from it, and what Bo finds there next time."""
    with in_a_folder({known.FILE: b"", "notebooks/a": b"", "lessons/a": b""}) as home:
        for name in ("Bo", "Ann", "Ann", "Ann"):
            _sit_down(name, "12")
        with chdir("notebooks"):
            _screen(MinusPlusus(["Ann"], autosave="minus-plusus.json")).press("Roll")
        sent = Screen(MyWorkForm(home)).send(do="change", section="out", field="Ann").reply
        return files_in(home), base64.b64decode(sent["data"]), _sit_down("Bo", "1")


def _collected(data):
    enrol(book := Book(Path("4B.classbook")), [Pupil("Ann")])
    for remark in collect(book, in_bytes("ann", data)).remarks:
        in_words(remark.says)
    pupil_data.exported(book, book.named("Ann"))


def pupils_file(chance):
    """Whichever is damaged, Ann can still work and hand it in, and Bo loses nothing."""
    files, _, earned = _laptop()
    name = chance.choice([n for n in files if "Ann" in n or "ann." in n or "mathgames-" in n])
    data = junk.damaged_json(chance, files[name])
    with in_a_folder({**files, name: data}) as home:
        with done_or_refused():  # a lesson's game says that its file cannot be opened
            _sit_down("Ann", chance.choice(["12", "14"]))
        assert Screen(MyWorkForm(home)).send(do="change", section="out", field="Ann").sent
        assert _sit_down("Bo", "1") == earned
        if data and not _parses(data):
            assert Path(name).read_bytes() == data
        _collected(data)


def _parses(data):
    try:
        json.loads(data.decode(errors="replace").rstrip("\x1a\0"))
    except ValueError:
        return False
    return True


def _repacked(chance, data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = chance.choice(list(parts))
    if chance.random() < 0.8:
        parts[name] = junk.damaged_json(chance, parts[name])
    else:
        parts[junk.spoilt(chance, name).encode(errors="replace").decode()] = parts.pop(name)
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return packed.getvalue()


def my_work(chance):
    """A damaged file from another device takes nothing away, and leaves this one fit to use."""
    files, data, earned = _laptop()
    if chance.random() < 0.3:
        place = chance.randrange(len(data))
        data = data[:place] + chance.randbytes(1) + data[place + 1 :] * (chance.random() < 0.9)
    else:
        data = _repacked(chance, data)
    files = chance.choice([files, {n: it for n, it in files.items() if "ann" not in n.lower()}])
    with in_a_folder(files) as home:
        form, sent = Screen(MyWorkForm(home)), base64.b64encode(data).decode()
        scene = form.send(do="upload", section="in", field="file", name="a.zip", data=sent).scene
        in_words(scene["notice"] or scene["said"][0])
        assert files.keys() <= files_in(home).keys()
        assert not scene["notice"] or files == files_in(home)
        _sit_down("Ann", "12")
        assert _sit_down("Bo", "1") == earned
