"""What a family is given, and what it gives back: a rectangle with one symbol for each tile."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from mousemaze.files.doubts import Doubt, Overrides
from mousemaze.files.lines import Line, check_rectangle, half_width, split_lines
from mousemaze.maze import FLOOR, WALL, MazeError, Pos
from mousemaze.reader.decode import decode
from mousemaze.reader.numbers import Facts
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few, sentences

PADDING = "\0"  # fills out a short row, and is always wall; decoding refuses it in a file
FENCE = re.compile(r"^[ \t]*```[\w+-]*[ \t]*$", re.M)  # as Markdown puts round a maze
_MOST_KINDS = 100


class RawFile:
    def __init__(self, data: bytes, given: Overrides) -> None:
        self.data, self.given = data, given
        self.doubts: list[Doubt] = []  # whatever was guessed, at any stage
        self.choices = 1  # the mazes in it
        self.starts: list[int] = []  # the lines on which they begin, where that is known

    @cached_property
    def exact_text(self) -> str:
        return decode(self.data)

    @cached_property
    def text(self) -> str:
        text = half_width(self.exact_text)
        if "ǽ" in text:  # GBK's bytes for 墙 and 路 happen to be these two in UTF-8.
            text = text.replace("ǽ", "墙").replace("·", "路")
        return FENCE.sub("", text) if "```" in text else text

    @cached_property
    def lines(self) -> list[Line]:
        return split_lines(self.text)

    def only(self, lines: list[Line]) -> "RawFile":
        """With every other line left blank, so that these keep their numbers."""
        texts = {line.number: line.text for line in lines}
        kept = "\n".join(texts.get(number, "") for number in range(1, lines[-1].number + 1))
        return RawFile(f"{kept}\n".encode(), self.given)

    def choose_among(self, starts: list[int]) -> None:
        """`starts` are the lines on which the file's mazes begin."""
        self.starts, self.choices, number = starts, len(starts), self.given.pick or 1
        if len(starts) > 1:
            text = tr(
                "The file has {total} mazes, at lines {lines}.",
                total=len(starts),
                lines=first_few(list(map(str, starts)), 5),
            )
            text = sentences(text, tr("This is maze {n}.", n=number))
            self.doubts.append(self.doubt_about_pick(text, self.given.pick is None))

    def doubt_about_pick(self, text: str, is_real: bool) -> Doubt:
        number = self.given.pick or 1
        following = replace(self.given, pick=number % self.choices + 1)
        if self.choices == 1:
            return Doubt(text, is_real=is_real, confirmed_by=Overrides(pick=number))
        advice = tr("You can choose with --pick N.")
        return Doubt(text, advice, (following,), is_real, Overrides(pick=number))


@dataclass(frozen=True)
class Symbols:
    rows: list[str]
    lines: list[Line] = field(default_factory=list)  # the line that each row came from, if any
    offset: Callable[[Line, int], int] = lambda line, col: 0  # of a column's symbol in its line
    walls: str = ""  # if the family knows them; otherwise the legend is worked out
    facts: Facts = field(default_factory=Facts)
    remarks: str = ""  # the words around the grid, which may say what the symbols mean
    spellings: Mapping[str, str] = field(default_factory=dict)  # of symbols such as -1 or WALL
    usual_ends: tuple[Pos, list[Pos]] | None = None  # by this family's own custom
    walls_in_words: str = ""  # where they are no symbol of the file's own
    pointer: Callable[[str, Pos], MazeError] | None = None  # in place of `lines` and `offset`

    def error(self, cause: str, tile: Pos) -> MazeError:
        if self.pointer:
            return self.pointer(cause, tile)
        if not self.lines:
            return MazeError(cause)
        line = self.lines[tile[0]]
        return line.error(cause, self.offset(line, tile[1]))

    def find(self, symbols: str, most: int | None = None) -> list[Pos]:
        """The tiles that hold any of `symbols`, in reading order."""
        pattern = re.compile(f"[{re.escape(symbols)}]")
        tiles: list[Pos] = []
        for row, text in enumerate(self.rows):
            if any(symbol in text for symbol in symbols):
                tiles += [(row, match.start()) for match in pattern.finditer(text)]
            if most is not None and len(tiles) >= most:
                break
        return tiles[:most]

    @cached_property
    def counts(self) -> dict[str, int]:
        """How often each symbol occurs, commonest first."""
        rest = "".join(self.rows).replace(PADDING, "")
        counts: dict[str, int] = {}
        while rest:  # Deleting one symbol at a time is far quicker than hashing each tile.
            if len(counts) == _MOST_KINDS:
                raise self.error(tr("this has too many different symbols to be a maze"), (0, 0))
            symbol, before = rest[0], len(rest)
            rest = (
                rest.translate({ord(symbol): None}) if rest.isascii() else rest.replace(symbol, "")
            )
            counts[symbol] = before - len(rest)
        return dict(sorted(counts.items(), key=lambda entry: -entry[1]))

    def tiles(self, walls: str) -> list[bytes]:
        """The rows as a Maze takes them."""
        table = {ord(s): WALL if s in walls + PADDING else FLOOR for s in [*self.counts, PADDING]}
        return [row.translate(table).encode("ascii") for row in self.rows]

    def spelt(self, symbol: str) -> str:
        return self.spellings.get(symbol, symbol)


def rectangle(symbols: Symbols) -> Symbols:
    check_rectangle(symbols.rows, symbols.error)
    return symbols
