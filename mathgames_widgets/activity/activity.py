"""What stands behind every board: messages come in, and a scene goes out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import BadType, BadValue
from ..play.game import Json, Refusal


class Stage(ABC):
    """Everything that a board does except drawing. It knows nothing of Jupyter."""

    def __init__(self) -> None:
        self.turn = 0
        """Counts every change and never goes back, so that a late or double click can be told."""
        self._notice = ""
        self._refusals = 0

    def receive(self, message: Json) -> None:
        """Act on a message from a browser. One that is late or malformed is dropped."""
        if message.get("turn") == self.turn:
            with self._refusing():
                self._obey(message)
                self._next_turn()

    def scene(self) -> Json:
        stamp = {"turn": self.turn, "notice": self._notice, "refusals": self._refusals}
        return self._scene() | stamp

    @abstractmethod
    def _obey(self, message: Json) -> None: ...

    @abstractmethod
    def _scene(self) -> Json: ...

    def _next_turn(self) -> None:
        self.turn += 1
        self._notice = ""

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """A refusal is shown, and counted so that the same words are spoken again."""
        try:
            yield
        except (Refusal, BadValue, BadType) as refusal:
            self._notice = str(refusal)
            self._refusals += 1
