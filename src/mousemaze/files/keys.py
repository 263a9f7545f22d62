"""The `key: value` lines of the native format's header, and how a table of keys reads them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mousemaze.files.lines import Line, half_width
from mousemaze.maze import MazeError, Pos
from mousemaze.text.language import tr
from mousemaze.text.width import printable

FIELD = re.compile(r"\s*([A-Za-z-]+)\s*[:：]\s*(.*)")

_LONG_LINE, _MOST_LONG_LINES = 100, 2000  # A value that needs more lines gets longer ones.


class Key(NamedTuple):
    read: Callable[[str], Any]  # It raises ValueError for a bad value.
    write: Callable[[Any], str] = str
    is_long: bool = False  # Its value takes several lines.
    is_prose: bool = False  # Its full-width letters are meant.


@dataclass(frozen=True)
class Fields:
    """Values as text. That of a key which stands on several lines has a line for each."""

    texts: Mapping[str, str] = field(default_factory=dict, hash=False)
    lines: Mapping[str, Line] = field(default_factory=dict, compare=False)  # the last of each key

    def __bool__(self) -> bool:
        return bool(self.texts)

    @property
    def are_from_a_file(self) -> bool:
        """And so may have been changed by hand."""
        return bool(self.lines)

    @classmethod
    def of(cls, values: Mapping[str, Any], keys: Mapping[str, Key]) -> "Fields":
        """In the table's order, and without any that would be empty."""
        given = [name for name in keys if values.get(name) is not None]
        texts = {name: _in_lines(keys[name], keys[name].write(values[name])) for name in given}
        return cls({name: text for name, text in texts.items() if text})

    def only(self, is_wanted: Callable[[str], bool]) -> "Fields":
        return Fields(
            {name: self.texts[name] for name in filter(is_wanted, self.texts)}, self.lines
        )

    def read(self, keys: Mapping[str, Key]) -> dict[str, Any]:
        """Raises MazeError at the line of a key that is unknown or has a bad value."""
        values = {}
        for name, text in self.texts.items():
            key = keys.get(name)
            if key is None or ("\n" in text and not key.is_long):
                raise self.unknown(name)
            try:
                values[name] = key.read(
                    text if key.is_prose else half_width(text).replace("\n", "")
                )
            except ValueError:
                raise self.bad_value(name) from None
        return values

    def error(self, name: str, cause: str) -> MazeError:
        line = self.lines.get(name)
        return line.error(cause, line.indent) if line else MazeError(cause)

    def unknown(self, name: str) -> MazeError:
        return self.error(name, tr("the header key '{key}' is unknown or repeated", key=name[:20]))

    def bad_value(self, name: str) -> MazeError:
        cause = tr(
            "'{value}' is no value for {key}", value=printable(self.texts[name][:20]), key=name
        )
        line = self.lines.get(name)
        found = line and FIELD.fullmatch(line.text)
        return line.error(cause, found.start(2)) if line and found else MazeError(cause)

    def written(self) -> list[str]:
        """A saved round may not have been read, so it is made safe to print. A tab is a space."""
        return [
            f"{name}: {printable(part.expandtabs(1))}"
            for name, text in self.texts.items()
            for part in text.split("\n")
        ]


def _in_lines(key: Key, text: str) -> str:
    if not key.is_long:
        return text
    length = max(_LONG_LINE, len(text) // _MOST_LONG_LINES)
    return "\n".join(text[at : at + length] for at in range(0, len(text), length))


def matching(pattern: str, convert: Callable[[str], Any] = str) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        if not re.fullmatch(pattern, text):
            raise ValueError
        return convert(text)

    return read


def whole(text: str) -> int:
    if not 0 <= int(text) < 10**12:
        raise ValueError
    return int(text)


def pair(text: str) -> Pos:
    first, second = re.split("[,x]", text)
    return whole(first), whole(second)


def as_seconds(seconds: float) -> str:
    return repr(round(seconds, 3) or seconds).removesuffix(".0")


TILE = Key(pair, lambda tile: f"{tile[0]},{tile[1]}")
TILES = Key(
    lambda text: tuple(map(pair, text.split())), lambda tiles: " ".join(map(TILE.write, tiles))
)
YES = Key(matching("yes|no", "yes".__eq__), lambda is_so: "yes" if is_so else "")
STEPS = Key(matching("[rdlu]*"), is_long=True)
