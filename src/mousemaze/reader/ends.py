"""The entrance and the exits. Each comes from the first of `_SOURCES` or `_GUESSES` to have it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import dist
from typing import NamedTuple

from mousemaze.files.document import Document
from mousemaze.files.doubts import Doubt, Overrides
from mousemaze.maze import FLOOR, Maze, MazeError, Pos
from mousemaze.reader import evidence
from mousemaze.reader.markers import Markers, drawn_route, marked_tiles
from mousemaze.reader.numbers import Place
from mousemaze.reader.symbols import Symbols
from mousemaze.reader.unclear import Unclear
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import first_few, position

Rows = Sequence[bytes]

_MOST_RIVAL_EXITS = 2

# The ways to take a file's coordinates. The first under which they all fit is used.
_COUNTINGS: dict[str, Callable[[int, int], Pos]] = {
    later("row, then column, from 0"): lambda a, b: (a, b),
    later("row, then column, from 1"): lambda a, b: (a - 1, b - 1),
    later("column, then row, from 0"): lambda a, b: (b, a),
}


class Ends(NamedTuple):
    maze: Maze
    doubts: list[Doubt]
    penalty: float  # points against walls under which the ends are harder to come by
    has_misfit: bool  # An end that the code names was passed over.


class EndsUnknown(Unclear):
    """Nothing at all says where an end is."""


@dataclass
class _Search:
    """The clues, and what the sources have made of them so far."""

    grid: Rows
    symbols: Symbols
    walls: str
    markers: Markers
    given: Overrides
    start: Pos | None = None
    exits: list[Pos] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    penalty: float = 0
    has_misfit: bool = False
    may_guess: bool = True

    def shown(self, tile: Pos) -> str:
        return position(tile, self.given.base)

    def problem(self, tile: Pos) -> str | None:
        if not _is_inside(self.grid, tile):
            size, base = f"{len(self.grid)}x{len(self.grid[0])}", self.given.base
            return tr(
                "{tile} is outside the {size} grid (count from {n})",
                tile=self.shown(tile),
                size=size,
                n=base,
            )
        return (
            tr("{tile} is on a wall", tile=self.shown(tile))
            if self.grid[tile[0]][tile[1]]
            else None
        )

    def guess(
        self, start: Pos | None, exits: list[Pos], is_customary: bool, rivals: Sequence[Pos] = ()
    ) -> None:
        """Take whichever of the two is still missing. Each of `rivals` could be the only exit."""
        if self.start is None and start and start not in self.exits:
            self.start = start
            text = tr("No entrance is marked; guessed {tile}.", tile=self.shown(start))
            self.doubts.append(doubt_about(text, "--start", is_real=not is_customary))
        if self.start and not self.exits and (exits := sorted(set(exits) - {self.start})):
            self.exits = exits
            tiles = first_few(list(map(self.shown, exits)), 4)
            text = tr("No exit is marked; guessed {tiles}.", tiles=tiles)
            others = [replace(self.given, start=self.start, exits=(tile,)) for tile in rivals]
            doubt = doubt_about(text, "--exit", is_real=not is_customary)
            self.doubts.append(doubt if is_customary else doubt._replace(others=tuple(others)))

    def draft(self) -> Document | None:
        """With the missing ends guessed, or else on any floor, for a person to move."""
        _from_corners(self)
        _from_gaps(self)
        floor = [
            (r, find(FLOOR)) for r, row in enumerate(self.grid) for find in (row.find, row.rfind)
        ]
        spare = [t for t in _open(self.grid, floor) if t != self.start and t not in self.exits]
        if len(spare) < [self.start is None, not self.exits].count(True):
            return None
        maze = Maze(self.grid, self.start or spare[0], self.exits or spare[-1:])
        return Document(maze, native=False)


def doubt_about(text: str, *options: str, is_real: bool = True) -> Doubt:
    advice = tr(
        "If that is wrong, use {option}.", option=" ".join(f"{each} R,C" for each in options)
    )
    return Doubt(text, advice, is_real=is_real, is_about_ends=True)


def _from_options(search: _Search) -> None:
    search.start, search.exits = search.given.start, list(search.given.exits)
    for option, tile in [("--start", search.start), *(("--exit", tile) for tile in search.exits)]:
        if tile is not None and (problem := search.problem(tile)):
            cause, is_inside = f"{option}: {problem}", _is_inside(search.grid, tile)
            raise search.symbols.error(cause, tile) if is_inside else MazeError(cause)


def _from_markers(search: _Search) -> None:
    symbols, given = search.symbols, search.given
    starts, goals = marked_tiles(symbols, search.markers)
    has_both = (search.start or starts) and (search.exits or goals)
    if given.walls and search.markers.is_usual and not has_both:
        return  # Half a pair is then just another kind of floor.
    if starts or goals:
        # One marked end leaves the other to a gap in the border. In our own symbols it is a slip.
        search.may_guess = any(_gaps(search.grid)) and not set(symbols.counts) <= set("#.SE")
    if search.start is None and len(starts) > 1:
        problem = symbols.error(tr("a second entrance"), starts[1])
        others = tuple(replace(given, start=tile) for tile in starts)
        raise Unclear(problem, tr("keep one, or choose with --start ROW,COLUMN"), others)
    search.start = search.start or next(iter(starts), None)
    stated = search.start or (symbols.facts.start and symbols.facts.start.tile)
    search.exits = search.exits or [tile for tile in goals if tile != stated]  # E may be "entry".


def _from_coordinates(search: _Search) -> None:
    facts = search.symbols.facts
    places = [("--start", facts.start)] if search.start is None and facts.start else []
    places += [("--exit", place) for place in facts.exits if not search.exits]
    is_exact = any(place.is_exact for _, place in places)
    fitting = {}
    for how, count in list(_COUNTINGS.items())[: 1 if is_exact else None]:
        tiles = [count(*place.tile) for _, place in places]
        if not any(map(search.problem, tiles)):
            fitting[how] = tiles
    if fitting:
        _take(search, places, fitting)
        return
    option, place = next(entry for entry in places if search.problem(entry[1].tile))
    if not facts.are_hints:
        problem = place.line.error(search.problem(place.tile) or "", place.line.indent)
        advice = tr("correct it, or use {option} ROW,COLUMN", option=option)
        raise Unclear(problem, advice, draft=search.draft())
    search.penalty += evidence.HINTS_DO_NOT_FIT
    search.has_misfit = True
    text = tr(
        "The end that line {n} names does not fit the maze, and was passed over.",
        n=place.line.number,
    )
    search.doubts.append(doubt_about(text, option))


def _take(search: _Search, places: list[tuple[str, Place]], fitting: dict[str, list[Pos]]) -> None:
    """The first way of counting that fits. An unusual one is sure only if no other fits."""
    (how, tiles), *others = fitting.items()
    is_usual = how == next(iter(_COUNTINGS))
    if not is_usual:
        search.penalty += evidence.OTHER_COUNTING
    for (option, place), tile in zip(places, tiles, strict=True):
        if option == "--start":
            search.start = tile
        else:
            search.exits.append(tile)
        text = tr(
            "Line {n} was read as the end {tile}: {how}.",
            n=place.line.number,
            tile=search.shown(tile),
            how=tr(how),
        )
        if not is_usual:
            search.doubts.append(doubt_about(text, option, is_real=bool(others)))
        elif not place.is_exact:
            search.doubts.append(Doubt(text))


def _not_from_unread_words(search: _Search) -> None:
    if line := search.symbols.facts.unread:
        cause = tr("this line seems to give an end, in words that cannot be read")
        raise Unclear(
            line.error(cause, line.indent), tr("use --start and --exit"), draft=search.draft()
        )


def _from_custom(search: _Search) -> None:
    """The family's own, or the two ends of a drawn route."""
    floor = [symbol for symbol in search.symbols.counts if symbol not in search.walls]
    if search.symbols.usual_ends:
        search.guess(*search.symbols.usual_ends, is_customary=True)
    elif tips := drawn_route(search.symbols, floor):
        # A route does not show its direction, so the border has a say in that.
        left, top, _, _ = _gaps(search.grid)
        start, goal = tips[:: -1 if [*_corners(search.grid), *left, *top][:1] == [tips[1]] else 1]
        search.guess(start, [goal], is_customary=True)


