"""What the teacher's long jobs share: progress, stopping, and missing extras.

A job works everything out in steps that it passes through `track`, and only then writes. It can be
stopped only between those steps, so it never leaves a file half written. Marking keeps in the
classbook whatever it had collected.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from .language.phrases import Words, _

T = TypeVar("T")
STOPPED = _("Stopped. Nothing is half written.")


class Stopped(BaseException):
    """Like Ctrl+C, it must pass through whatever catches a job's errors."""


class Watcher:
    """A terminal or a form. `show` gives the steps back one by one, and shows how far they are."""

    def __init__(self, show: Callable[[Sequence[Any], Words], Iterable[Any]]) -> None:
        self.show = show
        self.stopping = False


_WATCHER: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watched_by(watcher: Watcher | None) -> Iterator[None]:
    """With None, the job is unseen and cannot be stopped."""
    before = _WATCHER.set(watcher)
    try:
        yield
    finally:
        _WATCHER.reset(before)


def track(steps: Sequence[T], label: Words) -> Iterator[T]:
    watcher = _WATCHER.get()
    for step in watcher.show(steps, label) if watcher and steps else steps:
        stop_if_asked()
        yield step
    stop_if_asked()  # it may have been asked during the last


def stop_if_asked() -> None:
    if (watcher := _WATCHER.get()) and watcher.stopping:
        raise Stopped


def not_installed(program: Words, extra: str) -> Words:
    command = f'"{sys.executable}" -m pip install -e ".[{extra}]"'  # "pip" may be another's
    return _(
        "{program} is not installed. Install this package again with its {extra} extra. "
        "In its folder, run:\n    {command}",
        program=program,
        extra=extra,
        command=command,
    )
