"""The native format: a header with a version, then a grid of # . S and E. See docs/format.md."""

import re
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from mousemaze.files.document import (
    DIFFICULTY_NAMES,
    LIVES,
    MAX_EXITS,
    MAX_LEVEL,
    MAX_SECONDS,
    Document,
    Pieces,
    Progress,
    Replay,
    Stage,
    check_puzzle_size,
    gaps_fit,
    parse_seconds,
)
from mousemaze.files.lines import Line, check_rectangle, half_width, split_lines, wrong_size
from mousemaze.maze import FLOOR, MAX_SIDE, WALL, Maze, MazeError, Pos, tile_after, walk
from mousemaze.text.language import tr
from mousemaze.text.phrases import position
from mousemaze.text.width import printable

VERSION = 3

_FIRST_LINE = re.compile(r"\s*mousemaze\s+(\d[\d.]{0,9})\s*", re.I)
_FIELD = re.compile(r"\s*([A-Za-z-]+)\s*[:：](.*)")
_BARE_GRID = re.compile(r"\n*+(?:[#.SE]++\n?)++\n*")
_AS_TILES = bytes.maketrans(b"#.SE", bytes([WALL, FLOOR, FLOOR, FLOOR]))
_PIECE = re.compile("[~ODod]")
_LONG_LINE = 100
# A longer trail would crowd the limits on a file's lines, and nobody walks that far by hand.
_MAX_TRAIL, _MAX_GHOST = 500_000, 100_000
_MAX_STAGE_TILES = 5000  # The cat's searches are made for mazes that fit a window.


def _pair(text: str) -> Pos:
    first, second = re.split("[,x]", text)
    return _whole(first), _whole(second)


def _whole(text: str) -> int:
    if not 0 <= int(text) < 10**12:
        raise ValueError
    return int(text)


def _seconds(text: str) -> float:
    if not 0 <= float(text) <= MAX_SECONDS:
        raise ValueError
    return float(text)


def _generated(text: str) -> tuple[int, str, float]:
    seed, algorithm, loops = text.split()
    return int(seed), algorithm, float(loops)


def _chase(text: str) -> tuple[int, int, int]:
    seed, stage, eaten = map(int, text.split())
    if not (abs(seed) <= 2**64 and 1 <= stage <= 10**6 and 0 <= eaten <= 10**6):
        raise ValueError
    return seed, stage, eaten


