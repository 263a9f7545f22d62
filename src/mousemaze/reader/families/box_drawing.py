"""A drawing in box characters. Each character's name says which way its arms point."""

import re
from functools import cache
from math import gcd
from unicodedata import name

from mousemaze.files.lines import too_large
from mousemaze.reader.plain.layout import around
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.reader.thin_walls import MAX_CELLS, ends_if_contest, tiles_around, with_markers

_BOX = re.compile("[\u2500-\u257f]")
_ARMS = {"UP": "u", "DOWN": "d", "LEFT": "l", "RIGHT": "r", "VERTICAL": "ud", "HORIZONTAL": "lr"}


@cache
def _arms(char: str) -> str:
    words = name(char).split() if _BOX.match(char) else []
    return "".join(_ARMS.get(word, "") for word in words)


def read(file: RawFile) -> Symbols | None:
    if file.given.walls or file.text.isascii():
        return None
    drawn = [index for index, line in enumerate(file.lines) if _BOX.search(line.text)]
    if len(drawn) < 3:
        return None
    lines = file.lines[drawn[0] : drawn[-1] + 1]
    left = min(line.indent for line in lines)
    width = max(len(line.text.rstrip()) for line in lines) - left
    if max(len(lines) // 2, width // 4) > MAX_CELLS:
        raise too_large(lines[0])
    texts = [line.text[left:].ljust(width + 1) for line in lines]
    chars = set().union(*texts)
    # Anything but a straight line is a corner, and corners stand only every so many places.
    not_level = "".join(char for char in chars if _arms(char) not in ("", "lr"))
    not_upright = {char for char in chars if _arms(char) not in ("", "ud")}
    if not (not_level and not_upright):
        return None
    wide = gcd(*{found.start() for text in texts for found in re.finditer(f"[{not_level}]", text)})
    high = gcd(*(y for y, text in enumerate(texts) if not not_upright.isdisjoint(text)))
    if wide < 2 or not high or min((width - 1) // wide, (len(texts) - 1) // high) < 2:
        return None  # The characters are tiles themselves, or a frame round something else.

    def wall(before: str, arm: str, after: str, other_arm: str) -> str:
        return "#" if arm in _arms(before) or other_arm in _arms(after) else " "

    posts, tops = range(0, width, wide), range(0, len(texts), high)
    across = [
        "".join(wall(texts[y][x], "r", texts[y][x + 1], "l") for x in posts[:-1]) for y in tops
    ]
    upright = [
        "".join(wall(texts[y][x], "d", texts[y + 1][x], "u") for x in posts) for y in tops[:-1]
    ]
    cells = [[texts[y + high // 2][x + 1 : x + wide] for x in posts[:-1]] for y in tops[:-1]]
    rows = with_markers(tiles_around(across, upright), cells)
    layout = around(lines, file.lines[: drawn[0]], file.lines[drawn[-1] + 1 :])
    layout.note_skipped(file.doubts)
    return Symbols(rows, walls="#", facts=layout.facts, usual_ends=ends_if_contest(rows))
