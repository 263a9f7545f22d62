"""A maze in from any file, and out in any format."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from io import BytesIO
from types import ModuleType
from typing import cast

from mousemaze.files import export
from mousemaze.files.code import write_code
from mousemaze.files.disk import expand_home, read_stream, write_file
from mousemaze.files.document import Document
from mousemaze.files.doubts import NO_OVERRIDES, Overrides
from mousemaze.files.names import read_named
from mousemaze.files.native import read_native, write_native
from mousemaze.files.pictures import kind_of_file, needing_pillow
from mousemaze.maze import Maze, MazeError, Pos, Route, as_tile, as_tiles
from mousemaze.text.language import later, tr

FORMATS = ("native", "digits", "dollar", "csv", "svg", "png", "code")


def _reader(module: str = "offers") -> ModuleType:
    """The reader is imported late, so that starting a level does not pay for it."""
    return import_module(f"mousemaze.reader.{module}")


def read_any(data: bytes, given: Overrides = NO_OVERRIDES) -> Document:
    """The likeliest reading, whatever its doubts."""
    return _as_we_write_it(data, given) or _reader().Offers(data, given).likeliest()


def _as_we_write_it(data: bytes, given: Overrides) -> Document | None:
    """Such a file needs no guessing, and so no reader. If it has a fault, the reader names it."""
    if (
        data.startswith(b"mousemaze ")
        and b"\r" not in data
        and replace(given, base=0) == NO_OVERRIDES
    ):
        with suppress(MazeError, UnicodeDecodeError):
            return read_native(data.decode("ascii"))
    return None


def read_sure(data: bytes, given: Overrides, spell: Callable[[Overrides, bool], str]) -> Document:
    """The only plausible reading. `spell` words the offers if there are several."""
    if document := _as_we_write_it(data, given):
        return document
    offers = _reader().Offers(data, given)
    if not offers.is_sure:
        raise _reader("question").question(offers, spell)
    return cast(Document, offers.likeliest())


def readings_of(data: bytes, given: Overrides) -> Iterator[Document]:
    if document := _as_we_write_it(data, given):
        return iter([document])
    return cast(Iterator[Document], _reader().Offers(data, given).for_the_game())


def load(
    path: str | os.PathLike[str],
    *,
    start: Pos | None = None,
    exits: Iterable[Pos] = (),
    walls: str = "",
    on_note: Callable[[str], object] | None = None,
    pick: int | None = None,
    guess: bool = False,
) -> Maze:
    """Read a maze file of any known kind, or a sample by its name. Raises MazeError.

    A file with more than one plausible reading is refused, unless `start`, `exits`, `walls` or
    `pick` (from 1) settle it, or `guess` takes the best. `on_note` is told of what was assumed.
    """
    data = read_named(os.fspath(path))
    return _maze_in(data, _overrides(start, exits, walls, pick), guess, on_note)


def loads(
    text: str,
    *,
    start: Pos | None = None,
    exits: Iterable[Pos] = (),
    walls: str = "",
    on_note: Callable[[str], object] | None = None,
    pick: int | None = None,
    guess: bool = False,
) -> Maze:
    """Like `load`, from the text itself."""
    data = read_stream(BytesIO(text.encode("utf-8", "replace")))  # for its limit on the size
    return _maze_in(data, _overrides(start, exits, walls, pick), guess, on_note)


def _overrides(start: Pos | None, exits: Iterable[Pos], walls: str, pick: int | None) -> Overrides:
    return Overrides(None if start is None else as_tile(start), tuple(as_tiles(exits)), walls, pick)


def _maze_in(
    data: bytes, given: Overrides, guess: bool, on_note: Callable[[str], object] | None
) -> Maze:
    document = read_any(data, given) if guess else read_sure(data, given, Overrides.as_keywords)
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
    if name not in ("svg", "png") and (document.saved or document.time_limit or document.ghost):
        warn(tr("{format} cannot hold a time limit, a saved round or a ghost", format=name))
    if name == "code":
        return write_code(document) + "\n"
    maze = document.plain_maze()
    if name == "svg":
        from mousemaze.files.svg import write_svg

        return write_svg(maze, document.title, route, is_answer, rulers_from)
    if name == "png":
        return write_png(maze, route, is_answer)
    ways = {"digits": export.digits(maze), "csv": export.csv(maze)}.get(name)
    size = f"{maze.rows} {maze.cols}\n" if size_line else ""
    texts = [size + grid for grid in ways or export.dollar(maze, route)]
    if text := next((each for each in texts if _reads_back(each, maze)), None):
        return text
    if _reads_back(text := texts[-1] + export.stated_ends(maze), maze):
        warn(tr("{format} cannot show these ends, so lines below the grid give them", format=name))
        return text
    warn(tr("{format} cannot hold this maze's entrance and exits; native can", format=name))
    return texts[0]


def _reads_back(text: str, maze: Maze) -> bool:
    try:
        document: Document = _reader("read").read_document(text.encode())
    except MazeError:
        return False
    return document.maze == maze and not document.real_doubts


def write_png(maze: Maze, route: Route | None, is_answer: bool) -> bytes:
    with needing_pillow():
        from mousemaze.figures import raster
    remark = later("No route: the maze cannot be solved.") if is_answer and not route else ""
    return raster.sheet(maze, route, remark)
