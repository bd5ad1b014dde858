"""A school's files at any size. Each function yields what it times, with the processor seconds."""

import base64
import json
import shutil
from pathlib import Path

from mathgames_widgets import Lesson, MathMaze, Quiz, explain
from mathgames_widgets.arithmetic.school import SCHOOLS, School, Taught
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.collecting import collect
from mathgames_widgets.classbook.enrolling import enrol
from mathgames_widgets.classbook.folders import merge
from mathgames_widgets.classbook.handins import HandIn, in_bytes
from mathgames_widgets.classbook.setting import roster_of, set_for
from mathgames_widgets.forms.questions import QuestionsForm
from mathgames_widgets.homework.assignment import assignment_of
from mathgames_widgets.homework.folder import open_folder
from mathgames_widgets.marking import pupil_data
from mathgames_widgets.play.box import BOXES, Boxes, Packed
from mathgames_widgets.pupils import known
from mathgames_widgets.pupils.drafts import Drafts
from mathgames_widgets.puzzles.evidence import Evidence
from mathgames_widgets.puzzles.journal import Journal, Journals
from mathgames_widgets.questions.lines import read_lines
from mathgames_widgets.questions.sets import QuestionSet
from mathgames_widgets.roster.pupils import Pupil
from mathgames_widgets.site.my_work import MyWorkForm
from mathgames_widgets.storage.stores import FolderStore
from tests.benchmarks._timing import timed
from tests.forms.teacher import Teacher
from tests.live.classroom import Classroom
from tests.sitting import Screen
from tools.pretend import done, zipped

BOOK = Path("4B.classbook")
AWKWARD = ["1. ", "a) ", "• ", " ", "\t", "1", "1+", "(", "Answer: ", "why ", "- ", "?"]


def seconds(work, *arguments):
    return timed(work, *arguments)[1]


def sums(count):
    return "\n".join(f"{302 + 7 * n} - {148 + n}" for n in range(count))


def names(count):
    return [f"Child {n}" for n in range(count)]


def evidence(count):
    facts = "quiz", "subtract_larger", False
    return tuple(Evidence(10**12 + n, *facts, asked="53 − 39 = □") for n in range(count))


