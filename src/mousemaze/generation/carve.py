"""The three ways to lay out walls. Each returns a flat grid, row after row, with a closed border
and a route from its top-left to its bottom-right inner corner.

Only `Random.random()` is used: it is the one method whose sequence Python promises to keep, so a
seed gives the same maze everywhere. Changing what is drawn, or its order, changes every maze.
"""

from collections.abc import Callable
from itertools import compress
from math import floor

from mousemaze.maze import FLOOR, WALL

Chance = Callable[[], float]

_SCATTERED_WALLS = 0.36


def backtracker(rows: int, cols: int, chance: Chance) -> bytearray:
    """Long winding corridors: dig on from the newest cell, and back up when it is boxed in."""
    tiles, uncut, here = _cells(rows, cols, chance)
    down = 2 * cols
    # The steps that are open, looked up by whether the cell right, down, left and up is uncut.
    steps, both = (1, cols, -1, -cols), (0, 1)
    open_steps = [
        [[[list(compress(steps, (a, b, c, d))) for d in both] for c in both] for b in both]
        for a in both
    ]
    stack = [here]
    while stack:
        by_left_and_up = open_steps[uncut[here + 2]][uncut[here + down]]
        choices = by_left_and_up[uncut[here - 2]][uncut[here - down]]
        if not choices:
            here = stack.pop()
            continue
        step = choices[0]
        if len(choices) > 1:  # A cell with no choice left over is not worth coming back to.
            step = choices[floor(chance() * len(choices))]
            stack.append(here)
        tiles[here + step] = FLOOR
        here += 2 * step
        uncut[here] = 0
    for row in range(1, rows, 2):  # Every cell has been reached, so they are dug a row at a time.
        tiles[row * cols + 1 : (row + 1) * cols : 2] = bytes([FLOOR]) * (cols // 2)
    return tiles


def prim(rows: int, cols: int, chance: Chance) -> bytearray:
    """Many short dead ends: grow the maze by a random cell from anywhere along its edge."""
    tiles, uncut, here = _cells(rows, cols, chance)
    steps = (2, 2 * cols, -2, -2 * cols)
    edge: list[int] = []
    while True:
        for step in steps:
            if uncut[here + step]:
                uncut[here + step] = False
                edge.append(here + step)
        if not edge:
            return tiles
        pick = int(chance() * len(edge))
        edge[pick], edge[-1] = edge[-1], edge[pick]
        here = edge.pop()
        dug = [s for s in steps if 0 <= here + s < len(tiles) and tiles[here + s] == FLOOR]
        tiles[here] = tiles[here + dug[int(chance() * len(dug))] // 2] = FLOOR


def _cells(rows: int, cols: int, chance: Chance) -> tuple[bytearray, list[int], int]:
    """A solid grid of odd size with one cell dug, the cells still to dig, and that first cell.

    Cells are the tiles at an odd row and column. `uncut` has a spare row at its end, which
    answers both for the row below the grid and, by negative index, for the row above it.
    """
    tiles = bytearray([WALL]) * (rows * cols)
    cell_row = [0, 1] * (cols // 2) + [0]
    uncut = ([0] * cols + cell_row) * (rows // 2) + [0] * (2 * cols)
    row, col = (2 * int(chance() * (side // 2)) + 1 for side in (rows, cols))
    first = row * cols + col
    uncut[first] = tiles[first] = FLOOR
    return tiles, uncut, first


def scatter(rows: int, cols: int, chance: Chance) -> bytearray:
    """The classroom look: walls at random, then one wandering trail cleared through them."""
    tiles = bytearray([WALL]) * (rows * cols)
    for row in range(1, rows - 1):
        inner = [chance() < _SCATTERED_WALLS for _ in range(cols - 2)]
        tiles[row * cols + 1 : (row + 1) * cols - 1] = inner
    row = col = 1
    while (row, col) != (rows - 2, cols - 2):
        tiles[row * cols + col] = FLOOR
        rows_to_go, cols_to_go = rows - 2 - row, cols - 2 - col
        # Some steps go backwards, so that the trail is no plain staircase.
        if chance() < 0.25:
            if chance() < 0.5:
                row = max(1, row - 1)
            else:
                col = max(1, col - 1)
        elif chance() * (rows_to_go + cols_to_go) < rows_to_go:
            row += 1
        else:
            col += 1
    tiles[row * cols + col] = FLOOR
    return tiles
