"""pyamaze's CSV: for each cell, counted from 1, which of its four sides are open."""

import re

from mousemaze.files.cell_table import read_cell_table
from mousemaze.files.symbols import RawFile, Symbols
from mousemaze.files.thin_walls import tile_of

_COMMA = r'"? *[,;\t] *"?'
_HEADER = re.compile(rf'^[ "]*cell *((?:{_COMMA}[EWNS] *){{4}}).*', re.I | re.M)
_SIDES = {"E": "r", "W": "l", "N": "u", "S": "d"}


def read(file: RawFile) -> Symbols | None:
    header = _HEADER.search(file.text, 0, 2000)
    if header is None:
        return None
    sides = [_SIDES[letter] for letter in header[1].upper() if letter in _SIDES]
    if len(set(sides)) < 4:
        return None
    flags = "".join(rf"{_COMMA}(?P<{side}>[01])(?:\.0*)?(?:E\+0+)?" for side in sides)
    entry = re.compile(rf'"?\((?P<row>\d{{1,9}}), ?(?P<col>\d{{1,9}})\){flags}"?(?:[,;\t].*)?')
    rows = read_cell_table(file.text, header.end(), entry, wall="0", first=1)
    # Its agents start at the bottom right, and their goal is the top left.
    start = tile_of(len(rows) // 2 - 1, len(rows[0]) // 2 - 1)
    return Symbols(rows, walls="#", usual_ends=(start, [tile_of(0, 0)]))
