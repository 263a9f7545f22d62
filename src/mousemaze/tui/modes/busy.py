"""Waiting for a large maze to be read or made, with the keys still answering."""

from collections.abc import Callable

from mousemaze.game.opening import Opening
from mousemaze.game.worker import Task
from mousemaze.maze import MazeError
from mousemaze.tui.modes.base import BUSY, Close, Later, Mode, Next, Open, Passing, Say
from mousemaze.tui.rows import Row

_UNNOTICED_SECONDS = 0.2  # Work that is over this soon needs no announcing.


def _say_why(error: MazeError) -> Next:
    return Say(str(error), "bad")


def prepare(
    mode: Mode,
    activity: str,
    make: Callable[[], Opening],
    use: Callable[[Opening], Next],
    refuse: Callable[[MazeError], Next] = _say_why,
) -> Next:
    """Run `make` in the background, and then hand its opening to `use` or its error to `refuse`."""
    task = mode.game.workers.openings.start("opening", lambda poll: make())

    def finish() -> Next:
        try:
            opening = task.result()
        except MazeError as error:
            return refuse(error)
        return use(opening)

    return finish() if task.wait(_UNNOTICED_SECONDS) else Open(Busy(mode, activity, task, finish))


class Busy(Passing):
    def __init__(self, asker: Mode, activity: str, task: Task[Opening], finish: Later) -> None:
        super().__init__(asker.game, asker.window)
        self._activity, self._task, self._finish = activity, task, finish

    def closed(self) -> None:
        self._task.cancel()

    def tick(self) -> Next:
        if not self._task.done:
            return None
        return Close() if self._task.is_cancelled else [Close(), self._finish]

    def wake_in(self) -> float:
        return BUSY

    def status(self, notices: list[Row]) -> list[Row]:
        return notices + self.window.lines(self._activity, "warning")
