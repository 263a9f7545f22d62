"""A picture in, and rows of #, ., S and E out, with doubts on what was inferred."""

from dataclasses import replace

from PIL import Image, ImageChops, ImageOps

from mousemaze.files.doubts import Doubt
from mousemaze.maze import MazeError, Pos
from mousemaze.reader.ends import doubt_about
from mousemaze.reader.pictures.fit import Fit, check_size, tiles_of
from mousemaze.reader.pictures.marks import Marks, find_marks
from mousemaze.reader.pictures.pixels import above, green_and_red, open_picture
from mousemaze.reader.pictures.readings import Reading, is_padded, ranked_readings, worries_about
from mousemaze.reader.refusals import no_grid_in_picture
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.text.language import tr

_SYMBOLS = b"." * 255 + b"#"


def read_picture(file: RawFile) -> Symbols:
    picture, tile_size = open_picture(file.data)
    try:
        return _read_our_own(picture, tile_size) if tile_size else _read_any(picture, file)
    except MemoryError:
        raise MazeError(tr("there is not enough memory for this picture")) from None


def _read_our_own(picture: Image.Image, tile_size: int) -> Symbols:
    size = picture.width // tile_size, picture.height // tile_size
    check_size(size)
    # A route is drawn through the middle of tiles, so look at their corners.
    shift = 0.5 - tile_size / 2
    corners = (tile_size, 0, shift, 0, tile_size, shift)
    tiles = picture.transform(size, Image.Transform.AFFINE, corners).convert("RGB")
    red, green, blue = tiles.split()
    brightest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    starts, exits = (list(tiles_of(mask)) for mask in green_and_red(tiles))
    rows = _rows(ImageChops.invert(above(brightest, 127)), starts[:1], exits)
    return Symbols(rows, walls="#", walls_in_words=tr("dark"))


def _read_any(picture: Image.Image, file: RawFile) -> Symbols:
    picture, readings = _with_readings(picture, wants_all=(file.given.pick or 1) > 1)
    if not readings:
        raise no_grid_in_picture()
    file.choices = len(readings)
    best = readings[file.given.index_among(len(readings))]
    check_size(best.fit.grid.size)
    marks = find_marks(picture, best.inks.paint, best.fit)
    rows = _rows(best.fit.walls, marks.starts, marks.exits)
    if is_padded(best.fit) and not (marks.starts or marks.exits):
        rows = _without_margin(rows, best.fit)
    _note_doubts(file, _facts(rows, best, marks), list(worries_about(best, readings)), marks)
    return Symbols(rows, walls="#", walls_in_words=tr("light") if best.light_walls else tr("dark"))


def _with_readings(picture: Image.Image, wants_all: bool) -> tuple[Image.Image, list[Reading]]:
    """A canvas of just so many cells has no room for the last lines, which are then put back."""
    readings = ranked_readings(picture, wants_all)
    if readings and readings[0].fit.has_border:
        return picture, readings
    top = picture.crop((0, 0, picture.width, 1))
    _, ink = max(top.getcolors(picture.width) or [], key=lambda entry: entry[0])
    closed = ImageOps.expand(picture, (0, 0, 2, 2), ink)  # type: ignore[arg-type]
    others = ranked_readings(closed, wants_all)
    if others and others[0].fit.grid.of_lines and not any(worries_about(others[0], others)):
        return closed, others
    return picture, readings


def _facts(rows: list[str], best: Reading, marks: Marks) -> list[str]:
    facts = [tr("read the picture as {rows}x{cols} tiles", rows=len(rows), cols=len(rows[0]))]
    if best.light_walls:
        facts.append(tr("took the light colour for walls and the dark for floor"))
    if best.is_cropped:
        facts.append(tr("ignored what is drawn outside the maze"))
    if marks.has_other_colour:
        facts.append(tr("took a mark in another colour for an end"))
    elif marks.starts and marks.exits and not marks.worries:
        facts.append(tr("green is the entrance and red an exit"))
    return facts


def _note_doubts(file: RawFile, facts: list[str], worries: list[str], marks: Marks) -> None:
    """To pick a reading is to accept its tiles."""
    given, text = file.given, tr("Picture: {notes}.", notes="; ".join(facts + worries))
    if worries or marks.worries or given.pick:
        file.doubts.append(file.doubt_about_pick(text, bool(worries) and not given.pick))
    else:
        file.doubts.append(Doubt(text))
    if marks.worries and not (given.start and given.exits):
        text = tr("Picture: {notes}.", notes="; ".join(marks.worries))
        file.doubts.append(doubt_about(text, "--start", "--exit"))


def _without_margin(rows: list[str], fit: Fit) -> list[str]:
    """A margin in the walls' colour seals the border's openings. Cut it off, if there are two."""
    left, top, right, bottom = ImageChops.invert(fit.walls).getbbox() or (0, 0, 0, 0)
    floor = replace(fit, walls=fit.walls.crop((left, top, right, bottom)))
    openings = [side.count(0) for side in floor.sides]
    if sum(count for count in openings if count <= 2) != 2:
        return rows
    # A side that is all but solid is the border itself. The others lie just inside it.
    up, east, down, west = (1 if count > 2 else 0 for count in openings)
    return [row[left - west : right + east] for row in rows[top - up : bottom + down]]


def _rows(walls: Image.Image, starts: list[Pos], exits: list[Pos]) -> list[str]:
    symbols = bytearray(walls.tobytes().translate(_SYMBOLS))
    for symbol, tiles in (("E", exits), ("S", starts)):
        for row, col in tiles:
            symbols[row * walls.width + col] = ord(symbol)
    text = symbols.decode()
    return [text[start : start + walls.width] for start in range(0, len(text), walls.width)]
