"""The maze on screen: what a mode wants shown, its scale, and the part in view.

The cost of a frame follows the window, never the maze.
"""

from bisect import bisect_left
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from mousemaze.game.fog import Fog
from mousemaze.maze import DELTAS, Maze, Pos
from mousemaze.tui.paint import FLOOR, FOG, NOTHING, Tile
from mousemaze.tui.rows import Row
from mousemaze.tui.scales import Overview, Scale, Zoom
from mousemaze.tui.sprites import THINGS
from mousemaze.tui.theme import Look

_GROUND_OF = {"mouse caught": "alarm", "mouse glad": "gold"}


class Scene(NamedTuple):
    maze: Maze
    focus: Pos  # kept in view
    pieces: dict[Pos, str]  # things that are drawn over everything else
    floor: Callable[[Pos], Tile | None]  # what lies on a plain floor tile
    fog: Fog | None = None
    goal: Pos | None = None  # pointed at while no exit is in view
    palette: int = 0
    centred: bool = True  # False scrolls less, for a focus that jumps about
    cursor: Pos | None = None
    ice: frozenset[Pos] = frozenset()
    faint: dict[Pos, str] = {}  # pieces where they should be got to
    is_chequered: bool = False  # so that squares can be counted
    mutes_walls: bool = False
    hides_buried_walls: bool = False  # those that touch no floor


def tiles_in(scene: Scene, rows: range, cols: range) -> list[list[Tile]]:
    """A row just above or below the maze is blank."""
    maze = scene.maze
    tiles = [_row_of_tiles(scene, row, cols) for row in rows]
    if scene.hides_buried_walls:
        _hide_buried_walls(tiles, maze, rows, cols)
    exits = maze.exits[
        bisect_left(maze.exits, (rows.start,)) : bisect_left(maze.exits, (rows.stop,))
    ]
    ends = dict.fromkeys(exits, "exit")
    if not scene.floor(maze.start):  # A trail or a route shows where it starts.
        ends[maze.start] = "entrance"
    ice = {tile: "ice" for tile in scene.ice if not scene.floor(tile)}
    for (row, col), thing in (ice | ends | scene.pieces).items():
        if thing not in THINGS:
            raise LookupError(f"{thing!r} has no sprite; add it to THINGS in tui/sprites.py")
        if row in rows and col in cols:
            ground = _GROUND_OF.get(thing) or ("ice" if (row, col) in scene.ice else "floor")
            tiles[row - rows.start][col - cols.start] = Tile(ground, thing)
    _add_faint_figures(scene, tiles, rows, cols)
    if scene.is_chequered:
        _chequer(tiles, rows, cols)
    if scene.cursor and scene.cursor[0] in rows and scene.cursor[1] in cols:
        line, at = tiles[scene.cursor[0] - rows.start], scene.cursor[1] - cols.start
        bare = "cursor on wall" if line[at].is_wall else "cursor"
        line[at] = Tile("cursor", line[at].thing if line[at].thing in THINGS else bare)
    return tiles


def _add_faint_figures(scene: Scene, tiles: list[list[Tile]], rows: range, cols: range) -> None:
    for (row, col), piece in scene.faint.items():
        if row in rows and col in cols:
            line = tiles[row - rows.start]
            at = col - cols.start
            figure = f"faint {piece.split()[0]}"
            if line[at].thing in THINGS and line[at].thing not in ("ice", "paw", "entrance"):
                line[at] = line[at]._replace(faint=figure)
            else:
                line[at] = Tile("ice" if (row, col) in scene.ice else "floor", figure)


def _chequer(tiles: list[list[Tile]], rows: range, cols: range) -> None:
    for row, line in zip(rows, tiles, strict=True):
        for at in range((row + cols.start) % 2, len(line), 2):
            if line[at].ground in ("floor", "ice"):
                line[at] = line[at]._replace(ground=f"light {line[at].ground}")


def _hide_buried_walls(tiles: list[list[Tile]], maze: Maze, rows: range, cols: range) -> None:
    def is_buried(row: int, col: int) -> bool:
        return not any(map(maze.is_open, product((row - 1, row, row + 1), (col - 1, col, col + 1))))

    for (row, line), (at, col) in product(zip(rows, tiles, strict=True), enumerate(cols)):
        if line[at].is_wall and is_buried(row, col):
            line[at] = NOTHING
        elif line[at].is_wall and is_buried(row + 1, col):
            line[at] = line[at]._replace(ways="d")


def _row_of_tiles(scene: Scene, row: int, cols: range) -> list[Tile]:
    maze, floor, fog = scene.maze, scene.floor, scene.fog
    if not 0 <= row < maze.rows:
        return [FLOOR] * len(cols)
    walls = maze.grid[row]
    below = maze.grid[row + 1] if row + 1 < maze.rows else bytes(maze.cols)
    lit = _wall_tiles(f"wall {scene.palette}" + (" muted" if scene.mutes_walls else ""))
    if not fog:
        return [lit[below[col]] if walls[col] else floor((row, col)) or FLOOR for col in cols]

    def in_fog(tile: Pos) -> Tile:
        if not walls[tile[1]]:
            return floor(tile) or FLOOR
        # Its face must not tell what lies below it, unless that has been seen too.
        is_covered = below[tile[1]] or (row + 1, tile[1]) not in fog.seen
        return (lit if tile in fog.in_sight else _wall_tiles("wall remembered"))[is_covered]

    # A hint shows through the fog.
    return [
        in_fog((row, col)) if (row, col) in fog.seen else floor((row, col)) or FOG for col in cols
    ]


