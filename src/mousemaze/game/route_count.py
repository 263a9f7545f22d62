"""The number of routes, counted in the background for the editor and the route browser."""

from mousemaze.game.worker import Worker, settling_time
from mousemaze.maze import Maze
from mousemaze.solve.counting.budget import DEFAULT_SECONDS, Budget
from mousemaze.solve.counting.count import count_within
from mousemaze.solve.junctions import Junctions
from mousemaze.text.phrases import short_count

# Python cannot answer a key while it enlarges or frees a table, so the tables are kept small.
_MEGABYTES = 150


class LiveCount:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._worker = Worker()
        self._job = self._worker.start(self._count, delay=settling_time(maze))

    def _count(self) -> str:
        budget = Budget(DEFAULT_SECONDS, self._worker.poll, _MEGABYTES)
        return short_count(*count_within(Junctions(self.maze, self._worker.poll), budget))

    @property
    def done(self) -> bool:
        return self._job.done

    def text(self) -> str | None:
        return self._job.result() if self.done else None

    def cancel(self) -> None:
        self._worker.cancel()
