"""The native format: a header with a version, then a grid of # . S and E. See docs/format.md."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from mousemaze.files.document import (
    DIFFICULTY_NAMES,
    MAX_SECONDS,
    Document,
    Progress,
    Replay,
    Stage,
    gaps_fit,
    parse_seconds,
)
from mousemaze.files.lines import Line, half_width
from mousemaze.maze import Maze, Pos, tile_after, walk
from mousemaze.reader.numbers import Facts, Numbers, check_size
from mousemaze.reader.symbols import Symbols, rectangle
from mousemaze.text.language import tr
from mousemaze.text.phrases import position
from mousemaze.text.width import printable

VERSION = 2

_FIRST_LINE = re.compile(r"\s*mousemaze\s+(\d[\d.]{0,9})\s*", re.I)
_FIELD = re.compile(r"\s*([A-Za-z-]+)\s*[:：](.*)")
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
    "ghost": _matching("[rdlu]*"),
    "ghost-times": _matching("[0-9,]*"),
    "chase": _chase,
    "cat": _pair,
    "crumbs": lambda text: tuple(map(_pair, text.split())),
}
_KEYS_OF_VERSION_2 = {"ghost", "ghost-times", "chase", "cat", "crumbs"}
_LONG_KEYS = ("trail", "ghost", "ghost-times")  # Their values go on over several lines.
_ROUND_KEYS = ("mouse", "moves", "time-left")


class Header(NamedTuple):
    values: dict[str, Any]
    lines: dict[str, Line]
    comments: tuple[str, ...]


def find_native(lines: list[Line]) -> tuple[Header, Symbols] | None:
    """The header and grid of a file that names the format, or None."""
    lines = [line for line in lines if line.text.strip()]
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
            return _split(lines[index:], tuple(above.text for above in lines[:index]))
    return None


def _split(lines: list[Line], comments: tuple[str, ...]) -> tuple[Header, Symbols]:
    header = Header({}, {}, comments)
    for index, line in enumerate(lines[1:], 1):
        field = _FIELD.fullmatch(line.text)
        if not field:
            return header, _grid(lines[index:], header)
        _add_field(header, line, field)
    raise lines[-1].error(tr("the header is followed by no grid; is the file cut off?"))


def _add_field(header: Header, line: Line, field: re.Match[str]) -> None:
    key, text = field[1].lower(), field[2].strip()
    if key not in _READERS or (key in header.values and key not in _LONG_KEYS):
        cause = tr("the header key '{key}' is unknown or repeated", key=key[:20])
        raise line.error(cause, line.indent)
    try:
        value = _READERS[key](text if key == "title" else half_width(text))
    except ValueError:
        cause = tr("'{value}' is no value for {key}", value=printable(text[:20]), key=key)
        raise line.error(cause, line.text.index(text, field.start(2))) from None
    header.values[key] = header.values.get(key, "") + value if key in _LONG_KEYS else value
    header.lines[key] = line


def _grid(lines: list[Line], header: Header) -> Symbols:
    rows = [half_width(line.text).strip() for line in lines]
    symbols = rectangle(Symbols(rows, lines, lambda line, col: line.indent + col, "#"))
    if "size" in header.values:
        size = Numbers(header.lines["size"], header.values["size"], "size")
        check_size(Facts(size), [(len(rows), len(rows[0]))])
    return symbols


def read_progress(header: Header, maze: Maze) -> Progress | None:
    values, lines, _ = header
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
        int(values["level"]) if "level" in values else None,
        values.get("generated"),
        _read_stage(header, maze),
    )


def _read_stage(header: Header, maze: Maze) -> Stage | None:
    values, lines, _ = header
    if "chase" not in values:
        return None
    if maze.rows * maze.cols > _MAX_STAGE_TILES:
        raise lines["chase"].error(tr("this maze is too large for a chase"))
    cat, crumbs = values.get("cat"), values.get("crumbs", ())
    for key, tile in [("cat", cat), *(("crumbs", crumb) for crumb in crumbs)]:
        if tile and not maze.is_open(tile):
            raise lines[key].error(tr("{tile} is on a wall", tile=position(tile)))
    seed, number, eaten = values["chase"]
    return Stage(seed, number, eaten, cat, crumbs)


def read_ghost(header: Header, maze: Maze) -> Replay | None:
    """None also for a run that no longer fits, because the walls were changed by hand."""
    steps, gaps = header.values.get("ghost", ""), header.values.get("ghost-times", "")
    fits = gaps_fit(steps, gaps) and maze.is_exit(tile_after(maze.start, steps))
    return Replay(steps, gaps) if fits and all(map(maze.is_open, walk(maze.start, steps))) else None


def write_native(document: Document) -> str:
    maze, progress = document.maze, document.progress
    fields: list[tuple[str, object]] = [
        ("title", printable(document.title) or None),
        ("size", f"{maze.rows}x{maze.cols}"),
        ("time-limit", document.time_limit and _number(document.time_limit)),
    ]
    if progress:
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
    version = 2 if any(key in _KEYS_OF_VERSION_2 for key, _ in fields) else 1
    header = [f"{key}: {value}" for key, value in fields]
    above = [*document.comments, f"mousemaze {version}", *header]
    return "\n".join([*above, "", str(maze), ""])


def _stage_fields(stage: Stage | None) -> list[tuple[str, object]]:
    if stage is None:
        return []
    return [
        ("chase", f"{stage.seed} {stage.number} {stage.eaten}"),
        ("cat", stage.cat and _tile(stage.cat)),
        ("crumbs", " ".join(map(_tile, stage.crumbs)) or None),
    ]


def _long_field(key: str, text: str) -> list[tuple[str, object]]:
    return [(key, text[at : at + _LONG_LINE]) for at in range(0, len(text), _LONG_LINE)]


def _tile(tile: Pos) -> str:
    return f"{tile[0]},{tile[1]}"


def _number(seconds: float) -> str:
    return repr(round(seconds, 3) or seconds).removesuffix(".0")
