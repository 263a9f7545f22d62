"""The pipeline: bytes -> family -> grid of symbols -> legend -> ends -> Maze, with its notes."""

from dataclasses import replace

from mousemaze.files.document import NO_OVERRIDES, Document, Overrides
from mousemaze.files.native import NativeFile, find_native, read_native
from mousemaze.files.pictures import is_picture
from mousemaze.maze import Maze, MazeError
from mousemaze.reader.families import (
    box_drawing,
    cell_table,
    hex_cells,
    line_art,
    moving_ai,
    picture,
    plain_grid,
    report,
    source_code,
    two_matrices,
    underscores,
)
from mousemaze.reader.legend import read_maze
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.text.language import tr

# The first that knows the file reads it. A plain grid is whatever is left.
FAMILIES = (
    picture.read,
    report.read,
    moving_ai.read,
    cell_table.read_pyamaze,
    cell_table.read_mms,
    hex_cells.read,
    two_matrices.read,
    source_code.read,
    line_art.read,
    box_drawing.read,
    underscores.read,
    plain_grid.read,
)


def read_document(data: bytes, given: Overrides = NO_OVERRIDES) -> Document:
    """The whole file, or a MazeError that says where and why it cannot be read."""
    file, as_saved = RawFile(data, given), given == NO_OVERRIDES
    text = "" if is_picture(data) else file.exact_text
    if as_saved and (document := read_native(text)):
        return replace(document, notes=tuple(file.notes))
    native = find_native(text)
    if _looks_like_a_puzzle(native.rows if native else text[:20_000].split()):
        file.notes.append(
            advice := tr("~, O and D are a puzzle's pieces only below the line: mousemaze 3")
        )
        try:
            return _read_foreign(file, native)
        except MazeError as error:
            error.cause += f". {advice}"
            raise
    return _read_foreign(file, native)


def _read_foreign(file: RawFile, native: NativeFile | None) -> Document:
    if native:  # Its grid was changed by hand, or the options change it.
        symbols = Symbols(native.rows, native.grid, lambda line, col: line.indent + col, "#")
        document = native.document(_maze_of(symbols, file), file.given == NO_OVERRIDES)
    else:
        symbols = next(found for read in FAMILIES if (found := read(file)))
        document = Document(_maze_of(symbols, file), native=False)
    return replace(document, notes=tuple(file.notes))


def _looks_like_a_puzzle(rows: list[str]) -> bool:
    symbols = set("".join(rows))
    return set("#SE") <= symbols <= set("#.SE~OD") and not symbols.isdisjoint("~OD")


def _maze_of(symbols: Symbols, file: RawFile) -> Maze:
    pick = file.given.pick
    if not 1 <= pick <= symbols.choices:
        raise MazeError(
            tr("there is no maze {n}; the file has {total}", n=pick, total=symbols.choices)
        )
    return read_maze(symbols, file.given, file.notes)
