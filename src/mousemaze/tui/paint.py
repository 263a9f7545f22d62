"""One tile, at one size, as lines of the screen: from pixels if blocks can be used, or letters."""

from collections import Counter
from functools import cache
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from mousemaze.tui.rows import Row, Span, clip_row
from mousemaze.tui.sprites import ARROWHEADS, DETAILS, INKS, THINGS, drawing
from mousemaze.tui.theme import Look, painted

# By which quarters are inked: 1 top left, 2 top right, 4 bottom left and 8 bottom right.
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


class Tile(NamedTuple):
    ground: str = "floor"  # a colour of the theme
    thing: str = ""  # what stands on it, or the colour of the ribbon across it
    ways: str = ""  # where the ribbon leaves it. A wall has "d" if its face shows.
    faint: str = ""  # a faint figure that the thing would hide

    @property
    def is_wall(self) -> bool:
        return self.ground.startswith("wall")


FLOOR, FOG, NOTHING = Tile(), Tile("fog"), Tile("nothing")
WAITING, ABANDONED = Tile("waiting", "waiting"), Tile("floor", "abandoned")
ARROWS: dict[str | None, Tile] = {way: Tile("route", f"arrow {way}") for way in "rdlu"}


def joined(spans: list[Span]) -> Row:
    return [("".join([s[0] for s in run]), style) for style, run in groupby(spans, itemgetter(1))]


