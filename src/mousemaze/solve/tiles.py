"""What the textbook searches need to know about tiles.

A plain set and dict would do for small mazes. These two classes keep one byte for each tile, as
the textbook's `mark[row][col]` does, so that the same code can search four million tiles.
"""

from collections.abc import Iterable

from mousemaze.maze import DELTAS, DIRECTION_OF, MAX_SIDE, Maze, Pos

# Tiles share these number objects, which halves the memory of a stack of millions.
_NUMBERS = list(range(MAX_SIDE))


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
