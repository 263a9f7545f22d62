"""A board with the numbers of its rows and columns, so that a position can be found on it."""

from mousemaze.tui.board import Board, Scene
from mousemaze.tui.rows import Row
from mousemaze.tui.theme import Look

_LEAST_HEIGHT, _LEAST_WIDTH = 10, 30  # of the room, below which the maze needs all of it


def with_rulers(
    board: Board, scene: Scene, look: Look, height: int, width: int, base: int
) -> list[Row]:
    """They are left out where they would push a part of the maze out of view."""
    maze, gutter = scene.maze, len(str(scene.maze.rows - 1 + base)) + 1
    fits = maze.rows <= height and 2 * maze.cols <= width
    still_fits = maze.rows < height and 2 * maze.cols + gutter <= width
    has_room = still_fits or (not fits and height >= _LEAST_HEIGHT and width >= _LEAST_WIDTH)
    if board.in_overview or not has_room:
        return board.draw(scene, look, height, width, height)
    lines = board.draw(scene, look, height - 1, width - gutter, height - 1)
    rows, cols = board.in_view
    top = lines.count([])
    size = (len(lines) - top) // len(rows)  # lines to a tile
    margin = lines[top][0][0]
    ruled: list[Row] = [*lines[:top], [(margin + " " * gutter + _ruler(cols, size, base), "faint")]]
    for at, line in enumerate(lines[top:]):
        label = str(rows[at // size] + base) if at % size == (size - 1) // 2 else ""
        ruled.append([(margin + label.rjust(gutter - 1) + " ", "faint"), *line[1:]])
    return ruled


def _ruler(cols: range, size: int, base: int) -> str:
    """Each number ends in the middle of its tile. Those that would touch are thinned out."""
    text = ""
    for at, col in enumerate(cols):
        label, end = str(col + base), 2 * size * at + size + 1
        every = len(label) // (2 * size) + 1
        if (col + base) % every == 0 and end - len(label) >= len(text) + bool(text):
            text += label.rjust(end - len(text))
    return text
