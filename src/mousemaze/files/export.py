"""A maze in the text formats that other programs read."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from mousemaze.files.document import Document
from mousemaze.files.native import write_native
from mousemaze.files.svg import write_svg
from mousemaze.maze import Maze, MazeError, Pos, Route
from mousemaze.reader.read import read_document
from mousemaze.text.language import tr

Warn = Callable[[str], None]


def write_as(
    name: str, document: Document, warn: Warn, route: Route | None = None, is_answer: bool = False
) -> str:
    """`warn` is told of anything that the format cannot hold. SVG and dollar draw the route."""
    if name == "native":
        return write_native(document)
    if name == "svg":
        return write_svg(document.maze, document.title, route, is_answer)
    if document.progress or document.time_limit or document.ghost:
        warn(tr("{format} cannot hold a time limit, a saved round or a ghost", format=name))
    writers: dict[str, Callable[[Maze], Iterator[str]]]
    writers = {"digits": _digits, "dollar": partial(_dollar, route=route), "csv": _csv}
    for text in writers[name](document.maze):
        if _reads_back(text, document.maze):
            return text
    warn(tr("{format} cannot hold this maze's entrance and exits; native can", format=name))
    return text


def _reads_back(text: str, maze: Maze) -> bool:
    try:
        return read_document(text.encode()).maze == maze
    except MazeError:
        return False


def _digits(maze: Maze) -> Iterator[str]:
    yield "".join(" ".join(row) + "\n" for row in marked_rows(maze, "0100"))


def _csv(maze: Maze) -> Iterator[str]:
    """Numbers alone first, since more programs read those."""
    for symbols in ("0100", "01SE"):
        yield "".join(",".join(row) + "\n" for row in marked_rows(maze, symbols))


def _dollar(maze: Maze, route: Route | None) -> Iterator[str]:
    """Wall on the border becomes $. The classroom program ends each row with a space."""
    eights = [*maze.exits, *(route.path if route else ())]
    rows = symbol_rows(maze, "01", [("8", eights), ("*", [maze.start])])
    lines = []
    for number, row in enumerate(rows):
        if number in (0, len(rows) - 1) or len(row) < 3:
            row = row.replace("1", "$")
        else:
            row = row[0].replace("1", "$") + row[1:-1] + row[-1].replace("1", "$")
        lines.append(" ".join(row) + " \n")
    yield "".join(lines)


def symbol_rows(
    maze: Maze, floor_and_wall: str, marks: Iterable[tuple[str, Iterable[Pos]]]
) -> list[str]:
    """The grid with each symbol of `marks` on its tiles; a later one wins."""
    table = bytes.maketrans(b"\0\1", floor_and_wall.encode())
    rows = [bytearray(row.translate(table)) for row in maze.grid]
    for symbol, tiles in marks:
        for row, col in tiles:
            rows[row][col] = ord(symbol)
    return [row.decode() for row in rows]


def marked_rows(maze: Maze, symbols: str) -> list[str]:
    """The grid written with four symbols: floor, wall, entrance and exit."""
    return symbol_rows(maze, symbols[:2], [(symbols[2], [maze.start]), (symbols[3], maze.exits)])
