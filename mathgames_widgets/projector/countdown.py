"""A clock that the teacher can lengthen or turn off. Running out of time stops nothing."""

from collections.abc import Callable

from ..arguments import MAX_SECONDS
from ..play.game import Json


class Countdown:
    def __init__(self, seconds: float | None, now: Callable[[], float]) -> None:
        self._now = now
        self._length = seconds or 0
        self._ends = None if seconds is None else now() + seconds

    @property
    def left(self) -> float | None:
        """None if it is off."""
        return None if self._ends is None else max(0.0, self._ends - self._now())

    def lengthen(self, seconds: float) -> None:
        left = min((self.left or 0) + seconds, MAX_SECONDS)
        self._length = max(self._length, left) if self.left else left
        self._ends = self._now() + left

    def turn_off(self) -> None:
        self._ends = None

    def scene(self) -> Json:
        left = self.left
        clock = None if left is None else {"left": left, "seconds": self._length}
        return {"clock": clock, "wake_in": left or None}
