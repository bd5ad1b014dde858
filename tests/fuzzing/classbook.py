"""A trial of a damaged classbook: by itself, and as a copy that is merged into a sound one."""

from functools import cache
from pathlib import Path

from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.collecting import collect
from mathgames_widgets.classbook.enrolling import enrol
from mathgames_widgets.classbook.folders import merge
from mathgames_widgets.classbook.handins import in_bytes
from mathgames_widgets.classbook.marks import give_marks, marks_of
from mathgames_widgets.errors import BadValue
from mathgames_widgets.marking import pupil_data
from mathgames_widgets.roster.pupils import Pupil
from tests.classbook.teaching import AtThePage
from tests.fuzzing import junk
from tests.fuzzing.expecting import TESTS, done_or_refused, in_a_folder, in_words

BOOK, COPY = Path("4B.classbook"), Path("copy")
JOURNAL = (TESTS / "practice/journal_v1.json").read_bytes()


@cache
def _books():
    """The kept sample; and a later copy, with a newcomer's work, a mark, and a pupil erased."""
    sample = (TESTS / "classbook/samples/v1" / BOOK).read_bytes()
    with in_a_folder({BOOK: sample}):
        enrol(
            book := Book(BOOK), [Pupil("Ann"), Pupil("Zoë"), Pupil("Gone")], False, {"names": "1"}
        )
        for name in ("journal_v1.json", "practice_v1.json", "../pupils/samples/notebooks/work"):
            for path in [TESTS / "practice" / name, *(TESTS / "practice" / name).glob("*.json")]:
                collect(book, in_bytes(path.name, path.read_bytes()) if path.is_file() else ())
        give_marks(book, book.weeks[0], {book.named("Ann"): 3})
        pupil_data.erase(book, book.named("Gone"))
        return sample, BOOK.read_bytes()


def _use(chance, home):
    """What a teacher may do. Raises BadValue only where the book cannot be opened at all."""
    page = AtThePage(home)
    for tab in page.scene["sections"][0]["fields"]:
        page.use(tab["label"])
        assert page.sent.encode()
    book = Book(BOOK)
    for member in chance.sample(book.members, min(2, len(book.members))):
        with done_or_refused():
            pupil_data.exported(book, member)
    before = BOOK.read_bytes()
    try:
        collect(book, in_bytes("journal.json", JOURNAL.replace(b"1798", b"1799")))
    except BadValue as error:
        in_words(error)
        assert BOOK.read_bytes() == before


def _points(book):
    rows = marks_of(book, book.weeks).items()
    return {(week.id, piece.id) for week, marks in rows for m in marks for piece in m.pieces}


def classbook(chance):
    sample, later = _books()
    with in_a_folder({BOOK: sample, COPY: later}) as home:
        chance.choice([junk.damage_pages, junk.damage_a_row, junk.damage_a_row])(chance, COPY)
        damaged = COPY.read_bytes()
        if chance.random() < 0.6:
            COPY.replace(BOOK)
            try:
                _use(chance, home)
            except BadValue as error:
                in_words(error)
                assert BOOK.read_bytes() == damaged
            return
        had = set((book := Book(BOOK)).file.rows("SELECT * FROM said")), _points(book)
        try:
            merge(book, COPY)
        except BadValue as error:
            in_words(error)
            assert BOOK.read_bytes() == sample
        else:
            assert had[0] <= set(book.file.rows("SELECT * FROM said"))
            assert had[1] <= _points(book)
            _use(chance, home)
            for member in book.members:
                pupil_data.exported(book, member)
        assert COPY.read_bytes() == damaged
