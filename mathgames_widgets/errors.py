"""Errors that a notebook shows as one sentence, with no traceback."""


class _Plain(Exception):
    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class BadValue(_Plain, ValueError):
    """An argument or a file that cannot work. The message says what would."""


class BadType(_Plain, TypeError):
    """An argument of the wrong kind. The message says what would work."""


class Unreadable(BadValue):
    """Typed text that is not mathematics. The message is written for a child."""
