"""A band of text across the board. It takes whole lines, so no wide character is ever cut."""

from random import Random

from mousemaze.tui.rows import Row

_CONFETTI_STYLES = ("good", "warning", "key", "bad")
_CONFETTI_CHANGES = 15


def rule(columns: int) -> Row:
    return [("-" * columns, "faint")]


def confetti(columns: int, done: float) -> Row:
    """It glitters while `done` goes from 0 to 1, and then lies still."""
    chance = Random(int(done * _CONFETTI_CHANGES))
    scraps = range(columns // 2)
    return [(" " + chance.choice("*+.'~"), chance.choice(_CONFETTI_STYLES)) for _ in scraps]


def lay_over(board: list[Row], banner: list[Row], height: int, mouse_line: int) -> list[Row]:
    """Just above the mouse, where the eye is, or else just below it, and never on it."""
    banner = banner if len(banner) < height else banner[1:-1][:height]
    top = mouse_line - 1 - len(banner)
    if top < 0:
        top = mouse_line + 3
    top = max(0, min(top, height - len(banner)))
    board = board + [[]] * (height - len(board))
    return [*board[:top], *banner, *board[top + len(banner) :]]
