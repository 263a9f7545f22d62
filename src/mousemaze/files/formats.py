"""Writing a maze in a format chosen by name."""

from collections.abc import Callable, Iterator

from mousemaze.files.document import Document
from mousemaze.files.native import write_native
from mousemaze.files.reader import read_document
from mousemaze.files.svg import write_svg
from mousemaze.files.writers import marked_rows
from mousemaze.maze import Maze, MazeError, Route
from mousemaze.text.language import tr

Warn = Callable[[str], None]


def write_as(name: str, document: Document, warn: Warn, route: Route | None = None) -> str:
    """`warn` is told of anything that the format cannot hold. Only SVG draws the route."""
    if name == "native":
        return write_native(document)
    if name == "svg":
        return write_svg(document.maze, document.title, route)
    if document.progress or document.time_limit or document.ghost:
        warn(tr("{format} cannot hold a time limit, a saved round or a ghost", format=name))
    for text in {"digits": _digits, "dollar": _dollar, "csv": _csv}[name](document.maze):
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


def _dollar(maze: Maze) -> Iterator[str]:
    yield dollar_text(marked_rows(maze, "01*8"))


def dollar_text(rows: list[str]) -> str:
    """Wall on the border becomes $. The classroom program ends each row with a space."""
    lines = []
    for number, row in enumerate(rows):
        if number in (0, len(rows) - 1) or len(row) < 3:
            row = row.replace("1", "$")
        else:
            row = row[0].replace("1", "$") + row[1:-1] + row[-1].replace("1", "$")
        lines.append(" ".join(row) + " \n")
    return "".join(lines)
