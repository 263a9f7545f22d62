"""How much speaks for one choice of wall symbols. The points are rough log-odds."""

import re
from unicodedata import name

from mousemaze.maze import DIRECTIONS, FLOOR, Maze
from mousemaze.reader.symbols import PADDING, Symbols
from mousemaze.solve.grid import Grid, no_poll
from mousemaze.solve.tiles import neighbours
from mousemaze.solve.tuned import flood

# How much like a wall a symbol looks, by custom.
_LOOKS = {
    "#█▓■⬛🧱墙▇▉": 5.0, "%XxWw@$+-|=▒囗": 3.0, "1": 1.5, "*": 1.0,
    "0": -1.5, "_oO□⬜·░路": -3.0, ".": -4.0, " ": -8.0,
}  # fmt: skip
_WALL_WORDS = r"walls?|block(?:ed|s)?|obstacles?|barriers?|closed|墙|障碍|不可?能?通|不能走|不可走"
_FLOOR_WORDS = (
    r"floor|path(?:way)?s?|open|free|empty|road|passages?|passable|walkable|space|way"
    r"|通路|通道|可以?通|可以?走|能走|道路|空地|路(?!径)"
)
_MENTION = re.compile(
    rf"(?<![a-z])(?:(?P<wall>{_WALL_WORDS})|(?P<floor>{_FLOOR_WORDS}))(?![a-z])"
    r"""|["'“‘](?P<quoted>.)["'”’]|(?<![\w.])(?P<digit>-?\d)(?!\d|\.\d)""",
    re.I | re.A,
)

# The points for and against a choice of walls.
_SAID_IN_A_REMARK = 3.0
_CLOSED_BORDER, _OPEN_BORDER, _NOTHING_INSIDE = 4.0, -1.5, -3.0
_HAS_A_ROUTE, _ALL_FLOOR_IN_REACH, _WALLED_IN = 0.6, 2.4, -1.0
NO_ENDS, END_ON_A_WALL = -3.0, -5.0
OTHER_COUNTING, ONE_OF_MANY_GAPS, HINTS_DO_NOT_FIT = -1.0, -2.5, -4.0
# How far behind the best a choice is still worth trying, and still worth naming.
IN_THE_RUNNING, PLAUSIBLE = 9.0, 2.0


def looks(symbols: Symbols, symbol: str) -> float:
    spelling = symbols.spelt(symbol)
    if len(spelling) > 1:
        mention = _MENTION.match(spelling)
        named = {"wall": 5.0, "floor": -5.0}.get(mention.lastgroup or "", 0.0) if mention else 0.0
        return named or {"true": 1.5, "false": -1.5, "-1": 2.0}.get(spelling.lower(), 0.0)
    if name(symbol, "").startswith("BOX DRAWINGS"):
        return 3.0
    return next((points for group, points in _LOOKS.items() if symbol in group), 0.0)


def by_custom(symbols: Symbols, walls: str) -> float:
    """The two commonest symbols count most. Any other may well be a route drawn on the floor."""
    points = 0.0
    for rank, symbol in enumerate(symbols.counts):
        weight = 0.5 if rank < 2 or symbol == walls[:1] else 0.15
        points += weight * looks(symbols, symbol) * (1 if symbol in walls else -1)
    return points - 0.3 * len(walls)


def by_remarks(symbols: Symbols, walls: str) -> float:
    """Such as `1 = wall, 0 = path`, `0表示墙` or `#define WALL 2`."""
    said: dict[str, bool] = {}
    for line in symbols.remarks[:100_000].splitlines():
        mentions = list(_MENTION.finditer(line[:300]))
        # A line gives either the symbol first or its meaning first, and keeps to that order.
        for first, second in zip(mentions[::2], mentions[1::2], strict=False):
            meaning, symbol = sorted((first, second), key=lambda m: bool(m["quoted"] or m["digit"]))
            spelling, is_near = (
                symbol["quoted"] or symbol["digit"],
                second.start() - first.end() < 20,
            )
            if spelling and is_near and (meaning["wall"] or meaning["floor"]):
                said.setdefault(spelling, bool(meaning["wall"]))
    agreed = [
        said[symbols.spelt(s)] == (s in walls) for s in symbols.counts if symbols.spelt(s) in said
    ]
    return _SAID_IN_A_REMARK * (2 * sum(agreed) / len(agreed) - 1) if agreed else 0.0


def border_of(symbols: Symbols) -> str:
    rows = symbols.rows
    return rows[0] + "".join(row[0] + row[-1] for row in rows[1:-1]) + rows[-1]


def by_border(symbols: Symbols, walls: str) -> float:
    """A border that is nearly all wall speaks for a reading, and one nearly all floor against."""
    rows, border = symbols.rows, border_of(symbols)
    inner = (len(rows) - 2) * (len(rows[0]) - 2)
    if min(len(rows), len(rows[0])) < 3:
        return 0.0
    on_border = sum(map(border.count, walls + PADDING))
    inside = sum(symbols.counts.get(s, 0) - border.count(s) for s in walls)
    few = max(2, len(border) / 12)
    if on_border >= len(border) - few:
        # What looks like floor makes no border round a lone wall, or round nothing at all.
        if walls and looks(symbols, walls[0]) < 0 and not 0 < inside <= 0.62 * inner:
            return _NOTHING_INSIDE
        return _CLOSED_BORDER + _NOTHING_INSIDE * (inside == 0)
    looks_the_part = any(looks(symbols, wall) > 0 for wall in walls)
    if on_border <= few:  # Open ground with a few obstacles is common enough.
        return 0.0 if looks_the_part else _OPEN_BORDER
    corners = rows[0][0] + rows[0][-1] + rows[-1][0] + rows[-1][-1]
    sides = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
    whole_sides = sum(set(side) <= set(walls) for side in sides)  # The classroom leaves two.
    is_framed = set(corners) <= set(walls) and whole_sides >= 2 and on_border >= 0.7 * len(border)
    return _CLOSED_BORDER - 1 if is_framed and looks_the_part else 0.0


def by_connection(maze: Maze) -> float:
    """A route counts for little, because a maze may well have none."""
    ends = (maze.start, maze.exits[0])
    shut = sum(not neighbours(maze, end, DIRECTIONS) for end in ends)
    grid = Grid(maze)
    marks = bytearray(grid.walls)
    flood(grid, marks, [grid.start], (), no_poll)
    if not any(marks[end] for end in grid.exits):
        return _WALLED_IN * shut
    in_reach = 1 - marks.count(FLOOR) / grid.walls.count(FLOOR)
    return _HAS_A_ROUTE + _ALL_FLOOR_IN_REACH * in_reach**4


def is_one_piece(symbols: Symbols, walls: str) -> bool:
    """Whether all the floor connects."""
    first, second = symbols.find("".join(set(symbols.counts) - set(walls)), most=2)
    grid = Grid(Maze(symbols.tiles(walls), first, [second]))
    marks = bytearray(grid.walls)
    flood(grid, marks, [grid.start], (), no_poll)
    return FLOOR not in marks
