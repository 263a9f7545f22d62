"""The player's level and best runs. Trouble with their file is reported and never stops play."""

import contextlib
import os
import sys
import time

from mousemaze.files.disk import describe, locked, write_file
from mousemaze.game.records_format import Book, NewerVersion, empty_book, parse_book, write_book
from mousemaze.game.runs import Run
from mousemaze.maze import MazeError
from mousemaze.text.language import tr

_MOST_BYTES_READ = 2**21  # several times what is ever written


def data_folder() -> str:
    # platformdirs knows these too, but importing it takes longer than Python takes to start.
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/AppData/Local")
    elif os.path.isabs(os.environ.get("XDG_DATA_HOME", "")):
        base = os.environ["XDG_DATA_HOME"]
    elif sys.platform == "darwin":
        base = os.path.expanduser("~/Library/Application Support")
    else:
        base = os.path.expanduser("~/.local/share")
    return os.path.join(base, "mousemaze")


class Records:
    def __init__(self, folder: str) -> None:
        self.path = os.path.join(folder, "records.txt")
        self.book = empty_book()
        self.problem: str | None = None  # for the screen to show, and then clear
        try:
            self.book, whole = self._read()
        except (OSError, NewerVersion) as error:
            self._report(error)
        else:
            if not whole:
                self._store()

    def add_win(self, run: Run | None, level: int | None) -> Run | None:
        """Keep `run` if it is a best, move on to `level`, and return the best before this one."""
        self.book = self.book._replace(level=max(self.book.level, level or 1))
        with contextlib.suppress(OSError, NewerVersion):  # Storing will meet and report it.
            self._merge(self._read()[0])
        best = self.book.runs.get(run.key) if run else None
        if run and (best is None or run.beats(best)):
            self.book.runs[run.key] = run
        self._store()
        return best

    def set_difficulty(self, difficulty: str) -> None:
        self._store(difficulty)

    def _read(self) -> tuple[Book, bool]:
        try:
            with open(self.path, "rb") as file:
                return parse_book(file.read(_MOST_BYTES_READ).decode("utf-8-sig", "replace"))
        except (FileNotFoundError, NotADirectoryError):
            return empty_book(), True

    def _merge(self, other: Book) -> None:
        runs = self.book.runs
        for key, run in other.runs.items():
            if key not in runs or run.beats(runs[key]):
                runs[key] = run
        self.book = Book(max(self.book.level, other.level), other.difficulty, runs)

    def _store(self, difficulty: str | None = None) -> None:
        """Read, merge and write under one lock, so that two games lose nothing of each other's."""
        try:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            with locked(self.path + ".lock"):
                on_disk, whole = self._read()
                if not whole:
                    self._set_aside()
                self._merge(on_disk)
                self.book = self.book._replace(difficulty=difficulty or self.book.difficulty)
                write_file(self.path, write_book(self.book))
        except (OSError, MazeError, NewerVersion) as error:
            self._report(error)

    def _set_aside(self) -> None:
        aside = f"{self.path}.damaged-{time.strftime('%Y%m%d')}-{os.urandom(2).hex()}"
        os.replace(self.path, aside)
        self.problem = tr("The records file was damaged, and is set aside as {path}.", path=aside)

    def _report(self, error: OSError | MazeError | NewerVersion) -> None:
        if isinstance(error, NewerVersion):
            cause = tr("it is version {n}, from a newer mousemaze", n=error)
        else:
            cause = describe(error) if isinstance(error, OSError) else str(error)
        self.problem = tr("Records cannot be kept in {path}: {cause}.", path=self.path, cause=cause)
