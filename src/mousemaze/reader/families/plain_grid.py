"""A plain grid, whose tiles are single characters or cells between separators."""

from dataclasses import replace
from itertools import pairwise

from mousemaze.files.doubts import Doubt
from mousemaze.reader.markers import choose_markers, marked_tiles
from mousemaze.reader.plain.layout import find_layout, several_mazes
from mousemaze.reader.plain.tiles import cut_into_tiles
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.text.language import tr


def read(file: RawFile) -> Symbols:
    layout = find_layout(file.lines, file.given.walls)
    symbols = cut_into_tiles(layout, bool(file.given.walls), file.doubts)
    check_gaps(symbols, file.doubts)
    layout.note_skipped(file.doubts)
    return replace(symbols, remarks="\n".join(line.text for line in layout.skipped))


def check_gaps(symbols: Symbols, doubts: list[Doubt]) -> None:
    """Blank lines may follow every row. Any others part two mazes, unless the size header, the
    border or the markers show that the rows on both sides belong to one."""
    rows, lines = symbols.rows, symbols.lines
    steps = [below.number - above.number for above, below in pairwise(lines)]
    usual = min(steps, default=1)
    gaps = [row for row, step in enumerate(steps, 1) if step > usual]
    if not gaps:
        return
    wall = max(set(rows[0]), key=rows[0].count)
    starts, exits = marked_tiles(symbols, choose_markers(symbols, ""))

    def is_border(row: int) -> bool:
        walls = rows[row].count(wall)
        return walls >= len(rows[row]) - 2 and 2 * walls > len(rows[row])

    last = len(rows) - 1
    ends = [row for row, _ in starts + exits] if len(starts) == 1 else []
    for row in gaps:
        inner = [side for side in (row - 1, row) if 0 < side < last]
        framed = is_border(0) and is_border(last) and not any(map(is_border, inner))
        between_ends = bool(ends) and min(ends) < row <= max(ends)
        if not (framed or between_ends or symbols.facts.size_is(len(rows), len(rows[0]))):
            raise several_mazes(lines[row])
    doubts.append(Doubt(tr("The blank line above line {n} was skipped.", n=lines[gaps[0]].number)))
