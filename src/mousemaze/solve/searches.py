"""The one table of searches, which the command line, watch mode and the tests all read.

To add a search, write its function in textbook.py, give it an entry here, and translate the
entry's words in text/chinese.py.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import permutations

from mousemaze.maze import DIRECTIONS, Maze, MazeError, Route, route_through
from mousemaze.solve import textbook
from mousemaze.solve.tiles import Found, Step
from mousemaze.solve.tuned import backtracking_route, shortest_route
from mousemaze.text.language import later, tr


class Store(Enum):
    """Where a search keeps the tiles that wait, named by the heading above them."""

    STACK = later("Stack top")
    QUEUE = later("Queue head")
    HEAP = later("Open list")


@dataclass(frozen=True)
class Search:
    name: str  # after --method
    title: str
    verdict: str  # announces its route
    steps: Callable[[Maze, str], Iterator[Step]]
    store: Store
    tuned: Callable[[Maze, str], Route | None] | None = None  # finds the same route sooner
    finished: str = later("taken out")  # what a legend calls the tiles that it is done with

    def route(self, maze: Maze, directions: str) -> Route | None:
        if self.tuned:
            return self.tuned(maze, directions)
        found = (step for step in self.steps(maze, directions) if isinstance(step, Found))
        return next((route_through(step.path) for step in found), None)


SEARCHES = (
    Search(
        "dfs",
        later("Backtracking"),
        later("Route found by backtracking: {moves}"),
        textbook.backtrack,
        Store.STACK,
        backtracking_route,
        finished=later("backed out of"),
    ),
    Search(
        "shortest",
        later("Breadth-first"),
        later("Shortest route: {moves}"),
        textbook.breadth_first,
        Store.QUEUE,
        shortest_route,
    ),
    Search(
        "astar",
        later("A* search"),
        later("Shortest route, by A*: {moves}"),
        textbook.a_star,
        Store.HEAP,
    ),
    Search(
        "push-all",
        later("Push-all"),
        later("Route found by pushing every neighbour: {moves}"),
        textbook.push_all,
        Store.STACK,
    ),
)
# Only watch mode runs this one. `paths` lists the same routes, and no room can stall it.
ALL_ROUTES = Search("all", later("All routes"), "", textbook.all_routes, Store.STACK)
WATCHED = (*SEARCHES, ALL_ROUTES)
# Every order of directions, with those that textbooks use first.
_USUAL_ORDERS = ("rdlu", "urdl", "udlr", "drul", "lurd", "dlur")
ORDERS = list(dict.fromkeys([*_USUAL_ORDERS, *map("".join, permutations(DIRECTIONS))]))
BY_NAME = {search.name: search for search in SEARCHES}
BY_NAME["bfs"] = BY_NAME["shortest"]


def search_named(name: str) -> Search:
    if name not in BY_NAME:
        raise MazeError(tr("the methods are {names}", names=", ".join(BY_NAME)))
    return BY_NAME[name]