@cache
def paint(tile: Tile, size: int, look: Look) -> list[Row]:
    """`size` lines, each twice as many columns wide."""
    if tile.faint:
        return _with_a_tag(tile, size, look)
    if tile == NOTHING:
        return [[("  " * size, "plain")]] * size
    if tile == Tile("light floor"):
        dotted = ".".center(2 * size) if size > 1 else " ."
        lines = [dotted if y == (size - 1) // 2 else "  " * size for y in range(size)]
        return [[(line, painted("chequer", tile.ground, "dim"))] for line in lines]
    if tile.thing in THINGS:
        art = drawing(tile.thing, size, look.blocks) if size > 1 else None
        if art and look.blocks:
            return _from_pixels(_in_quarters(art, size), tile.ground)
        return _in_letters(tile, art, size, look)
    if tile.is_wall:
        return _wall(tile, size, look)
    if tile.ways:
        return _ribbon(tile, size) if look.blocks else _tracks(tile, size)
    return [[("  " * size, painted(tile.ground, tile.ground))]] * size


def _with_a_tag(tile: Tile, size: int, look: Look) -> list[Row]:
    """The faint figure's letters stand in a corner. The smallest tile has one letter for each."""
    thing, figure, style = THINGS[tile.thing], THINGS[tile.faint], painted("black", "faint")
    if size == 1:
        return [[(thing.letter, painted("black", thing.colour, "reverse")), (figure.letter, style)]]
    *above, last = paint(tile._replace(faint=""), size, look)
    return [*above, [*clip_row(last, 2 * size - 2), (figure.letters, style)]]


def _wall(tile: Tile, size: int, look: Look) -> list[Row]:
    """Its letters have the colour of their background, so they show only where there is none."""
    top, effect = tile.ground, "dim" if "remembered" in tile.ground else ""
    face, joint = top.replace("wall", "face"), top.replace("wall", "joint")
    lines = [[("##" * size, painted(top, top, effect))]] * size
    if tile.ways and look.blocks and size < 4:
        lines[-1] = [("▄▄" * size, painted(face, top))]
    elif tile.ways and size > 1:
        lines[-1] = [("==" * size, painted(joint, face, effect))]
    return lines


def _ribbon(tile: Tile, size: int) -> list[Row]:
    """A band from the middle of the tile to each side that the mouse has crossed."""
    thick = min(size, 2)
    top, left = size - 1, 2 * size - thick

    def is_inked(y: int, x: int) -> bool:
        across = "u" if y < top else "d" if y >= top + thick else ""
        along = "l" if x < left else "r" if x >= left + 2 * thick else ""
        return not (across and along) and across + along in tile.ways

    rows = ["".join(".#"[is_inked(y, x)] for x in range(4 * size)) for y in range(2 * size)]
    return _from_pixels(rows, tile.ground, tile.thing)


def _tracks(tile: Tile, size: int) -> list[Row]:
    """Dots on a floor that has been trodden paler."""
    middle = (size - 1) // 2
    lines = [":" if ("u" if y < middle else "d") in tile.ways else "" for y in range(size)]
    lines = [line.rjust(size + 1).ljust(2 * size) for line in lines]
    left, right = ("." if way in tile.ways and size > 1 else " " for way in "lr")
    lines[middle] = left * size + "." + right * (size - 1)
    return [
        [(line, painted("yellow" if tile.thing == "yellow" else "tan", "trodden", "dim"))]
        for line in lines
    ]


def _in_letters(tile: Tile, art: list[str] | None, size: int, look: Look) -> list[Row]:
    thing = THINGS[tile.thing]
    style = painted(thing.colour, tile.ground, "bold")
    if thing.colour == "faint":
        style = painted("black" if tile.ground.endswith("ice") else "faint", tile.ground, "dim")
    elif tile.ground == "cursor":
        style = painted("white", "cursor", "reverse")
    elif thing.glows or (thing.is_solid and (art or not (look.emoji and thing.emoji))):
        style = painted("black", thing.colour, "reverse")
    if art is None:
        sign = (look.blocks and ARROWHEADS.get(tile.thing)) or icons(look)[tile.thing]
        pad = " " * (size - 1)
        art = [pad + sign + pad]
    else:
        art = [line.center(2 * size) for line in art]
    if thing.colour == "faint" and tile.ground.endswith("ice"):  # Without colour it must show too.
        art = [line.replace(".", "~") for line in art] if size > 1 else [thing.letter + "~"]
    blank, above = ["  " * size], (size - len(art)) // 2
    styles = [style] * size
    if tile.ground.endswith("ice") and thing.is_solid:  # The ice matters, so it shows at the feet.
        styles[-1] = painted("black", "ice", "bold")
    return [[span] for span in zip(blank * above + art + blank * size, styles, strict=False)]


def _in_quarters(art: list[str], size: int) -> list[str]:
    """A drawing in square pixels, centred on the tile, with each pixel as two quarters."""
    if len(art[0]) != len(art):
        return art
    margin = ["."] * (size - len(art) // 2)
    return [
        "".join(2 * pixel for pixel in row.center(2 * size, ".")) for row in margin + art + margin
    ]


def _from_pixels(rows: list[str], ground: str, ink: str = "") -> list[Row]:
    colours, lines = INKS | {".": ground, "#": ink}, []
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        cells = [
            _cell(upper[x : x + 2] + lower[x : x + 2], colours) for x in range(0, len(upper), 2)
        ]
        # A change of colours is costly to send, so a blank takes those beside it if it can.
        for at, near in [*pairwise(range(len(cells))), *pairwise(range(len(cells))[::-1])]:
            if cells[near][0] == " " and _paper(cells[near]) == _paper(cells[at]):
                cells[near] = " ", cells[at][1]
        lines.append(joined(cells))
    return lines


def _paper(cell: Span) -> str:
    return cell[1].split("/")[1]


def _cell(pixels: str, colours: dict[str, str]) -> Span:
    """Four pixels as one character, in their two commonest colours."""
    common = [pixel for pixel, _ in Counter(pixels).most_common() if pixel not in DETAILS]
    for pixel in set(pixels) & set(DETAILS):
        return DETAILS[pixel][0], painted(DETAILS[pixel][1], colours[common[0]])
    # Always in one order, so that two colours need only one of the terminal's few pairs.
    paper, ink = min(common[:2]), max(common[:2])
    inked = sum(1 << at for at, pixel in enumerate(pixels) if pixel == ink != paper)
    return _QUARTERS[inked], painted(colours[ink], colours[paper])


def banner(pixels: list[str], ink: str, look: Look) -> list[Row]:
    """A drawing in one colour, straight on the terminal's background."""
    if not look.blocks:
        return [
            joined([(" ", "chosen" if pixel == "#" else "plain") for pixel in row])
            for row in pixels
        ]
    halves = {"##": "█", "#.": "▀", ".#": "▄", "..": " "}
    pairs = zip(pixels[::2], [*pixels[1::2], "." * len(pixels[0])], strict=False)
    return [[("".join(halves[a + b] for a, b in zip(*pair, strict=True)), ink)] for pair in pairs]


def icons(look: Look) -> dict[str, str]:
    """How a sentence shows each thing."""
    signs = {name: (look.emoji and thing.emoji) or thing.letters for name, thing in THINGS.items()}
    return signs | {"mouse": signs["mouse r"]}
