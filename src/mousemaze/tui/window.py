"""What every mode shares: the window's size, the look, the time, and the board's position."""

from mousemaze.generation.generate import MIN_SIDE
from mousemaze.maze import MAX_SIDE
from mousemaze.tui.board import Board, Scene
from mousemaze.tui.rows import Row, paragraph
from mousemaze.tui.theme import Look

MIN_HEIGHT, MIN_WIDTH = 7, 20


def footer_lines(height: int) -> int:
    return 2 if height >= 16 else 1


def _board_size(height: int, width: int) -> tuple[int, int]:
    """The rows and columns of tiles that a window has room for."""
    return height - 2 - footer_lines(height), width // 2


def fitting_size(height: int, width: int) -> tuple[int, int]:
    """The largest maze that fits a window. Odd sizes look best."""
    rows, cols = (min(MAX_SIDE, max(MIN_SIDE, n - 1 | 1)) for n in _board_size(height, width))
    return rows, cols


class Window:
    def __init__(self, look: Look, now: float, base: int) -> None:
        self.look, self.now = look, now
        self.base = base  # what rows and columns are counted from
        self.height, self.width = 24, 80
        self.board = Board(look)
        self.held = False  # the player was interrupted, and the clock waits for their next key

    def resize(self, height: int, width: int) -> None:
        self.height, self.width = height, width

    def set_time(self, now: float) -> None:
        self.now = now

    def hold(self, held: bool) -> None:
        self.held = held

    @property
    def too_small(self) -> bool:
        return self.height < MIN_HEIGHT or self.width < MIN_WIDTH

    def lines(self, text: str, style: str = "plain") -> list[Row]:
        return paragraph(text, style, self.width)

    def draw(self, scene: Scene, height: int) -> list[Row]:
        """The board of a mode that usually has one line of status below it."""
        usual_height = _board_size(self.height, self.width)[0]
        return self.board.draw(scene, height, self.width, usual_height)
