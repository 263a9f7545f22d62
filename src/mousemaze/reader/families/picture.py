"""PNG, GIF, BMP, JPEG and PBM. The work is done in reader/pictures/, which needs Pillow."""

from mousemaze.files.pictures import is_picture, needing_pillow
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.text.language import tr


def read(file: RawFile) -> Symbols | None:
    if not is_picture(file.data):
        return None
    with needing_pillow():
        from mousemaze.reader.pictures.readings import read_picture
    rows, notes = read_picture(file.data)
    if notes:
        file.notes.append(tr("Picture: {notes}.", notes="; ".join(notes)))
    return Symbols(rows, walls="#")
