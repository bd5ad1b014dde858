"""Files as Windows has them. Each test makes the system call fail as it does there."""

import errno
import io
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from unittest.mock import Mock

import click
import psutil
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from mathgames_widgets import MinusPlusus
from mathgames_widgets.classbook.file import BookFile
from mathgames_widgets.cli import main
from mathgames_widgets.cli.site import folder as site
from mathgames_widgets.errors import BadValue
from mathgames_widgets.pupils import known
from mathgames_widgets.puzzles.evidence import evidence_of
from mathgames_widgets.puzzles.journal import Journals
from mathgames_widgets.storage import files
from mathgames_widgets.storage.stores import FolderStore
from tests.school import OWN, RIGHT, Child, gradebook, mathgames, set_homework

FOR_GOOD = 10**6
CLOSE_IT = "If it is open in another program, close it."
LONG_NAME = "María de los Ángeles Fernández de Córdoba y Álvarez de Toledo"


class Windows:
    """It refuses a long path, a file that another program has, and to move one that is open."""

    def __init__(self, patch):
        self.held, self.waited = {}, []
        patch.setattr(time, "sleep", self.waited.append)
        for name in ("replace", "rename", "unlink", "mkdir"):
            patch.setattr(os, name, self._guarded(name, getattr(os, name)))
        patch.setattr(io, "open", self._guarded("open", io.open))

    def hold(self, path, tries, reading_too=False):
        self.held[str(path)] = [tries, reading_too]

    def _guarded(self, name, call):
        def guarded(*given, **options):
            paths = [str(each) for each in given[:2] if isinstance(each, str | os.PathLike)]
            if name in ("replace", "rename", "unlink"):
                self._refuse_our_own(paths, options.get("dir_fd"))
            for path in paths:
                if len(path.encode("utf-16-le")) // 2 > (247 if name == "mkdir" else 259):
                    raise FileNotFoundError(errno.ENOENT, "No such file or directory")
                tries, reading_too = self.held.get(path, (0, False))
                if tries and (reading_too or name != "open"):
                    self.held[path][0] -= 1
                    raise PermissionError(errno.EACCES, "Access is denied")
            return call(*given, **options)

        return guarded

    def _refuse_our_own(self, paths, folder):
        for path in paths:
            with suppress(FileNotFoundError):
                file = os.stat(path, dir_fd=folder)  # rmtree names a file within its folder
                for each in psutil.Process().open_files():
                    assert not os.path.samestat(file, os.fstat(each.fd)), f"{path} is still open"


