"""The entrance and the exits. Each comes from the first source that has it: options, markers,
coordinates, a drawn route, the family's custom, and last the shape of the border."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mousemaze.files.document import EndsUnknown, Overrides
from mousemaze.maze import FLOOR, Maze, MazeError, Pos
from mousemaze.reader.markers import Markers, drawn_route, marked_tiles
from mousemaze.reader.numbers import Place
from mousemaze.reader.symbols import Symbols
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import first_few, position

Rows = Sequence[bytes]

# The ways to take a file's coordinates. The first under which they all fit is used.
_COUNTINGS: dict[str, Callable[[int, int], Pos]] = {
    later("row, then column, from 0"): lambda a, b: (a, b),
    later("row, then column, from 1"): lambda a, b: (a - 1, b - 1),
    later("column, then row, from 0"): lambda a, b: (b, a),
}
# Points against a reading of the walls under which the ends are harder to come by.
_OTHER_COUNTING, _ONE_OF_MANY_GAPS, _HINTS_DO_NOT_FIT = 1.0, 2.5, 4.0


@dataclass(frozen=True)
class Ends:
    maze: Maze
    notes: list[str]
    doubt: float


def find_ends(grid: Rows, symbols: Symbols, walls: str, markers: Markers, given: Overrides) -> Ends:
    start, exits, base = given.start, list(given.exits), given.base
    for option, tile in [("--start", start), *(("--exit", tile) for tile in exits)]:
        if tile is not None and (problem := _problem(grid, tile, base)):
            cause = f"{option}: {problem}"
            raise symbols.error(cause, tile) if _is_inside(grid, tile) else MazeError(cause)
    starts, goals = marked_tiles(symbols, markers)
    if given.walls and markers.is_usual and not ((start or starts) and (exits or goals)):
        starts, goals = [], []  # Half a pair is then just another kind of floor.
    # One marked end leaves the other to a gap in the border. In our own symbols it is a slip.
    may_guess = not (starts or goals) or (
        any(_gaps(grid)) and not set(symbols.counts) <= set("#.SE")
    )
    if start is None and len(starts) > 1:
        cause = tr("a second entrance; keep one, or choose with --start ROW,COLUMN")
        raise symbols.error(cause, starts[1])
    start = start or next(iter(starts), None)
    exits = exits or [tile for tile in goals if tile != start] or goals
    notes: list[str] = []
    facts = symbols.facts
    places = [("--start", facts.start)] if start is None and facts.start else []
    places += [("--exit", place) for place in facts.exits if not exits]
    try:
        tiles, doubt = _coordinates(grid, places, notes, base)
    except MazeError as misfit:
        if not facts.are_hints:
            raise
        notes.append(
            tr(
                "The end that line {n} names does not fit the maze, and was passed over.",
                n=misfit.line,
            )
        )
        tiles, doubt = [], _HINTS_DO_NOT_FIT
    start = start or (tiles.pop(0) if facts.start and tiles else None)
    exits = exits or tiles
    if facts.unread and not (start and exits):
        cause = tr(
            "this line seems to give an end, in words that cannot be read; use --start and --exit"
        )
        raise facts.unread.error(cause, facts.unread.indent)
    if may_guess and not (start and exits):
        floor = [symbol for symbol in symbols.counts if symbol not in walls]
        usual = symbols.usual_ends or _ends_of_route(grid, drawn_route(symbols, floor))
        if start is None and (start := usual[0] if usual else _guess_start(grid, exits)):
            notes.append(tr("No entrance is marked; guessed {tile}.", tile=position(start, base)))
        if start and not exits and (exits := usual[1] if usual else _guess_exits(grid, start)):
            shown = first_few([position(tile, base) for tile in exits], 4)
            notes.append(tr("No exit is marked; guessed {tiles}.", tiles=shown))
        gaps = {tile for side in _gaps(grid) for tile in side}
        doubt += _ONE_OF_MANY_GAPS * (len(gaps) > 2 and not usual and not _corners(grid, 0))
    if start is None or not exits:
        raise _ends_unknown(grid, symbols, start, exits)
    if start in exits:
        raise MazeError(tr("{tile} is both the entrance and an exit", tile=position(start, base)))
    return Ends(Maze(grid, start, exits), notes, doubt)


def _coordinates(
    grid: Rows, places: list[tuple[str, Place]], notes: list[str], base: int
) -> tuple[list[Pos], float]:
    countings = list(_COUNTINGS.items())[: 1 if any(p.is_exact for _, p in places) else None]
    for number, (how, count) in enumerate(countings):
        tiles = [count(*place.tile) for _, place in places]
        if not any(_problem(grid, tile, base) for tile in tiles):
            notes += [
                tr(
                    "Line {n} was read as the end {tile}: {how}.",
                    n=place.line.number,
                    tile=position(tile, base),
                    how=tr(how),
                )
                for (_, place), tile in zip(places, tiles, strict=True)
                if not place.is_exact
            ]
            return tiles, _OTHER_COUNTING * bool(number)
    option, place = next(entry for entry in places if _problem(grid, entry[1].tile, base))
    problem = _problem(grid, place.tile, base)
    cause = tr("{problem}; correct it, or use {option} ROW,COLUMN", problem=problem, option=option)
    raise place.line.error(cause, place.line.indent)


def _ends_of_route(grid: Rows, tips: tuple[Pos, Pos] | None) -> tuple[Pos, list[Pos]] | None:
    """A drawn route does not show its direction, so the border has a say in that."""
    if tips is None:
        return None
    start, goal = tips[:: -1 if _guess_start(grid, []) == tips[1] else 1]
    return start, [goal]


def _is_inside(grid: Rows, tile: Pos) -> bool:
    return 0 <= tile[0] < len(grid) and 0 <= tile[1] < len(grid[0])


def _problem(grid: Rows, tile: Pos, base: int) -> str | None:
    if not _is_inside(grid, tile):
        size = f"{len(grid)}x{len(grid[0])}"
        return tr(
            "{tile} is outside the {size} grid (count from {n})",
            tile=position(tile, base),
            size=size,
            n=base,
        )
    if grid[tile[0]][tile[1]]:
        return tr("{tile} is on a wall", tile=position(tile, base))
    return None


def _open(grid: Rows, tiles: list[Pos]) -> list[Pos]:
    return [(r, c) for r, c in dict.fromkeys(tiles) if _is_inside(grid, (r, c)) and not grid[r][c]]


def _gaps(grid: Rows) -> tuple[list[Pos], list[Pos], list[Pos], list[Pos]]:
    """The openings in the left, top, bottom and right borders."""
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    return (
        [(row, 0) for row, tiles in enumerate(grid) if not tiles[0]],
        [(0, col) for col, wall in enumerate(grid[0]) if not wall],
        [(bottom, col) for col, wall in enumerate(grid[-1]) if not wall],
        [(row, right) for row, tiles in enumerate(grid) if not tiles[-1]],
    )


def _corners(grid: Rows, inset: int) -> list[Pos]:
    """The top-left and bottom-right tiles, `inset` from the edge, if both are open."""
    corners = _open(grid, [(inset, inset), (len(grid) - 1 - inset, len(grid[0]) - 1 - inset)])
    return corners if len(corners) == 2 else []


def _guess_start(grid: Rows, exits: list[Pos]) -> Pos | None:
    left, top, bottom, right = _gaps(grid)
    closed = not (left or top or bottom or right)
    choices = _corners(grid, 1 if closed else 0)[:1] + left + top
    choices += (bottom + right) * bool(exits)  # Beside a marked exit, any gap will do.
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
