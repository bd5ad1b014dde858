"""Whose a piece of work is, where a child typed the name. What is not sure, a teacher settles."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from ..pupils.names import likeness, may_be, words
from ..pupils.sign_in import NOBODY
from ..puzzles.journal import Journal
from .book import Book, Member, Piece, Week

Presses = frozenset[tuple[Any, ...]]


class Doubt(NamedTuple):
    """Copies of one piece of work that has no owner yet."""

    pieces: list[Piece]
    typed: str
    week: Week | None
    fitting: list[Member]


def presses(book: Book, piece: Piece) -> Presses:
    """All that was done in a stored copy: each press's time, puzzle, kind and answer."""
    with book.file.reading():
        done = _presses(json.loads(book.body(piece)))
        if any(tuple(map(type, each)) != (int, int, str, str) for each in done):
            raise ValueError
    return done


def _presses(stored: Any) -> Presses:
    if "moves" in stored:
        return frozenset((m["at"], m["puzzle"], m["kind"], m["what"]) for m in stored["moves"])
    if "evidence" in stored:
        journal = Journal.from_json(stored)
        return frozenset((each.at, 0, each.source, each.answer) for each in journal.evidence)
    puzzles = stored.get("answers") or stored.get("puzzles", ())
    return frozenset((m["at"], 0, m["kind"], m["what"]) for p in puzzles for m in p["presses"])


def find_owners(book: Book) -> None:
    """An owner is noted once, so that no later change to the class can move the work."""
    book.load()
    for pieces in _histories(book):
        words_ = [word for piece in pieces if (word := book.decided(piece))]
        if words_:
            step, owner = max(words_, key=lambda word: word.at)[1:]
        elif found := _by_name(book, pieces):
            step, owner = found
        else:
            continue
        for piece in (piece for piece in pieces if not book.decided(piece)):
            book.say(step, piece.id, "found", owner)
    book.load()


def doubts(book: Book) -> list[Doubt]:
    return [
        Doubt(pieces, pieces[0].name, book.week_of(pieces[0].sheet), _fitting(book, pieces[0].name))
        for pieces in _histories(book)
        if not any(map(book.decided, pieces))
    ]


def settle(book: Book, doubt: Doubt, member: Member | None) -> None:
    """With None, it is nobody's. A name that can mean nobody else is not asked about again."""
    with book.changing():
        owner = member.id if member else ""
        step = book.step("doubt", owner)
        for piece in doubt.pieces:
            book.say(step, piece.id, "owner", owner)
        if likeness(doubt.typed) != likeness(NOBODY):
            book.say(step, _spelling(doubt.typed), "means", owner)
        find_owners(book)


def _histories(book: Book) -> Iterator[list[Piece]]:
    """Copies under one name that share a press are one piece of work. Only those in question."""
    named = defaultdict(list)
    for piece in book.pieces:
        week = book.week_of(piece.sheet)
        if not week or week.for_all:
            named[piece.kind, piece.sheet, likeness(piece.name)].append(piece)
    for __, pieces in sorted(named.items()):
        if all(map(book.decided, pieces)):
            continue
        found: list[tuple[Presses, list[Piece]]] = []
        for piece in pieces:
            done = presses(book, piece) if pieces[1:] else frozenset()
            linked = [each for each in found if not each[0].isdisjoint(done)]
            found = [each for each in found if each[0].isdisjoint(done)]
            every = done.union(*(each[0] for each in linked))
            found.append((every, [*(p for each in linked for p in each[1]), piece]))
        yield from (own for __, own in sorted(found, key=lambda each: min(each[0], default=())))


def _by_name(book: Book, pieces: Sequence[Piece]) -> tuple[str, str] | None:
    """The step that it follows from, and the owner."""
    typed = pieces[0].name
    fitting = _fitting(book, typed)
    if len(fitting) == 1 and likeness(typed) in map(likeness, fitting[0].names):
        return book.step(), fitting[0].id
    if (word := book.said("means", _spelling(typed))) and _goes_by(book, word.value, pieces[0]):
        return word.step, word.value
    # At a command line, a teacher settles a doubt by giving the file just the pupil's name.
    called = {likeness(PurePosixPath(file).stem) for file in book.files_of(*pieces)}
    named = [each for each in fitting or book.members if likeness(each.label) in called]
    if len(named) == 1:
        return book.step(), named[0].id
    # With no class there may be no form to ask on. Another first name may be a twin, though.
    if book.alone and len(fitting) == 1 and words(typed)[0] in words(fitting[0].name):
        return book.step(), fitting[0].id
    return None


def _goes_by(book: Book, owner: str, piece: Piece) -> bool:
    """Whether a spelling that was settled before can only mean the same again."""
    member = book.member(owner)
    if any(each is not member for each in _fitting(book, piece.name)):
        return False
    if member is None:
        return True
    has_one = any(p[1:3] == piece[1:3] and book.owner(p) is member for p in book.pieces)
    initials = {word[0] for word in words(member.name)}
    return not has_one and words(piece.name)[0][0] in initials


def _fitting(book: Book, typed: str) -> list[Member]:
    exact = book.ever_called(typed)
    return (
        [each for each in exact if typed in each.names]
        or list(exact)
        or [each for each in book.members if may_be(typed, each.name)]
    )


def _spelling(typed: str) -> str:
    return f"typed {likeness(typed)}"
