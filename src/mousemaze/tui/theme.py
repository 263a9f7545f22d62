"""How things look: the colours of each style, and the two columns that each tile is drawn with."""

import os
import sys
from dataclasses import dataclass

from mousemaze.tui.rows import Span

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
DEFAULT = -1  # the terminal's own colour, so that light and dark backgrounds both work


@dataclass(frozen=True)
class Style:
    rich: tuple[int, int] = (DEFAULT, DEFAULT)  # text and background among 256 colours
    basic: tuple[int, int] = (DEFAULT, DEFAULT)  # among 8
    effect: str = ""  # always
    uncoloured: str = ""  # in place of the colours, where there are none


# Walls are ASCII in the colour of their background: they look solid, still read with no
# colour, and have none of the doubtful widths of block characters.
STYLES = {
    "plain": Style(),
    "strong": Style(effect="bold"),
    "faint": Style((245, DEFAULT), uncoloured="dim"),
    "key": Style((38, DEFAULT), (_CYAN, DEFAULT), "bold"),
    "good": Style((35, DEFAULT), (_GREEN, DEFAULT), "bold"),
    "warning": Style((172, DEFAULT), (_YELLOW, DEFAULT), "bold"),
    "bad": Style((203, DEFAULT), (_RED, DEFAULT), "bold"),
    "chosen": Style(effect="reverse"),
    "caret": Style(effect="reverse"),
    "bar spent": Style((240, DEFAULT), uncoloured="dim"),
    "wall": Style((61, 61), (_BLUE, _BLUE)),
    "remembered wall": Style((60, 60), (_BLUE, _BLUE), uncoloured="dim"),
    "fog": Style((238, DEFAULT), (_BLUE, DEFAULT), uncoloured="dim"),
    "mouse": Style((16, 218), (_BLACK, _WHITE), uncoloured="reverse"),
    "exit": Style((16, 220), (_BLACK, _YELLOW), uncoloured="reverse"),
    "route": Style((231, 29), (_BLACK, _GREEN), uncoloured="bold"),
    "waiting": Style((16, 74), (_BLACK, _CYAN), uncoloured="bold"),
    "abandoned": Style((167, DEFAULT), (_RED, DEFAULT), uncoloured="dim"),
    "cursor": Style((231, 163), (_WHITE, _MAGENTA), "bold", "reverse"),
}

WALL: Span = ("##", "wall")
REMEMBERED_WALL: Span = ("##", "remembered wall")
FLOOR: Span = ("  ", "plain")
FOG: Span = ("::", "fog")
TRAIL: Span = (" .", "faint")
WAITING: Span = (" o", "waiting")
ABANDONED: Span = (" x", "abandoned")
ENTRANCE: Span = ("S ", "good")
ARROWS: dict[str | None, Span] = {
    "r": (" >", "route"),
    "d": (" v", "route"),
    "l": ("< ", "route"),
    "u": (" ^", "route"),
}
POINTERS = {"r": ">>", "d": "vv", "l": "<<", "u": "^^"}


@dataclass(frozen=True)
class Look:
    mice: dict[str, Span]  # by the way it faces
    exit: Span
    ghost: Span
    star: str


# Each emoji is one code point that fills its two columns.
EMOJI = Look(dict.fromkeys("rdlu", ("🐭", "plain")), ("🧀", "plain"), ("👻", "plain"), "⭐")
ASCII = Look(
    {"r": (":>", "mouse"), "d": ("\\/", "mouse"), "l": ("<:", "mouse"), "u": ("/\\", "mouse")},
    ("EX", "exit"),
    ("oo", "key"),
    "*",
)


def choose_look(ascii_only: bool) -> Look:
    """Emoji only where they can be trusted: a UTF-8 locale, and no bare console."""
    names = [os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG")]
    if names[1] == "C.UTF-8":  # Python sets this by itself when the locale is C.
        names[1] = ""
    utf8 = "utf8" in next(filter(None, names), "").lower().replace("-", "")
    return EMOJI if utf8 and not ascii_only and not is_bare_console() else ASCII


def is_bare_console() -> bool:
    old = os.environ.get("TERM", "").startswith(("linux", "vt", "ansi", "cons", "dumb"))
    return old or sys.platform == "win32"


def colour_wanted() -> bool:
    return not os.environ.get("NO_COLOR")
