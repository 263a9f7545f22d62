"""Telling the lines of a grid from the titles and numbers around it.

The most common kind of line sets the pattern. A line that is close to the pattern counts as a
row even if it is damaged, so that a typing slip is reported instead of skipped as a title.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from mousemaze.files.doubts import Doubt, Overrides
from mousemaze.files.lines import Line, too_large
from mousemaze.maze import MAX_SIDE, MazeError
from mousemaze.reader.numbers import Facts, Numbers, interpret, mentions_an_end, read_numbers
from mousemaze.reader.plain.cells import MARKERS, has_words, is_blank, split_cells, without_rules
from mousemaze.reader.unclear import NoMaze
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few

_MOST_OTHER_LINES = 1000
_STRAY_ROW = re.compile(r"\s*(?:[01][01 ,;\t]{2,}|(?=.{0,99}[ .])[#%█][#%█ .SE]{2,})")


class Cells(Enum):
    """How a row is written. `_how_written` is the one place that decides it."""

    SEPARATED = "by spaces, tabs, commas or semicolons"
    DIGITS = "packed, with no spaces; a short row is then damage"
    CHARACTERS = "one or two to a tile, among which a space may be floor"


@dataclass(frozen=True)
class Layout:
    rows: list[Line]
    cells: Cells
    facts: Facts
    skipped: list[Line]  # titles and comments
    quoted: bool = False  # quotes mark where each row starts and ends

    def note_skipped(self, doubts: list[Doubt]) -> None:
        if self.skipped:
            edges = self.rows[0], self.rows[-1]
            is_real = len(self.skipped) > len(self.rows) or any(
                _may_be_a_row(line, edge) for line in self.skipped for edge in edges
            )
            doubts.append(Doubt(skipped_lines(self.skipped), is_real=is_real))


def skipped_lines(lines: list[Line]) -> str:
    numbers = first_few([str(line.number) for line in lines], 5)
    return tr("Skipped as a title or comment: line {n}.", n=numbers)


def _may_be_a_row(line: Line, edge: Line) -> bool:
    """It touches the grid's first or last row, is as wide, and has some of its symbols."""
    is_alike = len(line.text) == len(edge.text) and set(line.text) & set(edge.text) - {" "}
    is_comment = line.text.startswith("# ") and "#" not in edge.text
    return abs(line.number - edge.number) == 1 and bool(is_alike) and not is_comment


@dataclass(frozen=True)
class _Pattern:
    """What a typical row is like."""

    cells: Cells
    width: int
    symbols: frozenset[str]

    @property
    def separated(self) -> bool:
        return self.cells is Cells.SEPARATED


def layout_of_strings(rows: list[Line]) -> Layout:
    return Layout(rows, _pattern(rows).cells, Facts(), [], quoted=True)


def find_layout(lines: list[Line], walls: str) -> Layout:
    filled = [line for line in lines if not is_blank(line.text)]
    if not filled:
        raise MazeError(tr("the file is empty"), 1, 1)
    if len(filled) > MAX_SIDE + _MOST_OTHER_LINES:
        raise too_large(filled[MAX_SIDE])
    if _is_size_of_two_columns(filled):
        return around(filled[1:], filled[:1], [], Cells.SEPARATED)
    letters = walls + _tile_letters(filled)
    words = {line.number for line in filled if has_words(line.text, letters)}
    pattern = _pattern(_typical_lines(filled, words, walls))
    if pattern.width > (MAX_SIDE if pattern.separated else 2 * MAX_SIDE):
        raise too_large(max(filled, key=lambda line: len(line.text)))
    rows = [i for i, line in enumerate(filled) if _is_row(line, pattern, line.number in words)]
    rows = without_rules(rows, filled, pattern.width)
    if not rows:
        raise _no_grid(filled)
    first, last = rows[0], rows[-1]
    for index in sorted(set(range(first, last)).difference(rows)):
        if not _continues_rows(filled, index, pattern):
            is_scattered = 2 * len(rows) < len(filled) or pattern.width < 2
            raise _no_grid(filled) if is_scattered else several_mazes(filled[index])
    # A line of spaces next to the grid comes along, since it may be a row of floor.
    top, bottom = filled[first].number, filled[last].number
    inside = [
        line
        for line in lines
        if top <= line.number <= bottom
        or (line.number in (top - 1, bottom + 1) and is_blank(line.text))
    ]
    return around(inside, filled[:first], filled[last + 1 :], pattern.cells)


