"""The native format: a header with a version, then a grid of # . S and E. See docs/format.md."""

import re
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mousemaze.files.document import (
    MAX_EXITS,
    Document,
    Pieces,
    Replay,
    check_puzzle_size,
    gaps_fit,
    parse_seconds,
)
from mousemaze.files.keys import FIELD, STEPS, Fields, Key, as_seconds, matching, pair
from mousemaze.files.lines import Line, check_rectangle, half_width, split_lines, wrong_size
from mousemaze.maze import FLOOR, WALL, Maze, MazeError, Pos, tile_after, walk
from mousemaze.text.language import tr
from mousemaze.text.phrases import quoted
from mousemaze.text.width import printable

VERSION = 4

FIRST_LINE = re.compile(r"\s*mousemaze\s+(\d[\d.]{0,9})\s*", re.I)
SYMBOLS, PIECES = "#.SE~OD", "~OD"

_BARE_GRID = re.compile(r"\n*+(?:[#.SE~OD]++\n?)++\n*")
_NOT_OURS = re.compile("[^#.SE~ODseod]")
_PIECE = re.compile("[~OD]")
_AS_TILES = bytes.maketrans(SYMBOLS.encode(), bytes([WALL] + [FLOOR] * 6))
# Any other key belongs to the way to play that the `way` line names.
_OF_THE_MAZE = {
    "title": Key(printable, printable, is_prose=True),
    "size": Key(pair, lambda size: f"{size[0]}x{size[1]}"),
    "time-limit": Key(parse_seconds, as_seconds),
}
_OF_A_GHOST = {"ghost": STEPS, "ghost-times": Key(matching("[0-9,]*"), is_long=True)}
_KEYS = _OF_THE_MAZE | _OF_A_GHOST


class NativeFile(NamedTuple):
    """A rectangle of our own symbols, and the header above it if there is one."""

    rows: list[str]
    error: Callable[[str, Pos], MazeError]  # points at a tile's place in the file
    values: Mapping[str, Any] = {}
    saved: Fields = Fields()
    comments: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()  # keys that were left out

    def marked_maze(self) -> Maze | None:
        """None unless it marks one entrance and some exits."""
        tiles, width = "".join(self.rows), len(self.rows[0])
        if tiles.count("S") != 1 or not 0 < tiles.count("E") <= MAX_EXITS:
            return None
        exits = [divmod(found.start(), width) for found in re.finditer("E", tiles)]
        grid = [row.encode().translate(_AS_TILES) for row in self.rows]
        return Maze(grid, divmod(tiles.index("S"), width), exits)

    def _pieces(self, maze: Maze) -> Pieces:
        symbols: dict[Pos, str] = {}
        for row, text in enumerate(self.rows):
            for found in _PIECE.finditer(text):
                check_puzzle_size(maze.rows, maze.cols)
                tile, symbol = (row, found.start()), found[0]
                if symbol == "D" and "D" in symbols.values():
                    raise self.error(tr("a second puppy; a puzzle can have only one"), tile)
                if tile == maze.start or maze.is_exit(tile):
                    raise self.error(tr("an end cannot share its tile with a piece"), tile)
                if not maze.is_open(tile):
                    raise self.error(tr("a piece cannot be wall"), tile)
                symbols[tile] = symbol
        return Pieces.of(symbols)

    def document(self, maze: Maze, as_saved: bool = True) -> Document:
        """A saved round belongs only to the maze as it was saved."""
        pieces = self._pieces(maze)
        document = Document(
            maze,
            self.values.get("title", ""),
            self.values.get("time-limit"),
            self.saved if as_saved else Fields(),
            native=as_saved,
            ghost=None if pieces else _read_ghost(self, maze),
            comments=self.comments,
            pieces=pieces,
        )
        unused = [*self.unused, *([] if as_saved else self.saved.texts)]
        if self.values.get("ghost") and not document.ghost:
            unused.append("ghost")
        return document.without(unused)


def read_native(text: str) -> Document | None:
    """A file just as we write it, or a bare grid. None unless it marks both its ends."""
    lines = [line for line in split_lines(text) if line.text.strip()]
    for index, line in enumerate(lines):
        if FIRST_LINE.fullmatch(line.text):
            comments = tuple(above.text for above in lines[:index])
            file = file_in(lines[index:])._replace(comments=comments)
            is_of_an_earlier_form = file.saved and "way" not in file.saved.texts
            return None if is_of_an_earlier_form else _as_marked(file)
    return read_bare_grid(text)


