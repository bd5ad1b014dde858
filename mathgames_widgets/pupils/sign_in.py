"""Who is at a screen that children share. There is no account: a child presses their name."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..errors import Refusal
from ..language.phrases import _
from .known import KnownPupils
from .names import MAX_NAME, likeness, may_be, tidy, words
from .works import Works

NOBODY = "You"
"""The name on work that was kept without one."""


class SignIn:
    """Boards that share one, as a lesson's do, ask only once. With a `name` they never ask."""

    def __init__(self, works: Works[Any], known: KnownPupils, name: str = "") -> None:
        self.name, self.fixed = name, bool(name)
        self.left = ""
        """Whoever last pressed "Not you?", if they had done anything."""
        self.watchers: list[Callable[[], None]] = []
        self._works, self.known = works, known
        works.gather()

    def names(self) -> list[str]:
        """Those with work here, and the others who use this computer."""
        own = [work.name for work in self._works.every() if work.begun]
        each_once = {likeness(name): name for name in (*self.known.names(), *own)}
        each_once.pop(likeness(NOBODY), None)
        return sorted(each_once.values(), key=words)

    def sit(self, name: str, respell: bool = False) -> None:
        name = tidy(name) if len(name) <= 10 * MAX_NAME else ""
        if not 0 < len(name) <= MAX_NAME or likeness(name) == likeness(NOBODY):
            raise Refusal(_("Type your first name and your last name."))
        self._works.gather()
        # The work is copied, so the old spelling's is still there if that was a mistake.
        if respell:
            if not (may_be(self.left, name) and (old := self._works.of(self.left))):
                raise Refusal(_("That is a different name. If it is yours, press Start."))
            self._works.save(self._works.take(replace(old, name=name)))
        work = self._works.of(name)
        self._become(work.name if work else name)
        self.known.add([self.name])

    def leave(self) -> None:
        self._works.gather()
        work = self._works.of(self.name)
        self.left = self.name if work and work.begun else ""
        self._become("")

    def _become(self, name: str) -> None:
        self.name = name
        for watcher in self.watchers:
            watcher()
