"""Which textbook search gives a route, or where the route leaves the nearest one."""

import time
from functools import cached_property
from itertools import takewhile
from operator import eq

from mousemaze.answers.claims import Claim
from mousemaze.maze import Maze, route_through, tile_after
from mousemaze.solve.searches import ORDERS, SEARCHES, Search
from mousemaze.text.language import tr
from mousemaze.text.phrases import direction_name, listed

_MOST_TILES, _SECONDS = 300_000, 3.0


class TextbookRoutes:
    """Worked out once for a maze, however many answers there are."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze

    @cached_property
    def _routes(self) -> dict[tuple[Search, str], str]:
        """In a large maze, as many as there is time for."""
        maze, routes, give_up = self._maze, {}, time.monotonic() + _SECONDS
        for order in ORDERS if maze.rows * maze.cols <= _MOST_TILES else ():
            for search in SEARCHES:
                if time.monotonic() < give_up and (route := search.route(maze, order)):
                    routes[search, order] = route.steps
        return routes

    def explain(self, claim: Claim, base: int) -> str | None:
        steps = route_through(claim.path).steps

        def shared(theirs: str) -> int:
            return sum(1 for _ in takewhile(bool, map(eq, steps, theirs)))

        if not self._routes:
            return None
        (search, order), theirs = max(
            self._routes.items(), key=lambda entry: (shared(entry[1]), -SEARCHES.index(entry[0][0]))
        )
        name = tr(
            "{search}, trying {ways} (--method {method} --directions {order})",
            search=tr(search.title),
            ways=listed(list(map(direction_name, order))),
            method=search.name,
            order=order,
        )
        if theirs == steps:
            return tr("This is exactly the route of: {search}.", search=name)
        moves = shared(theirs)
        return tr(
            "The nearest textbook search is: {search}. "
            "At {tile} it goes {theirs}, and this route goes {ours}.",
            search=name,
            tile=claim.place(tile_after(self._maze.start, steps[:moves]), base),
            theirs=direction_name(theirs[moves]),
            ours=direction_name(steps[moves]),
        )
