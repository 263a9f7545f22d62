"""The two searches of the textbook, written for reading, with a log of every step.

The log is what `solve --trace` prints and what watch mode plays, forwards and backwards.
"""

from array import array
from enum import Enum

from mousemaze.maze import DIRECTIONS, Maze, Pos, Route
from mousemaze.solve.grid import POLL_EVERY, Grid, Poll, no_poll, zeros
from mousemaze.solve.shortest import letters_along


def backtracking_route(maze: Maze, directions: str = DIRECTIONS) -> Route | None:
    """The first route that backtracking finds, trying `directions` in order, or None."""
    return DepthFirst(maze, directions).route


class Visit(Enum):
    UNSEEN = "not reached yet"
    WAITING = "on the stack, or in the queue"
    FINISHED = "backed out of, or taken from the queue"


class Search:
    """A finished search that can tell how things stood after any step. Step 0 is the start."""

    def __init__(self, maze: Maze, directions: str = DIRECTIONS, poll: Poll = no_poll) -> None:
        self._grid = grid = Grid(maze, directions)
        # For each tile, the step at which it joined and left the stack or queue. 0 is never.
        self._joined = zeros(len(grid.walls), poll)
        self._left = zeros(len(grid.walls), poll)
        # For each step, the tile in hand and the size of the stack or queue.
        self._tile = array("i", [grid.start])
        self._size = array("i", [1])
        tiles = self._run(grid, poll)
        self.route = Route(maze.start, letters_along(grid, tiles, poll)) if tiles else None
        self.last_step = len(self._tile) - 1

    def _run(self, grid: Grid, poll: Poll) -> list[int]:
        """Search, and return the tiles of the route; none if there is no route."""
        raise NotImplementedError

    def visited(self, step: int) -> int:
        """How many different tiles the search has stood on."""
        raise NotImplementedError

    def waiting(self, step: int, most: int) -> list[Pos]:
        """The top of the stack, or the front of the queue."""
        raise NotImplementedError

    def tile_in_hand(self, step: int) -> Pos:
        return self._grid.position(self._tile[step])

    def size(self, step: int) -> int:
        return self._size[step]

    def visit(self, tile: Pos, step: int) -> Visit:
        index = self._grid.index(tile)
        if 0 < self._left[index] <= step:
            return Visit.FINISHED
        if 0 < self._joined[index] <= step or index == self._grid.start:
            return Visit.WAITING
        return Visit.UNSEEN


class DepthFirst(Search):
    """Backtracking. Invariant: the stack is a walk from the entrance that repeats no tile."""

    def _run(self, grid: Grid, poll: Poll) -> list[int]:
        blocked = bytearray(grid.walls)
        blocked[grid.start] = True
        stack = [grid.start]
        step = 0
        while stack and stack[-1] not in grid.exits:
            here = stack[-1]
            step += 1
            for direction in grid.steps:
                there = here + direction
                if not blocked[there]:
                    blocked[there] = True
                    stack.append(there)
                    self._joined[there] = step
                    break
            else:
                stack.pop()
                self._left[here] = step
            self._tile.append(stack[-1] if stack else here)
            self._size.append(len(stack))
            if step % POLL_EVERY == 0:
                poll()
        return stack

    def visited(self, step: int) -> int:
        # Each step is a push or a pop, and the stack's size tells how many were which.
        return (step + self._size[step] + 1) // 2

    def waiting(self, step: int, most: int) -> list[Pos]:
        tiles = []
        for _ in range(min(most, self._size[step])):
            tiles.append(self.tile_in_hand(step))
            step = self._joined[self._tile[step]] - 1  # Just before it was pushed.
        return tiles


class BreadthFirst(Search):
    """Invariant: tiles leave the queue in order of their distance from the entrance."""

    def _run(self, grid: Grid, poll: Poll) -> list[int]:
        blocked = bytearray(grid.walls)
        blocked[grid.start] = True
        # Taking a tile only moves `step` on, so the queue remembers its whole order.
        self._queue = queue = array("i", [grid.start])
        for step, here in enumerate(queue, 1):
            self._left[here] = step
            found = here in grid.exits
            for direction in grid.steps:
                there = here + direction
                if not blocked[there] and not found:
                    blocked[there] = True
                    queue.append(there)
                    self._joined[there] = step
            self._tile.append(here)
            self._size.append(len(queue) - step)
            if found:
                return self._way_to(here, poll)
            if step % POLL_EVERY == 0:
                poll()
        return []

    def _way_to(self, here: int, poll: Poll) -> list[int]:
        tiles = [here]
        while here != self._grid.start:
            here = self._tile[self._joined[here]]  # The tile in hand when this one joined.
            tiles.append(here)
            if len(tiles) % POLL_EVERY == 0:
                poll()
        return tiles[::-1]

    def visited(self, step: int) -> int:
        return max(1, step)

    def waiting(self, step: int, most: int) -> list[Pos]:
        front = self._queue[step : step + min(most, self._size[step])]
        return [self._grid.position(tile) for tile in front]
