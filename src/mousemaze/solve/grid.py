"""A maze laid out for fast searching: one flat run of bytes, where a tile is a single number."""

from array import array
from collections.abc import Callable, Iterator

from mousemaze.maze import DELTAS, DIRECTIONS, FROM_COMPASS, WALL, Maze, MazeError, Pos
from mousemaze.text.language import tr

# Slow work calls a Poll about once a millisecond. The caller may wait in it, or raise to stop.
Poll = Callable[[], None]
POLL_EVERY = 1024  # small steps between polls


def no_poll() -> None:
    """The Poll of a caller who will wait for the answer."""


def in_batches(tiles: list[int], poll: Poll) -> Iterator[list[int]]:
    for first in range(0, len(tiles), POLL_EVERY):
        poll()
        yield tiles[first : first + POLL_EVERY]


def zeros(count: int, poll: Poll) -> "array[int]":
    """A number for each tile, made in pieces because the largest takes longer than a frame."""
    numbers = array("i")
    while len(numbers) < count:
        poll()
        numbers += array("i", [0]) * min(count - len(numbers), 64 * POLL_EVERY)
    return numbers


class Grid:
    """`walls` has a spare wall after each row and a spare row above and below the maze.

    So every tile has four neighbours, at -1, +1, -width and +width, and no search needs a
    bounds check.
    """

    def __init__(self, maze: Maze, directions: str = DIRECTIONS) -> None:
        directions = checked_directions(directions)
        self.width = maze.cols + 1
        wall = bytes([WALL])
        self.walls = wall.join((wall * maze.cols, *maze.grid, wall * self.width))
        self.start = self.index(maze.start)
        self.exits = frozenset(map(self.index, maze.exits))
        self.steps = [DELTAS[letter][0] * self.width + DELTAS[letter][1] for letter in directions]
        self.letters = dict(zip(self.steps, directions, strict=True))

    def index(self, tile: Pos) -> int:
        return (tile[0] + 1) * self.width + tile[1]

    def position(self, index: int) -> Pos:
        return divmod(index - self.width, self.width)


def checked_directions(directions: str) -> str:
    directions = "".join(directions).lower()
    if sorted(directions) == sorted("eswn"):
        directions = directions.translate(FROM_COMPASS)
    if sorted(directions) != sorted(DIRECTIONS):
        raise MazeError(
            tr("directions are the letters of rdlu or of ESWN, each once, such as urdl")
        )
    return directions