@pytest.fixture
def windows(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return Windows(monkeypatch)


@pytest.fixture
def week(tmp_path):
    set_homework(tmp_path, OWN.format(top=""), "Name\nAda Byron\nBen Ott\n")
    return tmp_path / "week"


def deep(folder, length):
    """A folder whose path is that long, as those of OneDrive are."""
    return folder / ("d" * (length - len(f"{folder}/")))


def test_a_scanner_that_has_a_file_for_a_moment_is_waited_for(windows, tmp_path):
    store, path = FolderStore(tmp_path), tmp_path / "work.json"
    windows.hold(path, 3)
    store.write(path.name, b"new")
    windows.hold(path, 3, reading_too=True)
    assert store.read(path.name, 10) == b"new"
    windows.hold(path, 3)
    store.remove(path.name)
    assert (store.names(), len(windows.waited)) == ([], 9)


def test_a_draft_that_is_held_too_does_not_hide_the_cause(windows, tmp_path, monkeypatch):
    (path := tmp_path / "key.pdf").write_bytes(b"old")
    with monkeypatch.context() as scanner:
        scanner.setattr(os, "unlink", Mock(side_effect=PermissionError(errno.EACCES, "In use")))
        windows.hold(path, FOR_GOOD)
        with pytest.raises(BadValue, match=r"key.pdf cannot be written: Access is denied"):
            files.write(path, b"new")
    assert sum(windows.waited) <= 1
    windows.held.clear()
    files.write(path, b"new")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("reading_too", [False, True])
def test_a_gradebook_that_excel_has_open_is_named_and_no_mark_is_lost(
    windows, week, tmp_path, reading_too
):
    ada = Child(week / "pupils/Ada Byron.ipynb", tmp_path / "in").answer(0, RIGHT[0])
    mathgames("grade", week, tmp_path / "in")
    before = (grades := week / "grades.csv").read_bytes()
    ada.answer(1, RIGHT[1])
    windows.hold(grades, FOR_GOOD, reading_too)
    said = mathgames("grade", week, tmp_path / "in", ok=False)
    assert re.search(f"grades.csv cannot be (read|written): Access is denied. {CLOSE_IT}", said)
    windows.held.clear()
    assert (grades.read_bytes(), list(week.glob("*.saving"))) == (before, [])
    mathgames("grade", week, tmp_path / "in")
    assert gradebook(grades)[0]["Points"] == "8"


def test_a_key_that_a_pdf_reader_has_open_is_named(windows, week):
    mathgames("print", week)
    before = (key := week / "print/answer-key.pdf").read_bytes()
    windows.hold(key, FOR_GOOD)
    said = mathgames("print", week, "--paper", "letter", ok=False)
    assert f"answer-key.pdf cannot be written: Access is denied. {CLOSE_IT}" in said
    assert key.read_bytes() == before


def test_a_pupil_is_told_of_a_held_file_and_the_work_is_saved_once_it_is_free(
    windows, week, tmp_path
):
    ada = Child(week / "pupils/Ada Byron.ipynb", tmp_path / "desk").answer(0, RIGHT[0])
    (kept,) = (tmp_path / "desk").glob("*.json")
    windows.hold(kept, 2, reading_too=True)
    assert ada.answer(1, "1").scene["warning"] == ""
    windows.hold(kept, FOR_GOOD)
    assert CLOSE_IT in ada.answer(1, RIGHT[1]).scene["warning"]
    windows.held.clear()
    assert ada.send(do="go", to=2).scene["warning"] == ""
    assert list((tmp_path / "desk").glob("*.json")) == [kept]
    assert Child(ada.notebook, tmp_path / "desk").work == ada.work


def test_nothing_is_moved_or_deleted_while_we_have_it_open(windows, tmp_path):
    with (tmp_path / "open").open("wb"), pytest.raises(AssertionError, match="still open"):
        (tmp_path / "open").unlink()
    set_homework(tmp_path, OWN.format(top=""), "Name\nAda Byron\nBen Ott\n")
    Child(tmp_path / "week/pupils/Ada Byron.ipynb", tmp_path / "week/handins").solve()
    mathgames("grade", "week", "week/handins", "--format", "xlsx")
    mathgames("class", "4B", "--roster", "class.csv", "--take", "week", "--export", "Ada Byron")
    mathgames("report", "4B")
    windows.hold(tmp_path / "week/pupils/Ada Byron.ipynb", 2)
    assert "see to them" not in mathgames("class", "4B", "--erase", "Ada Byron", typed="y\n")
    assert list(tmp_path.rglob("*Ada*")) == []


@pytest.mark.parametrize("held", site.ENTRIES)
def test_a_site_that_cannot_be_swapped_stays_whole(windows, tmp_path, held):
    def build(text, in_use=None):
        with site.replacing(tmp_path) as draft:
            (draft / site.MARK).mkdir()
            for name in (f"{site.MARK}/jupyter-lite.json", *site.ENTRIES[1:]):
                (draft / name).write_text(text)
            if in_use:
                windows.hold(draft / in_use, FOR_GOOD)

    build("first")
    build("old")
    with pytest.raises(PermissionError):
        build("new", held)
    assert [each.read_text() for each in tmp_path.rglob("*") if each.is_file()] == ["old"] * 4


def test_long_names_in_a_deep_folder_are_saved_and_kept_apart(windows, tmp_path):
    set_homework(tmp_path, OWN.format(top="").replace("Own", "Revision of the whole term " * 3))
    (notebook,), desk = (tmp_path / "week/pupils").iterdir(), deep(tmp_path, 205)
    names = [f"{LONG_NAME} {'😀' * 3} {n}" for n in range(12)]
    for name in names:
        assert Child(notebook, desk, name).answer(0, RIGHT[0]).scene["warning"] == ""
    assert Child(notebook, desk, names[-1]).points == [4, 0, 0]
    assert "Marked 12 of 12" in mathgames("grade", tmp_path / "week", desk)


def test_a_journal_with_a_shortened_name_is_found_after_a_move(windows, tmp_path):
    set_homework(tmp_path, OWN.format(top=""))
    child = Child(tmp_path / "week/pupils/Own.ipynb", tmp_path / "desk", "Ada").solve()
    shown, folder = (evidence_of(child.progress[0]),), deep(tmp_path, 200)
    files.write(folder / known.FILE, b"")
    Journals(known.KnownPupils(FolderStore(folder))).add(LONG_NAME, shown)
    folder.rename(moved := tmp_path / "moved")
    assert Journals(known.KnownPupils(FolderStore(moved))).of(LONG_NAME) == shown


def test_a_path_that_cannot_fit_is_called_too_long(windows, tmp_path):
    (tmp_path / "week.toml").write_text(OWN.format(top=""), "utf-8")
    (tmp_path / "class.csv").write_text(f"Name\nBen Ott\n{LONG_NAME}", "utf-8")
    out = deep(tmp_path, 200)
    said = mathgames("assign", "week.toml", "--roster", "class.csv", "--out", out, ok=False)
    assert f"{LONG_NAME}.ipynb cannot be written: The path is too long." in said
    out.rename("week")
    said = mathgames("assign", "week.toml", "--roster", "class.csv", "--out", "week")
    assert "1 notebook written" in said
    with pytest.raises(BadValue, match=r"game.json cannot be saved. The path is too long"):
        MinusPlusus().save(deep(tmp_path, 250) / "game.json")
    with pytest.raises(BadValue, match=r"4B.classbook cannot be used. The path is too long"):
        BookFile(deep(tmp_path, 250) / "4B.classbook").rows("SELECT 1")


def test_a_classbook_opens_on_a_network_drive(tmp_path, monkeypatch):
    """Windows resolves H: to a server's name. Here that is just an odd name for a file."""
    monkeypatch.chdir(tmp_path)
    on_a_server = PureWindowsPath(r"\\school\staff\100% Year #4\4B.classbook")
    book = BookFile(tmp_path / "4B.classbook")
    book.path.symlink_to(str(on_a_server))
    with monkeypatch.context() as drive:
        drive.setattr(Path, "resolve", lambda __: on_a_server)
        with book.opened(to_change=True):
            book.add("erased", "a")
        assert book.rows("SELECT * FROM erased") == [("a",)]
    assert book.path.stat().st_size > 0


DEVICE = re.compile(r"(CON|NUL|AUX|PRN|(COM|LPT)[1-9¹²³]|CONIN\$|CONOUT\$) *(\.|$)", re.I)
PIECES = ["CON", "nul", "Aux", "prn", "COM1", "lpt9", "COM¹", "CONIN$", "x" * 96, "é", "txt"]


@given(st.lists(st.sampled_from([*PIECES, *' .:*?"<>|/\\\t']), max_size=6).map("".join))
@example("Con. Smith")
@example("nul .txt")
@example(f"{'x' * 99}.y")
def test_no_name_is_one_that_windows_reserves_or_changes(words):
    name = files.file_name(words)
    assert not DEVICE.match(name)
    assert not re.search(r'[:*?"<>|/\\\t]|[. ]$', name)


def test_pupils_whose_names_windows_would_confuse_each_have_their_own_files(tmp_path):
    names = ["Con", "NUL", "Aux", "Jo Li", "JO LI", "Al Jr", "Al Jr."]
    rows = "".join(f"{name},{n}\n" for n, name in enumerate(names))
    set_homework(tmp_path, OWN.format(top=""), f"Name,ID\n{rows}")
    for notebook in (tmp_path / "week/pupils").iterdir():
        Child(notebook, tmp_path / "in").answer(0, RIGHT[0])
    mathgames("grade", tmp_path / "week", tmp_path / "in")
    for folder in ("in", "week/pupils", "week/feedback"):
        there = {PureWindowsPath(each.name) for each in (tmp_path / folder).iterdir()}
        assert len(there) == len(names)
        assert not any(DEVICE.match(each.name) for each in there)


def on_a_console(code_page, monkeypatch, *words):
    """What a command prints, where nothing but that code page can be written."""
    printed = io.TextIOWrapper(io.BytesIO(), code_page, write_through=True)
    with monkeypatch.context() as console:
        console.setattr(sys, "stdout", printed)
        console.setattr(sys, "stderr", printed)
        with pytest.raises(SystemExit):
            main(list(words), "mathgames")
    return printed.buffer.getvalue().decode(code_page)


@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
def test_every_command_speaks_in_a_narrow_code_page(code_page, monkeypatch, tmp_path):
    def run(*words):
        return on_a_console(code_page, monkeypatch, *words)

    monkeypatch.chdir(tmp_path)
    for name in main.commands:
        assert "?" not in run(name, "--help")
    Path("class.csv").write_text("Name\nZoë Dvořák\nسارة\n", "utf-8")
    Path("week.toml").write_text(OWN.format(top="").replace("Own", "7 − 2 ▸ ā"), "utf-8")
    run("class", "4B", "--roster", "class.csv")
    assert "Zoë Dvorák" in run("class", "4B")
    assert "2 notebooks" in run("assign", "week.toml", "--class", "4B", "--out", "week")
    assert "Marked 0 of 2 pupils for 7 - 2 > a." in run("grade", "week", "week/pupils")
    assert "no folder or file Dvorák" in run("grade", "week", "Dvořák")
    monkeypatch.setattr(click.termui, "visible_prompt_func", lambda asked: print(asked) or "n")
    assert "Erase Zoë Dvorák" in run("class", "4B", "--erase", "Zoë Dvořák")


def test_nothing_needs_a_posix_call_or_the_systems_own_encoding(tmp_path):
    script = """
import os, signal, sys
for name in ("fork", "getuid", "geteuid", "killpg", "setsid", "fchmod"):
    delattr(os, name)
del signal.SIGKILL, signal.SIGHUP
from pathlib import Path
from tests.school import OWN, Child, mathgames, set_homework
set_homework(Path(), OWN.format(top=""), "Name\\nZoë Ott", "--language", "ar")
Child(Path("week/pupils/Zoë Ott.ipynb"), Path("in")).solve()
mathgames("class", "4B", "--roster", "class.csv", "--take", "week", "--collect", "in")
mathgames("report", "4B")
import mathgames_widgets as games
from mathgames_widgets.cli import material
games.MathMaze(autosave="game.json").save("copy.json")
material.copy_to(Path("lab"), "", teacher=True)
"""
    command = [sys.executable, "-X", "warn_default_encoding", "-c", script]
    env = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert not re.findall(r"mathgames_widgets.*EncodingWarning", done.stderr)
