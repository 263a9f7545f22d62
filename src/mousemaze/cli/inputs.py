"""The maze that a command's options name."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from mousemaze.cli.output import progress, tell
from mousemaze.files.disk import describe, read_file, read_stream
from mousemaze.files.document import Document
from mousemaze.files.reader import read_document
from mousemaze.files.samples import find_file, samples
from mousemaze.files.symbols import Overrides
from mousemaze.maze import MazeError, Pos
from mousemaze.text.language import tr


def overrides(options: Namespace) -> Overrides:
    def from_0(tile: Pos) -> Pos:
        return tile[0] - options.base, tile[1] - options.base

    start, exits = options.start and from_0(options.start), tuple(map(from_0, options.exits or ()))
    return Overrides(start, exits, options.walls or "", options.pick or 1)


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Put the file's name in front of any error about it."""
    try:
        yield
    except MazeError as error:
        message = f"{tr('standard input') if file == '-' else file}: {error}"
        if file.isalpha() and not os.path.exists(find_file(file)):
            message += " " + tr("(the samples are {names})", names=", ".join(samples()))
        raise MazeError(message) from None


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
