"""Every stored format has a version, refuses a later one in words, and has a sample that opens."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest

from mathgames_widgets.classbook import file as book_file
from mathgames_widgets.classbook.book import Book
from mathgames_widgets.errors import BadValue
from mathgames_widgets.live import file as room_file
from mathgames_widgets.questions import sets
from mathgames_widgets.storage.document import Document
from mathgames_widgets.storage.keeper import Keeper
from tests.storage.samples import SAMPLES, TESTS, samples_of


def below(kind):
    return {each for child in kind.__subclasses__() for each in (child, *below(child))}


@pytest.fixture(scope="module")
def documents():
    """Each names its format, so the modules that need an extra are not imported."""
    for path in TESTS.parent.glob("mathgames_widgets/**/*.py"):
        if re.search(r"(?m)^ +format(: \S+)? = ", path.read_text("utf-8")):
            import_module(".".join(path.relative_to(TESTS.parent).with_suffix("").parts))
    ours = (each for each in below(Document) if each.__module__.startswith("mathgames_widgets"))
    return {each.format: each for each in ours if hasattr(each, "format")}


def test_every_document_has_a_sample_of_each_version(documents):
    assert documents.keys() == SAMPLES.keys()
    for document in documents.values():
        versions = [sample["version"] for sample in samples_of(document)]
        assert versions == list(range(1, document.version() + 1)), document


@pytest.mark.parametrize("format_", SAMPLES)
def test_a_sample_opens_whole(documents, format_):
    for sample in samples_of(document := documents[format_]):
        again = json.loads(document.read(json.dumps(sample)).written())
        assert holds(again, sample | {"version": document.version()})


def holds(new, old):
    """All that was there is there still, beside whatever has been added since."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("format_", SAMPLES)
def test_a_later_version_is_refused_and_left_alone(documents, format_, tmp_path):
    sample = samples_of(document := documents[format_])[-1]
    later = json.dumps(sample | {"version": document.version() + 1})
    (path := tmp_path / "later.json").write_text(later)
    keeper = Keeper.of_file(path, document)
    keeper.sync(document.from_json(sample))
    assert "saved by a newer" in str(keeper.trouble)
    assert path.read_text() == later


@pytest.mark.parametrize(
    ("sample", "module", "opening"),
    [
        ("classbook/samples/v1/4B.classbook", book_file, Book),
        ("live/version-1.live", room_file, room_file.RoomFile),
    ],
)
def test_a_later_database_is_refused_and_left_alone(sample, module, opening, tmp_path):
    """Each sample is opened whole among the tests of its own folder."""
    shutil.copy(TESTS / sample, path := tmp_path / "later")
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (module.VERSION,)
        db.execute(f"PRAGMA user_version = {module.VERSION + 1}")
    later = path.read_bytes()
    with pytest.raises(BadValue, match="newer"):
        opening(path)
    assert path.read_bytes() == later


def test_a_set_of_questions_opens_whole_and_a_later_one_is_refused():
    data = (TESTS / "questions/sample.questions.txt").read_bytes()
    opened = sets.QuestionSet.read(data, "a")
    assert (len(opened.puzzles), opened.faults, opened.written()) == (7, [], data)
    later = data.replace(b"version %d" % sets.VERSION, b"version %d" % (sets.VERSION + 1))
    with pytest.raises(BadValue, match="later release"):
        sets.QuestionSet.read(later, "a")
