"""pyamaze's CSV: for each cell, counted from 1, which of its four sides are open."""

import re

from mousemaze.files.cell_table import read_cell_table
from mousemaze.files.symbols import RawFile, Symbols
from mousemaze.files.thin_walls import tile_of

_HEADER = re.compile(r'\s*"?\s*cell\s*"?[,;\t]E[,;\t]W[,;\t]N[,;\t]S\b.*', re.I)
_ENTRY = re.compile(
    r'"?\((?P<row>\d{1,9}), ?(?P<col>\d{1,9})\)"?'
    r"[,;\t](?P<r>[01])[,;\t](?P<l>[01])[,;\t](?P<u>[01])[,;\t](?P<d>[01])"
)


def read(file: RawFile) -> Symbols | None:
    header = _HEADER.match(file.text)
    if header is None:
        return None
    rows = read_cell_table(file.text, header.end(), _ENTRY, wall="0", first=1)
    # Its agents start at the bottom right, and their goal is the top left.
    start = tile_of(len(rows) // 2 - 1, len(rows[0]) // 2 - 1)
    return Symbols(rows, walls="#", usual_ends=(start, [tile_of(0, 0)]))
