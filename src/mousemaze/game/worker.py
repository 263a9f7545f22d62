"""Slow work, kept off the input loop.

Python runs one thread at a time, so a busy thread would make every key late. Workers therefore
stop at their next poll whenever the screen has something to do.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from mousemaze.maze import Maze

T = TypeVar("T")

# Up to this many tiles one search is over within a frame, and a thread would only add a flicker.
_QUICK_TILES = 12_000

_may_work = threading.Event()
_may_work.set()


@contextmanager
def workers_allowed(allowed: bool) -> Iterator[None]:
    switch = {True: _may_work.set, False: _may_work.clear}
    before = _may_work.is_set()
    switch[allowed]()
    try:
        yield
    finally:
        switch[before]()


def is_quick(maze: Maze) -> bool:
    return maze.rows * maze.cols <= _QUICK_TILES


def settling_time(maze: Maze) -> float:
    """How long to wait before work on a maze, so that a run of edits starts only the last."""
    return 0.0 if is_quick(maze) else 0.1


class _Cancelled(Exception):
    pass


class Job(Generic[T]):
    """An answer that may still be on its way."""

    def __init__(self) -> None:
        self._finished = threading.Event()
        self._answer: T
        self._failure: Exception | None = None

    @property
    def done(self) -> bool:
        return self._finished.is_set()

    def wait(self, seconds: float) -> bool:
        with workers_allowed(True):
            return self._finished.wait(seconds)

    def result(self) -> T:
        """The answer, waiting for it if need be."""
        while not self.done:
            self.wait(0.1)  # In short spells, because Windows cannot interrupt a wait.
        if self._failure:
            raise self._failure
        return self._answer

    def run(self, work: Callable[[], T]) -> None:
        try:
            self._answer = work()
        except Exception as failure:
            # Without its traceback, which would keep the work's memory alive.
            self._failure = failure.with_traceback(None) if type(failure) is _Cancelled else failure
        self._finished.set()


class Worker:
    """Starts jobs, and stops them all when their answers are no longer wanted."""

    def __init__(self) -> None:
        self._cancelled = False
        self._owner = threading.get_ident()

    def poll(self) -> None:
        if threading.get_ident() != self._owner and not _may_work.is_set():
            _may_work.wait()
        if self._cancelled:
            raise _Cancelled

    def start(self, work: Callable[[], T], at_once: bool = False, delay: float = 0) -> Job[T]:
        """Run `work`, which must call this worker's `poll` often."""
        job: Job[T] = Job()

        def politely() -> T:
            time.sleep(delay)
            self.poll()
            return work()

        if at_once:
            job.run(work)
        else:
            threading.Thread(target=job.run, args=(politely,), daemon=True).start()
        return job

    def cancel(self) -> None:
        self._cancelled = True
