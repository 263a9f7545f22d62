"""The values that everything else works on: a maze, a route through it, and our one error."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import index
from typing import Any

from mousemaze.text.language import tr
from mousemaze.text.phrases import position
from mousemaze.text.sketch import sketch

Pos = tuple[int, int]  # (row, column), from 0

FLOOR, WALL = 0, 1
MAX_SIDE = 2049

# A direction is one of these letters.
DELTAS = {"r": (0, 1), "d": (1, 0), "l": (0, -1), "u": (-1, 0)}
DIRECTION_OF = {delta: direction for direction, delta in DELTAS.items()}
FROM_COMPASS = str.maketrans("eswn", "rdlu")
OPPOSITE = {"r": "l", "d": "u", "l": "r", "u": "d"}
DIRECTIONS = "rdlu"


class MazeError(ValueError):
    """A maze, a file or an option cannot be used. Lines and columns count from 1."""

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.line, self.column = cause, line, column

    def __str__(self) -> str:
        if self.line is None:
            return self.cause
        return tr(
            "line {line}, column {column}: {cause}",
            line=self.line,
            column=self.column or 1,
            cause=self.cause,
        )


def as_tile(tile: Any) -> Pos:
    """Any pair of whole numbers as plain ints. numpy's small integers would overflow."""
    try:
        row, col = tile
        return index(row), index(col)
    except (TypeError, ValueError):
        raise MazeError(tr("a tile is two whole numbers: (row, column)")) from None


def as_tiles(tiles: Any) -> list[Pos]:
    """Several tiles, or a single one given by itself."""
    items = list(tiles) if isinstance(tiles, Iterable) else [tiles]
    if items and not isinstance(items[0], Iterable):
        items = [items]
    return [as_tile(item) for item in items]


def beside(tile: Pos, direction: str) -> Pos:
    down, right = DELTAS[direction]
    return tile[0] + down, tile[1] + right


def walk(start: Pos, steps: Iterable[str]) -> Iterator[Pos]:
    """Every tile from `start` along `steps`, both ends included."""
    row, col = start
    yield start
    for step in steps:
        down, right = DELTAS[step]
        row += down
        col += right
        yield row, col


class _CheckedRows(tuple[bytes, ...]):
    """Rows that are known to be a good grid, so that an edit need not check every tile again."""


@dataclass(frozen=True)
class Maze:
    """Walls, an entrance and exits. A maze never changes: an edit makes a new one.

    `grid` is rows of 0 for floor and 1 for wall. Each row is kept as its own bytes object, so
    an edited maze shares all its other rows with the old one, however large they are.
    """

    grid: tuple[bytes, ...]
    start: Pos
    exits: tuple[Pos, ...]

    def __init__(self, grid: Iterable[Sequence[int]], start: Pos, exits: Iterable[Pos]) -> None:
        # This is how a frozen dataclass stores a tidied copy of its arguments.
        object.__setattr__(self, "grid", _checked_rows(grid))
        object.__setattr__(self, "start", as_tile(start))
        object.__setattr__(self, "exits", tuple(sorted(dict.fromkeys(as_tiles(exits)))))
        if not self.exits:
            raise MazeError(tr("a maze needs an exit"))
        if self.is_exit(self.start):
            raise MazeError(
                tr("{tile} is both the entrance and an exit", tile=position(self.start))
            )
        for end in (self.start, *self.exits):
            if not self.is_open(end):
                raise MazeError(tr("the end {tile} is not on a floor tile", tile=position(end)))

    @cached_property
    def rows(self) -> int:
        return len(self.grid)

    @cached_property
    def cols(self) -> int:
        return len(self.grid[0])

    @cached_property
    def _exit_set(self) -> frozenset[Pos]:
        return frozenset(self.exits)

    def is_open(self, tile: Pos) -> bool:
        """Whether the mouse can stand there. Everything outside the grid is solid."""
        row, col = tile
        return 0 <= row < self.rows and 0 <= col < self.cols and not self.grid[row][col]

    def is_exit(self, tile: Pos) -> bool:
        return (tile[0], tile[1]) in self._exit_set

    def with_wall(self, tile: Pos, wall: bool = True) -> Maze:
        """This maze with one tile made wall, or floor."""
        row, col = as_tile(tile)
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise MazeError(tr("{tile} is outside the maze", tile=position(tile)))
        changed = bytearray(self.grid[row])
        changed[col] = WALL if wall else FLOOR
        rows = _CheckedRows((*self.grid[:row], bytes(changed), *self.grid[row + 1 :]))
        return Maze(rows, self.start, self.exits)

    def with_ends(self, start: Pos, exits: Iterable[Pos]) -> Maze:
        """The same walls with another entrance and exits."""
        return Maze(self.grid, start, exits)

    def __str__(self) -> str:
        """The grid in #, ., S and E."""
        rows = [bytearray(row.translate(bytes.maketrans(b"\0\1", b".#"))) for row in self.grid]
        for (row, col), symbol in [(self.start, "S"), *((end, "E") for end in self.exits)]:
            rows[row][col] = ord(symbol)
        return b"\n".join(rows).decode()

    def _repr_svg_(self) -> str:
        """A notebook shows this."""
        return sketch(self.grid, self.start, self.exits)

    def __repr__(self) -> str:
        return f"<Maze {self.rows}x{self.cols} from {self.start} to {self.exits}>"


def _as_bytes(row: Sequence[int]) -> bytes:
    if isinstance(row, bytes | bytearray):
        return bytes(row)
    # A lookup takes whatever equals 0 or 1, such as numpy's booleans.
    return bytes(map({0: FLOOR, 1: WALL}.__getitem__, row))


def _checked_rows(grid: Iterable[Sequence[int]]) -> _CheckedRows:
    if isinstance(grid, _CheckedRows):
        return grid
    not_a_grid = MazeError(tr("a grid is rows of equal length that hold only 0 and 1"))
    try:
        rows = [_as_bytes(row) for row in grid]
    except (TypeError, KeyError):
        raise not_a_grid from None
    if len({len(row) for row in rows}) != 1 or any(row.translate(None, b"\0\1") for row in rows):
        raise not_a_grid
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise MazeError(tr("a maze can be at most {n} tiles a side", n=MAX_SIDE))
    return _CheckedRows(rows)


@dataclass(frozen=True)
class Route:
    """A walk from `start`. `steps` has one letter for each move: r, d, l or u."""

    start: Pos
    steps: str

    def __post_init__(self) -> None:
        steps = self.steps if isinstance(self.steps, str) else "".join(self.steps)
        object.__setattr__(self, "start", as_tile(self.start))
        object.__setattr__(self, "steps", steps.lower())
        if self.steps.strip(DIRECTIONS):
            raise MazeError(tr("a route's steps are the letters r, d, l and u"))

    @property
    def moves(self) -> int:
        return len(self.steps)

    @cached_property
    def end(self) -> Pos:
        return tile_after(self.start, self.steps)

    @cached_property
    def path(self) -> tuple[Pos, ...]:
        """Every tile on the route, from the entrance to the exit."""
        return tuple(walk(self.start, self.steps))

    def __repr__(self) -> str:
        return f"Route({self.start}, {self.steps!r})"


def route_through(path: Sequence[Pos]) -> Route:
    """The route along tiles that each lie beside the one before."""
    steps = (DIRECTION_OF[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path))
    return Route(path[0], "".join(steps))


def tile_after(start: Pos, steps: str) -> Pos:
    """Where `steps` lead, without visiting the tiles between."""
    count = steps.count
    return start[0] + count("d") - count("u"), start[1] + count("r") - count("l")
