"""Files that are no grid that we read. Each is told so, and not what it would make of a grid."""

import re
from collections import Counter
from itertools import dropwhile, permutations, product

from mousemaze.files.doubts import Overrides
from mousemaze.files.lines import Line
from mousemaze.files.pictures import is_picture
from mousemaze.maze import MazeError
from mousemaze.reader.arrays import find_arrays, is_too_long, split_comments
from mousemaze.reader.symbols import RawFile
from mousemaze.text.language import tr

_STATEMENT = re.compile(
    r"^\s*(?:#include|import|from \S+ import|def|class|package|using|function|return)\b"
    r"|[A-Za-z]\w*\s*(?:\(.*\)|=.*)\s*[;{:]?\s*$"
)
_PAIR = re.compile(r"\s*[(\[]?(\d{1,7}) *(?:<?-+>?|[,; \t]) *(\d{1,7})[)\]]?,?\s*")
_FOUR_BITS = re.compile(r"\s*([01])[ ,\t]*([01])[ ,\t]*([01])[ ,\t]*([01])\s*")
_ROW_BEHIND_SLASHES = re.compile(r"\s*//+\s*([01][01 ,\t]{2,}|[#.SE][#.SE ]{2,})")
_MOVES = re.compile(
    r"(?i)(?:[\d\s,;()]*+(?:up|down|left|right|north|south|east|west|[上下左右RDLU]))++[\d\s,;()]*"
)
_ONLY_NUMBERS = re.compile(r"[\d\s,x*]+")
_HEAD = 100_000  # characters, which are enough to tell
_FEWEST_PAIRS, _FEWEST_CELLS = 6, 9


def no_grid_in_picture() -> MazeError:
    return MazeError(
        tr(
            "no grid of tiles could be found in this picture; what opens is a sharp, upright "
            "maze on a square grid, in tiles or thin lines, with little drawn round it"
        )
    )


def _head(file: RawFile) -> list[Line]:
    texts = file.text[:_HEAD].split("\n")
    return [Line(number, text[:200]) for number, text in enumerate(texts, 1) if text.strip()]


def refuse_code_with_no_maze(file: RawFile) -> None:
    lines = _head(file)[:500]
    if sum(bool(_STATEMENT.search(line.text)) for line in lines) < max(2, len(lines) / 5):
        return
    if is_too_long(file.text):
        raise MazeError(tr("this code is too long to search; copy its maze to a file"), 1, 1)
    if not any(map(find_arrays, split_comments(file.text))):
        cause = tr("no maze was found in this code; it may read or make one as it runs")
        raise MazeError(cause, 1, 1)


def refuse_other_notations(file: RawFile) -> None:
    """With its walls named, a file is a grid whatever else it may look like."""
    lines = [] if file.given.walls else _head(file)
    if lines and re.match(r"(?i)\s*<(?:svg\b|\?xml)", lines[0].text):
        cause = tr("an SVG or other XML file does not open; use the maze's own file, or a PNG")
        raise lines[0].error(cause)
    if _is_list_of_pairs(lines):
        cause = tr(
            "this is a list of pairs, such as the edges of a graph or the places of walls; "
            "only a maze that is written out as a grid or a drawing opens"
        )
        raise lines[0].error(cause)
    if _has_a_cell_to_a_line(lines):
        cause = tr(
            "this gives one cell's four walls on each line, which does not open; "
            "write the maze out as a grid or a drawing"
        )
        raise lines[0].error(cause)
    if moves := _moves_below_a_size(lines):
        cause = tr(
            "this gives a size and then moves, but no walls; "
            "only a maze that is written out as a grid or a drawing opens"
        )
        raise moves.error(cause)


def grids_side_by_side(data: bytes, given: Overrides) -> MazeError | None:
    """For a file that did not simply open. A gap runs down through its rows, borders and all."""
    try:
        lines = [] if given.walls or is_picture(data) else _head(RawFile(data, given))
    except MazeError:
        return None
    rows = [line._replace(text=line.text.expandtabs().rstrip()) for line in lines]
    widths = Counter(len(row.text) for row in rows)
    usual_width = max(widths, key=widths.__getitem__, default=0)
    rows = [row for row in rows if len(row.text) == usual_width]
    if len(rows) < max(3, len(lines) / 2) or len(set("".join(row.text for row in rows))) > 10:
        return None
    columns = zip(*(row.text for row in rows), strict=True)
    inked = "".join(" " if set(column) == {" "} else "x" for column in columns)
    # Tiles may stand a space apart, and then only a wider gap parts two grids.
    grids = list(re.finditer("x(?: x){2,}" if "xx" not in inked else "x{3,}", inked))
    if len(grids) < 2 or sum(grid[0].count("x") for grid in grids) < inked.count("x"):
        return None
    cause = tr("grids stand side by side here; put one below the other, with a blank line between")
    return rows[0].error(cause, grids[1].start())


def refuse_rows_in_a_comment(file: RawFile) -> None:
    """For a file in which no other grid was found."""
    rows = [line for line in _head(file) if _ROW_BEHIND_SLASHES.fullmatch(line.text)]
    if len(rows) > 1 and 2 * len(rows) > len(_head(file)):
        cause = tr("the rows stand behind //, which makes them comments; remove it")
        raise rows[0].error(cause, rows[0].indent)


def _moves_below_a_size(lines: list[Line]) -> Line | None:
    """The first of them. Letters that fill just that size are a grid."""
    moves = list(dropwhile(lambda line: _ONLY_NUMBERS.fullmatch(line.text), lines))
    if not moves or len(moves) == len(lines) or not all(_MOVES.fullmatch(m.text) for m in moves):
        return None
    size = set(map(int, re.findall(r"\d{1,9}", lines[0].text)))
    shape = {len(moves), *(len(re.sub(r"\W", "", line.text)) for line in moves)}
    letters = set(re.findall(r"[^\W\d]", "".join(line.text for line in moves)))
    return None if shape == size or len(letters) < 2 else moves[0]


def _is_list_of_pairs(lines: list[Line]) -> bool:
    """A grid two tiles wide has only a few different numbers."""
    pairs = list(filter(None, (_PAIR.fullmatch(line.text) for line in lines)))
    numbers = {number for pair in pairs[1:] for number in pair.groups()}
    return len(pairs) >= max(_FEWEST_PAIRS, 0.7 * len(lines)) and len(numbers) > 4


def _has_a_cell_to_a_line(lines: list[Line]) -> bool:
    """It looks like a grid four tiles wide, but for neighbours that agree on every wall."""
    cells = [found.groups() for line in lines if (found := _FOUR_BITS.fullmatch(line.text))]
    if len(cells) < max(_FEWEST_CELLS, len(lines) - 3) or len(set(cells)) < 5:
        return False
    widths = [width for width in range(3, len(cells) // 3 + 1) if len(cells) % width == 0]
    sides = ["".join(side) for side in zip(*cells, strict=True)]
    return any(_walls_agree(width, *order) for width, order in product(widths, permutations(sides)))


def _walls_agree(width: int, north: str, east: str, south: str, west: str) -> bool:
    """Each side is a string with a digit for every cell, row after row."""
    outside = north[:width] + south[-width:] + west[::width] + east[width - 1 :: width]
    return (
        south[:-width] == north[width:]
        and all(east[at - 1] == west[at] for at in range(len(west)) if at % width)
        and min(outside.count("0"), outside.count("1")) <= 2
    )