def read_bare_grid(text: str) -> Document | None:
    lines = split_lines(text) if _BARE_GRID.fullmatch(text) else []
    is_rectangle = len({len(line.text) for line in lines}) == 1
    return _as_marked(grid_in(lines)) if is_rectangle else None


def _as_marked(file: NativeFile) -> Document | None:
    maze = file.marked_maze()
    return file.document(maze) if maze else None


def grid_in(lines: list[Line]) -> NativeFile:
    """Rows in which every symbol must be ours."""

    def error(cause: str, tile: Pos) -> MazeError:
        return lines[tile[0]].error(cause, lines[tile[0]].indent + tile[1])

    rows = [half_width(line.text).strip() for line in lines]
    for number, row in enumerate(rows):
        if found := _NOT_OURS.search(row):
            cause = tr(
                "{symbol} is no tile in this format, which has # for wall, . for floor, "
                "S and E for the ends, ~ for ice, O for a box and D for the puppy",
                symbol=tr("a space") if found[0] == " " else quoted(found[0]),
            )
            raise error(cause, (number, found.start()))
    check_rectangle(rows, error)
    return NativeFile([row.upper() for row in rows], error)


def file_in(lines: list[Line]) -> NativeFile:
    """`lines` are the header, from the line that names the format, and then the rows."""
    _check_version(lines[0])
    parts: dict[str, list[str]] = {}
    places, rest = {}, deque(lines[1:])
    while rest and (field := FIELD.fullmatch(rest[0].text)):
        parts.setdefault(field[1].lower(), []).append(field[2].strip())
        places[field[1].lower()] = rest.popleft()
    fields = Fields({key: "\n".join(each) for key, each in parts.items()}, places)
    values = fields.only(_KEYS.__contains__).read(_KEYS)
    if not rest:
        raise lines[-1].error(tr("the header is followed by no grid; is the file cut off?"))
    if ":" in rest[0].text:
        raise rest[0].error(tr("this line is neither a row nor of the form key: value"))
    grid = grid_in(list(rest))
    size = len(grid.rows), len(grid.rows[0])
    if sorted(values.get("size", size)) != sorted(size):
        raise wrong_size(places["size"], values["size"], size)
    return grid._replace(values=values, saved=fields.only(lambda key: key not in _KEYS))


def _check_version(line: Line) -> None:
    named = FIRST_LINE.match(half_width(line.text))
    if named and named[1] not in map(str, range(1, VERSION + 1)):
        cause = tr(
            "this is format version {found}, and this mousemaze reads up to "
            "version {known}; please upgrade it",
            found=named[1],
            known=VERSION,
        )
        raise line.error(cause, named.start(1))


def _read_ghost(file: NativeFile, maze: Maze) -> Replay | None:
    """None also for a run that no longer fits, because the walls were changed by hand."""
    steps, gaps = file.values.get("ghost", ""), file.values.get("ghost-times", "")
    fits = gaps_fit(steps, gaps) and maze.is_exit(tile_after(maze.start, steps))
    return Replay(steps, gaps) if fits and all(map(maze.is_open, walk(maze.start, steps))) else None


def write_native(document: Document) -> str:
    maze, ghost = document.maze, document.ghost
    values = {
        "title": document.title,
        "size": (maze.rows, maze.cols),
        "time-limit": document.time_limit,
        "ghost": ghost and ghost.steps,
        "ghost-times": ghost and ghost.gaps,
    }
    header = Fields.of(values, _OF_THE_MAZE), document.saved, Fields.of(values, _OF_A_GHOST)
    above = [*map(_as_comment, document.comments), f"mousemaze {_oldest_version_for(document)}"]
    above += [line for fields in header for line in fields.written()]
    return "\n".join([*above, "", written_grid(document), ""])


def _oldest_version_for(document: Document) -> int:
    """So that older releases open as much as they can."""
    if document.saved:
        return 4
    if document.pieces:
        return 3
    return 2 if document.ghost else 1


def written_grid(document: Document) -> str:
    grid = bytearray(str(document.maze).encode())
    for (row, col), symbol in document.pieces.symbols.items():
        grid[row * (document.maze.cols + 1) + col] = ord(symbol)
    return grid.decode()


def _as_comment(line: str) -> str:
    """It may be printed to a terminal, which must not obey it."""
    return "\t".join(map(printable, line.split("\t")))
