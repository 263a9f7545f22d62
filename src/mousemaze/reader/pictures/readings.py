"""A picture in, rows of tiles out, with doubts on what was inferred."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist

from PIL import Image, ImageChops

from mousemaze.files.doubts import NO_OVERRIDES, Doubt, Overrides
from mousemaze.maze import MazeError, Pos
from mousemaze.reader.ends import doubt_about
from mousemaze.reader.pictures.fit import UNCLEAR, Fit, check_size, fit_grid, marked_tiles, tiles_of
from mousemaze.reader.pictures.grid import Box, edges_down, likely_boxes
from mousemaze.reader.pictures.pixels import Inks, above, green_and_red, likely_inks, open_picture
from mousemaze.text.language import tr

SYMBOLS = b"." * 255 + b"#"
# A sliver has more rows of pixels than any maze needs, and each row costs a step in Python.
LONGEST_SIDE = 65_535
# A reading this free of doubt cannot be bettered, so the search stops.
SURE = 0.5


@dataclass(frozen=True)
class Reading:
    """One way to see the picture: which colour is wall, and the grid that then fits."""

    inks: Inks
    light_walls: bool
    fit: Fit
    is_cropped: bool

    @cached_property
    def doubt(self) -> float:
        """Swapping wall and floor also gives a grid, so the border must decide between them."""
        fit = self.fit
        # The floor of a maze with no border can pass for a light border with many gaps.
        doubt = min(max(fit.gaps - 2, 0), 8) * (1 + 4 * self.light_walls) + 0.5 * self.light_walls
        if not fit.has_border:
            doubt = 10 + 5.5 * self.light_walls + 10 * self.is_cropped
        if fit.gaps == 0 and not self.inks.paint:
            doubt += 0.75  # Nothing shows a way in.
        if fit.box == (0, 0, *self.inks.lightness.size) and _is_padded(fit):
            doubt += 30 if self.light_walls else 1.5  # The border may be just the paper.
        if _may_be_too_fine(fit):
            doubt += 1
        return doubt + min(fit.unclear, 10) / 10


def read_picture(
    data: bytes, given: Overrides = NO_OVERRIDES
) -> tuple[list[str], list[Doubt], int]:
    """Rows of #, ., S and E; the doubts about them; and how many readings there are to pick."""
    picture, tile_size = open_picture(data)
    try:
        return (
            (_read_our_own(picture, tile_size), [], 1) if tile_size else _read_any(picture, given)
        )
    except MemoryError:
        raise MazeError(tr("there is not enough memory for this picture")) from None


def _read_our_own(picture: Image.Image, tile_size: int) -> list[str]:
    size = picture.width // tile_size, picture.height // tile_size
    check_size(size)
    # A route is drawn through the middle of tiles, so look at their corners.
    shift = 0.5 - tile_size / 2
    corners = (tile_size, 0, shift, 0, tile_size, shift)
    tiles = picture.transform(size, Image.Transform.AFFINE, corners).convert("RGB")
    red, green, blue = tiles.split()
    brightest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    starts, exits = (list(tiles_of(mask)) for mask in green_and_red(tiles))
    return _rows(ImageChops.invert(above(brightest, 127)), starts[:1], exits)


def _read_any(picture: Image.Image, given: Overrides) -> tuple[list[str], list[Doubt], int]:
    found = []
    for reading in _readings(picture):
        found.append(reading)
        if reading.doubt <= SURE and given.pick == 1 and not reading.inks.paint:
            break
    if not found:
        raise MazeError(tr("the picture shows no maze on a square grid"))
    found.sort(key=lambda reading: reading.doubt)
    different = {(each.fit.walls.size, each.fit.walls.tobytes()): each for each in reversed(found)}
    readings = sorted(different.values(), key=found.index)
    best = readings[max(0, min(given.pick, len(readings)) - 1)]
    check_size(best.fit.grid.size)
    starts, exits, doubts = _ends(picture, best)
    rows = _rows(best.fit.walls, starts, exits)
    if _is_padded(best.fit) and not (starts or exits):
        rows = _without_margin(rows, best.fit)
    facts = [tr("read the picture as {rows}x{cols} tiles", rows=len(rows), cols=len(rows[0]))]
    facts += [tr("took the light colour for walls and the dark for floor")] * best.light_walls
    facts += [tr("ignored what is drawn outside the maze")] * best.is_cropped
    facts += [tr("green is the entrance and red an exit")] * bool(starts and exits and not doubts)
    worries = list(_worries(best, readings))
    doubt = Doubt(tr("Picture: {notes}.", notes="; ".join(facts + worries)), is_real=bool(worries))
    if len(readings) > 1 and (worries or doubts or given.pick > 1):
        other = replace(given, pick=given.pick % len(readings) + 1)
        doubt = Doubt(
            doubt.text, tr("For another reading, use --pick {n}", n=other.pick), (other,), True
        )
    return rows, [doubt, *doubts * (not (given.start and given.exits))], len(readings)


def _readings(picture: Image.Image) -> Iterator[Reading]:
    if max(picture.size) > LONGEST_SIDE:
        return
    for inks in likely_inks(picture):
        is_settled = False
        for light_walls in (False, True):
            mask = inks.walls(light_walls)
            for tries, box in enumerate(likely_boxes(mask)):
                fit = fit_grid(mask, box)
                if fit and not (tries or fit.has_border):
                    fit = fit_grid(mask, _with_outer_floor(box, inks)) or fit
                reading = fit and Reading(inks, light_walls, fit, is_cropped=tries > 0)
                if reading and not _is_only_pixels(reading):
                    is_settled |= reading.doubt < 1.5
                    yield reading
        if is_settled:
            return


