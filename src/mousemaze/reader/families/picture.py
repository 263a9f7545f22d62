"""PNG, GIF, BMP, JPEG and PBM. The work is done in mousemaze.pictures, which needs Pillow."""

import re

from mousemaze.files.pictures import needing_pillow
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.text.language import tr

SIGNATURE = re.compile(
    rb"\x89PNG|GIF8[79]a|BM.{4}\0{4}|\xff\xd8\xff|P[1-6]\s+(?:#[^\n]*\n\s*)*\d+\s+\d+\s", re.S
)


def read(file: RawFile) -> Symbols | None:
    if not SIGNATURE.match(file.data[:500]):
        return None
    with needing_pillow():
        from mousemaze.reader.pictures.readings import read_picture
    rows, notes = read_picture(file.data)
    if notes:
        file.notes.append(tr("Picture: {notes}.", notes="; ".join(notes)))
    return Symbols(rows, walls="#")
