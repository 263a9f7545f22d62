"""The searches of one maze, recorded in the background for watch mode."""

from functools import partial

from mousemaze.game.background.route_finder import Signposts
from mousemaze.game.background.workers import Task, Workers
from mousemaze.maze import DIRECTIONS, Maze
from mousemaze.solve.grid import Poll, no_poll
from mousemaze.solve.narration import totals_of
from mousemaze.solve.recording import Recording
from mousemaze.solve.route_recording import RouteRecording
from mousemaze.solve.searches import ALL_ROUTES, WATCHED, Search


class Playback:
    """Only the search on show keeps its steps, which in the largest maze take 100 MB."""

    def __init__(self, maze: Maze, workers: Workers) -> None:
        self._maze, self._worker = maze, workers.views
        self._tasks: list[Task[None]] = []
        self.totals: dict[Search, str] = {}
        self.directions = DIRECTIONS
        self.show(WATCHED[0])

    def show(self, search: Search) -> None:
        """Record `search` first, and then find the totals of the others."""
        self.cancel()
        self.recording = self._recording_of(search, self.directions)
        self._signposts: dict[Search, Signposts] = {}
        work = [(search, partial(_record, self.recording, self.totals, self._signposts))]
        for other in WATCHED:
            if other is not search and other not in self.totals:
                work.append((other, partial(self._total, other, self.directions, self.totals)))
        self._tasks = [self._worker.start_for(self._maze, kind.name, job) for kind, job in work]

    def try_in_order(self, directions: str) -> None:
        # A new table, since a search that is being cancelled may yet write in the old one.
        self.directions, self.totals = directions, {}
        self.show(self.recording.search)

    def _recording_of(self, search: Search, directions: str) -> Recording | RouteRecording:
        if search is ALL_ROUTES:
            return RouteRecording(self._maze, directions)
        return Recording(self._maze, search, directions)

    def _total(
        self, search: Search, directions: str, totals: dict[Search, str], poll: Poll
    ) -> None:
        totals[search] = totals_of(self._recording_of(search, directions).run(poll))

    def signposts(self, step: int) -> Signposts | None:
        """The route that this step completes, once it is ready for drawing."""
        recording = self.recording
        if isinstance(recording, RouteRecording):
            route = recording.route_at(step)
            return Signposts(route, no_poll) if route else None
        return self._signposts.get(recording.search) if step == recording.last_step else None

    @property
    def is_busy(self) -> bool:
        for task in self._tasks:
            task.answer()  # Raises whatever went wrong in it.
        return not all(task.done for task in self._tasks)

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()


def _record(
    recording: Recording | RouteRecording,
    totals: dict[Search, str],
    signposts: dict[Search, Signposts],
    poll: Poll,
) -> None:
    totals[recording.search] = totals_of(recording.run(poll))
    if isinstance(recording, Recording) and recording.route:
        signposts[recording.search] = Signposts(recording.route, poll)
