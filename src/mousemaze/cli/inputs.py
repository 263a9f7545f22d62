"""The maze that a command's options name."""

import sys
from argparse import Namespace

from mousemaze.cli.output import naming, progress, tell
from mousemaze.files.disk import describe, read_file, read_stream
from mousemaze.files.document import Document
from mousemaze.files.names import find_file
from mousemaze.maze import MazeError, Pos
from mousemaze.reader.read import read_document
from mousemaze.reader.symbols import Overrides
from mousemaze.text.language import tr


def overrides(options: Namespace) -> Overrides:
    def from_0(tile: Pos) -> Pos:
        return tile[0] - options.base, tile[1] - options.base

    start, exits = options.start and from_0(options.start), tuple(map(from_0, options.exits or ()))
    return Overrides(start, exits, options.walls or "", options.pick or 1)


def read_standard_input() -> bytes:
    try:
        return read_stream(sys.stdin.buffer) if sys.stdin else b""
    except OSError as error:
        raise MazeError(describe(error)) from None


def read_maze(options: Namespace, tell_notes: bool = True) -> Document:
    with naming(options.file):
        data = read_standard_input() if options.file == "-" else read_file(find_file(options.file))
        with progress(tr("Reading the maze...")):
            document = read_document(data, overrides(options))
    if tell_notes:
        for note in document.notes:
            tell(tr("note: {text}", text=note))
    return document
