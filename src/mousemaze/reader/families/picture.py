"""PNG, GIF, BMP, JPEG, WebP, TIFF and PBM. reader/pictures/ does the work, with Pillow."""

from mousemaze.files.pictures import is_picture, needing_pillow
from mousemaze.reader.symbols import RawFile, Symbols


def read(file: RawFile) -> Symbols | None:
    if not is_picture(file.data):
        return None
    with needing_pillow():
        from mousemaze.reader.pictures.readings import read_picture
    rows, doubts, choices = read_picture(file.data, file.given)
    file.doubts += doubts
    return Symbols(rows, walls="#", choices=choices)
