"""Text as numbered lines, so that an error can point at its cause."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mousemaze.maze import MAX_SIDE, MazeError, Pos
from mousemaze.text.language import tr

# No maze within the size limit comes near these, however it is spaced out.
MAX_LINES = 8 * MAX_SIDE
MAX_LINE_LENGTH = 32 * MAX_SIDE


_HALF_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3000: 0x20, 0xA0: 0x20}


class Line(NamedTuple):
    """A piece of the file and where it starts. A row of an array may span several lines."""

    number: int
    text: str
    column: int = 1

    def error(self, cause: str, offset: int = 0) -> MazeError:
        """An error that points at the character `offset` places into this piece."""
        before = self.text[:offset]
        if "\n" not in before:
            return MazeError(cause, self.number, self.column + offset)
        return MazeError(cause, self.number + before.count("\n"), offset - before.rfind("\n"))

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


def too_large(line: Line) -> MazeError:
    return line.error(tr("a maze can be at most {n} tiles a side", n=MAX_SIDE))


def half_width(text: str) -> str:
    """Full-width digits, letters and spaces, as a Chinese input method types them, made ASCII."""
    return text if text.isascii() else text.translate(_HALF_WIDTH)


def split_lines(text: str) -> list[Line]:
    """The lines that are not empty. One that holds only spaces is kept: it may be floor."""
    lines: list[Line] = []
    number, done = 1, 0
    for match in re.finditer(r"[^\n]+", text):
        number += text.count("\n", done, match.start())
        done = match.end()
        if len(lines) == MAX_LINES or done - match.start() > MAX_LINE_LENGTH:
            raise too_large(Line(number, ""))
        lines.append(Line(number, match[0]))
    return lines


def check_rectangle(rows: list[str], error: Callable[[str, Pos], MazeError]) -> None:
    """Refuse rows that are too many, too long, or unequal. `error` points at a tile."""
    widths = [len(row) for row in rows]
    if max(len(widths), *widths) > MAX_SIDE:
        raise error(tr("a maze can be at most {n} tiles a side", n=MAX_SIDE), (0, 0))
    usual = max(set(widths), key=lambda width: (widths.count(width), width))
    for row, width in enumerate(widths):
        if width != usual:
            cause = tr("this row has {n} tiles but the others have {usual}", n=width, usual=usual)
            raise error(cause, (row, min(width, usual)))


def wrong_size(line: Line, given: Sequence[int], found: Sequence[int]) -> MazeError:
    cause = tr(
        "the size is given as {given} but the grid is {found}; is the file cut off?",
        given="x".join(map(str, given)),
        found="x".join(map(str, found)),
    )
    return line.error(cause)
