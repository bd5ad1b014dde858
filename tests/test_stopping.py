"""A long job shows how far it is, and can be stopped at any step with nothing half written."""

import shutil
import signal
import threading
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathgames_widgets import jobs
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.cli import main, shell
from mathgames_widgets.homework.setting import assign
from mathgames_widgets.homework.toml_file import open_assignment
from mathgames_widgets.marking import pupil_data
from tests.classbook.teaching import ALL, CLASS, AtThePage, own, set_own, work
from tests.school import mathgames

STOPPED = "Stopped. Nothing is half written."


@pytest.fixture(autouse=True)
def _class_with_work_to_mark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text(CLASS)
    mathgames("class", "4B", "--roster", "class.csv")
    Path("in").mkdir()
    for name, sheet in set_own("One").items():
        Path("in", f"{name}.json").write_bytes(work(sheet, name, ALL, 1))
    Path("Two.toml").write_text(own("Two") + '[[task]]\nkind = "land"')


def written():
    """A classbook changes in transactions, so only what else is there can be half written."""
    found = (path for path in Path().rglob("*") if path.suffix != ".classbook")
    return {path: path.is_file() and path.read_bytes() for path in found}


@pytest.mark.parametrize(
    ("command", "labels"),
    [
        ("assign Two.toml --class 4B", {"Dealing", "Making problems", "Making notebooks"}),
        ("print One", {"Printing", "Binding"}),
        ("grade One in", {"Reading", "Marking", "Feedback"}),
        ("report 4B", {"Skills", "Printing"}),
    ],
)
def test_ctrl_c_at_any_step_leaves_the_files_as_they_were(command, labels, monkeypatch):
    before, bar, usual = written(), shell._bar, signal.getsignal(signal.SIGINT)
    for patience in count():
        taken = count()

        def interrupted(steps, label, taken=taken, patience=patience):
            for step in bar(steps, label):
                if next(taken) == patience:
                    signal.raise_signal(signal.SIGINT)
                yield step

        monkeypatch.setattr(shell, "_bar", interrupted)
        result = CliRunner().invoke(main, command.split(), catch_exceptions=False)
        assert signal.getsignal(signal.SIGINT) == usual
        if not result.exit_code:
            break
        assert (result.exit_code, result.stderr.splitlines()[-1]) == (130, STOPPED)
        assert written() == before
    assert patience >= 4
    assert labels <= set(result.stderr.splitlines())
    assert written() != before


def test_a_merge_that_is_stopped_takes_in_nothing(monkeypatch):
    shutil.copy("4B.classbook", "before")
    mathgames("grade", "One", "in")
    Path("4B.classbook").replace("Copy.classbook")
    before, bar = Path("before").replace("4B.classbook").read_bytes(), shell._bar

    def interrupted(steps, label):
        signal.raise_signal(signal.SIGINT)
        return bar(steps, label)

    monkeypatch.setattr(shell, "_bar", interrupted)
    result = CliRunner().invoke(main, ["class", "4B", "--merge", "Copy.classbook"])
    assert (result.exit_code, Path("4B.classbook").read_bytes()) == (130, before)
    monkeypatch.setattr(shell, "_bar", bar)
    mathgames("class", "4B", "--merge", "Copy.classbook")
    assert len(Book(Path("4B.classbook")).pieces) == 3


def begin(teacher, label):
    teacher.send(do="change", watched=True, **teacher.field(label)["at"])
    while not (teacher.scene["progress"] or {}).get("done"):
        assert teacher.send(do="wait").scene["stoppable"]


def finish(teacher):
    while teacher.send(do="wait").scene["stoppable"]:
        pass
    assert not teacher.scene["progress"]


def test_a_form_answers_while_it_works_and_stops_when_told(tmp_path, gate):
    teacher, before = AtThePage(tmp_path), written()
    teacher.do("Set homework", ("Title", "Three"))
    begin(teacher, "Set the homework")
    assert teacher.scene["progress"] == {"label": "Dealing", "done": 1, "of": 3}
    teacher.send(do="stop_job")
    finish(teacher)
    assert (teacher.said, written()) == (STOPPED, before)
    gate.set()
    assert "3 notebooks written" in teacher.do("Set the homework")


def test_a_page_that_is_slow_to_make_can_be_stopped_too(tmp_path, gate):
    teacher = AtThePage(tmp_path)
    begin(teacher, "Skills")
    teacher.send(do="stop_job")
    finish(teacher)
    assert (teacher.said, teacher.field("Weeks")["value"]) == (STOPPED, True)


def test_a_stop_that_comes_after_the_writing_says_what_was_written(tmp_path, monkeypatch):
    mathgames("grade", "One", "in")
    teacher = AtThePage(tmp_path)
    teacher.do("Weeks", "Set next homework", ("Title", "Three"))
    page, accept = teacher.activity, type(teacher.activity)._accept

    def accept_then_stop(self):
        accept(self)
        self._watcher.stopping = True

    monkeypatch.setattr(type(page), "_accept", accept_then_stop)
    teacher.send(do="change", watched=True, **teacher.field("Accept")["at"])
    finish(teacher)
    assert teacher.said.startswith("Stop came too late")
    assert "3 notebooks written" in teacher.said


def test_a_stop_during_the_last_step_of_all_is_still_in_time():
    def stopped_at_the_end(steps, label):
        yield from steps
        watcher.stopping = str(label) == "Making notebooks"

    watcher, before = jobs.Watcher(stopped_at_the_end), written()
    with jobs.watched_by(watcher), pytest.raises(jobs.Stopped):
        assign(open_assignment(Path("Two.toml")), None, Path("Two"))
    assert written() == before


def test_a_download_comes_when_its_job_is_done(tmp_path, gate):
    gate.set()
    teacher = AtThePage(tmp_path)
    teacher.do("Skills")
    gate.clear()
    begin(teacher, "Download all")
    gate.set()
    finish(teacher)
    assert teacher.reply["file"] == "4B skills.zip"


def test_another_press_waits_its_turn(tmp_path, gate):
    teacher = AtThePage(tmp_path)
    teacher.do("Set homework", ("Title", "Three"))
    begin(teacher, "Set the homework")
    threading.Timer(0.05, gate.set).start()
    teacher.do("Weeks")
    assert [week.title for week in Book(tmp_path / "4B.classbook").weeks] == ["One", "Three"]


def test_an_erasure_cannot_be_stopped_half_way():
    mathgames("grade", "One", "in")
    mathgames("report", "4B")
    watcher = jobs.Watcher(lambda steps, label: steps)
    watcher.stopping = True
    book = Book(Path("4B.classbook"))
    with jobs.watched_by(watcher):
        pupil_data.erase(book, book.named("Ada Byron"))
    assert "Ada" not in Path("4B pupils.html").read_text("utf-8")
