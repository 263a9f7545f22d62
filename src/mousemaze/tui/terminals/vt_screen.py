"""Drawing with VT sequences, which Windows' consoles have taken since Windows 10."""

import os
import sys
from functools import cache

from mousemaze.maze import Pos
from mousemaze.tui.rows import Row, row_width
from mousemaze.tui.terminals.base import Screen
from mousemaze.tui.theme import DEFAULT, colour_wanted, style_named

# The second screen, with no cursor, and with no wrapping at the bottom right corner.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_PLAIN, _CLEAR, _CLEAR_TO_THE_RIGHT = "\x1b[0m", "\x1b[2J", "\x1b[K"
# Python cuts a write to the console at 16,383 UTF-16 units, of which an emoji takes two.
_MOST_AT_ONCE = 8000
_EFFECTS = {"bold": "1", "dim": "2", "reverse": "7"}


class VtScreen(Screen):
    def __init__(self) -> None:
        super().__init__()
        self._sequence_of = cache(_sequence_of)

    def enter(self) -> None:
        _send(_ENTER)
        self.start_afresh()

    def leave(self) -> None:
        _send(_LEAVE)

    def size(self) -> tuple[int, int]:
        columns, lines = os.get_terminal_size()
        return lines, columns

    def _clear(self) -> None:
        sys.stdout.write(_PLAIN + _CLEAR)

    def _write(self, rows: dict[int, Row], cursor: Pos) -> None:
        parts = []
        for y, row in rows.items():
            parts += [
                _move_to((y, 0)),
                *(self._sequence_of(style) + text for text, style in row),
                _PLAIN,
            ]
            if row_width(row) < self._shown_size[1]:  # Or it would take the last character too.
                parts.append(_CLEAR_TO_THE_RIGHT)
        _send("".join(parts) + _move_to(cursor))


def _send(text: str) -> None:
    for at in range(0, len(text), _MOST_AT_ONCE):
        sys.stdout.write(text[at : at + _MOST_AT_ONCE])
        sys.stdout.flush()


def _move_to(place: Pos) -> str:
    return f"\x1b[{place[0] + 1};{place[1] + 1}H"


def _sequence_of(name: str) -> str:
    style, codes = style_named(name), ["0"]
    if colour_wanted():
        layers = zip(("38", "48"), style.rich, strict=True)
        codes += [f"{layer};5;{colour}" for layer, colour in layers if colour != DEFAULT]
    elif style.uncoloured:
        codes.append(_EFFECTS[style.uncoloured])
    if style.effect:
        codes.append(_EFFECTS[style.effect])
    if style.underlined:
        codes.append("4")
    return f"\x1b[{';'.join(codes)}m"
