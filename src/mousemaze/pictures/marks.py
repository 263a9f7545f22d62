"""Telling a green or red mark on a tile from a route drawn in the same colour."""

import re
from collections.abc import Iterator

from PIL import Image

from mousemaze.maze import DIRECTIONS, Pos, beside
from mousemaze.pictures.colours import above
from mousemaze.pictures.fit import Fit, cover

# How much of a tile's middle is coloured, out of 255.
TOUCHED, FILLED = 12, 230
# A mark may spill over the tiles next to its own. Anything longer is a route.
WIDEST_MARK = 3
MOST_MARKED = 10_000


def tiles_of(mask: Image.Image) -> Iterator[Pos]:
    return (divmod(found.start(), mask.width) for found in re.finditer(b"\xff", mask.tobytes()))


def marked_tiles(mask: Image.Image, fit: Fit) -> list[Pos] | None:
    """The floor tiles that the mask marks, or None if it draws something more than marks."""
    shares = cover(mask.crop(fit.box), fit.grid).copy()
    shares.paste(0, mask=fit.walls)
    touched = above(shares, TOUCHED)
    if touched.histogram()[255] > MOST_MARKED:
        return None
    levels = shares.tobytes()
    marks = []
    for patch in _patches(set(tiles_of(touched))):
        if any(max(places) - min(places) >= WIDEST_MARK for places in zip(*patch, strict=True)):
            return None
        level = {(row, col): levels[row * shares.width + col] for row, col in patch}
        filled = [tile for tile in patch if level[tile] >= FILLED]
        if fit.grid.of_lines:
            # A mark belongs to its cell, not to the thin openings round it.
            cells = [(row, col) for row, col in patch if row % 2 and col % 2]
            patch, filled = cells or patch, []
        marks += filled or [max(patch, key=level.__getitem__)]
    return sorted(marks)


def _patches(tiles: set[Pos]) -> Iterator[list[Pos]]:
    """The groups of tiles that touch. The set is used up."""
    while tiles:
        patch = [tiles.pop()]
        for tile in patch:
            touching = tiles & {beside(tile, direction) for direction in DIRECTIONS}
            tiles -= touching
            patch += touching
        yield sorted(patch)
