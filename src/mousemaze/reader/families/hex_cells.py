"""One hexadecimal digit for each cell, whose bits are its walls. The ends may follow, as x,y."""

import re
from collections.abc import Iterator
from itertools import islice, permutations, takewhile

from mousemaze.files.lines import Line
from mousemaze.maze import Pos
from mousemaze.reader.numbers import Facts, Place
from mousemaze.reader.symbols import RawFile, Symbols, rectangle
from mousemaze.reader.thin_walls import tile_of, tiles_around
from mousemaze.text.language import tr

_ROW = re.compile(r"\s*[0-9a-fA-F]{2,}\s*")
_END = re.compile(r"\s*\(?(\d{1,9}) *[, ] *(\d{1,9})\)?\s*")

Sides = list[list[str]]  # north, east, south and west: each a row of # and spaces for each row


def read(file: RawFile) -> Symbols | None:
    if file.given.walls or not _ROW.fullmatch(file.text[:3000].lstrip().partition("\n")[0]):
        return None
    lines = list(takewhile(lambda line: _ROW.fullmatch(line.text), file.lines))
    rows = [line.text.strip().lower() for line in lines]
    sample = "".join(row[:40] for row in rows[:40])
    # A grid of tiles is mostly two symbols. Cells have many, and few have no wall or only one.
    if len(rows) < 2 or len(set(sample)) < 4 or 2 * sum(map(sample.count, "01")) > len(sample):
        return None
    if sum(digit not in "01" for digit in sample) < 3:  # such as 2 and 3, for the ends
        return None
    corner = [row[: min(40, *map(len, rows))] for row in rows[:40]]
    bits = min(permutations((1, 2, 4, 8)), key=lambda bits: _misfit(_sides(corner, bits)))
    if _misfit(_sides(corner, bits)) > 0.1:
        return None
    cells = rectangle(Symbols(rows, lines, lambda line, col: line.indent + col))
    north, east, south, west = sides = _sides(rows, bits)
    for cell in _disagreements(sides):
        raise cells.error(
            tr("this cell and its neighbour disagree about the wall between them"), cell
        )
    upright = [first[0] + rest for first, rest in zip(west, east, strict=True)]
    tiles = tiles_around([north[0], *south], upright)
    return Symbols(tiles, walls="#", facts=_ends(file.lines[len(lines) :]))


def _sides(rows: list[str], bits: tuple[int, ...]) -> Sides:
    tables = [{ord(f"{n:x}"): "#" if n & bit else " " for n in range(16)} for bit in bits]
    return [[row.translate(table) for row in rows] for table in tables]


def _disagreements(sides: Sides) -> Iterator[Pos]:
    north, east, south, west = sides
    for row, below in enumerate([*north[1:], south[-1]]):
        for ours, theirs in ((east[row][:-1], west[row][1:]), (south[row], below)):
            if ours != theirs:
                yield from ((row, col) for col, wall in enumerate(ours) if wall != theirs[col])


def _misfit(sides: Sides) -> float:
    """The share of cells that contradict a neighbour, or leave the top or the left side open."""
    north, _, _, west = sides
    gaps = north[0].count(" ") + sum(row[0] == " " for row in west)
    return (len(list(_disagreements(sides))) + max(0, gaps - 2)) / (len(north) * len(north[0]))


def _ends(below: list[Line]) -> Facts:
    pairs = ((line, _END.fullmatch(line.text)) for line in below)
    places = (Place(tile_of(int(xy[2]), int(xy[1])), line, True) for line, xy in pairs if xy)
    ends = tuple(islice(places, 2))
    return Facts(start=ends[0], exits=ends[1:]) if len(ends) == 2 else Facts()
