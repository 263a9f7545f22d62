"""Cells with thin walls between them, made into tiles: R x C cells are (2R + 1) x (2C + 1)."""

import re

from mousemaze.maze import MAX_SIDE, Pos

MAX_CELLS = MAX_SIDE // 2  # a side
_MARKER = re.compile("[A-Za-z\U0001f300-\U0001faff]")


def tiles_around(across: list[str], upright: list[str]) -> list[str]:
    """Walls are # and gaps are spaces. `across` is the R + 1 lines of C walls above and below the
    cells, and `upright` the R lines of C + 1 walls beside them."""
    rows = ["#" + "#".join(across[0]) + "#"]
    for beside, below in zip(upright, across[1:], strict=True):
        rows += [" ".join(beside), "#" + "#".join(below) + "#"]
    return rows


def tile_of(row: int, col: int) -> Pos:
    return 2 * row + 1, 2 * col + 1


def contest_ends(rows: list[str]) -> tuple[Pos, list[Pos]] | None:
    """A micromouse starts at the bottom left, and ends in any of the centre's cells."""
    height, width = len(rows) // 2, len(rows[0]) // 2
    start = tile_of(height - 1, 0)
    centre = {tile_of(r // 2, c // 2) for r in (height - 1, height) for c in (width - 1, width)}
    return (start, sorted(centre)) if start not in centre else None


def ends_if_contest(rows: list[str]) -> tuple[Pos, list[Pos]] | None:
    """A drawing is a contest's if it is a closed square of 16 or 32 cells with a room at its
    centre, or with the one way out of its starting cell that the rules demand."""
    side, middle = len(rows), len(rows) // 2
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    if side != len(rows[0]) or side not in (33, 65) or border.strip("#"):
        return None
    room = (
        rows[middle][middle - 1 : middle + 2 : 2]
        + rows[middle - 1][middle]
        + rows[middle + 1][middle]
    )
    return contest_ends(rows) if "#" not in room or rows[-2][2] == "#" else None


def with_markers(rows: list[str], cells: list[list[str]]) -> list[str]:
    """`cells` is the text inside each cell. A letter or an emoji there goes on to its tile."""
    marked = list(rows)
    for row, texts in enumerate(cells):
        for col, text in enumerate(texts):
            if text.strip() and (found := _MARKER.search(text)):
                y, x = tile_of(row, col)
                marked[y] = marked[y][:x] + found[0] + marked[y][x + 1 :]
    return marked
