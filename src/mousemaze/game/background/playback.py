"""The searches of one maze, recorded in the background for watch mode."""

from functools import partial

from mousemaze.game.background.route_finder import Signposts
from mousemaze.game.background.workers import Task, Workers
from mousemaze.maze import Maze
from mousemaze.solve.grid import Poll
from mousemaze.solve.narration import totals_of
from mousemaze.solve.recording import Recording
from mousemaze.solve.searches import SEARCHES, Search


class Playback:
    """Only the search on show keeps its steps, which in the largest maze take 100 MB."""

    def __init__(self, maze: Maze, workers: Workers) -> None:
        self._maze, self._worker = maze, workers.views
        self._tasks: list[Task[None]] = []
        self.totals: dict[Search, str] = {}
        self.show(SEARCHES[0])

    def show(self, search: Search) -> None:
        """Record `search` first, and then find the totals of the others."""
        self.cancel()
        self.recording = Recording(self._maze, search)
        self._signposts: dict[Search, Signposts] = {}
        work = [(search, partial(self._record, self.recording, self._signposts))]
        others = [other for other in SEARCHES if other is not search and other not in self.totals]
        work += [(other, partial(self._total, other)) for other in others]
        self._tasks = [self._worker.start_for(self._maze, kind.name, job) for kind, job in work]

    def _record(self, recording: Recording, signposts: dict[Search, Signposts], poll: Poll) -> None:
        self._note_totals(recording.run(poll))
        if recording.route:
            signposts[recording.search] = Signposts(recording.route, poll)

    def _total(self, search: Search, poll: Poll) -> None:
        self._note_totals(Recording(self._maze, search).run(poll))

    def _note_totals(self, recording: Recording) -> None:
        self.totals[recording.search] = totals_of(recording)

    @property
    def signposts(self) -> Signposts | None:
        """The route of the search on show, once it is ready for drawing."""
        return self._signposts.get(self.recording.search)

    @property
    def is_busy(self) -> bool:
        for task in self._tasks:
            task.answer()  # Raises whatever went wrong in it.
        return not all(task.done for task in self._tasks)

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
