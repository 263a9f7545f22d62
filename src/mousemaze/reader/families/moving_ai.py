"""A map of the Moving AI pathfinding benchmarks: a header of four lines, and no ends."""

import re
from dataclasses import replace

from mousemaze.files.doubts import Doubt
from mousemaze.reader.numbers import check_size
from mousemaze.reader.plain.layout import around
from mousemaze.reader.symbols import RawFile, Symbols, rectangle
from mousemaze.text.language import tr

_HEADER = re.compile(r"\s*type \w+\s+(?:(?:height|width) \d+\s+){2}map[ \t]*\n(?=\s*\S)")
_WALLS = "@OTW"  # out of bounds, trees and water
_AS_FLOOR = str.maketrans("SG", "..")  # swamp and ground


def read(file: RawFile) -> Symbols | None:
    header = _HEADER.match(file.text)
    if header is None:
        return None
    last_of_header = header[0].count("\n")
    above = [line for line in file.lines if line.number <= last_of_header]
    lines = [line for line in file.lines[len(above) :] if line.text.strip()]
    rows = [line.text.strip().translate(_AS_FLOOR) for line in lines]
    symbols = rectangle(Symbols(rows, lines, lambda line, col: col, _WALLS))
    file.doubts += check_size(around(lines, above, []).facts, [(len(rows), len(rows[0]))])
    if "W" in symbols.counts and not file.given.walls:
        advice = tr("For that, use --walls={option}", option=_WALLS[:-1])
        others = (replace(file.given, walls=_WALLS[:-1]),)
        file.doubts.append(
            Doubt(tr("Water, W, was read as wall. It could be floor."), advice, others)
        )
    return symbols
