"""A maze with what a mode wants shown on it, and so what each of its tiles looks like."""

from collections.abc import Callable
from dataclasses import dataclass

from mousemaze.game.fog_and_hints import Fog
from mousemaze.maze import Maze, Pos
from mousemaze.tui import theme
from mousemaze.tui.theme import Look, Tile


@dataclass(frozen=True)
class Scene:
    maze: Maze
    focus: Pos  # kept in view
    pieces: dict[Pos, Tile]  # drawn over everything else
    floor: Callable[[Pos], Tile | None]  # what lies on a plain floor tile
    fog: Fog | None = None
    goal: Pos | None = None  # pointed at while no exit is in view
    wall: Tile = theme.WALLS[0]
    centred: bool = True  # False scrolls less, for a focus that jumps about


def tile_look(scene: Scene, look: Look, tile: Pos) -> Tile:
    maze, fog = scene.maze, scene.fog
    if maze.is_exit(tile):
        return look.exit
    if fog and tile not in fog.seen:
        return theme.FOG
    if maze.grid[tile[0]][tile[1]]:
        return theme.REMEMBERED_WALL if fog and tile not in fog.in_sight else scene.wall
    return theme.ENTRANCE if tile == maze.start else scene.floor(tile) or theme.FLOOR


def tiles_in(scene: Scene, look: Look, rows: range, cols: range) -> list[list[Tile]]:
    """A row just above or below the maze is blank."""
    tiles = [_row_of_tiles(scene, look, row, cols) for row in rows]
    for (row, col), piece in scene.pieces.items():
        if row in rows and col in cols:
            tiles[row - rows.start][col - cols.start] = piece
    return tiles


def _row_of_tiles(scene: Scene, look: Look, row: int, cols: range) -> list[Tile]:
    if not 0 <= row < scene.maze.rows:
        return [theme.FLOOR] * len(cols)
    # Half of all tiles are plain wall, which needs no closer look.
    walls = bytes(scene.maze.cols) if scene.fog else scene.maze.grid[row]
    return [scene.wall if walls[col] else tile_look(scene, look, (row, col)) for col in cols]
