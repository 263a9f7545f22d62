"""Edits to a whole maze at once."""

import re
from unicodedata import normalize

from mousemaze.generation.generate import MIN_SIDE
from mousemaze.maze import FLOOR, MAX_SIDE, WALL, Maze, MazeError, Pos
from mousemaze.text.language import tr

_SWAP = bytes.maketrans(bytes([FLOOR, WALL]), bytes([WALL, FLOOR]))


def parse_size(text: str) -> tuple[int, int]:
    """Such as `21x41` or `21 41`. One number gives a square."""
    typed = re.fullmatch(r"(\d{1,9})(?:[\s,*x×]+(\d{1,9}))?", normalize("NFKC", text).lower())
    if not typed:
        raise MazeError(tr("a size is rows x columns, such as 21x41"))
    rows, cols = int(typed[1]), int(typed[2] or typed[1])
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= cols <= MAX_SIDE):
        raise MazeError(tr("sizes go from {low} to {high} tiles", low=MIN_SIDE, high=MAX_SIDE))
    return rows, cols


def filled(maze: Maze, mouse: Pos) -> Maze:
    """Solid wall inside the border."""
    rows = [bytearray(row) for row in maze.grid]
    for row in rows[1:-1]:
        row[1:-1] = bytes([WALL]) * (maze.cols - 2)
    return _with_floor_under(rows, maze.start, list(maze.exits), mouse)


def swapped(maze: Maze, mouse: Pos) -> Maze:
    rows = [bytearray(row.translate(_SWAP)) for row in maze.grid]
    return _with_floor_under(rows, maze.start, list(maze.exits), mouse)


def resized(maze: Maze, rows: int, cols: int) -> Maze:
    """Every tile that fits stays in its place. New tiles are floor, with wall along their edge."""
    wall, floor = bytes([WALL]), bytes([FLOOR])
    grid = [bytearray(wall + floor * (cols - 2) + wall) for _ in range(rows - 1)]
    grid.append(bytearray(wall * cols))
    grid[0][:] = wall * cols
    kept = min(cols, maze.cols)
    for new, old in zip(grid, maze.grid, strict=False):
        new[:kept] = old[:kept]

    def nearest(tile: Pos) -> Pos:
        return min(tile[0], rows - 1), min(tile[1], cols - 1)

    # An end that is cut off moves in, so that there is always an entrance and an exit.
    start = nearest(maze.start)
    exits = [end for end in maze.exits if end == nearest(end) != start]
    spares = (nearest(maze.exits[0]), (rows - 2, cols - 1), (1, 0))
    return _with_floor_under(grid, start, exits or [next(t for t in spares if t != start)], start)


def _with_floor_under(rows: list[bytearray], start: Pos, exits: list[Pos], mouse: Pos) -> Maze:
    for row, col in (start, mouse, *exits):
        rows[row][col] = FLOOR
    return Maze(rows, start, exits)
