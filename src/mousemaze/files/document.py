"""What a maze file holds, whatever its format."""

import contextlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from zlib import adler32, crc32

from mousemaze.files.doubts import Doubt
from mousemaze.files.keys import Fields
from mousemaze.maze import Maze, MazeError, Pos, Route
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few, move_count, position

MAX_SECONDS = 10**7
MAX_LEVEL = 9999
MAX_EXITS = 100_000
MAX_PUZZLE_SIDE = 100
DIFFICULTY_NAMES = ("easy", "normal", "hard")


def parse_seconds(text: str) -> float:
    """A time limit as a person types it."""
    with contextlib.suppress(ValueError):
        if 0 < float(text) <= MAX_SECONDS:
            return float(text)
    raise MazeError(
        tr("a time is a number of seconds, above 0 and at most {n}", n=f"{MAX_SECONDS:,}")
    )


def left_out(keys: list[str]) -> str:
    return tr("Left out, because it does not fit this maze: {keys}.", keys=", ".join(keys))


def gaps_fit(steps: str, gaps: str) -> bool:
    """Whether `gaps` is one sensible number for each step."""
    is_odd = re.search(r",,|[0-9]{10}|[^0-9,]", f",{gaps},")
    return gaps.count(",") + 1 == len(steps) and not is_odd


class Pieces(NamedTuple):
    """What makes a maze a puzzle. Each lies on plain floor of its own."""

    ice: frozenset[Pos] = frozenset()
    boxes: frozenset[Pos] = frozenset()
    puppy: Pos | None = None

    @classmethod
    def of(cls, symbols: Mapping[Pos, str]) -> "Pieces":
        ice, boxes, puppies = ([t for t in symbols if symbols[t] == kind] for kind in "~OD")
        return cls(frozenset(ice), frozenset(boxes), min(puppies, default=None))

    @property
    def symbols(self) -> dict[Pos, str]:
        puppy = {self.puppy: "D"} if self.puppy else {}
        return dict.fromkeys(self.ice, "~") | dict.fromkeys(self.boxes, "O") | puppy

    def __bool__(self) -> bool:
        return any(self)


def check_puzzle_size(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_PUZZLE_SIDE:
        cause = tr(
            "too large to prove: a puzzle can be at most {n} tiles a side", n=MAX_PUZZLE_SIDE
        )
        raise MazeError(cause)


def maze_id(maze: Maze) -> str:
    """The same for the same walls and ends. Records name mazes by it, so it must never change."""
    data = b"".join([repr((maze.rows, maze.cols, maze.start, maze.exits)).encode(), *maze.grid])
    return f"{crc32(data):08x}{adler32(data):08x}"


def puzzle_id(maze: Maze, pieces: Pieces) -> str:
    """Likewise, with the pieces."""
    return maze_id(maze)[:8] + f"{crc32(repr(sorted(pieces.symbols.items())).encode()):08x}"


class Replay(NamedTuple):
    """A run from the entrance to an exit, for a ghost to repeat."""

    steps: str
    gaps: str  # hundredths of a second before each step, separated by commas


@dataclass(frozen=True)
class Document:
    maze: Maze
    title: str = ""
    time_limit: float | None = None
    # A round that has not ended: its `way` line, and values that only that way understands.
    saved: Fields = field(default_factory=Fields)
    doubts: tuple[Doubt, ...] = ()
    native: bool = True  # It is in our format, and nothing in it was guessed or passed over.
    ghost: Replay | None = None
    comments: tuple[str, ...] = ()  # the lines above a native header
    pieces: Pieces = field(default_factory=Pieces)
    to_beat: int = 0  # the moves of whoever sent it as a code, if they won
    walls: str = field(default="'#'", compare=False)  # what was taken for wall, in words

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(doubt.note for doubt in self.doubts)

    @property
    def real_doubts(self) -> list[Doubt]:
        return [doubt for doubt in self.doubts if doubt.is_real]

    def in_brief(self, route: Route | None, base: int) -> str:
        """Enough to tell one reading of a file from another. `route` is its shortest."""
        maze = self.maze
        outcome = tr("shortest route {moves}", moves=move_count(route.moves)) if route else ""
        return tr(
            "wall: {walls}; {rows}x{cols}; from {start} to {exits}; {outcome}",
            walls=self.walls,
            rows=maze.rows,
            cols=maze.cols,
            start=position(maze.start, base),
            exits=first_few([position(tile, base) for tile in maze.exits], 2),
            outcome=tr("a puzzle") if self.pieces else outcome or tr("no route"),
        )

    def without(self, keys: list[str]) -> "Document":
        """With a note that these keys of its file were left out."""
        if not keys:
            return self
        return replace(self, doubts=(*self.doubts, Doubt(left_out(keys))), native=False)

    def with_maze(self, maze: Maze) -> "Document":
        """A piece gives way to a wall or an end."""
        kept = {
            tile: symbol
            for tile, symbol in self.pieces.symbols.items()
            if maze.is_open(tile) and tile != maze.start and not maze.is_exit(tile)
        }
        if kept:
            check_puzzle_size(maze.rows, maze.cols)
        return replace(self, maze=maze, pieces=Pieces.of(kept))

    def plain_maze(self) -> Maze:
        """For whatever cannot honour pieces, and must not drop them."""
        if self.pieces:
            raise MazeError(
                tr(
                    "this is a puzzle, and its pieces would be lost here; "
                    "it can be played, edited, solved, and converted to the native format or a code"
                )
            )
        return self.maze


def is_same_puzzle(one: Document, other: Document) -> bool:
    return (one.maze, one.pieces) == (other.maze, other.pieces)
