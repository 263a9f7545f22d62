"""One visit to the editor: a cursor, and the changes that it asks the game to make."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mousemaze.files.document import Document, Pieces
from mousemaze.game.game import Game
from mousemaze.game.referee import Help
from mousemaze.game.reshape import filled, resized, shifted, swapped
from mousemaze.generation.generate import blank
from mousemaze.maze import Maze, MazeError, Pos, beside
from mousemaze.text.language import tr

WALLS, ICE, BOX, PUPPY = "#~OD"  # All but the last can be the brush.


class _Stroke(NamedTuple):
    lays: bool  # Otherwise it takes away.
    before: Document


class Editor:
    """A change that is not allowed raises MazeError and changes nothing."""

    def __init__(self, game: Game, brush: str = WALLS) -> None:
        self._game, self.brush = game, brush
        game.begin_editing()
        self.cursor = self._first_place()
        self._stroke: _Stroke | None = None
        # The fog stays until something is done, so that opening by mistake gives nothing away.
        self.keeps_fog = game.referee.must_keep_fog(game.view) and not game.working_copy.is_edited
        self._as_opened = self.cursor, self._document

    def _first_place(self) -> Pos:
        """Near the mouse, where a change is allowed and is unlikely to shut it in."""
        maze, (row, col) = self._game.maze, self._mouse
        rows = range(max(0, row - 2), min(maze.rows, row + 3))
        cols = range(max(0, col - 2), min(maze.cols, col + 3))

        def drawbacks(tile: Pos) -> tuple[bool, bool, bool, int]:
            is_border = tile[0] in (0, maze.rows - 1) or tile[1] in (0, maze.cols - 1)
            distance = abs(tile[0] - row) + abs(tile[1] - col)
            return self._is_protected(tile), is_border, maze.is_open(tile), abs(distance - 3)

        return min(product(rows, cols), key=drawbacks)

    def catch_up(self) -> None:
        self.move_to(self.cursor)  # The maze may have shrunk from under it.
        if self.keeps_fog and (self.cursor, self._document) != self._as_opened:
            self.keeps_fog = False
            self._game.note_help(Help.ANSWER)

    @property
    def _mouse(self) -> Pos:
        """Only a round against the clock goes on from where it stands."""
        played = self._game.round
        return self._game.maze.start if self._document.pieces else played.mouse

    def move_to(self, tile: Pos) -> None:
        maze = self._game.maze
        self.cursor = min(max(tile[0], 0), maze.rows - 1), min(max(tile[1], 0), maze.cols - 1)

    def toggle(self, symbol: str) -> None:
        """Lay it here, or take it away. There is only one puppy, so placing it again moves it."""
        if symbol != PUPPY:
            self.brush = symbol
        if self._is_protected(self.cursor):
            raise MazeError(tr("Nothing can go on the mouse, the entrance or an exit."))
        self._game.edit(self._painted([self.cursor], symbol, not self._has(self.cursor, symbol)))

    def _has(self, tile: Pos, symbol: str) -> bool:
        if symbol == WALLS:
            return not self._game.maze.is_open(tile)
        return self._document.pieces.symbols.get(tile) == symbol

    def _painted(self, tiles: list[Pos], symbol: str, lays: bool) -> Document:
        document, maze = self._document, self._game.maze
        symbols = document.pieces.symbols
        if symbol == PUPPY:
            symbols = {tile: each for tile, each in symbols.items() if each != PUPPY}
        for tile in tiles:
            if self._has(tile, symbol) != lays and not self._is_protected(tile):
                maze = maze.with_wall(tile, lays and symbol == WALLS)
                symbols[tile] = symbol if lays else "."
        return replace(document, pieces=Pieces.of(symbols)).with_maze(maze)

    @property
    def is_erasing(self) -> bool:
        return bool(self._stroke and not self._stroke.lays)

    def start_stroke(self, tile: Pos) -> None:
        """A stroke that starts on what the brush lays takes that away."""
        self.move_to(tile)
        self._stroke = _Stroke(not self._has(self.cursor, self.brush), self._document)
        self.drag_to(tile)

    def draw(self, direction: str) -> None:
        """Paint this tile and the next. It is the next one that decides what a new stroke does,
        so that a wall can be drawn out from a wall, and a passage carved out from a passage."""
        origin = self.cursor
        self.move_to(beside(origin, direction))
        ahead, self.cursor = self.cursor, origin
        if self._stroke is None and ahead != origin:
            self._stroke = _Stroke(not self._has(ahead, self.brush), self._document)
        self.drag_to(ahead)

    def drag_to(self, tile: Pos) -> None:
        stroke, origin = self._stroke, self.cursor
        if stroke is None:
            return
        self.move_to(tile)
        tiles = _line(origin, self.cursor)
        if self.brush != WALLS:  # A stroke of ice that runs too far must not open the border.
            tiles = list(filter(self._game.maze.is_open, tiles))
        # The whole stroke is one step to undo.
        same_step = self._document is not stroke.before
        self._game.edit(self._painted(tiles, self.brush, stroke.lays), same_step)

    def end_stroke(self) -> None:
        self._stroke = None

    def fill(self) -> None:
        self._change_maze(filled(self._game.maze, self._mouse))

    def swap(self) -> None:
        self._change_maze(swapped(self._game.maze, self._mouse))

    def resize(self, rows: int, cols: int) -> None:
        self._change_maze(resized(self._game.maze, rows, cols))

    def start_blank(self, rows: int, cols: int) -> None:
        self._game.start_drawing(Document(blank(rows, cols)))
        self.cursor = self._first_place()

    def place_entrance(self) -> None:
        maze = self._game.maze
        if maze.is_exit(self.cursor):
            raise MazeError(tr("The entrance cannot share a tile with an exit."))
        self._change_maze(maze.with_wall(self.cursor, False).with_ends(self.cursor, maze.exits))

    def toggle_exit(self) -> None:
        maze = self._game.maze
        if maze.exits == (self.cursor,):
            raise MazeError(tr("A maze needs an exit. Add another before you remove this one."))
        if not maze.is_exit(self.cursor) and self._is_protected(self.cursor):
            raise MazeError(tr("An exit cannot go on the mouse or the entrance."))
        exits = set(maze.exits) ^ {self.cursor}
        self._change_maze(maze.with_wall(self.cursor, False).with_ends(maze.start, exits))

    def shift(self, direction: str) -> None:
        self._game.edit(shifted(self._document, direction))

    def set_time_limit(self, seconds: float | None) -> None:
        self._game.edit(replace(self._document, time_limit=seconds))

    @property
    def _document(self) -> Document:
        return self._game.working_copy.document

    def _is_protected(self, tile: Pos) -> bool:
        maze = self._game.maze
        return tile in (maze.start, self._mouse) or maze.is_exit(tile)

    def _change_maze(self, maze: Maze) -> None:
        self._game.edit(self._document.with_maze(maze))


def _line(first: Pos, last: Pos) -> list[Pos]:
    """The tiles between two points of a drag, which a fast hand leaves far apart."""
    down, right = last[0] - first[0], last[1] - first[1]
    steps = max(abs(down), abs(right), 1)
    return [
        (first[0] + round(down * step / steps), first[1] + round(right * step / steps))
        for step in range(steps + 1)
    ]
