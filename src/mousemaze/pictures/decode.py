"""Bytes in, opaque pixels out."""

import re
import warnings
from io import BytesIO

from PIL import Image, ImageStat

from mousemaze.maze import MazeError
from mousemaze.text.language import tr

FORMATS = ("PNG", "GIF", "BMP", "JPEG", "PPM")
MAX_MEGAPIXELS = 64


def decode(data: bytes) -> tuple[Image.Image, int | None]:
    """The picture in mode L or RGB, and the pixels to a tile if it is one that we wrote."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=FORMATS)
            # So far only the header has been read.
            if picture.width * picture.height > MAX_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            picture.load()
            # Our own answer sheet may have a line of text below the maze.
            if size := re.fullmatch(r"(\d{1,5})x(\d{1,5})", str(picture.info.get("Maze size"))):
                box = 0, 0, min(picture.width, int(size[1])), min(picture.height, int(size[2]))
                return _opaque(maze := picture.crop(box)), _stated_tile_size(maze)
            return _opaque(picture), _stated_tile_size(picture)
    except Image.DecompressionBombError:
        raise MazeError(tr("a picture can be at most {n} megapixels", n=MAX_MEGAPIXELS)) from None
    except MemoryError:
        raise MazeError(tr("there is not enough memory for this picture")) from None
    except Exception:  # Pillow's decoders raise many kinds of error on damaged bytes.
        raise MazeError(tr("the picture is damaged")) from None


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        # Converting 16-bit grey directly would clip it, not scale it.
        return picture.convert("I").point(lambda level: level / 257).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("L" if picture.mode in ("1", "L") else "RGB")
    picture = picture.convert("RGBA")
    alpha = picture.getchannel("A")
    # White lines on nothing would vanish on white paper.
    shades = ImageStat.Stat(picture.convert("L"), alpha)
    is_pale = shades.count[0] > 0 and shades.mean[0] > 200
    paper = Image.new("RGB", picture.size, "black" if is_pale else "white")
    paper.paste(picture, mask=alpha)
    return paper


def _stated_tile_size(picture: Image.Image) -> int | None:
    try:
        size = int(picture.info.get("Tile size", ""))
    except ValueError:
        return None
    return size if size > 0 and picture.width % size == picture.height % size == 0 else None
