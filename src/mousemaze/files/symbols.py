"""Stage 3: the lines of a grid become a rectangle with one symbol for each tile."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from mousemaze.files.cells import EMPTY_CELL, cell_offset, empty_edges, is_blank, split_cells
from mousemaze.files.decode import Line, too_large
from mousemaze.files.layout import Layout, wall_list
from mousemaze.files.numbers import check_size
from mousemaze.maze import MAX_SIDE, MazeError, Pos
from mousemaze.text.language import tr
from mousemaze.text.width import printable

WALL_SYMBOLS = "#%X*@█x"
_CLASH = "\0"


class Symbols(NamedTuple):
    rows: list[str]
    lines: list[Line]  # the line that each row came from
    offset: Callable[[Line, int], int]  # where in its line a column's symbol stands
    walls: str

    def error(self, cause: str, tile: Pos) -> MazeError:
        line = self.lines[tile[0]]
        return line.error(cause, self.offset(line, tile[1]))

    def find(self, symbols: str, most: int | None = None) -> list[Pos]:
        """The tiles that hold any of `symbols`, in reading order."""
        pattern = re.compile(f"[{re.escape(symbols)}]")
        tiles: list[Pos] = []
        for row, text in enumerate(self.rows):
            if any(symbol in text for symbol in symbols):
                tiles += [(row, match.start()) for match in pattern.finditer(text)]
            if most is not None and len(tiles) >= most:
                break
        return tiles[:most]


def read_symbols(layout: Layout, walls: str, notes: list[str]) -> Symbols:
    """`walls` is the user's word on which symbols are wall; if empty, the grid is asked."""
    lines = [line for line in layout.rows if not is_blank(line.text)]
    if not lines or len(lines) > MAX_SIDE:
        raise too_large(lines[MAX_SIDE]) if lines else MazeError(tr("the file is empty"), 1, 1)
    usual = _usual_walls(lines)
    if layout.separated:
        symbols = _separated(lines, walls or usual, walls_named=bool(walls))
    elif "1" in usual and not any(" " in line.text.strip() for line in lines if walls):
        symbols = _packed_digits(lines, walls or usual)
    else:
        symbols = _characters(layout, walls or usual, notes)
    if len(symbols.rows) > MAX_SIDE or len(symbols.rows[0]) > MAX_SIDE:
        raise too_large(symbols.lines[0])
    written = max(len(line.text.strip()) for line in lines)
    height, width = len(symbols.rows), len(symbols.rows[0])
    check_size(layout.facts, [(height, width), (height, width if layout.separated else written)])
    return symbols


def _usual_walls(lines: list[Line]) -> str:
    """1 among digits, else the commonest wall symbol. Only one: a second may mark a route."""
    text = "".join(line.text for line in lines)
    commonest = max(WALL_SYMBOLS, key=text.count)
    if sum(map(text.count, "018$")) >= max(1, text.count(commonest)):
        return "1$" if "$" in text else "1"
    return commonest


def _separated(lines: list[Line], walls: str, walls_named: bool) -> Symbols:
    _refuse_wall_list(lines)
    edges = dict(zip(lines, empty_edges([line.text for line in lines]), strict=True))

    def offset(line: Line, col: int) -> int:
        return cell_offset(line.text, col - edges[line][0]) if col >= edges[line][0] else 0

    rows = []
    for line, (before, after) in edges.items():
        cells = [EMPTY_CELL] * before + split_cells(line.text) + [EMPTY_CELL] * after
        if len(cells) > MAX_SIDE:
            raise too_large(line)
        row = "".join(cells)
        if len(row) != len(cells):
            index = next(index for index, cell in enumerate(cells) if len(cell) != 1)
            cause = tr("'{cell}' is not one tile's symbol", cell=printable(cells[index][:20]))
            raise line.error(cause, offset(line, index))
        if EMPTY_CELL in row and "1" in walls and not walls_named:
            cause = tr("this cell is empty; if empty cells are floor, add --walls 1")
            raise line.error(cause, offset(line, row.index(EMPTY_CELL)))
        rows.append(row.replace(EMPTY_CELL, " "))
    return rectangle(Symbols(rows, lines, offset, walls))


def _refuse_wall_list(lines: list[Line]) -> None:
    """Lines of `x y north east south west` would pass for a grid six tiles wide."""
    starts = [split_cells(line.text) for line in lines[:3]]
    if all(len(cells) == 6 for cells in starts) and len(lines) >= 9:
        counted = [[str(n), "0"] for n in range(3)]
        firsts = [cells[:2] for cells in starts]
        if firsts == counted or firsts == [pair[::-1] for pair in counted]:
            raise wall_list(lines[0])


def _packed_digits(lines: list[Line], walls: str) -> Symbols:
    rows = [line.text.strip().rstrip(",;") for line in lines]
    return rectangle(Symbols(rows, lines, lambda line, col: line.indent + col, walls))