def questions(count):
    teacher = Teacher(QuestionsForm, Path.cwd())
    yield "pasting them", seconds(teacher.use, "Type or paste", sums(count))
    Path("set").write_bytes(QuestionSet(sums(count)).written())
    yield "opening their set", seconds(lambda: QuestionSet.open(Path("set")).puzzles)
    teacher.use(f"{count} questions", sums(count // 2))
    yield "doubling half of them with More like this", seconds(teacher.use, "More like this")


def characters_on_one_line(count):
    lines = (f"{(piece * count)[: count - 1]}x" for piece in AWKWARD)
    yield "the slowest of twelve awkward pastes", max(seconds(read_lines, each) for each in lines)


def cards_in_the_box(count):
    green = [1 + n % 10 for n in range(count)]
    Path(BOXES.name).write_bytes(Boxes((Packed("math_maze", {"green": green}),)).written())
    yield "a new game", seconds(MathMaze, ["Ann", "Bo"])


def methods_in_the_file(count):
    methods = tuple(Taught(f"method {n}", "never") for n in range(count))
    Path(SCHOOLS.name).write_bytes(School(methods).written())
    yield "a step's ways", seconds(lambda: explain("302 − 148").steps[0].ways)


def weeks_of_a_class_of_30(count):
    enrol(book := Book(BOOK), list(map(Pupil, names(30))))
    for week in map(str, range(count)):
        asked = assignment_of({"title": week, "task": [{"questions": sums(5).splitlines()}]})
        set_for(book, asked, roster_of(book), Path(week))
        places = open_folder(Path(week)).places
        handed = {place.name: done(place.sheet, lambda puzzle: puzzle.right) for place in places}
        collect(book, in_bytes("in.zip", zipped(handed)))
    yield "opening the classbook", seconds(Book, BOOK)
    yield "merging a copy", seconds(merge, book, Path(shutil.copy(BOOK, "copy")))
    yield "exporting a pupil", seconds(pupil_data.exported, book, book.members[0])
    yield "erasing a pupil", seconds(pupil_data.erase, book, book.members[0])


def pupils_who_hand_in_journals(count):
    def batch(size):
        return [HandIn(name, Journal(name, evidence(size))) for name in names(count)]

    enrol(book := Book(BOOK), list(map(Pupil, names(count))))
    yield "collecting the first", seconds(collect, book, batch(20))
    yield "collecting longer ones", seconds(collect, book, batch(40))


def _device(home):
    home.mkdir(exist_ok=True)
    (home / known.FILE).touch()
    return known.KnownPupils(FolderStore(home.resolve()))


def answers_in_a_journal(count):
    *earlier, last = evidence(count)
    Journals(here := _device(Path("here"))).add("Ann", earlier)
    yield "opening it and adding one", seconds(Journals(here).add, "Ann", [last])
    form = Screen(MyWorkForm(Path("here")))
    yield "taking My work", seconds(lambda: form.send(do="change", section="out", field="Ann"))
    assert base64.b64decode(form.reply["data"])
    _device(Path("there"))
    other, sent = Screen(MyWorkForm(Path("there"))), form.reply
    sent = {"section": "in", "field": "file", "name": sent["file"], "data": sent["data"]}
    yield "bringing My work", seconds(lambda: other.send(do="upload", **sent))


def answers_in_a_lesson(count):
    def quiz():
        board = Quiz(QuestionSet(sums(50)).puzzles, autosave=Lesson("sums").part("Check"))
        return Screen(board._activity).sign_in("Ann")

    screen = quiz()
    for n in range(count):
        screen.send(do="move", kind="answer", what=str(154 + 6 * n)).send(do="onward")
    yield "opening it again", seconds(quiz)


def drafts(count):
    kept = Drafts(store := FolderStore(Path.cwd()))
    for n in range(count):
        kept.put(str(n), "12 + 3")
    yield "opening them and laying a piece", seconds(lambda: Drafts(store).put("0", "1"))


def pupils_at_one_device(count):
    (here := _device(Path.cwd())).add(names(count))
    for name in names(count):
        Journals(here).add(name, evidence(200))
    yield "listing their names", seconds(known.KnownPupils(FolderStore(Path.cwd())).names)
    yield "opening My work", seconds(MyWorkForm, Path.cwd())


def pupils_in_a_live_class(count):
    enrol(Book(BOOK), list(map(Pupil, names(count))))
    live = Classroom(Path.cwd(), BOOK.stem)
    try:
        pupils, joining = timed(lambda: [live.join(name, settle=False) for name in names(count)])
        yield "joining", joining
        yield "starting questions", seconds(lambda: live.teacher.run("Questions", typed=sums(5)))
        for pupil in pupils:
            pupil.answer("154")
        live.crash()
        yield "opening its file after a crash", seconds(live.start)
        yield "ending it and handing in", seconds(live.teacher.do, "End the class", "Yes, end it")
        assert all(live.evidence().values())
    finally:
        live.close()


def bad_messages(count):
    live = Classroom(Path.cwd())
    try:
        ada = live.join("Ada")
        live.teacher.run("Practice")
        late = [json.dumps(ada.move(do="onward", turn=-1)) for _ in range(count // 2)]
        texts = [*late, *["[" * 3000] * len(late)]
        yield "dropping them", seconds(lambda: [live.wait(ada.device.hear(t)) for t in texts])
    finally:
        live.close()


USUAL = {
    questions: 10,
    characters_on_one_line: 10_000,
    cards_in_the_box: 20,
    methods_in_the_file: 38,
    weeks_of_a_class_of_30: 4,
    pupils_who_hand_in_journals: 35,
    answers_in_a_journal: 200,
    answers_in_a_lesson: 5,
    drafts: 20,
    pupils_at_one_device: 4,
    pupils_in_a_live_class: 35,
    bad_messages: 100,
}