def _is_size_of_two_columns(lines: list[Line]) -> bool:
    """Above a grid two tiles wide, the size looks like one more row."""
    size = read_numbers(lines[0])
    is_right = size and sorted(size.values) == sorted((len(lines) - 1, 2))
    return bool(is_right) and all(len(split_cells(line.text)) == 2 for line in lines[1:])


def around(
    rows: list[Line], above: list[Line], below: list[Line], cells: Cells = Cells.CHARACTERS
) -> Layout:
    """The layout of a grid whose rows are known."""
    numbers: tuple[list[Numbers], list[Numbers]] = ([], [])
    skipped = []
    for side, found in zip((above, below), numbers, strict=True):
        for line in side:
            if read := read_numbers(line):
                found.append(read)
            elif not is_blank(line.text):
                skipped.append(line)
    for one, other in pairwise(skipped):  # Rows of another family are no title.
        alike = other.number == one.number + 1 and len(one.text) == len(other.text)
        if alike and _STRAY_ROW.fullmatch(one.text) and _STRAY_ROW.fullmatch(other.text):
            raise several_mazes(one)
    facts = interpret(*numbers)._replace(unread=next(filter(mentions_an_end, skipped), None))
    return Layout(rows, cells, facts, skipped)


def several_mazes(line: Line) -> MazeError:
    return line.error(tr("this line breaks into the grid; one maze has nothing between its rows"))


def _no_grid(lines: list[Line]) -> MazeError:
    problem = lines[0].error(tr("this is text, not a maze"))
    if len(lines) < 3 or len({len(line.text) for line in lines}) > 1:
        return problem
    ((commonest, _),) = Counter(lines[0].text + lines[-1].text).most_common(1)
    advice = tr("if it is a grid of letters, name its walls with --walls")
    return NoMaze(problem, advice, (Overrides(walls=commonest),))


def separate_grids(lines: list[Line]) -> list[list[Line]]:
    """Each run of two or more rows, with the titles and numbers that stand against it."""
    parts: list[list[Line]] = [[]]
    rows, last = 0, 0
    for line in (line for line in lines if not is_blank(line.text)):
        is_size = _is_numbers(line) and line.text.strip(" ,01")  # Otherwise it is a short row.
        is_row = len(line.text.strip()) > 2 and not (is_size or has_words(line.text, ""))
        if rows > 1 and (line.number > last + 1 or not is_row):
            parts.append([])
            rows = 0
        parts[-1].append(line)
        rows, last = rows + 1 if is_row else 0, line.number
    if rows < 2 <= len(parts):  # Whatever follows the last grid belongs to it.
        parts[-2:] = [parts[-2] + parts[-1]]
    return parts


def _tile_letters(lines: list[Line]) -> str:
    """Letters that are tiles, not words: those that fill much of several equally long lines."""
    length, count = Counter(len(line.text.strip()) for line in lines).most_common(1)[0]
    texts = [line.text.strip()[:99] for line in lines if len(line.text.strip()) == length][:32]
    chars = Counter("".join(texts).replace(" ", "").replace(",", ""))
    common = [char for char, n in chars.most_common(3) if n >= chars.total() / 10]
    fill_it = sum(map(chars.__getitem__, common)) >= 0.8 * chars.total()
    return "".join(common) if count >= 3 and fill_it else ""


def _is_numbers(line: Line) -> bool:
    """Whether the line reads as a size or a coordinate sooner than as a row."""
    text = line.text.strip()
    mostly_bits = len(text) > 3 and 2 * sum(map(text.count, "01")) > len(text)
    packed = text.isdigit() and (
        mostly_bits or text.startswith("0") or len(text) > 4 >= len(set(text))
    )
    is_narrow_row = re.fullmatch(r"[018] \* [018]|[SEG] [01] [01]", text)
    return not packed and not is_narrow_row and read_numbers(line) is not None


def _typical_lines(lines: list[Line], words: set[int], walls: str) -> list[Line]:
    """The lines that are most likely rows."""
    plain = [line for line in lines if line.number not in words]
    # With the walls named, any letter can be floor, and rows may look like words.
    named = [line for line in lines if any(wall in line.text for wall in walls)]
    named = [line for line in named if len(line.text.split(maxsplit=1)) == 1]
    if len(named) > len(plain):
        return named
    if not plain:
        raise _no_grid(lines)
    if all(re.fullmatch(r"[^\s,;][\s,;][^\s,;]", line.text.strip()) for line in plain):
        return plain  # In a grid two tiles wide, every row looks like a pair of numbers.
    if len({len(line.text) for line in plain}) == 1 and all(line.text.isalnum() for line in plain):
        return plain  # A row such as 3210 is no size if all the others are as long.
    return [line for line in plain if not _is_numbers(line)] or plain


