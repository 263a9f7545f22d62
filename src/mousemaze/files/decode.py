"""Stage 1: bytes to text, and text to numbered lines."""

import codecs
import re
from typing import NamedTuple

from mousemaze.maze import MAX_SIDE, MazeError
from mousemaze.text.language import tr

# No maze within the size limit comes near these, however it is spaced out.
MAX_LINES = 8 * MAX_SIDE
MAX_LINE_LENGTH = 32 * MAX_SIDE

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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


def decode(data: bytes, notes: list[str]) -> str:
    """The file's text, with every kind of line end made a newline."""
    text = _decoded(data, notes).removesuffix("\x1a")  # DOS editors end a file with Ctrl+Z.
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    if "\0" in text:
        cause = tr("this is binary data, or UTF-16 with no byte-order mark; save it as UTF-8")
        raise Line(1, text).error(cause, text.index("\0"))
    if not text or text.isspace():
        raise MazeError(tr("the file is empty"), 1, 1)
    return text


def _decoded(data: bytes, notes: list[str]) -> str:
    marked = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)]
    try:
        return data.decode(marked[0] if marked else "utf-8")
    except UnicodeDecodeError as error:
        good = error.object[: error.start].decode(error.encoding, "replace")
    if not marked:
        try:
            text = data.decode("gb18030")
        except UnicodeDecodeError:
            pass
        else:
            notes.append(tr("The text was read as GBK."))
            return text
    cause = tr("this is binary data, or text in none of UTF-8, UTF-16 and GBK")
    raise Line(1, good).error(cause, len(good))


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