def _from_corners(search: _Search) -> None:
    if corners := _corners(search.grid):
        is_pair = {search.start, *search.exits} <= {None, *corners}
        is_customary = (is_pair or _is_classroom(search)) and not _has_seam(search.grid)
        is_backwards = corners[0] in search.exits or corners[1] == search.start
        start, goal = corners[::-1] if is_backwards else corners
        search.guess(start, [goal], is_customary)


def _has_seam(grid: Rows) -> bool:
    """Two solid rows across the middle are where one closed maze ends and the next begins."""
    middle = len(grid) // 2
    is_large = len(grid) >= 10 and len(grid[0]) >= 7 and len(grid) % 2 == 0
    return is_large and FLOOR not in grid[middle - 1] + grid[middle]


def _from_gaps(search: _Search) -> None:
    """The classroom's rule: in by the first gap on the left, and out by those at the bottom."""
    left, top, bottom, right = _gaps(search.grid)
    gaps = {*left, *top, *bottom, *right}
    if len(gaps) > 2:
        search.penalty += evidence.ONE_OF_MANY_GAPS
    ends = sorted({tile for tile in (*gaps, search.start, *search.exits) if tile})
    is_only_pair = len(ends) == 2 and dist(*ends) > 1  # Side by side they are one wide gate.
    is_framed = _is_classroom(search) and evidence.by_border(search.symbols, "1") > 0
    is_customary = is_only_pair or bool(is_framed and left and bottom and not top + right)
    entrances = left + top + bottom + right if search.exits else left + top
    search.guess(
        next((tile for tile in entrances if tile not in search.exits), None), [], is_customary
    )
    if start := search.start:
        rivals = sorted(gaps - {start}, key=lambda tile: (-dist(tile, start), tile))
        for exits in (bottom, left + top + right):
            search.guess(None, exits, is_customary, rivals[:_MOST_RIVAL_EXITS])


