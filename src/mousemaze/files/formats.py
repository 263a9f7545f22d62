"""Writing a maze in a format chosen by name."""

from collections.abc import Callable

from mousemaze.files.document import Document
from mousemaze.files.ends import guessed_ends
from mousemaze.files.native import write_native
from mousemaze.files.svg import write_svg
from mousemaze.files.writers import marked_rows
from mousemaze.maze import Maze, Route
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
    text, holds_ends = {"digits": _digits, "dollar": _dollar, "csv": _csv}[name](document.maze)
    if not holds_ends:
        warn(tr("{format} cannot hold this maze's entrance and exits; native can", format=name))
    return text


def _ends_go_without_saying(maze: Maze) -> bool:
    return guessed_ends(maze.grid) == (maze.start, list(maze.exits))


def _digits(maze: Maze) -> tuple[str, bool]:
    text = "".join(" ".join(row) + "\n" for row in marked_rows(maze, "0100"))
    return text, _ends_go_without_saying(maze)


def _csv(maze: Maze) -> tuple[str, bool]:
    """Numbers alone where they are enough, since more programs read those."""
    rows = marked_rows(maze, "0100" if _ends_go_without_saying(maze) else "01SE")
    return "".join(",".join(row) + "\n" for row in rows), True


def _dollar(maze: Maze) -> tuple[str, bool]:
    """The classroom program ends each row with a space."""
    lines = []
    for number, row in enumerate(marked_rows(maze, "01*8")):
        if number in (0, maze.rows - 1) or len(row) < 3:
            row = row.replace("1", "$")
        else:
            row = row[0].replace("1", "$") + row[1:-1] + row[-1].replace("1", "$")
        lines.append(" ".join(row) + " \n")
    on_border = (r in (0, maze.rows - 1) or c in (0, maze.cols - 1) for r, c in maze.exits)
    return "".join(lines), all(on_border)
