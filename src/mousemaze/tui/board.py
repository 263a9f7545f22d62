"""The maze on screen: what a mode wants shown, its scale, and the part in view.

The cost of a frame follows the window, never the maze.
"""

from collections.abc import Callable
from dataclasses import dataclass

from mousemaze.game.fog import Fog
from mousemaze.maze import DELTAS, Maze, Pos
from mousemaze.tui import theme
from mousemaze.tui.rows import Row
from mousemaze.tui.scales import Overview, Scale, Zoom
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


class _Axis:
    """The stretch of the maze that is in view, in one direction."""

    def __init__(self) -> None:
        self.shown, self.size = range(0), 0

    def fit(self, room: int, size: int) -> None:
        self.size = size
        self._place(self.shown.start, max(0, min(room, size)))

    def follow(self, focus: int, centred: bool) -> None:
        """Move as little as keeps `focus` clear of both edges."""
        room = len(self.shown)
        margin = 2 * room // 5 if centred else room // 4
        self._place(max(min(self.shown.start, focus - margin), focus + margin + 1 - room), room)

    def pan(self, way: int) -> None:
        """By most of a screenful, so that something familiar stays in view."""
        room = len(self.shown)
        self._place(self.shown.start + way * max(1, 3 * room // 4), room)

    def pan_round(self) -> bool:
        """Pan on, or from the end go back to the start. True if it went back."""
        at_the_end = self.shown.stop == self.size
        self.pan(-self.size if at_the_end else 1)
        return at_the_end

    def _place(self, first: int, room: int) -> None:
        first = max(0, min(first, self.size - room))
        self.shown = range(first, first + room)


class Board:
    def __init__(self, look: Look) -> None:
        self._look = look
        self.in_overview = False
        self._scale: Scale = Zoom()
        self._bands, self._cols = _Axis(), _Axis()
        self._pans: list[str | None] = []  # wait for the next frame, which knows the scale
        self._panned_from: tuple[Pos, Scale, Maze] | None = None
        self._margins = 0, 0
        self._last_size: tuple[int, int] | None = None

    def switch_view(self) -> None:
        self.in_overview, self._last_size = not self.in_overview, None

    def pan(self, direction: str | None) -> None:
        """Look that way until the focus moves. None goes round the whole maze, bit by bit."""
        self._pans.append(direction)

    @property
    def in_view(self) -> tuple[range, range]:
        """The rows and columns of the last frame."""
        return self._scale.rows_of(self._bands.shown), self._cols.shown

    @property
    def shows_all(self) -> bool:
        return all(len(axis.shown) == axis.size for axis in (self._bands, self._cols))

    def draw(self, scene: Scene, height: int, width: int, usual_height: int) -> list[Row]:
        """Laid out for `usual_height`, so that a long message below does not make it jump."""
        self._scale = scale = self._choose_scale(scene.maze, usual_height, width)
        self._aim(scene, height, width)
        rows, cols = self.in_view
        tiles = tiles_in(scene, self._look, rows, cols)
        if scene.goal and tiles and cols:
            self._point_at(scene.goal, scene, tiles)
        lines = scale.draw(tiles)
        top = max(0, min((usual_height - len(lines)) // 2, height - len(lines)))
        self._margins = top, (width - scale.tile_columns * len(cols)) // 2
        margin = (" " * self._margins[1], "plain")
        return [[] for _ in range(top)] + [[margin, *line] for line in lines]

    def _choose_scale(self, maze: Maze, height: int, width: int) -> Scale:
        fitting = min(height // maze.rows, width // (2 * maze.cols))
        if fitting and self._last_size not in (None, (maze.rows, maze.cols)):
            self.in_overview = False  # This is another maze, and it needs none.
        self._last_size = maze.rows, maze.cols
        if self.in_overview:
            return Overview(self._look.blocks)
        return Zoom(max(1, min(fitting, self._look.largest_zoom)))

    def _aim(self, scene: Scene, height: int, width: int) -> None:
        scale, maze = self._scale, scene.maze
        self._bands.fit(height // scale.band_lines, scale.band_of(maze.rows - 1) + 1)
        self._cols.fit(width // scale.tile_columns, maze.cols)
        if self._panned_from != (scene.focus, scale, maze):
            self._panned_from = None
            self._bands.follow(scale.band_of(scene.focus[0]), scene.centred)
            self._cols.follow(scene.focus[1], scene.centred)
        for direction in self._pans:
            self._panned_from = scene.focus, scale, maze
            if direction:
                self._bands.pan(DELTAS[direction][0])
                self._cols.pan(DELTAS[direction][1])
            elif self._cols.pan_round():
                self._bands.pan_round()
        self._pans.clear()

    def tile_at(self, y: int, x: int) -> Pos | None:
        """The tile drawn at a line and column of the board's area; of two, the upper."""
        scale, bands, cols = self._scale, self._bands.shown, self._cols.shown
        band = (y - self._margins[0]) // scale.band_lines
        col = (x - self._margins[1]) // scale.tile_columns
        if 0 <= band < len(bands) and 0 <= col < len(cols):
            return max(0, scale.rows_of(bands[band:]).start), cols[col]
        return None

    def line_of(self, tile: Pos) -> int:
        """The line of the board's area on which `tile` starts."""
        band = self._scale.band_of(tile[0]) - self._bands.shown.start
        return self._margins[0] + band * self._scale.band_lines

    def _point_at(self, goal: Pos, scene: Scene, tiles: list[list[Tile]]) -> None:
        rows, cols = self.in_view
        edge = min(max(goal[0], rows[0]), rows[-1]), min(max(goal[1], cols[0]), cols[-1])
        if edge == goal or edge in scene.pieces or any(self._look.exit in row for row in tiles):
            return
        down, right = goal[0] - edge[0], goal[1] - edge[1]
        vertical, horizontal = "d" if down > 0 else "u", "r" if right > 0 else "l"
        pointer = theme.POINTERS[vertical if abs(down) > abs(right) else horizontal]
        tiles[edge[0] - rows[0]][edge[1] - cols[0]] = pointer
