"""A maze that is ready to be played, with where it came from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mousemaze.files.disk import real_path
from mousemaze.files.document import Document

Progress = Mapping[str, Any]  # a saved round's values, by the keys of its way to play


class MazeFile(NamedTuple):
    path: str  # as it was typed
    real_path: str
    native: bool
    stamp: tuple[int, int] | None  # its time and size when last read or written

    @classmethod
    def of(cls, path: str, native: bool = True) -> "MazeFile":
        return cls(path, real_path(path), native, _stamp(path))

    def stored(self) -> list[object]:
        """As JSON holds it."""
        return [self.real_path, self.native, self.stamp]

    @classmethod
    def from_stored(cls, stored: Any) -> "MazeFile | None":
        if not stored:
            return None
        path, native, stamp = stored
        return cls(str(path), str(path), bool(native), stamp and (int(stamp[0]), int(stamp[1])))

    @property
    def is_unchanged(self) -> bool:
        return _stamp(self.real_path) == self.stamp

    @property
    def name(self) -> str:
        return Path(self.path).name

    @property
    def stem(self) -> str:
        """The path without its extension."""
        return self.path.removesuffix(Path(self.path).suffix)

    def is_file(self, path: str) -> bool:
        return real_path(path) == self.real_path

    def may_overwrite(self, path: str) -> bool:
        """Only our own file, in our own format, which nobody has changed since."""
        return self.native and self.is_file(path) and self.is_unchanged


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class MazeToPlay:
    """Making one can fail or take long, so it is made in full before the game is touched."""

    document: Document
    name: str = ""  # of its file or sample
    source: MazeFile | None = None
    way: str = ""  # The description of its round. A plain file has none.
    setup: object = None  # Only the way to play that made it knows what this means.
    progress: Progress = field(default_factory=dict)
    difficulty: str | None = None  # None leaves it to the player
    readings: Iterator[Document] | None = None  # only while the player has a doubt to settle
    is_recovered: bool = False
    is_own_drawing: bool = False  # begun from a blank grid, so it has nothing to hide
    is_unsaved: bool = False  # it holds edits that are in no file
