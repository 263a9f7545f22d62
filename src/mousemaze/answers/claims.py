"""A route as an answer gives it, and the first thing that is wrong with it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import pairwise

from mousemaze.answers.task import Task
from mousemaze.maze import Maze, MazeError, Pos
from mousemaze.text.language import later, tr


class Unreadable(MazeError):
    """The answer cannot be judged."""


@dataclass(frozen=True)
class Numbering:
    """How a student writes a tile."""

    base: int = 0
    column_first: bool = False

    def tile(self, pair: Pos) -> Pos:
        row, col = pair[::-1] if self.column_first else pair
        return row - self.base, col - self.base

    def written(self, tile: Pos) -> str:
        row, col = tile[0] + self.base, tile[1] + self.base
        return f"({col}, {row})" if self.column_first else f"({row}, {col})"


class Mistake(Enum):
    """The kinds of fault that a class's totals count."""

    ENDS = later("starting or stopping in the wrong place")
    WALL = later("going through a wall, or out of the maze")
    JUMP = later("a step to a tile that is not the next")
    DEAD_END = later("dead ends or loops left in the route")
    DIRECTIONS = later("directions that are not those of the route")
    NOT_SHORTEST = later("a route that is not the shortest")
    NO_SHORTEST = later("not saying which route is the shortest")
    TOO_FEW = later("routes left out")
    REPEAT = later("a route listed twice")
    GIVES_UP = later("saying that there is no route, when there is")
    NUMBER = later("a false length or count")


@dataclass(frozen=True)
class Fault:
    mistake: Mistake | None
    text: str
    tile: Pos | None = None
    is_sure: bool = True  # A sure one makes the answer wrong. Any other needs a person's review.
    missed: tuple[Pos, ...] = ()  # a route that the answer should have had


def unsure(text: str, tile: Pos | None = None) -> Fault:
    return Fault(None, text, tile, is_sure=False)


def perhaps_a_log() -> Fault:
    return unsure(tr("its first list is no route, and may be a log of the search"))


@dataclass(frozen=True)
class Claim:
    path: list[Pos]  # from the entrance
    read_as: str
    numbering: Numbering | None = None  # None if the answer names no tiles
    fault: Fault | None = None  # one that shows in how it is written, not in the path
    allowances: tuple[str, ...] = ()
    is_called_shortest: bool = False
    is_unordered: bool = False  # Plain marks on a grid do not show the order of their tiles.
    lines: range = range(0)  # where it stands in the answer

    @property
    def moves(self) -> int:
        return max(0, len(self.path) - 1)

    def place(self, tile: Pos, base: int) -> str:
        """As the answer names its tiles, or else counted from `base`."""
        return (self.numbering or Numbering(base)).written(tile)


def first_fault(maze: Maze, claim: Claim, task: Task) -> Fault | None:
    if claim.fault:
        return claim.fault
    path, place, seen = claim.path, partial(claim.place, base=task.base or 0), {maze.start}
    if not path or path[0] != maze.start:
        text = tr("it does not start at the entrance {tile}", tile=place(maze.start))
        return Fault(Mistake.ENDS, text, path[0] if path else None)
    for before, tile in pairwise(path):
        if fault := _bad_step(maze, before, tile, place, task.diagonal):
            return fault
        if tile in seen:
            return Fault(Mistake.DEAD_END, tr("it visits {tile} twice", tile=place(tile)), tile)
        seen.add(tile)
    if not maze.is_exit(path[-1]):
        text = tr("it stops short of the exit, at {tile}", tile=place(path[-1]))
        return Fault(Mistake.ENDS, text, path[-1])
    return None


def _bad_step(
    maze: Maze, before: Pos, tile: Pos, place: Callable[[Pos], str], diagonal: bool
) -> Fault | None:
    down, right = abs(tile[0] - before[0]), abs(tile[1] - before[1])
    if maze.is_exit(before):
        return Fault(Mistake.ENDS, tr("it goes on past the exit {tile}", tile=place(before)), tile)
    if down == right == 1 and not diagonal:
        text = tr(
            "the step from {one} to {other} is diagonal, which only --diagonal allows",
            one=place(before),
            other=place(tile),
        )
        return Fault(Mistake.JUMP, text, tile)
    if max(down, right) > 1:
        text = tr("it jumps from {one} to {other}", one=place(before), other=place(tile))
        return Fault(Mistake.JUMP, text, tile)
    if not (0 <= tile[0] < maze.rows and 0 <= tile[1] < maze.cols):
        return Fault(Mistake.WALL, tr("it leaves the maze at {tile}", tile=place(tile)), before)
    return None if maze.is_open(tile) else through_a_wall(tile, place(tile))


def through_a_wall(tile: Pos, written: str) -> Fault:
    return Fault(Mistake.WALL, tr("it goes through the wall at {tile}", tile=written), tile)
