"""How things look: the colours of each style, and each kind of tile at every scale."""

import locale
import os
import sys
from dataclasses import dataclass, replace
from typing import NamedTuple

from mousemaze.text.language import tr

_BLACK, _RED, _GREEN, _YELLOW, _BLUE, _MAGENTA, _CYAN, _WHITE = range(8)
DEFAULT = -1  # the terminal's own colour, so that light and dark backgrounds both work


@dataclass(frozen=True)
class Style:
    rich: tuple[int, int] = (DEFAULT, DEFAULT)  # text and background among 256 colours
    basic: tuple[int, int] = (DEFAULT, DEFAULT)  # among 8
    effect: str = ""  # always
    uncoloured: str = ""  # in place of the colours, where there are none
    underlined: bool = False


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
    "wall 0": Style((61, 61), (_BLUE, _BLUE)),
    "wall 1": Style((30, 30), (_BLUE, _BLUE)),
    "wall 2": Style((96, 96), (_MAGENTA, _MAGENTA)),
    "wall 3": Style((25, 25), (_BLUE, _BLUE)),
    "wall 4": Style((95, 95), (_MAGENTA, _MAGENTA)),
    "wall line": Style((69, DEFAULT), (_CYAN, DEFAULT)),
    "remembered wall": Style((60, 60), (_BLUE, _BLUE), uncoloured="dim"),
    "fog": Style((238, DEFAULT), (_BLUE, DEFAULT), uncoloured="dim"),
    "mouse": Style((16, 218), (_BLACK, _WHITE), uncoloured="reverse"),
    "exit": Style((16, 220), (_BLACK, _YELLOW), uncoloured="reverse"),
    "mouse tile": Style((231, 125), (_BLACK, _WHITE), "bold", "reverse"),
    "cheese tile": Style((231, 94), (_BLACK, _YELLOW), "bold", "reverse"),
    "cat": Style((231, 160), (_WHITE, _RED), "bold", "reverse"),
    "route": Style((231, 29), (_BLACK, _GREEN), uncoloured="bold"),
    "waiting": Style((16, 74), (_BLACK, _CYAN), uncoloured="bold"),
    "abandoned": Style((167, DEFAULT), (_RED, DEFAULT), uncoloured="dim"),
    "cursor": Style((231, 163), (_WHITE, _MAGENTA), "bold", "reverse"),
}

# The colour of a half block in the overview, among 256 and among 8.
_DOTS = {
    "mouse": (213, _WHITE),
    "exit": (226, _YELLOW),
    "cat": (196, _RED),
    "trail": (137, _CYAN),
    "route": (40, _GREEN),
    "waiting": (81, _CYAN),
    "abandoned": (131, _RED),
    "crumb": (214, _YELLOW),
    "ghost": (159, _CYAN),
    "fog": (237, _BLACK),
    "": (DEFAULT, DEFAULT),
} | {name: (style.rich[1], style.basic[1]) for name, style in STYLES.items() if "wall" in name}


def two_colours(upper: str, lower: str = "") -> str:
    """The name of the style that draws one dot's colour on another's."""
    return f"{upper}/{lower}"


def underlined(style: str) -> str:
    return style + "_"


def style_named(name: str) -> Style:
    if name.endswith("_"):
        return replace(STYLES[name[:-1]], underlined=True)
    if "/" in name:
        ink, paper = (_DOTS[dot] for dot in name.split("/"))
        return Style((ink[0], paper[0]), (ink[1], paper[1]))
    return STYLES[name]


class Tile(NamedTuple):
    text: str  # two columns
    style: str
    dot: str = ""  # its colour in the overview
    letter: str = ""  # in an overview without half blocks
    large_style: str = ""  # where `style` is too plain for a large tile or a letter
    solid: bool = False  # A large tile repeats the text, and does not just centre it.

    @property
    def is_wall(self) -> bool:
        return self.letter == "#"


WALLS = [Tile("##", f"wall {n}", f"wall {n}", "#", solid=True) for n in range(5)]
REMEMBERED_WALL = Tile("##", "remembered wall", "remembered wall", "#", solid=True)
FLOOR = Tile("  ", "plain")
FOG = Tile("::", "fog", "fog", ":", solid=True)
TRAIL = Tile(" .", "faint", "trail", ".")
SPARKLE = Tile(" +", "warning", "crumb", "*")
WAITING = Tile(" o", "waiting", "waiting", "o")
ABANDONED = Tile(" x", "abandoned", "abandoned", "x")
ENTRANCE = Tile("S ", "good", "route", "S")
ARROWS: dict[str | None, Tile] = {
    way: Tile(text, "route", "route", "*")
    for way, text in {"r": " >", "d": " v", "l": "< ", "u": " ^"}.items()
}
POINTERS = {
    way: Tile(sign * 2, "exit", "exit", sign) for way, sign in zip("rdlu", ">v<^", strict=True)
}


def cursor(text: str) -> Tile:
    return Tile(text, "cursor", "cat", "X")


@dataclass(frozen=True)
class Look:
    mice: dict[str, Tile]  # by the way it faces
    exit: Tile
    pieces: dict[str, Tile]
    star: str
    blocks: bool = False  # whether the overview may use half blocks
    largest_zoom: int = 5

    @property
    def icons(self) -> dict[str, str]:
        tiles = {"mouse": self.mice["r"], "exit": self.exit, **self.pieces}
        return {name: tile.text for name, tile in tiles.items()}


_FACES = {"r": ":>", "d": "\\/", "l": "<:", "u": "/\\"}
ASCII = Look(
    {way: Tile(face, "mouse", "mouse", "@") for way, face in _FACES.items()},
    Tile("EX", "exit", "exit", "E"),
    {
        "ghost": Tile("oo", "key", "ghost", "g"),
        "cat": Tile("CC", "cat", "cat", "C"),
        "crumb": Tile("()", "warning", "crumb", "+"),
    },
    "*",
)
# Each emoji is one code point that fills its two columns.
EMOJI = Look(
    dict.fromkeys("rdlu", Tile("🐭", "plain", "mouse", "@", "mouse tile")),
    Tile("🧀", "plain", "exit", "E", "cheese tile"),
    {
        "ghost": Tile("👻", "plain", "ghost", "g", "key"),
        "cat": Tile("🐱", "cat", "cat", "C"),
        "crumb": Tile("🍪", "plain", "crumb", "+", "warning"),
    },
    "⭐",
)


def choose_look(ascii_only: bool) -> Look:
    """Emoji only where they can be trusted: a UTF-8 locale, and no bare console."""
    names = [os.environ.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG")]
    if names[1] == "C.UTF-8":  # Python sets this by itself when the locale is C.
        names[1] = ""
    name = next(filter(None, names), "").lower()
    # The variable can name a locale that is not installed, so the real encoding must agree.
    is_utf8 = all("utf8" in each.lower().replace("-", "") for each in (name, locale.getencoding()))
    if not is_utf8 or ascii_only or is_bare_console():
        return ASCII
    # East Asian terminals may draw a half block two columns wide.
    east_asian = name.startswith(("zh", "ja", "ko")) or not tr("Paused").isascii()
    return replace(EMOJI, blocks=colour_wanted() and not east_asian)


def is_bare_console() -> bool:
    old = os.environ.get("TERM", "").startswith(("linux", "vt", "ansi", "cons", "dumb"))
    return old or sys.platform == "win32"


def colour_wanted() -> bool:
    return not os.environ.get("NO_COLOR")