def rectangle(symbols: Symbols) -> Symbols:
    widths = [len(row) for row in symbols.rows]
    usual = max(set(widths), key=lambda width: (widths.count(width), width))
    for row, width in enumerate(widths):
        if width != usual:
            cause = tr("this row has {n} tiles but the others have {usual}", n=width, usual=usual)
            raise symbols.error(cause, (row, min(width, usual)))
    return symbols


def _with_floor_rows(lines: list[Line], left: int, right: int) -> list[Line]:
    """The rows, among which a line of spaces counts if it can be nothing but floor."""
    filled = [line for line in lines if not is_blank(line.text)]
    texts = [line.text[left:].rstrip() for line in filled]
    double_spaced = all(b.number > a.number + 1 for a, b in pairwise(filled)) and len(filled) > 3
    if double_spaced or (any("." in t for t in texts) and not any(" " in t for t in texts)):
        return filled

    def is_floor(line: Line) -> bool:
        if filled[0].number < line.number < filled[-1].number:
            return len(line.text) >= right
        # Outside the grid it must fit exactly, and lie against more floor than a border's gate.
        against = filled[0] if line.number < filled[0].number else filled[-1]
        return len(line.text) == right and against.text[left:right].count(" ") > 1

    return [line for line in lines if not is_blank(line.text) or is_floor(line)]


def _characters(layout: Layout, walls: str, notes: list[str]) -> Symbols:
    filled = [line for line in layout.rows if not is_blank(line.text)]
    quoted = layout.bracketed
    left = 0 if quoted else min(line.indent for line in filled)
    right = max(len(line.text if quoted else line.text.rstrip()) for line in filled)
    if odd := [line for line in filled if line.text[:left] != filled[0].text[:left]]:
        raise odd[0].error(tr("the rows are indented with a mix of tabs and spaces"))
    spaces_are_floor = any(" " in line.text[left:].rstrip() for line in filled)
    lines = layout.rows if quoted else _with_floor_rows(layout.rows, left, right)
    # A whole column of floor at either side looks like a margin, unless the size says it is not.
    longest = max(len(line.text) for line in lines)
    for span in ((left, right), (0, right), (left, longest), (0, longest)):
        if layout.facts.size_is(len(lines), span[1] - span[0]):
            left, right = span
            break
    if right - left > 2 * MAX_SIDE:
        raise too_large(max(lines, key=lambda line: len(line.text)))
    rows = [line.text[left:right] for line in lines]
    size_agrees = layout.facts.size_is(len(lines), right - left)
    if not spaces_are_floor and not size_agrees:
        rows = [row.rstrip() if "." in row else row for row in rows]
    step = 1
    if not size_agrees and (halves := _halved(rows, walls)):
        notes.append(tr("Each tile was read as two characters wide."))
        rows, step = halves, 2
    width = max(map(len, rows))
    if short := [line for line, row in zip(lines, rows, strict=True) if len(row) < width]:
        notes.append(tr("Short rows were filled out with wall, from line {n}.", n=short[0].number))
    rows = [row.ljust(width, walls[0]) for row in rows]
    return Symbols(rows, lines, lambda _, col: left + step * col, walls)


def _halved(rows: list[str], walls: str) -> list[str] | None:
    """The rows with one symbol for each tile, if the file gives every tile two characters."""
    if max(map(len, rows)) < 4:
        return None
    if not any(row[1::2].strip() for row in rows):
        return [row[::2] for row in rows]
    # A Chinese console draws a block two columns wide, so its floor is two spaces.
    narrowed = [row.replace("  ", " ") for row in rows]
    if walls == "█" and len(set(map(len, narrowed))) == 1 < len(set(map(len, rows))):
        return narrowed
    symbols = "".join(set().union(*rows) - set(walls))
    blanked = str.maketrans(symbols, " " * len(symbols))
    shapes = [row.translate(blanked) for row in rows]
    if any(shape[::2].rstrip() != shape[1::2].rstrip() for shape in shapes):
        return None
    # Walls can pair up by chance: in a plain native grid, a bare corridor or a scaled-up maze.
    native = set(symbols + walls) <= set("#.SE") and sum(row.count("S") for row in rows) == 1
    corridor = all(len(set(shape)) == 1 for shape in shapes)
    if native or corridor or shapes[::2] == shapes[1::2]:
        return None
    halves = ["".join(map(_one_of, row[::2], row[1::2] + " ")) for row in rows]
    return None if any(_CLASH in row for row in halves) else halves


@cache
def _one_of(left: str, right: str) -> str:
    """The symbol of a two-character tile, in which a marker may stand beside floor."""
    if left == right or right in " .":
        return left if left != " " else right
    return right if left in " ." else _CLASH
