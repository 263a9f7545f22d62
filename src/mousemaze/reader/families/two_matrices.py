"""A size, and two matrices of that size: each cell's right wall, and each cell's bottom wall."""

import re

from mousemaze.files.doubts import Doubt
from mousemaze.reader.symbols import RawFile, Symbols
from mousemaze.reader.thin_walls import MAX_CELLS, tiles_around
from mousemaze.text.language import tr

_SIZE = re.compile(r"\s*(\d{1,4})[ \t]+(\d{1,4})[ \t]*\n")
_AS_WALLS = str.maketrans("10", "# ", " \t,")


def read(file: RawFile) -> Symbols | None:
    size = None if file.given.walls else _SIZE.match(file.text)
    if size is None or not 1 < (height := int(size[1])) <= MAX_CELLS:
        return None
    lines = [line.text for line in file.lines if line.text.strip()][1:]
    if len(lines) != 2 * height:
        return None
    rows = [line.translate(_AS_WALLS) for line in lines]
    if any(len(row) != int(size[2]) or row.strip("# ") for row in rows):
        return None
    for right, bottom in ((rows[:height], rows[height:]), (rows[height:], rows[:height])):
        # The far sides of the maze tell which is which. One gap in them may be the exit.
        if sum(row[-1] == " " for row in right) + bottom[-1].count(" ") <= 1:
            file.doubts.append(
                Doubt(tr("The two matrices were read as each cell's right and bottom wall."))
            )
            across = ["#" * len(rows[0]), *bottom]
            return Symbols(tiles_around(across, ["#" + row for row in right]), walls="#")
    return None
