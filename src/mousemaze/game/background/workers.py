"""Slow work, kept off the input loop on a fixed number of threads.

Python runs one thread at a time, so a busy thread would make every key late. Workers therefore
stop at their next poll whenever the screen has something to do.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from mousemaze.maze import Maze
from mousemaze.solve.grid import Poll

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


class Cancelled(Exception):
    """The task's answer was no longer wanted."""


class Task(Generic[T]):
    """An answer that may still be on its way. `work` must often call the Poll that it is given."""

    def __init__(self, work: Callable[[Poll], T]) -> None:
        self._work = work
        self._asker = threading.get_ident()
        self.is_cancelled = False
        self._finished = threading.Event()
        self._answer: T
        self._failure: Exception | None = None

    @classmethod
    def of(cls, answer: T) -> "Task[T]":
        """One that is already done."""
        task = cls(lambda poll: answer)
        task.run()
        return task

    def run(self) -> None:
        try:
            self._poll()
            self._answer = self._work(self._poll)
        except Cancelled:
            self._failure = Cancelled()  # A new one: the old traceback holds the work's memory.
        except Exception as failure:
            self._failure = failure
        self._finished.set()

    def _poll(self) -> None:
        if threading.get_ident() != self._asker and not _may_work.is_set():
            _may_work.wait()
        if self.is_cancelled:
            raise Cancelled

    def cancel(self) -> None:
        self.is_cancelled = True

    def drop(self) -> None:
        """End a task that was never started."""
        self.is_cancelled, self._failure = True, Cancelled()
        self._finished.set()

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

    def answer(self) -> T | None:
        """The answer if it has come and is still wanted, and otherwise None."""
        return self.result() if self.done and not self.is_cancelled else None


class Worker:
    """One thread that runs named tasks in turn. A task replaces an older one of its name."""

    def __init__(self) -> None:
        self._waiting: dict[str, Task[Any]] = {}
        self._running: dict[str, Task[Any]] = {}  # at most one
        self._changed = threading.Condition()
        self._closed = False
        threading.Thread(target=self._serve, daemon=True).start()

    def start(self, name: str, work: Callable[[Poll], T]) -> Task[T]:
        task = Task(work)
        with self._changed:
            self._stop(name)
            self._waiting[name] = task
            self._changed.notify()
        return task

    def start_for(self, maze: Maze, name: str, work: Callable[[Poll], T]) -> Task[T]:
        """Like `start`, but work on a small maze is done before this returns."""
        if not is_quick(maze):
            return self.start(name, work)
        task = Task(work)
        task.run()
        return task

    def close(self) -> None:
        with self._changed:
            for name in [*self._waiting, *self._running]:
                self._stop(name)
            self._closed = True
            self._changed.notify()

    def _stop(self, name: str) -> None:
        if name in self._waiting:
            self._waiting.pop(name).drop()
        if name in self._running:
            self._running[name].cancel()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._running.clear()
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if self._closed:
                    return
                name = next(iter(self._waiting))
                self._running[name] = self._waiting.pop(name)
            self._running[name].run()


class Workers:
    """All of a game's threads. There are several so that a long job cannot hold up a short one."""

    def __init__(self) -> None:
        self.routes = Worker()  # shortest routes, for the clock, hints and the editor
        self.views = Worker()  # the route browser and watch mode
        self.counts = Worker()
        self.loads = Worker()  # loading and generating
        self.disk = Worker()  # recovery files

    def close(self) -> None:
        for worker in (self.routes, self.views, self.counts, self.loads, self.disk):
            worker.close()
