"""The cat of the chase, and the search that outwits it.

Its one rule: for every four moves of the mouse it takes three steps, each along a shortest way
to the mouse.
"""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count

from mousemaze.maze import DIRECTIONS, Maze, Pos, beside

REST_EVERY = 4  # moves

# Where the mouse and the cat are, and the mouse's moves since the cat's last rest.
_State = tuple[Pos, Pos, int]


class Ground:
    """A stage's floor, with the distances that have been worked out on it so far."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        tiles = ((row, col) for row in range(maze.rows) for col in range(maze.cols))
        self._ways = {
            tile: {way: near for way in DIRECTIONS if maze.is_open(near := beside(tile, way))}
            for tile in tiles
            if maze.is_open(tile)
        }
        self._distances: dict[Pos, dict[Pos, int]] = {}

    def distances(self, sources: Iterable[Pos]) -> dict[Pos, int]:
        """The moves from the nearest of `sources` to each tile in reach."""
        moves = dict.fromkeys(sources, 0)
        queue = list(moves)
        for here in queue:
            for near in self._ways[here].values():
                if near not in moves:
                    moves[near] = moves[here] + 1
                    queue.append(near)
        return moves

    def distances_to(self, tile: Pos) -> dict[Pos, int]:
        if tile not in self._distances:
            self._distances[tile] = self.distances([tile])
        return self._distances[tile]

    def cat_after(self, cat: Pos, mouse: Pos, move: int) -> Pos:
        """Where the cat is once the mouse's `move`-th move has brought it to `mouse`."""
        if cat == mouse or move % REST_EVERY == 0 or self.maze.is_exit(mouse):
            return cat
        distance = self.distances_to(mouse)
        if cat not in distance:
            return cat
        return min(self._ways[cat].values(), key=distance.__getitem__)

    def closest_call(self, mouse: Pos, cat: Pos, moves: int, steps: str) -> int:
        """How near the cat comes while the mouse takes `steps`. 0 means that it is caught."""
        closest = len(self._ways)
        for move, step in enumerate(steps, moves + 1):
            mouse = beside(mouse, step)
            cat = self.cat_after(cat, mouse, move)
            closest = min(closest, self.distances_to(mouse).get(cat, closest))
        return closest

    def is_trap(self, mouse: Pos, cat: Pos) -> bool:
        """Whether the cat shuts the mouse in, with no exit and no loop on the mouse's side."""
        came_from, queue, ways_to_the_cat = {mouse: mouse}, [mouse], 0
        for here in queue:
            for near in self._ways[here].values():
                if near == cat:
                    ways_to_the_cat += 1
                elif near != came_from[here]:
                    if near in came_from or self.maze.is_exit(near):
                        return False
                    came_from[near] = here
                    queue.append(near)
        return ways_to_the_cat == 1

    def escape(self, mouse: Pos, cat: Pos, moves: int, patience: int) -> str | None:
        """The fewest steps to an exit without being caught, by A* over both animals' places.

        None if there are none, or if none is found among the first `patience` states.
        """
        to_exit = self.distances(self.maze.exits)
        if mouse not in to_exit:
            return None
        newest_first = count(0, -1)
        heap: list[tuple[int, int, _State, str]] = [(0, 0, (mouse, cat, moves % REST_EVERY), "")]
        tried: set[_State] = set()
        while heap and len(tried) < patience:
            _, _, state, steps = heappop(heap)
            if state in tried:
                continue
            tried.add(state)
            mouse, cat, beat = state
            if self.maze.is_exit(mouse):
                return steps
            for way, there in self._ways[mouse].items():
                cat_there = self.cat_after(cat, there, beat + 1)
                if cat_there != there or self.maze.is_exit(there):
                    after = there, cat_there, (beat + 1) % REST_EVERY
                    fewest = len(steps) + 1 + to_exit[there]
                    heappush(heap, (fewest, next(newest_first), after, steps + way))
        return None