def _matching(pattern: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError
        return text

    return read


_READERS: dict[str, Callable[[str], object]] = {
    "title": printable,
    "size": _pair,
    "time-limit": parse_seconds,
    "mouse": _pair,
    "moves": _whole,
    "time-left": _seconds,
    "time-used": _seconds,
    "difficulty": _matching("|".join(DIFFICULTY_NAMES)),
    "helped": _matching("yes|no"),
    "level": _matching(r"[1-9]\d{0,5}"),
    "generated": _generated,
    "trail": _matching("[rdlu]*"),
    "played": _matching("[rdlu.]*"),
    "ghost": _matching("[rdlu]*"),
    "ghost-times": _matching("[0-9,]*"),
    "chase": _chase,
    "lives": _matching("[123]"),
    "cat": _pair,
    "crumbs": lambda text: tuple(map(_pair, text.split())),
}
_SINCE_VERSION = dict.fromkeys(("ghost", "ghost-times", "chase", "cat", "crumbs"), 2) | {"lives": 3}
_LONG_KEYS = ("trail", "played", "ghost", "ghost-times")  # Their values take several lines.
_ROUND_KEYS = ("mouse", "moves", "time-left")


class NativeFile(NamedTuple):
    """A header that has been checked, and the rectangle of text below it."""

    version: int
    values: dict[str, Any]
    lines: dict[str, Line]  # where each key stands
    comments: tuple[str, ...]
    grid: list[Line]

    @property
    def rows(self) -> list[str]:
        """With floor in the place of any pieces."""
        return [_PIECE.sub(".", row) if self.version >= 3 else row for row in self._written()]

    def _written(self) -> list[str]:
        return [half_width(line.text).strip() for line in self.grid]

    def _pieces(self, maze: Maze) -> Pieces:
        symbols: dict[Pos, str] = {}
        for row, text in enumerate(self._written() if self.version >= 3 else ()):
            for found in _PIECE.finditer(text):
                check_puzzle_size(maze.rows, maze.cols)
                tile, symbol = (row, found.start()), found[0].upper()
                if symbol == "D" and "D" in symbols.values():
                    raise self.error(tr("a second puppy; a puzzle can have only one"), tile)
                if tile == maze.start or maze.is_exit(tile):
                    raise self.error(tr("an end cannot share its tile with a piece"), tile)
                symbols[tile] = symbol
        return Pieces.of(symbols)

    def error(self, cause: str, tile: Pos) -> MazeError:
        line = self.grid[tile[0]]
        return line.error(cause, line.indent + tile[1])

    def document(self, maze: Maze, as_saved: bool = True) -> Document:
        """A saved round belongs only to the maze as it was saved."""
        pieces = self._pieces(maze)
        read_progress = _read_moves if pieces else _read_progress
        return Document(
            maze,
            self.values.get("title", "")[:200],
            self.values.get("time-limit"),
            read_progress(self, maze) if as_saved else None,
            native=as_saved,
            ghost=None if pieces else _read_ghost(self, maze),
            comments=self.comments,
            pieces=pieces,
        )


def read_native(text: str) -> Document | None:
    """None unless it is our format, with a grid in our own symbols that marks both ends."""
    if _BARE_GRID.fullmatch(text):
        maze = _maze_in([line.text for line in split_lines(text)])
        return Document(maze) if maze else None
    file = find_native(text)
    maze = _maze_in(file.rows) if file else None
    return file.document(maze) if file and maze else None


def _maze_in(rows: list[str]) -> Maze | None:
    tiles, width = "".join(rows), len(rows[0])
    is_rectangle = all(len(row) == width for row in rows) and max(len(rows), width) <= MAX_SIDE
    has_ends = tiles.count("S") == 1 and 0 < tiles.count("E") <= MAX_EXITS
    if not (is_rectangle and has_ends and _BARE_GRID.fullmatch(tiles)):
        return None
    exits = [divmod(found.start(), width) for found in re.finditer("E", tiles)]
    grid = [row.encode().translate(_AS_TILES) for row in rows]
    return Maze(grid, divmod(tiles.index("S"), width), exits)


def find_native(text: str) -> NativeFile | None:
    """None if no line near the top names the format."""
    if "mousemaze" not in text[:4096].lower():
        return None
    lines = [line for line in split_lines(text) if line.text.strip()]
    for index, line in enumerate(lines[:10]):
        if named := _FIRST_LINE.fullmatch(half_width(line.text)):
            if named[1] not in map(str, range(1, VERSION + 1)):
                cause = tr(
                    "this is format version {found}, and this mousemaze reads up to "
                    "version {known}; please upgrade it",
                    found=named[1],
                    known=VERSION,
                )
                raise line.error(cause, named.start(1))
            return _split(
                int(named[1]), lines[index:], tuple(above.text for above in lines[:index])
            )
    return None


def _split(version: int, lines: list[Line], comments: tuple[str, ...]) -> NativeFile:
    parts: dict[str, list[Any]] = {}
    places, rest = {}, deque(lines[1:])
    while rest and (field := _FIELD.fullmatch(rest[0].text)):
        key, line = field[1].lower(), rest.popleft()
        if key not in _READERS or (key in parts and key not in _LONG_KEYS):
            cause = tr("the header key '{key}' is unknown or repeated", key=key[:20])
            raise line.error(cause, line.indent)
        parts.setdefault(key, []).append(_value(key, line, field))
        places[key] = line
    if not rest:
        raise lines[-1].error(tr("the header is followed by no grid; is the file cut off?"))
    if ":" in rest[0].text:
        raise rest[0].error(tr("this line is neither a row nor of the form key: value"))
    values: dict[str, Any]
    values = {key: "".join(each) if key in _LONG_KEYS else each[0] for key, each in parts.items()}
    file = NativeFile(version, values, places, comments, list(rest))
    check_rectangle(rows := file.rows, file.error)
    size = len(rows), len(rows[0])
    if sorted(values.get("size", size)) != sorted(size):
        raise wrong_size(places["size"], values["size"], size)
    return file


def _value(key: str, line: Line, field: re.Match[str]) -> object:
    text = field[2].strip()
    try:
        return _READERS[key](text if key == "title" else half_width(text))
    except ValueError:
        cause = tr("'{value}' is no value for {key}", value=printable(text[:20]), key=key)
        raise line.error(cause, line.text.index(text, field.start(2))) from None


def _read_progress(file: NativeFile, maze: Maze) -> Progress | None:
    values, lines = file.values, file.lines
    given = [key for key in _ROUND_KEYS if key in values]
    if not given:
        return None
    if len(given) < len(_ROUND_KEYS):
        raise lines[given[0]].error(tr("a saved round needs mouse, moves and time-left"))
    mouse, trail = values["mouse"], values.get("trail", "")
    if not maze.is_open(mouse) or maze.is_exit(mouse):
        cause = tr("the mouse at {tile} is not on plain floor", tile=position(mouse))
        raise lines["mouse"].error(cause)
    # A trail is only decoration, so one that a change by hand has outdated is let go.
    fits = len(trail) == values["moves"] and tile_after(maze.start, trail) == mouse
    return Progress(
        mouse,
        values["moves"],
        values["time-left"],
        values.get("time-used", 0.0),
        trail if fits else "",
        values.get("difficulty", "normal"),
        values.get("helped") == "yes",
        min(MAX_LEVEL, int(values["level"])) if "level" in values else None,
        values.get("generated"),
        _read_stage(file, maze),
    )


def _read_moves(file: NativeFile, maze: Maze) -> Progress | None:
    played, helped = file.values.get("played", ""), file.values.get("helped") == "yes"
    return Progress(maze.start, len(played), 0, trail=played, helped=helped) if played else None


def _read_stage(file: NativeFile, maze: Maze) -> Stage | None:
    values, lines = file.values, file.lines
    if "chase" not in values:
        return None
    if maze.rows * maze.cols > _MAX_STAGE_TILES:
        raise lines["chase"].error(tr("this maze is too large for a chase"))
    cat, crumbs = values.get("cat"), values.get("crumbs", ())
    for key, tile in [("cat", cat), *(("crumbs", crumb) for crumb in crumbs)]:
        if tile and not maze.is_open(tile):
            raise lines[key].error(tr("{tile} is on a wall", tile=position(tile)))
    seed, number, eaten = values["chase"]
    return Stage(seed, number, eaten, cat, crumbs, int(values.get("lives", LIVES)))


def _read_ghost(file: NativeFile, maze: Maze) -> Replay | None:
    """None also for a run that no longer fits, because the walls were changed by hand."""
    steps, gaps = file.values.get("ghost", ""), file.values.get("ghost-times", "")
    fits = gaps_fit(steps, gaps) and maze.is_exit(tile_after(maze.start, steps))
    return Replay(steps, gaps) if fits and all(map(maze.is_open, walk(maze.start, steps))) else None


def write_native(document: Document) -> str:
    maze, progress = document.maze, document.progress
    fields: list[tuple[str, object]] = [
        ("title", printable(document.title) or None),
        ("size", f"{maze.rows}x{maze.cols}"),
        ("time-limit", document.time_limit and _number(document.time_limit)),
    ]
    if progress and document.pieces:
        fields += [
            ("helped", "yes" if progress.helped else None),
            *_long_field("played", progress.trail),
        ]
    elif progress:
        trail = progress.trail if len(progress.trail) <= _MAX_TRAIL else ""
        fields += [
            ("mouse", _tile(progress.mouse)),
            ("moves", progress.moves),
            ("time-left", _number(progress.time_left)),
            ("time-used", _number(progress.time_used)),
            ("difficulty", progress.difficulty),
            ("helped", "yes" if progress.helped else None),
            ("level", progress.level),
            ("generated", progress.generated and " ".join(map(str, progress.generated))),
            *_stage_fields(progress.stage),
            *_long_field("trail", trail),
        ]
    if document.ghost and len(document.ghost.steps) <= _MAX_GHOST:
        fields += _long_field("ghost", document.ghost.steps)
        fields += _long_field("ghost-times", document.ghost.gaps)
    fields = [(key, value) for key, value in fields if value is not None]
    # The oldest version that can hold it, so that older releases open as much as they can.
    version = 3 if document.pieces else max(_SINCE_VERSION.get(key, 1) for key, _ in fields)
    header = [f"{key}: {value}" for key, value in fields]
    above = [*map(_as_comment, document.comments), f"mousemaze {version}", *header]
    return "\n".join([*above, "", written_grid(document), ""])


def written_grid(document: Document) -> str:
    grid = bytearray(str(document.maze).encode())
    for (row, col), symbol in document.pieces.symbols.items():
        grid[row * (document.maze.cols + 1) + col] = ord(symbol)
    return grid.decode()


def _as_comment(line: str) -> str:
    """It may be printed to a terminal, which must not obey it."""
    return "\t".join(map(printable, line.split("\t")))


def _stage_fields(stage: Stage | None) -> list[tuple[str, object]]:
    if stage is None:
        return []
    return [
        ("chase", f"{stage.seed} {stage.number} {stage.eaten}"),
        ("lives", stage.lives if stage.lives < LIVES else None),
        ("cat", stage.cat and _tile(stage.cat)),
        ("crumbs", " ".join(map(_tile, stage.crumbs)) or None),
    ]


def _long_field(key: str, text: str) -> list[tuple[str, object]]:
    return [(key, text[at : at + _LONG_LINE]) for at in range(0, len(text), _LONG_LINE)]


def _tile(tile: Pos) -> str:
    return f"{tile[0]},{tile[1]}"


def _number(seconds: float) -> str:
    return repr(round(seconds, 3) or seconds).removesuffix(".0")
