"""A classbook's SQLite file. Rows are only ever added, so two copies merge by pooling them."""

from __future__ import annotations

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..errors import BadValue
from ..language.phrases import Words, _
from ..storage import files
from ..storage.document import Newer, too_big
from ..storage.shapes import MISSHAPEN

ENDING = ".classbook"
APPLICATION = int.from_bytes(b"math")
VERSION = 1
MAX_BYTES = 1_000_000_000
PATIENCE = 30
"""Seconds to wait for another window."""
TABLES = {
    "said": "step, at, subject, field, value, PRIMARY KEY (step, subject, field)",
    "sheets": "id PRIMARY KEY, week, pupil, body",
    # The body comes last, so that a page of marks never reads it.
    "work": "id PRIMARY KEY, kind, sheet, name, earned, evidence, body",
    "files": "work, name, PRIMARY KEY (work, name)",
    "erased": "id PRIMARY KEY",
}
_GONE = "(SELECT id FROM erased WHERE length(id) >= 12)"
"""No id is shorter, and one that damage has cut down would be found in every row."""
_NAMES_ONE = f"EXISTS (SELECT 1 FROM {_GONE} WHERE instr({{0}}, id))"
_DAMAGED = _("It is damaged.")
_PURGE = (
    f"DELETE FROM sheets WHERE pupil IN {_GONE} OR id IN {_GONE}",
    f"DELETE FROM work WHERE id IN {_GONE} OR sheet IN {_GONE}",
    "DELETE FROM files WHERE work NOT IN (SELECT id FROM work)",
    f"DELETE FROM said WHERE {_NAMES_ONE.format('subject')} OR {_NAMES_ONE.format('value')}",
)


class Unusable(BadValue):
    """It names the book, and says why."""


class BookFile:
    """It is open only while it is in use, and has no WAL, as it may lie in a synced folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._db: sqlite3.Connection | None = None

    @property
    def in_use(self) -> bool:
        return self._db is not None

    @contextmanager
    def opened(self, *, to_change: bool = False) -> Iterator[None]:
        """One transaction: all of it is kept, or none. Raises BadValue."""
        if self._db:
            yield
            return
        # Not as_uri(), which would name the server of a network drive, and SQLite refuses that.
        place = quote(bytes(self.path.resolve()), safe="")
        address = f"file:{place}?mode={'rwc' if to_change else 'rw'}"
        try:
            with closing(sqlite3.connect(address, PATIENCE, uri=True, isolation_level=None)) as db:
                self._db = db
                db.execute("PRAGMA secure_delete = ON")
                db.execute("BEGIN IMMEDIATE" if to_change else "BEGIN")
                self._check(db, to_change)
                yield
                if to_change:  # so that it never grows too large to open
                    self._check_size(db)
                db.execute("COMMIT")
        except sqlite3.Error as error:
            raise self._cannot(_cause(error, self.path)) from None
        except UnicodeDecodeError:  # SQLite's own message has quoted the damage
            raise self._cannot(_DAMAGED) from None
        finally:
            self._db = None

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.opened():
            assert self._db
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever goes wrong in taking rows apart means that they are damaged."""
        try:
            yield
        except (Unusable, Newer):
            raise
        except (*MISSHAPEN, zlib.error):
            raise self._cannot(_DAMAGED) from None

    def check_pages(self) -> None:
        """It reads the whole file."""
        if self.rows("PRAGMA integrity_check") != [("ok",)]:
            raise self._cannot(_DAMAGED)

    def add(self, table: str, *row: object) -> None:
        self.rows(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    def pool(self, other: BookFile) -> None:
        with other.opened():
            for table in TABLES:
                for row in other.rows(f"SELECT * FROM {table} ORDER BY rowid"):
                    self.add(table, *row)
        self.purge()

    def purge(self) -> None:
        """Only the ids of what was erased stay, so that an older copy cannot bring it back."""
        for statement in _PURGE:
            self.rows(statement)

    def stamp(self) -> bytes:
        """SQLite counts the changes to a file in its header."""
        with suppress(OSError), self.path.open("rb") as file:
            return file.read(100) + str(self.path.stat().st_mtime_ns).encode()
        return b""

    def _check(self, db: sqlite3.Connection, to_change: bool) -> None:
        (application,), (version,) = (
            db.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
        )
        if to_change and not (application or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            db.execute(f"PRAGMA application_id = {APPLICATION}")
            db.execute(f"PRAGMA user_version = {VERSION}")
            for table, columns in TABLES.items():
                db.execute(f"CREATE TABLE {table} ({columns})")
        elif application != APPLICATION:
            raise self._cannot(_("It is not a classbook."))
        elif version > VERSION:
            raise self._cannot(_("A newer mathgames-widgets wrote it. Upgrade to open it."))
        self._check_size(db)

    def _check_size(self, db: sqlite3.Connection) -> None:
        """Pages that are not yet written count too."""
        (pages,), (size,) = (db.execute(f"PRAGMA page_{it}").fetchone() for it in ("count", "size"))
        if max(pages * size, self.path.stat().st_size) > MAX_BYTES:
            raise self._cannot(too_big(MAX_BYTES))

    def _cannot(self, cause: Words) -> BadValue:
        says = _("{path} cannot be used. {cause} Nothing in it has been changed.")
        return Unusable(says.fill(path=self.path, cause=cause))


def _cause(error: sqlite3.Error, path: Path) -> Words:
    causes: dict[int, Words] = {
        sqlite3.SQLITE_BUSY: _("Another window or program is using it. Try again in a moment."),
        sqlite3.SQLITE_FULL: _("The disk is full."),
        sqlite3.SQLITE_NOTADB: _("It is not a classbook."),
        sqlite3.SQLITE_CORRUPT: _DAMAGED,
        sqlite3.SQLITE_READONLY: _("It is read-only."),
        sqlite3.SQLITE_CANTOPEN: _("It is not there, or cannot be opened."),
    }
    if files.room_in(path.parent) < len(f"{path.name}-journal"):
        causes[sqlite3.SQLITE_CANTOPEN] = f"{files.TOO_LONG!s}."
    return causes.get(getattr(error, "sqlite_errorcode", 0) & 0xFF) or f"{error}."
