"""Turning the pages of a maze's routes, shortest first, without ever waiting for one."""

from collections.abc import Iterator
from typing import NamedTuple

from mousemaze.game.route_count import LiveCount
from mousemaze.game.survey import Signposts
from mousemaze.game.worker import Job, Worker, is_quick
from mousemaze.maze import Maze, Route
from mousemaze.solve.junctions import Junctions
from mousemaze.solve.listing import Lister


class Page(NamedTuple):
    number: int  # from 1
    route: Route
    signposts: Signposts


class Browser:
    def __init__(self, maze: Maze) -> None:
        self._maze, self._worker = maze, Worker()
        self._unlisted = self._all_routes()
        self._listed: list[Route] = []
        self._wanted = 1
        self._job: Job[Page | None] | None = None
        self.page: Page | None = None
        self.total: int | None = None  # known once the last route has been passed
        self.count: LiveCount | None = None

    def _all_routes(self) -> Iterator[Route]:
        yield from Lister(Junctions(self._maze, self._worker.poll)).shortest_first()

    def turn(self, pages: int) -> None:
        self._wanted = max(1, self._wanted + pages)

    @property
    def is_searching(self) -> bool:
        return self._job is not None

    def tick(self) -> None:
        self._collect()
        shown = self.page.number if self.page else 0
        self._wanted = self._wanted if self.total is None else min(self._wanted, self.total)
        if self._job is None and self._wanted != shown:
            number = self._wanted
            self._job = self._worker.start(lambda: self._find(number), is_quick(self._maze))
            self._collect()
        if self.page and not self.count:  # Only now, so that it does not delay the first route.
            self.count = LiveCount(self._maze)

    def _collect(self) -> None:
        if self._job and self._job.done:
            self.page, self._job = self._job.result(), None

    def _find(self, number: int) -> Page | None:
        while len(self._listed) < number and self.total is None:
            if route := next(self._unlisted, None):
                self._listed.append(route)
            else:
                self.total = len(self._listed)
        number = min(number, len(self._listed))
        if not number:
            return None
        route = self._listed[number - 1]
        return Page(number, route, Signposts(route, self._worker.poll))

    def cancel(self) -> None:
        self._worker.cancel()
        if self.count:
            self.count.cancel()
