"""Listing routes one at a time, with no long wait for the next.

`textbook.all_routes` finds the same routes in a few lines, but one dead-end room can stall it.

The routes not yet listed are kept as branches. A branch stands for every route that follows a
known route for some corridors and then takes a given other one. Listing the shortest route of a
branch splits the rest of that branch into new ones (Lawler's method). Invariant: each route not
yet listed is in exactly one branch.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from operator import itemgetter

from mousemaze.maze import WALL, Maze, Route
from mousemaze.solve.grid import no_poll
from mousemaze.solve.junctions import Corridor, Junctions
from mousemaze.solve.tuned import flood, letters_along

Legs = list[Corridor]  # a route, corridor by corridor
Branch = tuple[int, int, Corridor]  # fewest moves it could have, legs kept, the corridor it takes

_REMEMBERED_JUNCTIONS = 20_000
_DETOUR_PATIENCE = 2_000  # junctions
_POLL_EVERY = 64  # junctions


def iter_routes(maze: Maze, *, shortest_first: bool = True) -> Iterator[Route]:
    """Every route, lazily. In search order, with `shortest_first` off, memory stays flat."""
    lister = Lister(Junctions(maze, no_poll))
    yield from lister.shortest_first() if shortest_first else lister.in_search_order()


class Lister:
    def __init__(self, junctions: Junctions) -> None:
        self._junctions = junctions
        self._grid, self._poll = junctions.grid, junctions.poll
        self._corridors = lru_cache(_REMEMBERED_JUNCTIONS)(junctions.corridors)

    def shortest_first(self) -> Iterator[Route]:
        """Branches wait in a heap, and are searched only once their lower bound comes up."""
        newest_first = count(0, -1)
        # In place of its corridor, a branch that has been searched holds None and its own legs.
        heap: list[tuple[int, int, Legs, int, Corridor | None]] = []
        legs: Legs = []
        first_free = 0
        while True:
            for bound, kept, turn in self._branches(legs, first_free):
                heappush(heap, (bound, next(newest_first), legs, kept, turn))
            while True:
                if not heap:
                    return
                _, _, legs, kept, corridor = heappop(heap)
                if corridor is None:
                    break
                if found := self._shortest_in(legs[:kept], corridor):
                    moves = sum(map(len, map(itemgetter(1), found)))
                    heappush(heap, (moves, next(newest_first), found, kept, None))
            yield self._route(legs)
            first_free = kept + 1

    def in_search_order(self, only_shortest: bool = False) -> Iterator[Route]:
        """Branches wait on a stack. All of them leave the route last listed, so only it is kept."""
        most = self._junctions.distance[self._grid.start] if only_shortest else float("inf")
        legs: Legs = []
        stack = list(self._branches(legs, 0))
        while stack:
            bound, kept, corridor = stack.pop()
            if bound <= most and (found := self._shortest_in(legs[:kept], corridor)):
                legs = found
                yield self._route(legs)
                stack += self._branches(legs, kept + 1)

    def in_backtracking_order(self, directions: str, only_shortest: bool) -> Iterator[Route]:
        """The order of `textbook.all_routes`, but no corridor is entered unless it leads out."""
        distance, start = self._junctions.distance, self._grid.start
        legs: Legs = []
        way_out: Legs = []  # a whole route that starts with `legs`, which saves searching again
        behind, moves = {start}, 0

        def untried_at(junction: int) -> Legs:
            return sorted(self._corridors(junction), key=lambda leg: -directions.index(leg[1][0]))

        untried = [untried_at(start)] if self._junctions.has_route else []
        while untried:
            if not untried[-1]:
                untried.pop()
                if legs:
                    behind.remove(legs[-1][0])
                    moves -= len(legs.pop()[1])
                    way_out = []
                continue
            far, steps = leg = untried[-1].pop()
            if far in behind or (
                only_shortest and moves + len(steps) + distance[far] > distance[start]
            ):
                continue
            if far in self._grid.exits:
                yield self._route([*legs, leg])
                continue
            if not only_shortest and way_out[len(legs) : len(legs) + 1] != [leg]:
                if not (found := self._shortest_in(legs, leg)):
                    continue
                way_out = found
            legs.append(leg)
            behind.add(far)
            moves += len(steps)
            untried.append(untried_at(far))

    def _route(self, legs: Legs) -> Route:
        return Route(self._junctions.maze.start, "".join(map(itemgetter(1), legs)))

    def _branches(self, legs: Legs, first_free: int) -> Iterator[Branch]:
        """The ways to leave a route after `first_free` legs or more; given none, to start one."""
        if not self._junctions.has_route:
            return
        distance = self._junctions.distance
        here, moves = self._grid.start, 0
        behind = {here}
        for kept, leg in enumerate(legs or [(here, "")]):
            if kept >= first_free:
                for corridor in reversed(self._corridors(here)):
                    far, steps = corridor
                    if far not in behind and corridor != leg:
                        yield moves + len(steps) + distance[far], kept, corridor
            here, moves = leg[0], moves + len(leg[1])
            behind.add(here)
            if kept % _POLL_EVERY == 0:
                self._poll()

    def _shortest_in(self, kept: Legs, corridor: Corridor) -> Legs | None:
        """The shortest route of a branch by A*, guided by each junction's distance to an exit."""
        distance, exits, corridors = self._junctions.distance, self._grid.exits, self._corridors
        behind = {self._grid.start, *map(itemgetter(0), kept)}
        came_by: dict[int, tuple[int | None, Corridor]] = {}
        heap: list[tuple[int, int, int, int | None, Corridor]] = [(0, 0, 0, None, corridor)]
        order = 0
        patience = _DETOUR_PATIENCE + distance[corridor[0]]
        while heap:
            _, _, moves, source, leg = heappop(heap)
            here = leg[0]
            if here in came_by:
                continue
            if len(came_by) % _POLL_EVERY == 0:
                self._poll()
            came_by[here] = source, leg
            if here in exits:
                return kept + _legs_to(here, came_by)
            if len(came_by) > patience:
                return self._shortest_by_flood(kept, corridor, behind)
            for leg in reversed(corridors(here)):
                far = leg[0]
                if far not in behind and far not in came_by:
                    order -= 1
                    further = moves + len(leg[1])
                    heappush(heap, (further + distance[far], order, further, here, leg))
        return None

    def _shortest_by_flood(self, kept: Legs, corridor: Corridor, behind: set[int]) -> Legs | None:
        """For when A* is lost in a large room. A flood needs one byte for each tile, and coming
        from the exits it never enters a room that is cut off from them."""
        grid, here = self._grid, corridor[0]
        marks = bytearray(grid.walls)
        for junction in behind:
            marks[junction] = WALL
        tiles = flood(grid, marks, sorted(grid.exits), [here], self._poll)
        if tiles is None:
            return None
        steps, legs, done = letters_along(grid, tiles, self._poll), [*kept, corridor], 0
        while done < len(steps):
            legs.append(next(leg for leg in self._corridors(here) if leg[1][0] == steps[done]))
            here, done = legs[-1][0], done + len(legs[-1][1])
            self._poll()
        return legs


def _legs_to(junction: int, came_by: dict[int, tuple[int | None, Corridor]]) -> Legs:
    legs = []
    here: int | None = junction
    while here is not None:
        here, leg = came_by[here]
        legs.append(leg)
    return legs[::-1]
