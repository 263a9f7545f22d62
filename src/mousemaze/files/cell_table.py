"""A table with one line for each cell, giving its place and its four sides."""

import re

from mousemaze.files.decode import Line, too_large
from mousemaze.files.thin_walls import MAX_CELLS, tiles_around
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.phrases import position

_LISTED = 16  # A cell is one byte: this bit, and one for each wall.
_SIDES = {"u": 1, "r": 2, "d": 4, "l": 8}


def read_cell_table(
    text: str, start: int, entry: re.Pattern[str], wall: str, first: int
) -> list[str]:
    """`entry` has the groups row, col, u, r, d and l. Rows and columns count from `first`."""

    def error(cause: str, at: int) -> MazeError:
        return Line(1, text).error(cause, at)

    cells, width = [bytearray()], 0
    for line in re.compile(r"[^\s,;][^\n]*").finditer(text, start):
        found = entry.fullmatch(line[0].rstrip(" \t,;"))
        if (
            found is None
            or min(row := int(found["row"]) - first, col := int(found["col"]) - first) < 0
        ):
            raise error(tr("this line does not give one cell's four sides"), line.start())
        if max(row, col) >= MAX_CELLS:
            raise too_large(Line(text.count("\n", 0, line.start()) + 1, ""))
        cells += [bytearray() for _ in range(row + 1 - len(cells))]
        cells[row] += bytes(max(0, col + 1 - len(cells[row])))
        if cells[row][col]:
            raise error(tr("this cell is listed twice"), line.start())
        cells[row][col] = _LISTED + sum(bit for side, bit in _SIDES.items() if found[side] == wall)
        width = max(width, col + 1)
    for row, listed in enumerate(cells):
        if (col := listed.ljust(max(1, width), b"\0").find(0)) >= 0:
            missing = position((row + first, col + first))
            cause = tr("the cell {cell} is missing; is the file cut off?", cell=missing)
            raise error(cause, len(text.rstrip()))
    return _tiles(cells)


def _tiles(cells: list[bytearray]) -> list[str]:
    """A wall stands if either of its two cells lists it."""

    def wall(before: int, before_side: str, after: int, after_side: str) -> str:
        return "#" if before & _SIDES[before_side] or after & _SIDES[after_side] else " "

    outside = bytearray(len(cells[0]))
    across = [
        "".join(wall(a, "d", b, "u") for a, b in zip(above, below, strict=True))
        for above, below in zip([outside, *cells], [*cells, outside], strict=True)
    ]
    upright = [
        "".join(wall(a, "r", b, "l") for a, b in zip([0, *row], [*row, 0], strict=True))
        for row in cells
    ]
    return tiles_around(across, upright)
