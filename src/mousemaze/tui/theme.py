"""The colours, and how much of them and of Unicode this terminal can be trusted with."""

import locale
import os
import sys
from typing import NamedTuple

from mousemaze.text.language import later

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
DEFAULT = -1  # the terminal's own colour, so that text suits light and dark backgrounds


class Palette(NamedTuple):
    name: str
    top: int  # of a wall, among 256 colours
    face: int
    basic: int  # both, among 8
    muted: tuple[int, int]  # top and face, where the walls should stay behind what is on the floor


# One for each group of levels. The last is for the last seconds of any round.
PALETTES = (
    Palette(later("Pantry"), 68, 24, _BLUE, (60, 17)),
    Palette(later("Garden"), 71, 22, _GREEN, (65, 22)),
    Palette(later("Attic"), 138, 95, _MAGENTA, (95, 52)),
    Palette(later("Drains"), 37, 23, _BLUE, (66, 23)),
    Palette(later("Rooftops"), 98, 54, _MAGENTA, (60, 53)),
    Palette("", 167, 88, _RED, (167, 88)),
)
ALARM = len(PALETTES) - 1

# The board's colours, among 256 and among 8. It has its own floor, whatever the terminal's theme.
_COLOURS = {
    "floor": (235, _BLACK),
    "fog": (16, _BLACK),
    "ribbon": (94, _YELLOW),
    "trodden": (238, _BLACK),
    "light floor": (237, _BLACK),
    "chequer": (237, _WHITE),  # Its dot shows only where the squares' colours do not differ.
    "ice": (31, _CYAN),
    "light ice": (38, _CYAN),
    "card": (236, _BLACK),
    "alarm": (160, _RED),
    "gold": (136, _YELLOW),
    "route": (28, _GREEN),
    "waiting": (166, _RED),
    "cursor": (163, _MAGENTA),
    "black": (16, _BLACK),
    "white": (231, _WHITE),
    "grey": (255, _WHITE),
    "pink": (211, _MAGENTA),
    "yellow": (221, _YELLOW),
    "amber": (172, _RED),
    "orange": (208, _RED),
    "red": (203, _RED),
    "tan": (180, _YELLOW),
    "brown": (94, _RED),
    "green": (77, _GREEN),
    "pale": (153, _WHITE),
    "faint": (248, _GREEN),
    "fainter": (243, _GREEN),
    "wall remembered": (241, _BLUE),
    "face remembered": (238, _BLUE),
    "joint remembered": (238, _BLACK),
}
for _number, _palette in enumerate(PALETTES):
    _COLOURS[f"wall {_number}"] = _palette.top, _palette.basic
    _COLOURS[f"face {_number}"] = _palette.face, _palette.basic
    _COLOURS[f"joint {_number}"] = _palette.face, _BLACK  # With 8 colours, this marks the face.
    _COLOURS[f"wall {_number} muted"] = _palette.muted[0], _BLUE
    _COLOURS[f"face {_number} muted"] = _palette.muted[1], _BLUE
    _COLOURS[f"joint {_number} muted"] = _palette.muted[1], _BLACK


class Style(NamedTuple):
    rich: tuple[int, int] = (DEFAULT, DEFAULT)  # text and background among 256 colours
    basic: tuple[int, int] = (DEFAULT, DEFAULT)  # among 8
    effect: str = ""  # always
    uncoloured: str = ""  # in place of the colours, where there are none
    underlined: bool = False


# Those of the text round the board.
STYLES = {
    "plain": Style(),
    "strong": Style(effect="bold"),
    "faint": Style((244, DEFAULT), uncoloured="dim"),
    "key": Style((32, DEFAULT), (_CYAN, DEFAULT), "bold"),
    "good": Style((35, DEFAULT), (_GREEN, DEFAULT), "bold"),
    "warning": Style((172, DEFAULT), (_YELLOW, DEFAULT), "bold"),
    "bad": Style((203, DEFAULT), (_RED, DEFAULT), "bold"),
    "chosen": Style(effect="reverse"),
    "caret": Style(effect="reverse"),
    "badge": Style((231, 163), (_WHITE, _MAGENTA), "bold", "reverse"),
    "good badge": Style((231, 28), (_WHITE, _GREEN), "bold", "reverse"),
    "bad badge": Style((231, 160), (_WHITE, _RED), "bold", "reverse"),
}


def painted(ink: str, paper: str, uncoloured: str = "") -> str:
    """The name of the style that draws one of the board's colours on another."""
    return f"{ink}/{paper}/{uncoloured}"


def underlined(style: str) -> str:
    return style + "_"


def style_named(name: str) -> Style:
    if name.endswith("_"):
        return style_named(name[:-1])._replace(underlined=True)
    if name in STYLES:
        return STYLES[name]
    ink, paper, uncoloured = name.split("/")
    rich, basic = zip(_COLOURS[ink], _COLOURS[paper], strict=True)
    return Style((rich[0], rich[1]), (basic[0], basic[1]), uncoloured=uncoloured)


class Look(NamedTuple):
    emoji: bool = False
    blocks: bool = False  # Blocks, stars and the like are one column wide, and there is colour.
    largest_zoom: int = 5

    def sign(self, name: str) -> str:
        return _SIGNS[name][self.blocks]

    def stars(self, earned: int) -> str:
        return self.sign("star") * earned + self.sign("no star") * (3 - earned)


_SIGNS = {
    "star": "*★",
    "no star": ".☆",
    "under way": "+▸",
    "helped": "?☆",
    "no streak": "o○",
    "not played": ".·",
    "key position": "K◆",
    "time": "=━",
    "no time": "-─",
}
ASCII, EMOJI, BLOCKS = Look(), Look(emoji=True), Look(emoji=True, blocks=True)


def choose_look(ascii_only: bool) -> Look:
    """Unicode only in a UTF-8 locale, and on no bare console. The terminal may yet veto blocks."""
    names = [os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG")]
    if names[1] == "C.UTF-8":  # Python sets this by itself when the locale is C.
        names[1] = ""
    name = next(filter(None, names), "").lower()
    # The variable can name a locale that is not installed, so the real encoding must agree.
    is_utf8 = all("utf8" in each.lower().replace("-", "") for each in (name, locale.getencoding()))
    if not is_utf8 or ascii_only or is_bare_console():
        return ASCII
    return BLOCKS if colour_wanted() else EMOJI


def is_bare_console() -> bool:
    old = os.environ.get("TERM", "").startswith(("linux", "vt", "ansi", "cons", "dumb"))
    return old or sys.platform == "win32"


def colour_wanted() -> bool:
    return not os.environ.get("NO_COLOR")
