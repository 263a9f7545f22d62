"""A whole puzzle or small maze as one word. See docs/format.md."""

import re
import struct
from base64 import b32decode, b32encode
from dataclasses import replace
from itertools import accumulate, islice
from math import ceil
from zlib import crc32

from mousemaze.files.document import MAX_PUZZLE_SIDE, Document
from mousemaze.files.native import read_bare_grid, written_grid
from mousemaze.maze import MazeError
from mousemaze.text.language import tr

_PREFIX, _VERSION = "mmz", "1"
_START = rf"{_PREFIX}\d"
_WRAPPED_ON = rf"[ \t]*\r?\n[ \t]*(?!{_START})[a-z0-9]++"  # as a narrow window leaves it
_CODE = re.compile(rf"(?ai)(?<![a-z0-9]){_START}[a-z0-9]++(?:{_WRAPPED_ON})*+")
_HEADER, _CHECKSUM = struct.Struct(">BBH"), struct.Struct(">I")  # rows, columns, moves to beat
_GROUNDS, _THINGS = "#.~", "SEOD"  # Each tile is a digit in base 4. A 3 says that a thing follows.
_DIGITS = {symbol: str(n) for n, symbol in enumerate(_GROUNDS)} | {
    symbol: f"3{n}" for n, symbol in enumerate(_THINGS)
}
_SYMBOLS = {digits: symbol for symbol, digits in _DIGITS.items()}
_ROUND_A_WORD = " \t\r\n'\"`*<>()[].,;:!?“”‘’「」（）。，；：！？"
_LONGEST, _LONGEST_MESSAGE, _MOST_IN_A_MESSAGE = 8100, 100_000, 200


def write_code(document: Document) -> str:
    maze = document.maze
    if max(maze.rows, maze.cols) > MAX_PUZZLE_SIDE:
        raise MazeError(
            tr("a code holds at most {n} tiles a side; send a file instead", n=MAX_PUZZLE_SIDE)
        )
    digits = "".join(_DIGITS.get(symbol, "") for symbol in written_grid(document))
    tiles = bytes(int(digits[at : at + 4].ljust(4, "0"), 4) for at in range(0, len(digits), 4))
    to_beat = document.to_beat if 0 < document.to_beat < 2**16 else 0
    data = _HEADER.pack(maze.rows, maze.cols, to_beat) + tiles
    letters = b32encode(data + _CHECKSUM.pack(crc32(data))).decode()
    return _PREFIX + _VERSION + letters.rstrip("=").lower()


def is_code(word: str) -> bool:
    """Also with the quotes or the full stop that were copied along with it."""
    return bool(_CODE.fullmatch(word.strip(_ROUND_A_WORD)))


def codes_in(message: str) -> list[tuple[int, str]]:
    """Each with the number of its line. One that is quoted again, even in part, counts once."""
    codes: dict[str, tuple[int, str]] = {}
    for found in islice(_CODE.finditer(message, 0, _LONGEST_MESSAGE), _MOST_IN_A_MESSAGE):
        line = message.count("\n", 0, found.start()) + 1
        try:
            letters = write_code(read_code(found[0]))
        except MazeError:
            letters = "".join(found[0].split()).lower()
        codes.setdefault(letters, (line, found[0]))
    return [
        code
        for letters, code in codes.items()
        if not any(other != letters and other.startswith(letters) for other in codes)
    ]


def read_code(code: str) -> Document:
    """It may go on over several lines, and other lines may follow it."""
    version, letters = code[len(_PREFIX) :][:1], code[len(_PREFIX) + 1 :]
    if version != _VERSION:
        raise MazeError(tr("this code is of version {n}; please upgrade mousemaze", n=version))
    lines = letters.split() or [""]
    if len(lines[0]) > _LONGEST:
        raise MazeError(tr("this code is too long to be one of ours"))
    if document := _decoded(lines):
        return document
    raise MazeError(tr("this code is damaged or cut short; copy the whole of it again"))


def _decoded(lines: list[str]) -> Document | None:
    """Its size says where it ends, so whatever follows is decoded once and then left aside."""
    letters = re.split("[^a-z2-7]", "".join(lines)[:_LONGEST].lower())[0]
    data = b32decode(letters + "a" * (8 - len(letters) % 8), casefold=True)
    rows, cols, to_beat = _HEADER.unpack_from(data)
    if not 0 < min(rows, cols) <= max(rows, cols) <= MAX_PUZZLE_SIDE:
        return None
    digits = "".join(
        str(byte >> shift & 3) for byte in data[_HEADER.size :] for shift in (6, 4, 2, 0)
    )
    tiles = re.findall("3.|[012]", digits)[: rows * cols]
    size = _HEADER.size + ceil(sum(map(len, tiles)) / 4)
    checksum = _CHECKSUM.pack(crc32(data[:size]))
    ends_a_line = ceil((size + len(checksum)) * 8 / 5) in accumulate(map(len, lines))
    if not (ends_a_line and data.startswith(checksum, size)):
        return None
    symbols = "".join(_SYMBOLS[each] for each in tiles)
    document = read_bare_grid(
        "\n".join(symbols[at : at + cols] for at in range(0, rows * cols, cols))
    )
    return document and replace(document, to_beat=to_beat, native=False)
