"""The pipeline: bytes -> family -> grid of symbols -> legend -> ends -> Maze, with its notes."""

from mousemaze.files.document import Document
from mousemaze.maze import MazeError
from mousemaze.reader.families import (
    box_drawing,
    cell_table,
    hex_cells,
    line_art,
    moving_ai,
    native,
    picture,
    plain_grid,
    report,
    source_code,
    two_matrices,
    underscores,
)
from mousemaze.reader.legend import read_maze
from mousemaze.reader.symbols import Overrides, RawFile
from mousemaze.text.language import tr

# The first that knows the file reads it. A plain grid is whatever is left.
FAMILIES = (
    picture.read,
    native.read,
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
NO_OVERRIDES = Overrides()


def read_document(data: bytes, given: Overrides = NO_OVERRIDES) -> Document:
    """The whole file, or a MazeError that says where and why it cannot be read."""
    file = RawFile(data, given)
    symbols = next(found for read in FAMILIES if (found := read(file)))
    if not 1 <= given.pick <= symbols.choices:
        cause = tr(
            "there is no maze {n}; the file has {total}", n=given.pick, total=symbols.choices
        )
        raise MazeError(cause)
    maze = read_maze(symbols, given, file.notes)
    return symbols.complete(Document(maze, notes=tuple(file.notes), native=False))
