"""The values that everything else works on: a maze, a route through it, and our one error."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from mousemaze.text.language import tr
from mousemaze.text.phrases import position

Pos = tuple[int, int]  # (row, column), from 0

FLOOR, WALL = 0, 1
MAX_SIDE = 2049

# A direction is one of these letters.
DELTAS = {"r": (0, 1), "d": (1, 0), "l": (0, -1), "u": (-1, 0)}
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


class Maze:
    """Walls, an entrance and exits. A maze never changes: an edit makes a new one.

    `grid` is rows of 0 for floor and 1 for wall. Each row is kept as its own bytes object, so
    an edited maze shares all its other rows with the old one, however large they are.
    """

    def __init__(self, grid: Iterable[Sequence[int]], start: Pos, exits: Iterable[Pos]) -> None:
        self._grid = _checked_rows(grid)
        self._set_ends(start, exits)

    def _set_ends(self, start: Pos, exits: Iterable[Pos]) -> None:
        self._start = (start[0], start[1])
        self._exit_set = frozenset((row, col) for row, col in exits)
        self._exits = tuple(sorted(self._exit_set))
        if not self._exits:
            raise MazeError(tr("a maze needs an exit"))
        if self._start in self._exit_set:
            raise MazeError(tr("{tile} is both the entrance and an exit", tile=position(start)))
        for end in (self._start, *self._exits):
            if not self.is_open(end):
                raise MazeError(tr("the end {tile} is not on a floor tile", tile=position(end)))

    @property
    def grid(self) -> tuple[bytes, ...]:
        return self._grid

    @property
    def rows(self) -> int:
        return len(self._grid)

    @property
    def cols(self) -> int:
        return len(self._grid[0])

    @property
    def start(self) -> Pos:
        return self._start

    @property
    def exits(self) -> tuple[Pos, ...]:
        return self._exits

    def is_open(self, tile: Pos) -> bool:
        """Whether the mouse can stand there. Everything outside the grid is solid."""
        row, col = tile
        return 0 <= row < self.rows and 0 <= col < self.cols and not self._grid[row][col]

    def is_exit(self, tile: Pos) -> bool:
        return tile in self._exit_set

    def with_wall(self, tile: Pos, wall: bool = True) -> Maze:
        """This maze with one tile made wall, or floor."""
        row, col = tile
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise MazeError(tr("{tile} is outside the maze", tile=position(tile)))
        if wall and (tile == self._start or self.is_exit(tile)):
            raise MazeError(tr("the end {tile} is not on a floor tile", tile=position(tile)))
        changed = bytearray(self._grid[row])
        changed[col] = WALL if wall else FLOOR
        edited = self._copy()
        edited._grid = (*self._grid[:row], bytes(changed), *self._grid[row + 1 :])
        return edited

    def with_ends(self, start: Pos, exits: Iterable[Pos]) -> Maze:
        """The same walls with another entrance and exits."""
        edited = self._copy()
        edited._set_ends(start, exits)
        return edited

    def _copy(self) -> Maze:
        # Going round __init__ spares checking millions of tiles that are known to be good.
        twin = Maze.__new__(Maze)
        vars(twin).update(vars(self))
        return twin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def _parts(self) -> tuple[object, ...]:
        return self._start, self._exits, self._grid

    def __repr__(self) -> str:
        return f"<Maze {self.rows}x{self.cols} from {self._start} to {self._exits}>"


def _checked_rows(grid: Iterable[Sequence[int]]) -> tuple[bytes, ...]:
    not_a_grid = MazeError(tr("a grid is rows of equal length that hold only 0 and 1"))
    try:
        rows = tuple(bytes(row if isinstance(row, bytes | bytearray) else [*row]) for row in grid)
    except (TypeError, ValueError):
        raise not_a_grid from None
    if len({len(row) for row in rows}) != 1 or any(row.translate(None, b"\0\1") for row in rows):
        raise not_a_grid
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise MazeError(tr("a maze can be at most {n} tiles a side", n=MAX_SIDE))
    return rows


class Route:
    """A walk from `start`. `steps` has one letter for each move: r, d, l or u."""

    def __init__(self, start: Pos, steps: str) -> None:
        self.start, self.steps = start, steps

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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and (self.start, self.steps) == (other.start, other.steps)

    def __hash__(self) -> int:
        return hash((self.start, self.steps))

    def __repr__(self) -> str:
        return f"Route({self.start}, {self.steps!r})"


def tile_after(start: Pos, steps: str) -> Pos:
    """Where `steps` lead, without visiting the tiles between."""
    count = steps.count
    return start[0] + count("d") - count("u"), start[1] + count("r") - count("l")
