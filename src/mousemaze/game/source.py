"""The file that the open maze came from. It tells whether saving needs a question first."""

import os
from dataclasses import dataclass
from pathlib import Path

from mousemaze.files.disk import real_path


@dataclass(frozen=True)
class Source:
    path: str  # as it was typed
    real_path: str
    native: bool
    stamp: tuple[int, int] | None  # its time and size when last read or written

    @classmethod
    def of(cls, path: str, native: bool = True) -> "Source":
        return cls(path, real_path(path), native, _stamp(path))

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
        return self.native and self.is_file(path) and _stamp(path) == self.stamp


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def unused_name(stem: str) -> str:
    """`stem.txt`, or with the first number that makes it the name of no file."""
    name, number = f"{stem}.txt", 1
    while os.path.lexists(name):
        number += 1
        name = f"{stem}-{number}.txt"
    return name
