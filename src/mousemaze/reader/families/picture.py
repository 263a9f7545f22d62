"""PNG, GIF, BMP, JPEG, WebP, TIFF and PBM. reader/pictures/ does the work, with Pillow."""

from mousemaze.files.pictures import needing_pillow
from mousemaze.reader.symbols import RawFile, Symbols


def read(file: RawFile) -> Symbols:
    with needing_pillow():
        from mousemaze.reader.pictures.read import read_picture
    return read_picture(file)
