"""`load`, `loads` and `save`, for programs."""

import os
from collections.abc import Callable, Iterable
from io import BytesIO

from mousemaze.files.disk import expand_home, read_file, read_stream, write_file
from mousemaze.files.document import Document
from mousemaze.files.names import find_file
from mousemaze.files.native import write_native
from mousemaze.maze import Maze, Pos, as_tile, as_tiles
from mousemaze.reader.read import read_document
from mousemaze.reader.symbols import Overrides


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
    `pick` chooses among several mazes in source code, from 1.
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
    document = read_document(data, given)
    if on_note:
        for note in document.notes:
            on_note(note)
    return document.maze


def save(maze: Maze, path: str | os.PathLike[str]) -> None:
    """Write the maze in the native format, whole or not at all. Raises MazeError."""
    write_file(expand_home(os.fspath(path)), write_native(Document(maze)))
