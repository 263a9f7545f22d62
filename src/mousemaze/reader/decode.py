"""Stage 1: bytes to text, and text to numbered lines."""

import codecs

from mousemaze.files.lines import Line
from mousemaze.maze import MazeError
from mousemaze.text.language import tr

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
