"""`load` and `save`, for programs."""

import os
from collections.abc import Callable, Iterable

from mousemaze.files.disk import expand_home, read_file, write_file
from mousemaze.files.document import Document
from mousemaze.files.native import write_native
from mousemaze.files.reader import read_document
from mousemaze.files.samples import find_file
from mousemaze.files.symbols import Overrides
from mousemaze.maze import Maze, Pos, as_tile, as_tiles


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
    given = Overrides(
        None if start is None else as_tile(start), tuple(as_tiles(exits)), walls, pick
    )
    document = read_document(read_file(find_file(os.fspath(path))), given)
    if on_note:
        for note in document.notes:
            on_note(note)
    return document.maze


def save(maze: Maze, path: str | os.PathLike[str]) -> None:
    """Write the maze in the native format, whole or not at all. Raises MazeError."""
    write_file(expand_home(os.fspath(path)), write_native(Document(maze)))
