"""Our own format, under its header. ../native.py has the format itself."""

import re
from dataclasses import replace

from mousemaze.files.document import Document
from mousemaze.files.lines import split_lines
from mousemaze.files.native import find_native, read_ghost, read_progress
from mousemaze.reader.symbols import Overrides, RawFile, Symbols


def read(file: RawFile) -> Symbols | None:
    if not re.search("mousemaze", file.exact_text[:4096], re.I):
        return None
    found = find_native(split_lines(file.exact_text))
    if found is None:
        return None
    header, symbols = found

    def complete(document: Document) -> Document:
        as_saved = file.given == Overrides()  # A saved round belongs to the maze as it was saved.
        return replace(
            document,
            title=header.values.get("title", "")[:200],
            time_limit=header.values.get("time-limit"),
            progress=read_progress(header, document.maze) if as_saved else None,
            native=as_saved,
            ghost=read_ghost(header, document.maze),
            comments=header.comments,
        )

    return replace(symbols, complete=complete)
