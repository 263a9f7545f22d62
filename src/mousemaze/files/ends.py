"""Stage 5: the entrance and the exits. Each comes from the first source that has it: options,
markers, coordinate lines, and last the shape of the border."""

from collections.abc import Sequence
from typing import NamedTuple

from mousemaze.files.markers import Markers
from mousemaze.files.numbers import Facts, Place
from mousemaze.files.symbols import Symbols
from mousemaze.maze import FLOOR, Maze, MazeError, Pos
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few, position

Rows = Sequence[bytes]


class Overrides(NamedTuple):
    """What the user says about a file, which beats what the file says."""

    start: Pos | None = None
    exits: tuple[Pos, ...] = ()
    walls: str = ""


class EndsUnknown(MazeError):
    """The walls were read but not the ends. `draft` has stand-ins, for an editor to move."""

    draft: Maze | None = None


def find_ends(
    grid: Rows, symbols: Symbols, markers: Markers, facts: Facts, given: Overrides, notes: list[str]
) -> Maze:
    start, exits = given.start, list(given.exits)
    for option, tile in [("--start", start), *(("--exit", tile) for tile in exits)]:
        if tile is not None and (problem := _problem(grid, tile)):
            cause = f"{option}: {problem}"
            raise symbols.error(cause, tile) if _is_inside(grid, tile) else MazeError(cause)
    if given.walls and not ((start or markers.starts) and (exits or markers.exits)):
        markers = Markers([], [])  # Half a pair is then just another kind of floor.
    if start is None and len(markers.starts) > 1:
        cause = tr("a second entrance; keep one, or choose with --start ROW,COLUMN")
        raise symbols.error(cause, markers.starts[1])
    start = start or next(iter(markers.starts), None)
    exits = exits or [tile for tile in markers.exits if tile != start] or markers.exits
    if start is None and facts.start:
        start = _coordinate(grid, facts.start, "--start")
        notes.append(_read_as_coordinates(facts.start))
    if not exits and facts.exits:
        exits = [_coordinate(grid, place, "--exit") for place in facts.exits]
        notes += map(_read_as_coordinates, facts.exits)
    if facts.unread and not (start and exits):
        cause = tr(
            "this line seems to give an end, in words that cannot be read; use --start and --exit"
        )
        raise facts.unread.error(cause, facts.unread.indent)
    # A file that marks one end meant to mark the other; guessing would hide the slip.
    if start is None and not markers.exits and (start := _guess_start(grid, exits)):
        notes.append(tr("No entrance is marked; guessed {tile}.", tile=position(start)))
    if start and not exits and not markers.starts and (exits := _guess_exits(grid, start)):
        shown = first_few([position(tile) for tile in exits], 4)
        notes.append(tr("No exit is marked; guessed {tiles}.", tiles=shown))
    if start is None or not exits:
        raise _ends_unknown(grid, symbols, start, exits)
    return Maze(grid, start, exits)


def guessed_ends(grid: Rows) -> tuple[Pos | None, list[Pos]]:
    """The ends that a grid with no markers is given."""
    start = _guess_start(grid, [])
    return start, _guess_exits(grid, start) if start else []


def _is_inside(grid: Rows, tile: Pos) -> bool:
    return 0 <= tile[0] < len(grid) and 0 <= tile[1] < len(grid[0])


def _problem(grid: Rows, tile: Pos) -> str | None:
    if not _is_inside(grid, tile):
        size = f"{len(grid)}x{len(grid[0])}"
        return tr(
            "{tile} is outside the {size} grid (count from 0)", tile=position(tile), size=size
        )
    if grid[tile[0]][tile[1]]:
        return tr("{tile} is on a wall", tile=position(tile))
    return None


def _coordinate(grid: Rows, place: Place, option: str) -> Pos:
    if problem := _problem(grid, place.tile):
        cause = tr(
            "{problem}; correct it, or use {option} ROW,COLUMN", problem=problem, option=option
        )
        raise place.line.error(cause, place.line.indent)
    return place.tile


def _read_as_coordinates(place: Place) -> str:
    return tr(
        "Line {n} was read as the end {tile}: row, then column, from 0.",
        n=place.line.number,
        tile=position(place.tile),
    )


def _open(grid: Rows, tiles: list[Pos]) -> list[Pos]:
    return [(r, c) for r, c in dict.fromkeys(tiles) if _is_inside(grid, (r, c)) and not grid[r][c]]


def _gaps(grid: Rows) -> tuple[list[Pos], list[Pos], list[Pos], list[Pos]]:
    """The openings in the left, top, bottom and right borders."""
    rows, cols = len(grid), len(grid[0])
    return (
        _open(grid, [(row, 0) for row in range(rows)]),
        _open(grid, [(0, col) for col in range(cols)]),
        _open(grid, [(rows - 1, col) for col in range(cols)]),
        _open(grid, [(row, cols - 1) for row in range(rows)]),
    )


def _corners(grid: Rows, inset: int) -> list[Pos]:
    """The top-left and bottom-right tiles, `inset` from the edge, if both are open."""
    corners = _open(grid, [(inset, inset), (len(grid) - 1 - inset, len(grid[0]) - 1 - inset)])
    return corners if len(corners) == 2 else []


def _guess_start(grid: Rows, exits: list[Pos]) -> Pos | None:
    left, top, bottom, right = _gaps(grid)
    closed = not (left or top or bottom or right)
    choices = _corners(grid, 1 if closed else 0)[:1] + left + top
    return next((tile for tile in choices if tile not in exits), None)


def _guess_exits(grid: Rows, start: Pos) -> list[Pos]:
    left, top, bottom, right = _gaps(grid)
    closed = not (left or top or bottom or right)
    for choices in (_corners(grid, 1 if closed else 0)[1:], bottom, left + top + right):
        if exits := sorted(set(choices) - {start}):
            return exits
    return []


def _ends_unknown(grid: Rows, symbols: Symbols, start: Pos | None, exits: list[Pos]) -> MazeError:
    if start is None and not exits:
        cause = tr("no entrance or exit was found; give --start ROW,COLUMN and --exit ROW,COLUMN")
    elif start is None:
        cause = tr("no entrance was found; mark it with S, or give --start ROW,COLUMN")
    else:
        cause = tr("no exit was found; mark it with E, or give --exit ROW,COLUMN")
    place = symbols.error(cause, (0, 0))
    error = EndsUnknown(cause, place.line, place.column)
    floor = [(r, find(FLOOR)) for r, row in enumerate(grid) for find in (row.find, row.rfind)]
    spare = [tile for tile in _open(grid, floor) if tile != start and tile not in exits]
    if len(spare) >= (start is None) + (not exits):
        error.draft = Maze(grid, start or spare[0], exits or spare[-1:])
    return error