def _is_classroom(search: _Search) -> bool:
    return search.walls == "1" and set(search.symbols.counts) <= set("01")


_SOURCES = _from_options, _from_markers, _from_coordinates, _not_from_unread_words
_GUESSES = _from_custom, _from_corners, _from_gaps


def find_ends(symbols: Symbols, walls: str, markers: Markers, given: Overrides) -> Ends:
    search = _Search(symbols.tiles(walls), symbols, walls, markers, given)
    for source in (*_SOURCES, *_GUESSES):
        if source in _SOURCES or search.may_guess:
            source(search)
        if search.start and search.start in search.exits:
            raise MazeError(
                tr("{tile} is both the entrance and an exit", tile=search.shown(search.start))
            )
        if search.start and search.exits:
            maze = Maze(search.grid, search.start, search.exits)
            return Ends(maze, search.doubts, search.penalty, search.has_misfit)
    if search.start is None and not search.exits:
        cause, advice = (
            tr("no entrance or exit was found"),
            tr("give --start ROW,COLUMN and --exit ROW,COLUMN"),
        )
    elif search.start is None:
        cause, advice = (
            tr("no entrance was found"),
            tr("mark it with S, or give --start ROW,COLUMN"),
        )
    else:
        cause, advice = tr("no exit was found"), tr("mark it with E, or give --exit ROW,COLUMN")
    raise EndsUnknown(symbols.error(cause, (0, 0)), advice, draft=search.draft())


def _is_inside(grid: Rows, tile: Pos) -> bool:
    return 0 <= tile[0] < len(grid) and 0 <= tile[1] < len(grid[0])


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


def _corners(grid: Rows) -> list[Pos]:
    """The top-left and bottom-right tiles, or those inside a closed border, if both are open."""
    inset = 0 if any(_gaps(grid)) else 1
    corners = _open(grid, [(inset, inset), (len(grid) - 1 - inset, len(grid[0]) - 1 - inset)])
    return corners if len(corners) == 2 else []