def _wall_tiles(colour: str) -> tuple[Tile, Tile]:
    """With floor below it, so that its face shows, and with wall."""
    return Tile(colour, ways="d"), Tile(colour)


class _Axis:
    """The stretch of the maze that is in view, in one direction."""

    def __init__(self) -> None:
        self.shown, self.size = range(0), 0

    def fit(self, room: int, size: int) -> None:
        self.size = size
        self._place(self.shown.start, max(0, min(room, size)))

    def follow(self, focus: int, centred: bool, stride: int = 1) -> None:
        """Move as few strides as keep `focus` clear of both edges."""
        first, room = self.shown.start, len(self.shown)
        margin = 2 * room // 5 if centred else room // 4
        shift = max(min(first, focus - margin), focus + margin + 1 - room) - first
        stride = max(1, min(stride, room // 10))
        self._place(first + shift + (-shift % stride if shift > 0 else -(shift % stride)), room)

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
    def __init__(self) -> None:
        self.in_overview = False
        self._scale: Scale = Zoom(Look())
        self._bands, self._cols = _Axis(), _Axis()
        self._pans: list[str | None] = []  # wait for the next frame, which knows the scale
        self._panned_from: tuple[Pos, Scale, Maze] | None = None
        self._margins = self._focus = 0, 0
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
    def is_zoomed(self) -> bool:
        return self._scale.band_lines > 1

    @property
    def shows_all(self) -> bool:
        return all(len(axis.shown) == axis.size for axis in (self._bands, self._cols))

    def draw(
        self, scene: Scene, look: Look, height: int, width: int, usual_height: int
    ) -> list[Row]:
        """Laid out for `usual_height`, so that a long message below does not make it jump."""
        self._scale = scale = self._choose_scale(scene.maze, look, usual_height, width)
        self._aim(scene, height, width)
        rows, cols = self.in_view
        tiles = tiles_in(scene, rows, cols)
        if scene.goal and tiles and cols:
            self._point_at(scene.goal, scene, tiles)
        lines = scale.draw(tiles)
        top = max(0, min((usual_height - len(lines)) // 2, height - len(lines)))
        self._margins = top, (width - scale.tile_columns * len(cols)) // 2
        self._focus = scene.cursor or scene.focus
        margin = (" " * self._margins[1], "plain")
        return [[] for _ in range(top)] + [[margin, *line] for line in lines]

    def _choose_scale(self, maze: Maze, look: Look, height: int, width: int) -> Scale:
        fitting = min(height // maze.rows, width // (2 * maze.cols))
        if fitting and self._last_size not in (None, (maze.rows, maze.cols)):
            self.in_overview = False  # This is another maze, and it needs none.
        self._last_size = maze.rows, maze.cols
        if self.in_overview:
            return Overview(look.blocks)
        return Zoom(look, max(1, min(fitting, look.largest_zoom)))

    def _aim(self, scene: Scene, height: int, width: int) -> None:
        scale, maze = self._scale, scene.maze
        self._bands.fit(height // scale.band_lines, scale.band_of(maze.rows - 1) + 1)
        self._cols.fit(width // scale.tile_columns, maze.cols)
        if self._panned_from != (scene.focus, scale, maze):
            self._panned_from = None
            self._bands.follow(scale.band_of(scene.focus[0]), scene.centred)
            # Scrolling sideways repaints the whole window, so a large one does it seldom.
            self._cols.follow(scene.focus[1], scene.centred, height * width // 1000)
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

    @property
    def focus_place(self) -> Pos | None:
        """The line and column of the board's area where the last frame's focus is, if in view."""
        band, col = self._scale.band_of(self._focus[0]), self._focus[1]
        if band not in self._bands.shown or col not in self._cols.shown:
            return None
        return (
            self._margins[0] + self._bands.shown.index(band) * self._scale.band_lines,
            self._margins[1] + self._cols.shown.index(col) * self._scale.tile_columns,
        )

    def lines_for(self, maze: Maze, look: Look, height: int, width: int) -> int:
        """How many lines the whole maze takes."""
        scale = self._choose_scale(maze, look, height, width)
        return (scale.band_of(maze.rows - 1) + 1) * scale.band_lines

    def _point_at(self, goal: Pos, scene: Scene, tiles: list[list[Tile]]) -> None:
        rows, cols = self.in_view
        edge = min(max(goal[0], rows[0]), rows[-1]), min(max(goal[1], cols[0]), cols[-1])
        if (
            edge == goal
            or edge in scene.pieces
            or any(tile.thing == "exit" for row in tiles for tile in row)
        ):
            return
        down, right = goal[0] - edge[0], goal[1] - edge[1]
        vertical, horizontal = "d" if down > 0 else "u", "r" if right > 0 else "l"
        way = vertical if abs(down) > abs(right) else horizontal
        tiles[edge[0] - rows[0]][edge[1] - cols[0]] = Tile("floor", f"pointer {way}")
