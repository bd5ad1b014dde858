"""Errors that a notebook shows as one sentence, with no traceback."""

from .language.phrases import Words, _

NOT_NOW = _("That cannot be done just now.")
WENT_WRONG = _("Something went wrong. Try again, or show this to your teacher. ({cause})")


class PlainError(Exception):
    """`says` is its sentence. One that only a programmer meets may be English text."""

    def __init__(self, says: Words) -> None:
        super().__init__(says)
        self.says = says

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class BadValue(PlainError, ValueError):
    """An argument or a file that cannot work. The message says what would."""


class BadType(PlainError, TypeError):
    """An argument of the wrong kind. The message says what would work."""


class Unreadable(BadValue):
    """Typed text that is not mathematics. The message is written for a child."""


class Refusal(PlainError):
    """A move that changes nothing. The message tells a child why."""