def _with_outer_floor(box: Box, inks: Inks) -> Box:
    """With no border, a whole side may be floor. It shows by a mark, or by how the rest is cut."""
    whole = 0, 0, *inks.lightness.size
    if sum(ours == edge for ours, edge in zip(box, whole, strict=True)) >= 2:
        return whole
    marks = (inks.paint and inks.paint.getbbox()) or box
    return (
        min(box[0], marks[0]),
        min(box[1], marks[1]),
        max(box[2], marks[2]),
        max(box[3], marks[3]),
    )


def _is_padded(fit: Fit) -> bool:
    """Whether the border is solid, and thicker than one wall."""
    if any(0 in side for side in fit.sides):
        return False
    width, height = fit.walls.size
    inside = ImageChops.invert(fit.walls).getbbox()
    return fit.grid.has_thick_rim or inside != (1, 1, width - 1, height - 1)


def _without_margin(rows: list[str], fit: Fit) -> list[str]:
    """A margin in the walls' colour seals the border's openings. Cut it off, if there are two."""
    left, top, right, bottom = ImageChops.invert(fit.walls).getbbox() or (0, 0, 0, 0)
    floor = replace(fit, walls=fit.walls.crop((left, top, right, bottom)))
    openings = [side.count(0) for side in floor.sides]
    if sum(count for count in openings if count <= 2) != 2:
        return rows
    # A side that is all but solid is the border itself. The others lie just inside it.
    up, east, down, west = (count > 2 for count in openings)
    return [row[left - west : right + east] for row in rows[top - up : bottom + down]]


def _ends(picture: Image.Image, reading: Reading) -> tuple[list[Pos], list[Pos], list[Doubt]]:
    """Green is the entrance and red an exit. A mark in another colour is whichever is missing."""
    paint, fit = reading.inks.paint, reading.fit
    if paint is None:
        return [], [], []
    green, red = green_and_red(picture)
    # Green or red that is nowhere paint is the colour of the walls, or of the floor.
    starts, exits = (
        marked_tiles(mask, fit) if ImageChops.darker(mask, paint).getbbox() else []
        for mask in (green, red)
    )
    worries = []
    if starts is None or exits is None:
        worries.append(tr("took a long green or red mark for a drawn route, not for an end"))
    if starts and len(starts) > 1:
        worries.append(tr("unsure of the entrance: ignored {n} green tiles", n=len(starts)))
        starts = []
    if exits and len(exits) > 1:
        worries.append(tr("took {n} red tiles for exits", n=len(exits)))
    starts, exits = starts or [], exits or []
    if (missing := (not starts) + (not exits)) > 0:
        others = marked_tiles(ImageChops.subtract(paint, ImageChops.lighter(green, red)), fit) or []
        others = [tile for tile in others if all(dist(tile, end) > 2 for end in starts + exits)]
        if len(others) == missing:
            starts, exits = starts or others[:1], exits or others[-1:]
            worries.append(tr("took a mark in another colour for an end"))
    width, height = fit.walls.size
    on_border = sum(row in (0, height - 1) or col in (0, width - 1) for row, col in starts + exits)
    if starts and exits and fit.has_border and 0 < on_border < fit.gaps:
        worries.append(tr("a gap in the border has no mark, and may be the real end"))
    text = tr("Picture: {notes}.", notes="; ".join(worries))
    return starts, exits, [doubt_about(text, "--start", "--exit")] if worries else []


def _worries(best: Reading, readings: list[Reading]) -> Iterator[str]:
    fit = best.fit
    rivals = [other.doubt for other in readings if other.light_walls != best.light_walls]
    may_be_paper = best.light_walls and fit.gaps == 0 and not best.inks.paint
    if may_be_paper or (rivals and min(rivals) <= best.doubt + 0.5):
        yield tr("unsure which colour is wall: the border fits either")
    if not fit.has_border:
        yield tr("unsure where the maze ends: it has no wall round it")
    elif _is_padded(fit):
        yield tr("unsure where the maze ends: its margin has the colour of its walls")
    if fit.grid.pitch < 3 and _is_blurred(best):
        yield tr("unsure of the tiles: the picture is small and blurred")
    if fit.unclear:
        yield tr("unsure of {n} of the tiles: they are part wall and part floor", n=fit.unclear)
    if _may_be_too_fine(fit):
        yield tr("unsure of the size of a tile: it may be larger than this")


def _is_only_pixels(reading: Reading) -> bool:
    """Whether the grid follows the picture's pixels, having missed its real tiles."""
    fit = reading.fit
    if fit.grid.pitch < 1.25 and _is_blurred(reading):
        return True
    return fit.unclear > 0 and _may_be_too_fine(fit)


def _is_blurred(reading: Reading) -> bool:
    levels = reading.inks.lightness.crop(reading.fit.box).histogram()
    return sum(levels[UNCLEAR]) > 0.04 * sum(levels)


def _may_be_too_fine(fit: Fit) -> bool:
    """Whether so many rows repeat that each real tile may have been cut in several."""
    edges = edges_down(fit.walls)
    repeats = edges.length - 1 - len(edges.every())
    return not fit.grid.of_lines and repeats > max(1, edges.length / 20)


def _rows(walls: Image.Image, starts: list[Pos], exits: list[Pos]) -> list[str]:
    symbols = bytearray(walls.tobytes().translate(SYMBOLS))
    for symbol, tiles in (("E", exits), ("S", starts)):
        for row, col in tiles:
            symbols[row * walls.width + col] = ord(symbol)
    text = symbols.decode()
    return [text[start : start + walls.width] for start in range(0, len(text), walls.width)]
