"""What every mode shares: the window's size, the look, the time, and the board's position."""

import re

from mousemaze.generation.generate import MIN_SIDE
from mousemaze.maze import MAX_SIDE
from mousemaze.text.language import speaks_chinese, tr
from mousemaze.text.phrases import sentences
from mousemaze.tui.board import Board, Scene
from mousemaze.tui.letters import Letters
from mousemaze.tui.paint import icons
from mousemaze.tui.rows import Row, paragraph
from mousemaze.tui.sprites import WORDS
from mousemaze.tui.theme import Look

MIN_HEIGHT, MIN_WIDTH = 7, 20
# A sentence has spaces round a thing's sign, which its name in Chinese does not want.
_SPACE_BETWEEN_CHINESE = "(?<=[一-龥，。]) (?=[一-龥，。])"


def fitting_size(height: int, width: int) -> tuple[int, int]:
    """The largest odd size that fits the editor. A seed's maze depends on it, so it is fixed."""
    room = height - (4 if height >= 16 else 3), width // 2
    rows, cols = (min(MAX_SIDE, max(MIN_SIDE, n - 1 | 1)) for n in room)
    return rows, cols


class Window:
    def __init__(self, look: Look, now: float, base: int, letters: Letters) -> None:
        self.look, self.now, self.letters = look, now, letters
        self.knows_the_letters = False  # The player has steered with one, or has been told.
        self.base = base  # what rows and columns are counted from
        self.height, self.width = 24, 80
        self.board = Board()
        self.can_copy = True  # Nothing can be sent to the clipboard of some terminals.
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

    def lines_that_fit(self, parts: list[str], style: str = "plain") -> list[Row]:
        """As many of the sentences as fit on one line, and at least the first."""
        text = sentences(*(_capitalised(part) for part in parts))
        if speaks_chinese():  # The pattern is slow to compile.
            text = re.sub(_SPACE_BETWEEN_CHINESE, "", text)
        lines = self.lines(text, style)
        return lines if 1 in (len(lines), len(parts)) else self.lines_that_fit(parts[:-1], style)

    @property
    def icons(self) -> dict[str, str]:
        """Words, since a font may lack emoji; or the letters that a small board shows."""
        if self.board.is_zoomed or self.look.emoji:
            return {name: tr(words) for name, words in WORDS.items()}
        return icons(self.look)

    def footer_lines(self, wanted: int) -> int:
        return wanted if self.height >= 16 else 1

    @property
    def board_height(self) -> int:
        """Between the header, and one line each of status and keys."""
        return self.height - 3

    def draw(self, scene: Scene, height: int, keys: int = 1) -> list[Row]:
        """The board of a mode that usually has one line of status, and `keys` lines of footer."""
        return self.board.draw(scene, self.look, height, self.width, self.board_height + 1 - keys)


def _capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
