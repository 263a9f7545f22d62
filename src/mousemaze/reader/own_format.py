"""Our own format as it comes from a chat or a page: in a Markdown fence, or between remarks."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mousemaze.earlier import upgraded_maze_file
from mousemaze.files.doubts import Doubt
from mousemaze.files.keys import FIELD
from mousemaze.files.lines import Line, half_width, split_lines
from mousemaze.files.native import (
    FIRST_LINE,
    PIECES,
    SYMBOLS,
    NativeFile,
    file_in,
    grid_in,
)
from mousemaze.reader.plain.layout import several_mazes, skipped_lines
from mousemaze.reader.symbols import FENCE, RawFile

_HEADER = re.compile(r"mousemaze[^\S\n]+\d[\d.]*[^\S\n]*$", re.I | re.M)
_ROW_WITH_A_PIECE = re.compile(r"^[ \t]*+[#.SE]*+[~OD][#.SE~OD]*+[ \t]*$", re.M)
_FEWEST_LETTERS_IN_WORDS = 3  # different ones; a row typed in other symbols has fewer


class _Block(NamedTuple):
    """Lines that stand together, and are no remarks."""

    header: list[Line]
    rows: list[Line]

    @property
    def lines(self) -> list[Line]:
        return self.header + self.rows

    @property
    def symbols(self) -> set[str]:
        return set("".join(map(_text, self.rows)))

    @property
    def is_maze(self) -> bool:
        return bool(self.header) or set("SE") <= self.symbols


def is_puzzle(symbols: set[str]) -> bool:
    """Whether a grid is all in our own symbols, with both ends and a piece among them."""
    return set("SE") <= symbols <= set(SYMBOLS) and not symbols.isdisjoint(PIECES)


def has_our_header(file: RawFile) -> bool:
    return bool(_HEADER.search(file.text))


def find_own_format(file: RawFile) -> NativeFile | None:
    """The maze that is picked, if any in the file has our header or is plainly a puzzle."""
    may_be_puzzle = not file.given.walls and _ROW_WITH_A_PIECE.search(file.text)
    if not (may_be_puzzle or has_our_header(file)):
        return None
    lines = [line for line in split_lines(file.exact_text) if line.text.strip()]
    blocks = list(_blocks(lines))
    mazes = [block for block in blocks if block.is_maze]
    if not any(each.header or (may_be_puzzle and is_puzzle(each.symbols)) for each in mazes):
        return None
    picked = mazes[file.given.index_among(len(mazes))]
    found = upgraded_maze_file(file_in(picked.lines)) if picked.header else grid_in(picked.rows)
    _refuse_rows_apart(found, blocks)
    file.choose_among([each.lines[0].number for each in mazes])
    return found._replace(comments=_comments(file, _outside(mazes, lines), picked))


def _outside(mazes: list[_Block], lines: list[Line]) -> list[Line]:
    used = {line for each in mazes for line in each.lines}
    return [line for line in lines if line not in used]


def _comments(file: RawFile, remarks: list[Line], picked: _Block) -> tuple[str, ...]:
    """What stands above a header is kept. The other remarks are noted as skipped."""
    above = [line for line in remarks if picked.header and line < picked.header[0]]
    comments = [] if any(FENCE.fullmatch(line.text) for line in above) else above
    if skipped := remarks[len(comments) :]:
        file.doubts.append(Doubt(skipped_lines(skipped)))
    return tuple(line.text for line in comments)


def _text(line: Line) -> str:
    return half_width(line.text).strip()


def _blocks(lines: list[Line]) -> Iterator[_Block]:
    widths = {len(text) for text in map(_text, lines) if "S" in text and _is_mostly_ours(text)}
    block = _Block([], [])
    for line in lines:
        text, is_in_header = _text(line), block.header and not block.rows
        if FIRST_LINE.fullmatch(text):
            yield from _parted(block)
            block = _Block([line], [])
        elif is_in_header and FIELD.fullmatch(line.text):
            block.header.append(line)
        elif not FENCE.fullmatch(text) and (is_in_header or not _is_remark(text, widths)):
            block.rows.append(line)
        elif not is_in_header:
            yield from _parted(block)
            block = _Block([], [])
    yield from _parted(block)


def _parted(block: _Block) -> Iterator[_Block]:
    """Blank lines part a block only if it has several entrances, and so several mazes."""
    header, rows = block
    starts = [0]
    if sum("S" in line.text for line in rows) > 1:
        steps = [below.number - above.number for above, below in pairwise(rows)]
        least = min(steps)
        starts += [row for row, step in enumerate(steps, 1) if step > least]
    for start, stop in pairwise([*starts, len(rows)]):
        if header or rows:
            yield _Block([] if start else header, rows[start:stop])


def _is_mostly_ours(text: str) -> bool:
    return 2 * sum(map(text.count, SYMBOLS)) > len(text.replace(" ", ""))


def _is_remark(text: str, widths: set[int]) -> bool:
    """Anything that may be a mistyped row counts as one, so that its slip is reported."""
    if _is_mostly_ours(text):
        return False
    letters = {char for char in text if char.isalpha()}.difference(SYMBOLS)
    is_as_wide = not widths or len(text) in widths
    return len(letters) >= _FEWEST_LETTERS_IN_WORDS or not is_as_wide


def _refuse_rows_apart(found: NativeFile, blocks: list[_Block]) -> None:
    """Rows like the maze's own, which a remark has cut off from it."""
    for line in (line for block in blocks if not block.is_maze for line in block.rows):
        text = _text(line)
        if len(text) == len(found.rows[0]) and set(text) & set("#~") and _is_mostly_ours(text):
            raise several_mazes(line)
