"""A plain grid, whose tiles are single characters or cells between separators."""

import re
from dataclasses import replace

from mousemaze.files.document import Document
from mousemaze.files.plain.gaps import check_gaps
from mousemaze.files.plain.layout import find_layout
from mousemaze.files.plain.tiles import cut_into_tiles
from mousemaze.files.symbols import Overrides, RawFile, Symbols


def read(file: RawFile) -> Symbols:
    layout = find_layout(file.lines, file.given.walls)
    symbols = cut_into_tiles(layout, bool(file.given.walls), file.notes)
    check_gaps(symbols, file.notes)
    layout.note_skipped(file.notes)

    def complete(document: Document) -> Document:
        """A bare grid in our own symbols loses nothing if it is saved over."""
        is_plain = not document.notes and file.given == Overrides()
        return replace(document, native=is_plain and bool(re.fullmatch(r"[#.SE\n]*", file.text)))

    remarks = "\n".join(line.text for line in layout.skipped)
    return replace(symbols, remarks=remarks, complete=complete)
