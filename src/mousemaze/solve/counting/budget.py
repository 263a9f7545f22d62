"""The time and memory that a count may use."""

import time

from mousemaze.solve.grid import Poll, no_poll

DEFAULT_SECONDS = 10.0
MEMORY_CAP_MB = 1000


class OverBudget(Exception):
    """The work has passed a limit, or plainly would."""


class Budget:
    def __init__(
        self, seconds: float, poll: Poll = no_poll, megabytes: int = MEMORY_CAP_MB
    ) -> None:
        self._deadline = time.monotonic() + seconds
        self._poll = poll
        self.bytes = megabytes * 10**6

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def poll(self) -> None:
        self._poll()
        if time.monotonic() > self._deadline:
            raise OverBudget

    def at_most(self, seconds: float) -> "Budget":
        """A part of this budget, for one stage."""
        return Budget(min(seconds, self.seconds_left), self.poll, self.bytes // 10**6)
