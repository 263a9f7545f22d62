"""The mms simulator's .num: lines of `x y north east south west`, with y counted upwards."""

import re

from mousemaze.files.cell_table import read_cell_table
from mousemaze.files.symbols import RawFile, Symbols
from mousemaze.files.thin_walls import contest_ends

# Upside down, so that y is a row: its north is then below.
_ENTRY = re.compile(
    r"(?P<col>\d{1,9}) +(?P<row>\d{1,9}) +(?P<d>[01]) +(?P<r>[01]) +(?P<u>[01]) +(?P<l>[01])"
)
_TWO_HIGH = [("0", "0"), ("0", "1"), ("1", "0")]


def read(file: RawFile) -> Symbols | None:
    # Such lines would also pass for a grid six tiles wide, but for their counting 0, 1, 2.
    first = [
        _ENTRY.fullmatch(line.strip()) for line in file.text[:200].strip().split("\n") if line
    ][:3]
    places = [(entry["col"], entry["row"]) for entry in first if entry]
    if places not in ([(n, "0") for n in "012"], [("0", n) for n in "012"], _TWO_HIGH):
        return None
    rows = read_cell_table(file.text, 0, _ENTRY, wall="1", first=0)[::-1]
    return Symbols(rows, walls="#", usual_ends=contest_ends(rows))
