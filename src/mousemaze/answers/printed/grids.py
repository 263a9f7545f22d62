"""Finding the maze itself in an answer, however its tiles are written and spaced."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, product

from mousemaze.maze import Maze, Pos

_LEAST_AGREEMENT = 0.85  # A wrong route may be drawn over some of the walls.
_SAMPLE = 150  # wall tiles
_MOST_LINES = 5000  # Only the last are looked at.
_BLANK = " "
_LABELLED_NUMBER = re.compile(r"[a-z] ?= ?\d")  # as in `x = 8`, which no row of a grid has

Row = list[str]
Cut = Callable[[str, int], Row | None]  # a line into so many cells, if it has that many


@dataclass(frozen=True)
class Drawn:
    """One copy of the maze, with a cell of text for each tile."""

    cells: list[Row]
    wall: str
    lines: range
    agreement: float


def copies_of(maze: Maze, lines: list[str]) -> list[Drawn]:
    """In order, and with no line in two of them. A copy may have a border that the maze lacks."""
    filled = [at for at, line in enumerate(lines) if line.strip()][-_MOST_LINES:]
    walls = _sample_of_walls(maze)
    labelled = {at for at in filled if _LABELLED_NUMBER.search(lines[at])}
    found: list[Drawn] = []
    for cut, border in product(_CUTS, (0, 1)):
        width = maze.cols + 2 * border
        rows = [None if at in labelled else cut(lines[at], width) for at in filled]
        found += _windows(maze, walls, rows, filled, border)
    copies, taken = [], set[int]()
    for drawn in sorted(found, key=lambda drawn: -drawn.agreement):
        if taken.isdisjoint(drawn.lines):
            copies.append(drawn)
            taken.update(drawn.lines)
    return sorted(copies, key=lambda drawn: drawn.lines.start)


def _sample_of_walls(maze: Maze) -> list[Pos]:
    step = max(1, maze.rows * maze.cols // 20_000) | 1
    tiles = (divmod(n, maze.cols) for n in range(0, maze.rows * maze.cols, step))
    every = [tile for tile in tiles if not maze.is_open(tile)]
    return every[:: len(every) // _SAMPLE + 1]


def _windows(
    maze: Maze, walls: list[Pos], rows: list[Row | None], numbers: list[int], border: int
) -> Iterator[Drawn]:
    height, fitting = maze.rows + 2 * border, 0
    for last, row in enumerate(rows):
        fitting = fitting + 1 if row else 0
        if fitting < height:
            continue
        window = list(filter(None, rows[last + 1 - height : last + 1]))
        if (likeness := _wall_and_agreement(window, walls, border)) and _is_grid(window):
            wall, agreement = likeness
            cells = [row[1:-1] for row in window[1:-1]] if border else window
            # Of copies that agree equally, the likelier has no wall on the ends.
            open_ends = sum(cells[r][c] != wall for r, c in (maze.start, maze.exits[0]))
            lines = range(numbers[last + 1 - height], numbers[last] + 1)
            yield Drawn(cells, wall, lines, agreement + 0.01 * open_ends + 0.001 * border)


def _wall_and_agreement(
    window: list[Row], walls: list[Pos], border: int
) -> tuple[str, float] | None:
    """The cell that stands where the maze has walls, and on what share of them. None if too few."""
    seen = Counter(window[r + border][c + border] for r, c in walls)
    if border:
        seen.update(islice((*window[0], *window[-1]), _SAMPLE))
    if not seen:
        return "", 1.0
    wall, count = seen.most_common(1)[0]
    count += seen["1" if wall == "$" else "$"]  # The classroom draws its border in $.
    is_near = count / seen.total() >= _LEAST_AGREEMENT or seen.total() - count == 1 < count
    return (wall, count / seen.total()) if is_near and wall != _BLANK else None


def _is_grid(window: list[Row]) -> bool:
    """As against coordinates, directions or prose, which a maze with few walls would match."""
    kinds = {cell for row in window[:8] for cell in row[:40]}
    symbols = set("".join(kinds).upper()) - {_BLANK}
    if symbols & set("(),") or (len(symbols) > 1 and symbols <= set("RDLU")):
        return False
    return len([cell for cell in kinds if not cell.isdigit()]) < 12


# The ways to cut a line into cells


def _separated(line: str, width: int) -> Row | None:
    if len(line) > 12 * width + 40:
        return None
    cells = re.sub(r"""(["']) \1""", "\0", line).translate(_PUNCTUATION).split()
    return [cell.replace("\0", _BLANK) for cell in cells] if len(cells) == width else None


def _beside_a_ruler(line: str, width: int) -> Row | None:
    numbered = re.match(r" *\d{1,4}(?: *[:|]| )", line)
    return _separated(line[numbered.end() :], width) if numbered else None


def _fixed(size: int, wide: bool = False, trim: bool = False) -> Cut:
    """Every tile takes `size` columns. With `wide`, each character outside ASCII takes two."""

    def cut(line: str, width: int) -> Row | None:
        text = line.strip() if trim else line.rstrip()
        if re.fullmatch(r"\d+[ ,]\d+", text):  # a pair of coordinates
            return None
        if len(text) > size * width or (wide and text.isascii() and len(text) < width):
            return None
        text = re.sub(r"([^\0-\x7f])", r"\1 ", text).rstrip() if wide else text
        if not (size * width // 3 <= len(line) + text.count(" ") and len(text) <= size * width):
            return None
        if size == 1:
            return list(text.ljust(width))
        return [text[at : at + size].strip() or _BLANK for at in range(0, size * width, size)]

    return cut


def _inside(edges: str, cut: Cut) -> Cut:
    """For the part of a line that the pattern's group picks out."""

    def cut_inside(line: str, width: int) -> Row | None:
        found = re.fullmatch(edges, line)
        return cut(found[1], width) if found else None

    return cut_inside


_FRAME, _RULER = r" *(?:\d{1,4} ?)?[|│║](.*)[|│║] *", r" *\d{1,4}(?: ?[:|] ?| )(.*)"
_PUNCTUATION = str.maketrans(",;|[]{}'\"", " " * 9)
_CUTS = (
    _separated,
    _beside_a_ruler,
    _fixed(1),
    _fixed(1, trim=True),
    _fixed(2),
    _fixed(2, wide=True),
    _fixed(3),
    _fixed(4),
    *(
        _inside(edges, _fixed(size, wide))
        for edges in (_FRAME, _RULER)
        for size, wide in ((1, False), (2, False), (2, True))
    ),
)
