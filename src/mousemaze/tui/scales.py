"""The sizes at which tiles are drawn. Each turns rows of tiles into rows of the screen."""

from dataclasses import dataclass
from functools import cache
from itertools import groupby
from operator import itemgetter

from mousemaze.tui import theme
from mousemaze.tui.rows import Row, Span
from mousemaze.tui.theme import Tile


def joined(spans: list[Span]) -> Row:
    return [("".join([s[0] for s in run]), style) for style, run in groupby(spans, itemgetter(1))]


@dataclass(frozen=True)
class Zoom:
    """A tile is `size` lines high and twice as many columns wide, which looks square."""

    size: int = 1

    @property
    def band_lines(self) -> int:
        """The board scrolls by bands. Here a band is one row of tiles."""
        return self.size

    @property
    def tile_columns(self) -> int:
        return 2 * self.size

    def band_of(self, row: int) -> int:
        return row

    def rows_of(self, bands: range) -> range:
        return bands

    def draw(self, tiles: list[list[Tile]]) -> list[Row]:
        return [
            joined([_slice_of(tile, self.size, line) for tile in row])
            for row in tiles
            for line in range(self.size)
        ]


@cache
def _slice_of(tile: Tile, size: int, line: int) -> Span:
    if size == 1 or tile.solid:
        return tile.text * size, tile.style
    text = tile.text if line == (size - 1) // 2 else "  "
    return " " * (size - 1) + text + " " * (size - 1), tile.large_style or tile.style


@dataclass(frozen=True)
class Overview:
    """A tile is one column wide, and a band is a line that holds two rows.

    Each odd row shares its line with the row below, which in a generated maze is its wall.
    """

    blocks: bool  # whether half blocks in two colours can be trusted
    band_lines = tile_columns = 1

    def band_of(self, row: int) -> int:
        return (row + 1) // 2

    def rows_of(self, bands: range) -> range:
        return range(2 * bands.start - 1, 2 * bands.stop - 1)

    def draw(self, tiles: list[list[Tile]]) -> list[Row]:
        cell = _half_blocks if self.blocks else _letter
        return [
            joined(list(map(cell, *pair))) for pair in zip(tiles[::2], tiles[1::2], strict=True)
        ]


@cache
def _half_blocks(upper: Tile, lower: Tile) -> Span:
    if not upper.dot:
        return ("▄", theme.two_colours(lower.dot)) if lower.dot else (" ", "plain")
    # With the background in the same colour, no gap shows between the lines.
    return "▀", theme.two_colours(upper.dot, lower.dot)


@cache
def _letter(upper: Tile, lower: Tile) -> Span:
    """Walls as | and _. Anything on the floor is a letter, underlined if a wall is below it."""
    marks = [tile for tile in (upper, lower) if tile.letter and not tile.is_wall]
    if marks:
        mark = min(marks, key=lambda tile: (tile is theme.FOG, tile.letter in ".ox*"))
        if mark is not theme.FOG or not (upper.is_wall or lower.is_wall):
            style = mark.large_style or mark.style
            return mark.letter, theme.underlined(style) if lower.is_wall else style
    if upper.is_wall:
        return "|" if lower.is_wall else '"', "wall line"
    return ("_", "wall line") if lower.is_wall else (" ", "plain")


Scale = Zoom | Overview
