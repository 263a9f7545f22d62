"""What is known about one maze. A new maze gets a new survey, so no answer can be stale."""

from functools import partial

from mousemaze.game.worker import Job, Worker, is_quick, settling_time
from mousemaze.maze import Maze, Pos, Route, walk
from mousemaze.solve.grid import POLL_EVERY, Poll
from mousemaze.solve.shortest import find_shortest


class Signposts:
    """The direction that a route takes from each of its tiles, for drawing it."""

    def __init__(self, route: Route, poll: Poll) -> None:
        # A table for each row: growing a single huge one would hold up the screen.
        self._rows: dict[int, dict[int, str]] = {}
        tiles = walk(route.start, route.steps)
        for count, (direction, (row, col)) in enumerate(zip(route.steps, tiles, strict=False)):
            self._rows.setdefault(row, {})[col] = direction
            if count % POLL_EVERY == 0:
                poll()

    def at(self, tile: Pos) -> str | None:
        row = self._rows.get(tile[0])
        return row.get(tile[1]) if row else None


class Survey:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._worker = Worker()
        self.shortest = self._search(maze, self._worker)
        self._signposts: Job[Signposts | None] | None = None
        self._way_out = maze.start, self.shortest, Worker()

    @staticmethod
    def _search(maze: Maze, worker: Worker) -> Job[Route | None]:
        search = partial(find_shortest, maze, worker.poll)
        return worker.start(search, is_quick(maze), settling_time(maze))

    def way_out(self, tile: Pos) -> Job[Route | None]:
        """The shortest route from `tile`. Asking about another tile drops this question."""
        if tile == self.maze.start:
            return self.shortest
        if tile != self._way_out[0]:
            self._way_out[2].cancel()
            worker = Worker()
            job = self._search(self.maze.with_ends(tile, self.maze.exits), worker)
            self._way_out = tile, job, worker
        return self._way_out[1]

    def signposts(self) -> Signposts | None:
        """The shortest route ready for drawing; None until then, or if there is no route."""
        if self._signposts is None and self.shortest.done:
            route, poll = self.shortest.result(), self._worker.poll
            self._signposts = self._worker.start(
                lambda: Signposts(route, poll) if route else None, is_quick(self.maze)
            )
        return self._signposts.result() if self._signposts and self._signposts.done else None

    @property
    def busy(self) -> bool:
        jobs = (self.shortest, self._way_out[1], self._signposts)
        return any(job and not job.done for job in jobs)

    def cancel(self) -> None:
        self._worker.cancel()
        self._way_out[2].cancel()
