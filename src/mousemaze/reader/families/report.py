"""What `mousemaze solve` prints: a grid or picture with the route on it, and then its steps."""

import re
from dataclasses import replace

from mousemaze.files.lines import Line, split_lines
from mousemaze.reader.numbers import Facts, Place
from mousemaze.reader.plain.tiles import separated_cells
from mousemaze.reader.symbols import RawFile, Symbols, rectangle

_DIGITS = re.compile(r"(?:[0-38](?: [0-38])*+ *\n)++\n.{1,80}\n(?=\(\d+, \d+\) \w+\n)")
_STEP = re.compile(r"\((\d{1,4}), (\d{1,4})\) \w+")
_MOUSE, _CHEESE = (":>", "<:", "/\\", "\\/", "🐭🐭"), ("EX", "🧀🧀")
_PICTURE_TILES = {"##": "#"} | dict.fromkeys(("  ", " >", " v", "< ", " ^", " x"), " ")
_PICTURE_TILES |= dict.fromkeys(_MOUSE, "S") | dict.fromkeys(_CHEESE, "E")


def read(file: RawFile) -> Symbols | None:
    return _digits(file.text) or _picture(file.text)


def _digits(text: str) -> Symbols | None:
    found = _DIGITS.match(text)
    first = found and _STEP.match(text, found.end())
    last = _STEP.fullmatch(text[-200:].strip().rpartition("\n")[2])
    if not (found and first and last):
        return None
    line = Line(text.count("\n", 0, found.end()) + 1, "")
    start, goal = (Place((int(step[1]), int(step[2])), line, True) for step in (first, last))
    grid = found[0].partition("\n\n")[0].translate(str.maketrans("238", "000"))
    symbols = separated_cells(split_lines(grid), True)
    return replace(symbols, walls="1", facts=Facts(start=start, exits=(goal,)))


def _picture(text: str) -> Symbols | None:
    grid = text.partition("\n\n")[0]
    if not any(mouse[: 2 if mouse.isascii() else 1] in grid for mouse in _MOUSE):
        return None
    lines, rows = split_lines(grid.replace("🐭", "🐭🐭").replace("🧀", "🧀🧀")), []
    width = max(len(line.text) for line in lines)
    for line in lines:
        padded = line.text.ljust(width + width % 2)
        tiles = [_PICTURE_TILES.get(padded[at : at + 2], "") for at in range(0, width, 2)]
        if not all(tiles):
            return None
        rows.append("".join(tiles))
    return rectangle(Symbols(rows, lines, lambda line, col: 2 * col, "#"))
