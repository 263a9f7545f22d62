"""A table with one line for each cell, giving its place and its four sides."""

import re

from mousemaze.files.lines import Line, too_large
from mousemaze.maze import MazeError
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.reader.thin_walls import MAX_CELLS, contest_ends, tile_of, tiles_around
from mousemaze.text.language import tr
from mousemaze.text.phrases import position

_COMMA = r'"? *[,;\t] *"?'
_PYAMAZE_HEADER = re.compile(
    rf'^[ "]*((?: *(?:cell|[EWNS]) *(?:{_COMMA}|"?$)){{5}}).*', re.I | re.M
)
_PLACE = r"\((?P<row>\d{1,9}), ?(?P<col>\d{1,9})\)"
_COMPASS = {"E": "r", "W": "l", "N": "u", "S": "d"}

# Upside down, so that y is a row: its north is then below.
_MMS_ENTRY = re.compile(
    r"(?P<col>\d{1,9}) +(?P<row>\d{1,9}) +(?P<d>[01]) +(?P<r>[01]) +(?P<u>[01]) +(?P<l>[01])"
)

_LISTED = 16  # A cell is one byte: this bit, and one for each wall.
_SIDES = {"u": 1, "r": 2, "d": 4, "l": 8}


def read_pyamaze(file: RawFile) -> Symbols | None:
    """pyamaze's CSV: for each cell, counted from 1, which of its four sides are open."""
    header = _PYAMAZE_HEADER.search(file.text, 0, 2000)
    names = re.findall("CELL|[EWNS]", header[1].upper()) if header else []
    if header is None or len(set(names)) < 5:
        return None
    columns = [
        rf"(?P<{_COMPASS[name]}>[01])(?:\.0*)?(?:E\+0+)?" if name in _COMPASS else _PLACE
        for name in names
    ]
    entry = re.compile(rf'"?{_COMMA.join(columns)}"?(?:[,;\t].*)?')
    rows = _read_table(file.text, header.end(), entry, wall="0", first=1)
    # Its agents start at the bottom right, and their goal is the top left.
    start = tile_of(len(rows) // 2 - 1, len(rows[0]) // 2 - 1)
    return Symbols(rows, walls="#", usual_ends=(start, [tile_of(0, 0)]))


def read_mms(file: RawFile) -> Symbols | None:
    """The mms simulator's .num: lines of `x y north east south west`. y counts upwards."""
    # Such lines would also pass for a grid six tiles wide, but for naming a new cell each.
    lines = [line.strip() for line in file.text[:2000].split("\n")[:-1] if line.strip()][:16]
    entries = list(filter(None, map(_MMS_ENTRY.fullmatch, lines)))
    places = {(entry["col"], entry["row"]) for entry in entries}
    if len(places) < max(5, len(lines) - 1):
        return None
    if file.text.count("2") < 2 and not re.search("[4-9]", file.text):
        return None  # This is a grid of 0 and 1, perhaps with 2 and 3 for its ends.
    rows = _read_table(file.text, 0, _MMS_ENTRY, wall="1", first=0)[::-1]
    return Symbols(rows, walls="#", usual_ends=contest_ends(rows))


def _read_table(text: str, start: int, entry: re.Pattern[str], wall: str, first: int) -> list[str]:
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
