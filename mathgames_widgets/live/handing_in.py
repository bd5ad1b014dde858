"""The room's work goes to the classbook just as work that came in a zip would."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..classbook.book import Book
from ..classbook.collecting import collect
from ..classbook.handins import HandIn, in_bytes
from ..storage import files
from ..storage.document import fingerprint
from .register import Register

FOLDER = "live work"
"""With no class, the work is written here, for `mathgames class --collect`."""


class Owner(NamedTuple):
    name: str
    label: str
    """It tells two pupils of one name apart."""


def owners(register: Register) -> dict[str, Owner]:
    """By their seats' ids, which their files' names hold. An erased pupil's work has none."""
    found = {}
    for seat in register.seats.values():
        if member := register.member(seat):
            found[seat.id] = Owner(member.name, member.label)
        elif not seat.member:
            found[seat.id] = Owner(seat.name, seat.name)
    return found


def hand_in(
    copies: Mapping[str, bytes], owners: Mapping[str, Owner], book: Path | None, home: Path
) -> None:
    """Raises BadValue."""
    found = dict(_work(copies, owners))
    if book and found:
        collect(Book(book), found.values())
    for name, handin in () if book else found.items():
        stem = f"{files.file_name(handin.work.name)} {fingerprint(name)}"
        files.write(home / FOLDER / f"{stem}.json", handin.work.written())


def _work(copies: Mapping[str, bytes], owners: Mapping[str, Owner]) -> Iterator[tuple[str, HandIn]]:
    for name, data in copies.items():
        if not name.endswith(".json"):
            continue
        owner = next((owner for id_, owner in owners.items() if id_ in name), None)
        for each in in_bytes(name, data) if owner else ():
            if owner and isinstance(each, HandIn) and each.work.begun:
                work = replace(each.work, name=owner.name)
                yield name, HandIn(f"live/{owner.label}.json", work)
