"""What the textbook searches work with: marks on tiles, and the steps that they report.

A plain set and dict would do for small mazes. These classes keep a small number for each tile, as
the textbook's `mark[row][col]` does, so that the same code can search four million tiles.
"""

from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from mousemaze.maze import DELTAS, DIRECTION_OF, MAX_SIDE, Maze, Pos

# Tiles share these number objects, which halves the memory of a stack of millions.
_NUMBERS = list(range(MAX_SIDE))
_MOST_EXITS_MEASURED = 64  # With more, guessing would cost more than it saves.


def neighbours(maze: Maze, tile: Pos, directions: str) -> list[Pos]:
    """The floor tiles beside `tile`, in the order of `directions`."""
    found = []
    for direction in directions:
        down, right = DELTAS[direction]
        row, col = tile[0] + down, tile[1] + right
        if maze.is_open((row, col)):
            found.append((_NUMBERS[row], _NUMBERS[col]))
    return found


class TileSet:
    def __init__(self, maze: Maze, tiles: Iterable[Pos]) -> None:
        self._marks = [bytearray(maze.cols) for _ in range(maze.rows)]
        for tile in tiles:
            self.add(tile)

    def add(self, tile: Pos) -> None:
        self._marks[tile[0]][tile[1]] = True

    def __contains__(self, tile: Pos) -> bool:
        return bool(self._marks[tile[0]][tile[1]])


class Footprints:
    """For each tile that has been reached, the neighbour from which it was reached."""

    def __init__(self, maze: Maze) -> None:
        self._start = maze.start
        self._ways_back = [bytearray(maze.cols) for _ in range(maze.rows)]

    def __setitem__(self, tile: Pos, before: Pos) -> None:
        row, col = tile
        self._ways_back[row][col] = ord(DIRECTION_OF[before[0] - row, before[1] - col])

    def __contains__(self, tile: Pos) -> bool:
        return bool(self._ways_back[tile[0]][tile[1]]) or tile == self._start

    def way_to(self, tile: Pos) -> list[Pos]:
        """Follow the footprints back to the entrance, and turn the list round."""
        path = [tile]
        while path[-1] != self._start:
            row, col = path[-1]
            down, right = DELTAS[chr(self._ways_back[row][col])]
            path.append((_NUMBERS[row + down], _NUMBERS[col + right]))
        path.reverse()
        return path


class Distances:
    """For each tile, the fewest moves to it that are known. At first only the entrance has any."""

    def __init__(self, maze: Maze) -> None:
        self._moves = [array("i", [maze.rows * maze.cols]) * maze.cols for _ in range(maze.rows)]
        self[maze.start] = 0

    def __getitem__(self, tile: Pos) -> int:
        return self._moves[tile[0]][tile[1]]

    def __setitem__(self, tile: Pos, moves: int) -> None:
        self._moves[tile[0]][tile[1]] = moves


def estimator(maze: Maze) -> Callable[[Pos], int]:
    """The moves from a tile to the nearest exit if there were no walls: the Manhattan distance."""
    if len(maze.exits) > _MOST_EXITS_MEASURED:
        return lambda tile: 0
    return lambda tile: min(abs(tile[0] - row) + abs(tile[1] - col) for row, col in maze.exits)


# What a search reports as it goes. It starts with only the entrance in its stack or queue.


@dataclass
class Push:
    """Step on to `tile`, and put it on the stack."""

    tile: Pos


@dataclass
class Pop:
    """Back out of `tile`, and take it off the stack."""

    tile: Pos


@dataclass
class Take:
    """Take `tile` out to look at it, and put in its `new` neighbours."""

    tile: Pos
    new: list[Pos]


@dataclass
class Found:
    """A route, from the entrance to an exit. A search with no route ends without this."""

    path: list[Pos]


Step = Push | Pop | Take | Found
