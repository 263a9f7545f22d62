"""Options and a seed in, a maze of exactly that size out."""

from operator import index
from random import Random
from typing import SupportsIndex

from mousemaze.generation import carve
from mousemaze.generation.loops import open_dead_ends
from mousemaze.maze import FLOOR, MAX_SIDE, WALL, Maze, MazeError
from mousemaze.text.language import tr

ALGORITHMS = {"backtracker": carve.backtracker, "prim": carve.prim, "scatter": carve.scatter}
MIN_SIDE = 5
DEFAULT_ROWS, DEFAULT_COLS = 19, 39  # fills a window of 80x24
DEFAULT_ALGORITHM = "backtracker"
DEFAULT_LOOPS = 25


def generate(
    rows: int = DEFAULT_ROWS,
    cols: int = DEFAULT_COLS,
    *,
    seed: int | None = None,
    algorithm: str = DEFAULT_ALGORITHM,
    loops: float = DEFAULT_LOOPS,
) -> Maze:
    """A solvable maze from (1, 0) to (rows - 2, cols - 1), with `loops` % of dead ends opened."""
    return _with_gates(_walls(rows, cols, seed, algorithm, loops, border=0))


def generate_borderless(rows: int, cols: int, seed: int, algorithm: str, loops: float) -> Maze:
    """A solvable maze from corner to corner, with no wall around it."""
    grid = _walls(rows, cols, seed, algorithm, loops, border=2)
    return Maze([line[1:-1] for line in grid[1:-1]], (0, 0), [(rows - 1, cols - 1)])


def closed(maze: Maze) -> Maze:
    """A generated maze with its gates walled up, and its ends just inside them."""
    inner = maze.with_ends((1, 1), [(maze.rows - 2, maze.cols - 2)])
    return inner.with_wall(maze.start).with_wall(maze.exits[0])


def _walls(
    rows: int, cols: int, seed: int | None, algorithm: str, loops: float, border: int
) -> list[bytearray]:
    """A grid with a closed border, `border` tiles larger each way than was asked for."""
    try:
        rows, cols = index(rows), index(cols)
    except TypeError:
        raise MazeError(tr("rows and columns are whole numbers")) from None
    _check(rows, cols, algorithm, loops)
    rows, cols = rows + border, cols + border
    chance = Random(index(seed) if isinstance(seed, SupportsIndex) else seed).random
    # Corridors and walls alternate only on odd sizes; an even size is stretched from one.
    height, width = (rows, cols) if algorithm == "scatter" else (rows - 1 | 1, cols - 1 | 1)
    tiles = ALGORITHMS[algorithm](height, width, chance)
    if loops:
        open_dead_ends(tiles, width, float(loops), chance)
    grid = [tiles[top : top + width] for top in range(0, len(tiles), width)]
    if width < cols:
        col = _inner_wall_line(width, chance)
        for line in grid:
            line.insert(col, line[col])
    if height < rows:
        row = _inner_wall_line(height, chance)
        grid.insert(row, grid[row])
    return grid


def blank(rows: int, cols: int) -> Maze:
    """An empty room with a wall around it, and the ends where a generated maze has them."""
    border = [WALL] * cols
    room = [WALL, *[FLOOR] * (cols - 2), WALL]
    return _with_gates([bytearray(line) for line in (border, *[room] * (rows - 2), border)])


def _with_gates(grid: list[bytearray]) -> Maze:
    grid[1][0] = grid[-2][-1] = FLOOR
    return Maze(grid, (1, 0), [(len(grid) - 2, len(grid[0]) - 1)])


def _inner_wall_line(side: int, chance: carve.Chance) -> int:
    """A line between cells. Doubling it lengthens the passages across it and adds no route."""
    return 2 + 2 * int(chance() * (side // 2 - 1))


def _check(rows: int, cols: int, algorithm: str, loops: float) -> None:
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= cols <= MAX_SIDE):
        raise MazeError(tr("sizes go from {low} to {high} tiles", low=MIN_SIDE, high=MAX_SIDE))
    if algorithm not in ALGORITHMS:
        raise MazeError(tr("the algorithms are {names}", names=", ".join(ALGORITHMS)))
    if not 0 <= loops <= 100:
        raise MazeError(tr("loops is a percentage, from 0 to 100"))
