"""Small mazes, and slow but plainly right answers to compare with."""

import os
import shutil
import sysconfig
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import strategies as st

from mousemaze import Maze
from mousemaze.solve.textbook import all_routes
from mousemaze.solve.tiles import Found

PROGRAM = shutil.which("mousemaze", path=sysconfig.get_path("scripts"))
ROOT = Path(__file__).parents[2]

# Two routes of 6 moves, one each side of the pillar.
BEND = """
    #####
    S...#
    #.#.#
    #...E
    #####"""


def tries(most):
    """How many random cases to try: all with THOROUGH set, as in .ci/run, and else a quarter."""
    return most if os.environ.get("THOROUGH") else -(-most // 4)


def link(path, target):
    with suppress(OSError):
        os.symlink(Path(target).absolute(), path)
    if not os.path.islink(path):
        pytest.skip("needs symbolic links, which Wine lacks and Windows may forbid")


def maze_of(picture):
    """Built without the file reader, so that tests of the reader can rely on it."""
    rows = picture.split()
    tiles = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    return Maze(
        [[symbol == "#" for symbol in row] for row in rows],
        next(tile for tile, symbol in tiles.items() if symbol == "S"),
        [tile for tile, symbol in tiles.items() if symbol == "E"],
    )


def room(rows, cols=None):
    cols = cols or rows
    return Maze([bytes(cols)] * rows, (0, 0), [(rows - 1, cols - 1)])


def neighbours(tile):
    row, col = tile
    return [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]


def every_path(maze, around=neighbours):
    """By brute force."""
    found, unfinished = [], [(maze.start,)]
    while unfinished:
        path = unfinished.pop()
        if maze.is_exit(path[-1]):
            found.append(path)
        else:
            ahead = [t for t in around(path[-1]) if maze.is_open(t) and t not in path]
            unfinished += [(*path, tile) for tile in ahead]
    return found


def textbook_routes(maze, order):
    return [tuple(step.path) for step in all_routes(maze, order) if isinstance(step, Found)]


def is_route(maze, path):
    return (
        path[0] == maze.start
        and [tile for tile in path if maze.is_exit(tile)] == [path[-1]]
        and len(set(path)) == len(path)
        and all(b in neighbours(a) and maze.is_open(b) for a, b in pairwise(path))
    )


@st.composite
def mazes(draw, smallest=1, largest=5):
    rows, cols = draw(st.integers(smallest, largest)), draw(st.integers(max(2, smallest), largest))
    chance = draw(st.randoms(use_true_random=True))
    density = draw(st.sampled_from([0.05, 0.2, 0.3, 0.45]))
    grid = [[chance.random() < density for _ in range(cols)] for _ in range(rows)]
    tiles = [(r, c) for r in range(rows) for c in range(cols)]
    ends = chance.sample(tiles, min(len(tiles), draw(st.integers(2, 4))))
    for row, col in ends:
        grid[row][col] = False
    return Maze(grid, ends[0], ends[1:])


def text_of(picture):
    return "mousemaze 3\n\n" + "\n".join(picture.split()) + "\n"