def _pattern(typical: list[Line]) -> _Pattern:
    texts = [line.text.strip() for line in typical]
    sample = texts[:: len(texts) // 32 + 1]
    cells = _how_written([text[:400] for text in sample])
    rows = [_cells(text, cells is Cells.SEPARATED) for text in sample]
    widths = Counter(map(len, rows))
    width = max(widths, key=lambda width: (widths[width], width))
    symbols = {cell for row in rows if len(row) == width for cell in row if len(cell) < 4}
    if len({len(line.text) for line in typical}) == 1:  # Sparse rows differ only when stripped.
        symbols.update(*(row for row in rows if isinstance(row, str)))
    if symbols & set("01") and cells is not Cells.CHARACTERS:
        symbols |= set("01")
    return _Pattern(cells, width, frozenset(symbols))


def _how_written(sample: list[str]) -> Cells:
    def most(lines: list[bool]) -> bool:
        return 2 * sum(lines) > len(lines)

    if most([bool(re.search(r"[,;\t].", text)) for text in sample]):
        return Cells.SEPARATED
    marks = "".join(sample).replace(" ", "")
    counts = {len(text.split()) for text in sample}
    has_floor_symbol = sum(marks.count(mark) > len(sample) for mark in set(marks)) > 1
    if counts == {len(marks) / len(sample)} and min(counts) > 2 and has_floor_symbol:
        return Cells.SEPARATED  # Every row has as many symbols, each standing alone.
    if 2 * len(re.findall(r"[\d$]", marks)) < len(marks) or set(marks) <= set("$*"):
        return Cells.CHARACTERS
    if not most([" " in text for text in sample]):
        return Cells.DIGITS
    # Spaces separate digits, unless they are the floor between walls of a single digit.
    is_spaced = [most([len(cell) == 1 for cell in split_cells(text)]) for text in sample]
    has_two_digits = len(set(re.findall(r"\d", marks))) > 1
    if all(is_spaced) or (has_two_digits and (most(is_spaced) or len(counts) == 1)):
        return Cells.SEPARATED
    return Cells.CHARACTERS


def _cells(text: str, separated: bool) -> list[str] | str:
    return split_cells(text) if separated else text.strip()


def _is_row(line: Line, pattern: _Pattern, wordy: bool) -> bool:
    cells = _cells(line.text, pattern.separated)
    if _holds_a_whole_row(cells, pattern):
        return len(cells) == pattern.width or not _is_numbers(line)
    if _is_numbers(line) or _is_short_comment(line, pattern):
        return False
    return _is_damaged_row(line, cells, pattern, wordy)


def _holds_a_whole_row(cells: Sequence[str], pattern: _Pattern) -> bool:
    """At its start or its end; a label or a remark may stand beside it."""
    ends = cells[: pattern.width], cells[-pattern.width :]
    return len(cells) >= pattern.width and any(map(pattern.symbols.issuperset, ends))


def _is_short_comment(line: Line, pattern: _Pattern) -> bool:
    """One with no word in it, such as `# A`."""
    is_letters = re.fullmatch(r"# [A-Za-z]( [A-Za-z])*", line.text)
    return line.text == "#" or bool(is_letters and len(line.text.strip()) != pattern.width)


def _is_damaged_row(line: Line, cells: Sequence[str], pattern: _Pattern, wordy: bool) -> bool:
    known, width = pattern.symbols, pattern.width
    marks = [cell for cell in cells if cell != " "]
    familiar = sum(cell in known for cell in marks)
    has_wrong_separator = not wordy and sum(map(line.text.count, "01")) == width > 3
    has_most_of_its_digits = familiar > max(3, 0.7 * width)
    if "0" in known and (has_wrong_separator or has_most_of_its_digits):
        return True
    if len(cells) == width and (2 * familiar > len(marks) or (familiar and not wordy)):
        return True  # It has the right length, and some wrong symbols.
    is_comment = line.text.lstrip()[0] in "#%" and not known & set("#%")
    if wordy or is_comment:
        return False
    plausible = sum(cell in known or cell in tuple(MARKERS + ".") for cell in marks)
    return 2 * plausible > len(marks) or (pattern.separated and set(line.text) <= set("01 "))


def _continues_rows(lines: list[Line], index: int, pattern: _Pattern) -> bool:
    """Whether an odd line within the grid is better reported as a bad row than as a break."""
    before, line, after = lines[index - 1 : index + 2]
    cells = _cells(line.text, pattern.separated)
    unbroken = after.number - before.number == 2
    return unbroken and (len(cells) == pattern.width or pattern.symbols.issuperset(cells))
