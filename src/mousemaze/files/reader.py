"""The pipeline: bytes -> text -> grid of symbols -> walls and ends -> Maze."""

import re

from mousemaze.files.arrays import find_array
from mousemaze.files.decode import decode, half_width, split_lines
from mousemaze.files.document import Document
from mousemaze.files.ends import Overrides, find_ends
from mousemaze.files.gaps import check_gaps
from mousemaze.files.layout import Layout, around, find_layout
from mousemaze.files.lineart import find_line_art, read_line_art
from mousemaze.files.markers import find_markers, wall_grid
from mousemaze.files.native import Header, find_native, read_ghost, read_progress
from mousemaze.files.numbers import Facts
from mousemaze.files.symbols import Symbols, read_symbols, rectangle
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few

NO_OVERRIDES = Overrides()

_NATIVE_NAME = re.compile("mousemaze", re.I)
_MOVING_AI_HEADER = re.compile(r"\s*type \w+\s+(?:(?:height|width) \d+\s+){2}map[ \t]*\n")
_MOVING_AI_WALLS = "@OTW"  # out of bounds, trees and water


def read_document(data: bytes, given: Overrides = NO_OVERRIDES) -> Document:
    """The whole file, or a MazeError that says where and why it cannot be read."""
    notes: list[str] = []
    text = decode(data, notes)
    if _NATIVE_NAME.search(text, 0, 4096) and (native := find_native(split_lines(text))):
        return _native_document(*native, given, notes)
    text = half_width(text)
    given = given._replace(walls=half_width(given.walls))
    if header := _MOVING_AI_HEADER.match(text):
        layout, symbols = _moving_ai(text, header.end(), given.walls, notes)
        # Its S and G are swamp and ground: known symbols, but no ends.
        markers = find_markers(symbols._replace(walls=symbols.walls + "SG"), bool(given.walls))
    else:
        layout, symbols = _find_symbols(text, given.walls, notes)
        markers = find_markers(symbols, bool(given.walls))
    if not layout.bracketed:
        check_gaps(symbols, markers, layout.facts, notes)
    if layout.skipped:
        numbers = first_few([str(line.number) for line in layout.skipped], 5)
        notes.append(tr("Skipped as a title or comment: line {n}.", n=numbers))
    maze = find_ends(wall_grid(symbols), symbols, markers, layout.facts, given, notes)
    bare = not notes and given == NO_OVERRIDES and bool(re.fullmatch(r"[#.SE\n]*", text))
    return Document(maze, notes=tuple(notes), native=bare)


def _find_symbols(text: str, walls: str, notes: list[str]) -> tuple[Layout, Symbols]:
    if not set(walls) & set("[]{}") and (layout := find_array(text)):
        return layout, read_symbols(layout, walls, notes)
    lines = split_lines(text)
    if not walls and (layout := find_line_art(lines)):
        return layout, read_line_art(layout)
    layout = find_layout(lines, walls)
    return layout, read_symbols(layout, walls, notes)


def _moving_ai(text: str, header_end: int, walls: str, notes: list[str]) -> tuple[Layout, Symbols]:
    lines = split_lines(text)
    last_of_header = text.count("\n", 0, header_end)
    header = [line for line in lines if line.number <= last_of_header]
    layout = around(lines[len(header) :], False, header, [])._replace(skipped=[])
    rows = [line for line in layout.rows if line.text.strip()]
    if rows:  # A program wrote it, so a short row means damage, not wall.
        rectangle(Symbols([row.text.strip() for row in rows], rows, lambda _, col: col, ""))
    return layout, read_symbols(layout, walls or _MOVING_AI_WALLS, notes)


def _native_document(
    header: Header, symbols: Symbols, given: Overrides, notes: list[str]
) -> Document:
    symbols = symbols._replace(walls=given.walls or symbols.walls)
    markers = find_markers(symbols, bool(given.walls))
    maze = find_ends(wall_grid(symbols), symbols, markers, Facts(), given, notes)
    # A saved round belongs to the maze as it was saved.
    as_saved = given == NO_OVERRIDES
    return Document(
        maze,
        header.values.get("title", "")[:200],
        header.values.get("time-limit"),
        read_progress(header, maze) if as_saved else None,
        tuple(notes),
        native=as_saved,
        ghost=read_ghost(header, maze),
        comments=header.comments,
    )
