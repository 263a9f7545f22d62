"""The player's level and best runs. Trouble with their file is reported and never stops play."""

import contextlib
import os
import shutil
import sys
import zlib
from dataclasses import replace
from pathlib import Path

from platformdirs import user_data_path

from mousemaze.files.disk import describe, locked, write_file
from mousemaze.game.book import Book
from mousemaze.game.records_format import NewerVersion, parse_book, write_book
from mousemaze.maze import MazeError
from mousemaze.text.language import tr

_MOST_BYTES_READ = 2**21  # several times what is ever written


def data_folder() -> Path:
    # Records have always followed these variables, which platformdirs does not on every system.
    base = Path(os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME", ""))
    if base.is_absolute():
        return base / "mousemaze"
    return user_data_path("mousemaze", appauthor=False)


class Records:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "records.txt"
        self.book = Book()
        self.problem: str | None = None  # until the screen takes it
        try:
            self.book, whole = self._read()
        except (OSError, NewerVersion) as error:
            self._report(error)
        else:
            if not whole:
                self._store()

    def add(self, news: Book) -> Book:
        """Keep whatever in `news` is a best, and return the book as it stood before."""
        with contextlib.suppress(OSError, NewerVersion):  # `_store` reports the same error.
            self.book = self._read()[0].merged(self.book)
        before = self.book
        self.book = before.merged(news)
        self._store()
        return before

    def take_problem(self) -> str | None:
        problem, self.problem = self.problem, None
        return problem

    def set_difficulty(self, difficulty: str) -> None:
        self._store(difficulty)

    def _read(self) -> tuple[Book, bool]:
        try:
            with self.path.open("rb") as file:
                return parse_book(file.read(_MOST_BYTES_READ).decode("utf-8-sig", "replace"))
        except (FileNotFoundError, NotADirectoryError):
            return Book(), True

    def _store(self, difficulty: str | None = None) -> None:
        """Read, merge and write under one lock, so that two games lose nothing of each other's."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self.path.with_suffix(".txt.lock")):
                on_disk, whole = self._read()
                if not whole:
                    self._set_aside()
                self.book = on_disk.merged(self.book)
                self.book = replace(self.book, difficulty=difficulty or self.book.difficulty)
                write_file(str(self.path), write_book(self.book))
        except (OSError, MazeError, NewerVersion) as error:
            self._report(error)

    def _set_aside(self) -> None:
        """As a copy: the file itself stays until its replacement has been written."""
        with self.path.open("rb") as file:
            checksum = zlib.crc32(file.read(_MOST_BYTES_READ))
        aside = self.path.with_suffix(f".txt.damaged-{checksum:08x}")
        try:
            shutil.copyfile(self.path, aside)
        except OSError:
            aside.unlink(missing_ok=True)
            raise
        self.problem = tr("The records file was damaged, and is set aside as {path}.", path=aside)

    def _report(self, error: OSError | MazeError | NewerVersion) -> None:
        if isinstance(error, NewerVersion):
            cause = tr("it is version {n}, from a newer mousemaze", n=error)
        else:
            cause = describe(error) if isinstance(error, OSError) else str(error)
        self.problem = tr("Records cannot be kept in {path}: {cause}.", path=self.path, cause=cause)
