"""A maze in from any file, and out in any format."""

import os
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from io import BytesIO
from types import ModuleType

from mousemaze.files import export
from mousemaze.files.disk import expand_home, read_file, read_stream, write_file
from mousemaze.files.document import Document
from mousemaze.files.doubts import NO_OVERRIDES, Overrides
from mousemaze.files.names import find_file
from mousemaze.files.native import write_native
from mousemaze.files.pictures import kind_of_file, needing_pillow
from mousemaze.files.svg import write_svg
from mousemaze.maze import Maze, MazeError, Pos, Route, as_tile, as_tiles
from mousemaze.text.language import later, tr

FORMATS = ("native", "digits", "dollar", "csv", "svg", "png")


def _reader() -> ModuleType:
    """The one door to the reader. It opens late, so that starting a level does not pay for it."""
    return import_module("mousemaze.reader.read")


def read_any(data: bytes, given: Overrides = NO_OVERRIDES) -> Document:
    document: Document = _reader().read_document(data, given)
    return document


def readings_of(data: bytes, given: Overrides) -> Iterator[Document]:
    yield from _reader().readings(data, given)


def load(
    path: str | os.PathLike[str],
    *,
    start: Pos | None = None,
    exits: Iterable[Pos] = (),
    walls: str = "",
    on_note: Callable[[str], object] | None = None,
    pick: int = 1,
) -> Maze:
    """Read a maze file of any known kind, or a sample by its name. Raises MazeError.

    `start`, `exits` and `walls` settle an unclear file. `on_note` is told of each guess.
    `pick` chooses among several mazes in the file, from 1.
    """
    return _maze_in(read_file(find_file(os.fspath(path))), start, exits, walls, on_note, pick)


def loads(
    text: str,
    *,
    start: Pos | None = None,
    exits: Iterable[Pos] = (),
    walls: str = "",
    on_note: Callable[[str], object] | None = None,
    pick: int = 1,
) -> Maze:
    """Like `load`, from the text itself."""
    data = read_stream(BytesIO(text.encode("utf-8", "replace")))  # for its limit on the size
    return _maze_in(data, start, exits, walls, on_note, pick)


def _maze_in(
    data: bytes,
    start: Pos | None,
    exits: Iterable[Pos],
    walls: str,
    on_note: Callable[[str], object] | None,
    pick: int,
) -> Maze:
    given = Overrides(
        None if start is None else as_tile(start), tuple(as_tiles(exits)), walls, pick
    )
    document = read_any(data, given)
    if on_note:
        for note in document.notes:
            on_note(note)
    return document.plain_maze()


def save(maze: Maze, path: str | os.PathLike[str]) -> None:
    """Write the maze, whole or not at all. Raises MazeError.

    A name that ends in .svg, .png or .csv gets that format, and any other the native one.
    """
    name = expand_home(os.fspath(path))
    kind = format_named_by(name)
    write_file(name, write_as(kind, Document(maze), lambda warning: None))


def format_named_by(path: str | None) -> str:
    return kind_of_file(path, ("svg", "png", "csv")) or "native"


def write_as(
    name: str,
    document: Document,
    warn: Callable[[str], None],
    route: Route | None = None,
    is_answer: bool = False,
    size_line: bool = False,
    rulers_from: int | None = None,
) -> str | bytes:
    """`warn` is told of anything that the format cannot hold. Some formats draw the route."""
    if name == "native":
        return write_native(document)
    maze = document.plain_maze()
    if name == "svg":
        return write_svg(maze, document.title, route, is_answer, rulers_from)
    if name == "png":
        return write_png(maze, route, is_answer)
    if document.progress or document.time_limit or document.ghost:
        warn(tr("{format} cannot hold a time limit, a saved round or a ghost", format=name))
    ways = {"digits": export.digits(maze), "csv": export.csv(maze)}.get(name)
    tried = []
    for grid in ways or export.dollar(maze, route):
        text = f"{maze.rows} {maze.cols}\n" * size_line + grid
        if _reads_back(text, maze):
            return text
        tried.append(text)
    warn(tr("{format} cannot hold this maze's entrance and exits; native can", format=name))
    return tried[0]


def _reads_back(text: str, maze: Maze) -> bool:
    try:
        return read_any(text.encode()).maze == maze
    except MazeError:
        return False


def write_png(maze: Maze, route: Route | None, is_answer: bool) -> bytes:
    with needing_pillow():
        from mousemaze.figures import raster
    remark = later("No route: the maze cannot be solved.") if is_answer and not route else ""
    return raster.sheet(maze, route, remark)
