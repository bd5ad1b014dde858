"""The room's file. All that one message changed is kept together, or none of it is."""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..errors import BadValue
from ..language.phrases import Words, _, joined
from ..storage.document import too_big

ENDING = ".live"
APPLICATION = int.from_bytes(b"live")
VERSION = 1
MAX_BYTES = 1_000_000_000
Changes = Mapping[str, bytes | None]
"""By name. None is for what has been removed."""


class RoomFile:
    """One server has it to itself. With a write-ahead log, no move waits for the disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: Words = ""
        """Why the last commit failed. Its changes are tried again with the next."""
        self.held: dict[str, bytes] = {}
        self.unhanded: set[str] = set()
        """What has changed since work last went to the classbook."""
        self._unwritten: set[str] = set()
        with suppress(OSError):  # SQLite then says why
            os.close(os.open(path, os.O_CREAT, 0o600))  # it holds the teacher's secret
        try:
            self._db = sqlite3.connect(path, 0.5, isolation_level=None)
            self._open()
        except sqlite3.Error as error:
            busy = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
            raise self._cannot(_("That class is live already.") if busy else f"{error}.") from None
        except UnicodeDecodeError:  # SQLite's own message has quoted the damage
            raise self.damaged() from None

    def _open(self) -> None:
        db = self._db
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (application,), (version,) = (
            db.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
        )
        used = db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if used and application != APPLICATION:
            raise self._cannot(_("It is not a live class."))
        if version > VERSION:
            raise self._cannot(_("A newer mathgames-widgets wrote it. Upgrade to open it."))
        if self.path.stat().st_size > MAX_BYTES:
            raise self._cannot(too_big(MAX_BYTES))
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise self.damaged()
        rows = db.execute("SELECT name, unhanded, data FROM files").fetchall() if used else []
        if any(tuple(map(type, row)) != (str, int, bytes) for row in rows):
            raise self.damaged()
        self.held = {name: data for name, __, data in rows}
        self.unhanded = {name for name, unhanded, __ in rows if unhanded}
        # Its write lock is taken now and kept, so that no second server can begin.
        db.executescript("""
            PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
            BEGIN EXCLUSIVE; COMMIT;
        """)
        if not used:
            db.executescript(f"""
                BEGIN; PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION};
                CREATE TABLE files (name PRIMARY KEY, unhanded, data); COMMIT;
            """)

    def under(self, folder: str) -> dict[str, bytes]:
        start = f"{folder}/"
        return {name[len(start) :]: it for name, it in self.held.items() if name.startswith(start)}

    def commit(self, changes: Changes) -> None:
        for name, data in changes.items():
            if data is None:
                self.held.pop(name, None)
                self.unhanded.discard(name)
            elif data != self.held.get(name):
                self.held[name] = data
                self.unhanded.add(name)
            else:
                continue
            self._unwritten.add(name)
        self._write()

    def handed(self, copies: Mapping[str, bytes]) -> None:
        """These have gone to the classbook, but some may have changed again since."""
        same = {name for name, data in copies.items() if self.held.get(name) == data}
        self.unhanded -= same
        self._unwritten |= same
        self._write()

    def close(self) -> None:
        self._db.close()

    def damaged(self) -> BadValue:
        """It is closed, as it was found."""
        return self._cannot(joined(_("It is damaged."), _("To begin again, move it or delete it.")))

    def _write(self) -> None:
        if not self._unwritten:
            return
        try:
            with self._db:
                self._db.execute("BEGIN")
                for name in self._unwritten:
                    if name in self.held:
                        row = name, name in self.unhanded, self.held[name]
                        self._db.execute("REPLACE INTO files VALUES (?, ?, ?)", row)
                    else:
                        self._db.execute("DELETE FROM files WHERE name = ?", (name,))
        except sqlite3.Error as error:
            says = _("The class’s work is not being saved in {file}: {cause}.")
            self.trouble = says.fill(file=self.path.name, cause=str(error))
        else:
            self.trouble, self._unwritten = "", set()

    def _cannot(self, cause: Words) -> BadValue:
        with suppress(AttributeError):
            self._db.close()
        says = _("{path} cannot be used. {cause} Nothing in it has been changed.")
        return BadValue(says.fill(path=self.path, cause=cause))
