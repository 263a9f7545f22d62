"""Drawing the part of a maze that fits. The cost follows the window, never the maze."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from mousemaze.game.fog import Fog
from mousemaze.maze import Maze, Pos
from mousemaze.tui import theme
from mousemaze.tui.rows import Row, Span


@dataclass(frozen=True)
class Scene:
    """A maze, and what a mode wants drawn on it."""

    maze: Maze
    focus: Pos  # kept in view
    pieces: dict[Pos, Span]  # drawn over everything else
    floor: Callable[[Pos], Span | None]  # what lies on a plain floor tile
    fog: Fog | None = None
    goal: Pos | None = None  # pointed at while no exit is in view


def tile_look(scene: Scene, look: theme.Look, tile: Pos) -> Span:
    maze, fog = scene.maze, scene.fog
    if maze.is_exit(tile):
        return look.exit
    if fog and tile not in fog.seen:
        return theme.FOG
    if maze.grid[tile[0]][tile[1]]:
        return theme.REMEMBERED_WALL if fog and tile not in fog.in_sight else theme.WALL
    return theme.ENTRANCE if tile == maze.start else scene.floor(tile) or theme.FLOOR


def row_tiles(scene: Scene, look: theme.Look, row: int, cols: range) -> list[Span]:
    maze, floor = scene.maze, scene.floor
    if scene.fog:
        tiles = [tile_look(scene, look, (row, col)) for col in cols]
    else:  # The same, sooner: most tiles are plain wall or floor.
        walls, is_exit = maze.grid[row], maze.is_exit
        tiles = [
            theme.WALL
            if walls[col]
            else look.exit
            if is_exit((row, col))
            else floor((row, col)) or theme.FLOOR
            for col in cols
        ]
    for (piece_row, col), piece in [(maze.start, None), *scene.pieces.items()]:
        if piece_row == row and col in cols:
            tiles[col - cols.start] = piece or tile_look(scene, look, maze.start)
    return tiles


def joined(tiles: list[Span]) -> Row:
    return [("".join([t[0] for t in run]), style) for style, run in groupby(tiles, itemgetter(1))]


class Board:
    """The window onto the maze. It stays put until the focus nears its edge."""

    def __init__(self, look: theme.Look) -> None:
        self._look = look
        self._rows = self._cols = range(0)
        self._margins = 0, 0

    def draw(self, scene: Scene, height: int, width: int, usual_height: int) -> list[Row]:
        """Centred in `usual_height`, so that a long message below does not make the maze jump."""
        maze = scene.maze
        self._rows = rows = _follow(self._rows, scene.focus[0], height, maze.rows)
        self._cols = cols = _follow(self._cols, scene.focus[1], width // 2, maze.cols)
        tiles = [row_tiles(scene, self._look, row, cols) for row in rows]
        if scene.goal and tiles and cols:
            self._point_at(scene.goal, scene, tiles)
        top = max(0, min((usual_height - len(rows)) // 2, height - len(rows)))
        self._margins = top, (width - 2 * len(cols)) // 2
        margin = (" " * self._margins[1], "plain")
        return [[] for _ in range(top)] + [[margin, *joined(row)] for row in tiles]

    def tile_at(self, y: int, x: int) -> Pos | None:
        """The tile drawn at a row and column of the board's area."""
        row, col = y - self._margins[0], (x - self._margins[1]) // 2
        if 0 <= row < len(self._rows) and 0 <= col < len(self._cols):
            return self._rows[row], self._cols[col]
        return None

    def _point_at(self, goal: Pos, scene: Scene, tiles: list[list[Span]]) -> None:
        rows, cols = self._rows, self._cols
        edge = min(max(goal[0], rows[0]), rows[-1]), min(max(goal[1], cols[0]), cols[-1])
        if edge == goal or edge in scene.pieces or any(self._look.exit in row for row in tiles):
            return
        down, right = goal[0] - edge[0], goal[1] - edge[1]
        vertical, horizontal = "d" if down > 0 else "u", "r" if right > 0 else "l"
        pointer = theme.POINTERS[vertical if abs(down) > abs(right) else horizontal]
        tiles[edge[0] - rows[0]][edge[1] - cols[0]] = (pointer, "exit")


def _follow(shown: range, focus: int, room: int, size: int) -> range:
    """The rows or columns to show, moved as little as keeps `focus` clear of both edges."""
    room = max(0, min(room, size))
    margin = room // 4
    first = max(min(shown.start, focus - margin), focus + margin + 1 - room)
    first = max(0, min(first, size - room))
    return range(first, first + room)
