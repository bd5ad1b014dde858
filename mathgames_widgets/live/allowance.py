"""So many at once, and then so many a second."""

import time


class Allowance:
    def __init__(self, most: float, seconds: float) -> None:
        """It fills again in `seconds`."""
        self._most, self._rate = most, most / seconds
        self._left, self._at = most, time.monotonic()

    @property
    def spent(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        return self._left < 1

    def take(self) -> float:
        """Returns the seconds to wait for it."""
        wait = (1 - self._left) / self._rate if self.spent else 0
        self._left -= 1
        return wait
