"""The records file. News is added at its end, so storing costs the same however long it is.

See docs/format.md.
"""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from platformdirs import user_data_path

from mousemaze.earlier import upgraded_records
from mousemaze.files.disk import append_to_file, locked, write_file
from mousemaze.game.records.kinds import Kind, Record, Table
from mousemaze.maze import MazeError
from mousemaze.text.language import tr

VERSION = 5

_FIRST_LINE = re.compile(r"mousemaze-records (\d{1,9})")
_LINE_OF_ANY_KIND = re.compile(r"[a-z-]+\t.*")
_WORTH_TIDYING = 100_000  # bytes that it would save


def data_folder() -> Path:
    # Records have always followed these variables, which platformdirs does not on every system.
    base = Path(os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME", ""))
    if base.is_absolute():
        return base / "mousemaze"
    return user_data_path("mousemaze", appauthor=False)


class _Contents(NamedTuple):
    records: list[Record]
    strangers: list[str]  # lines of a way to play that is not installed, which are kept
    is_whole: bool = True
    version: int = 0


class RecordsFile:
    """Its methods raise OSError or MazeError."""

    def __init__(self, path: Path, kinds: Sequence[Kind[Any]]) -> None:
        self.path, self._kinds = path, {kind.name: kind for kind in kinds}
        self.set_aside: Path | None = None  # a copy of it, if it was found damaged
        self._stamp: object = None  # its size and time, when it was last read or written
        self._size = self._checksum = 0  # of the bytes that are known
        self._version, self._is_whole = 0, True

    def read(self) -> list[Record]:
        """What it has gained since it was last read or written."""
        if (stamp := self._stamp_now()) == self._stamp:
            return []
        data = self.path.read_bytes() if stamp else b""
        has_only_grown = self._size and crc32(memoryview(data)[: self._size]) == self._checksum
        if has_only_grown and self._version == VERSION and self._is_whole:
            contents = self._parse(data[self._size :], VERSION)
        else:
            contents = self._parse(data) if stamp else _Contents([], [])
        self._version, self._is_whole = contents.version, contents.is_whole
        self._stamp, self._size, self._checksum = stamp, len(data), crc32(data)
        return contents.records

    @property
    def is_damaged(self) -> bool:
        return not self._is_whole

    def is_untidy(self, table: Table) -> bool:
        """Whether it is of an earlier version, or much longer than these records need."""
        if self._size > _WORTH_TIDYING:
            needed = len(_tidy_lines(table))
            if self._size - needed > max(_WORTH_TIDYING, needed // 4):
                return True
        return 0 < self._version < VERSION

    def exchange(
        self, news: list[Record], take: Callable[[list[Record]], None], anew: bool = False
    ) -> None:
        """Under one lock, hand what other games have stored to `take`, and store the news."""
        if not (news or anew) and self._stamp_now() == self._stamp:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self.path.with_suffix(".txt.lock")):
            take(self.read())
            if anew or self.is_damaged or (news and self._version != VERSION):
                self._write_anew(news)
            elif news:
                append_to_file(self.path, data := _lines(news).encode("utf-8", "replace"))
                self._note_written(data)

    def _write_anew(self, news: list[Record]) -> None:
        """From the file itself, since another game may have dropped what this one remembers."""
        old = self._parse(self.path.read_bytes()) if self._stamp else _Contents([], [])
        if not old.is_whole:
            self._copy_aside()
        lines = _tidy_lines(Table().merge([*old.records, *news]))
        text = "\n".join([f"mousemaze-records {VERSION}", *old.strangers, lines])
        write_file(str(self.path), data := text.encode("utf-8", "replace"))
        self._version, self._is_whole, self._size, self._checksum = VERSION, True, 0, 0
        self._note_written(data)

    def _note_written(self, data: bytes) -> None:
        self._size, self._checksum = self._size + len(data), crc32(data, self._checksum)
        self._stamp = self._stamp_now()

    def _stamp_now(self) -> object:
        with suppress(FileNotFoundError, NotADirectoryError):
            status = self.path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def _copy_aside(self) -> None:
        """As a copy: the file itself stays until its replacement has been written."""
        aside = self.path.with_suffix(f".txt.damaged-{self._checksum:08x}")
        try:
            shutil.copyfile(self.path, aside)
        except OSError:
            aside.unlink(missing_ok=True)
            raise
        self.set_aside = aside

    def _parse(self, data: bytes, version: int = 0) -> _Contents:
        """Every line that can be read. Without a `version`, the first line gives it."""
        lines = data.decode("utf-8-sig", "replace").splitlines()
        if not version and lines and (named := _FIRST_LINE.fullmatch(lines[0])):
            version, lines = int(named[1]), lines[1:]
        if version > VERSION:
            raise MazeError(tr("it is version {n}, from a newer mousemaze", n=version))
        records, strangers, is_whole = [], [], bool(version) and data[-1:] in b"\n"
        for line in filter(None, lines if version == VERSION else upgraded_records(lines)):
            name, _, fields = line.partition("\t")
            if name not in self._kinds and _LINE_OF_ANY_KIND.fullmatch(line):
                strangers.append(line)
                continue
            try:
                records.append(_record(self._kinds[name], fields))
            except (KeyError, ValueError):
                is_whole = False
        for kind in self._kinds.values():
            if version == 1 and kind.work_out:
                records += list(kind.work_out(records))
        return _Contents(records, strangers, is_whole, version)


def _record(kind: Kind[Any], fields: str) -> Record:
    if not (found := re.fullmatch(kind.pattern, fields, re.A)):
        raise ValueError
    return Record(kind, *kind.read(*found.groups("")))


def _lines(records: Iterable[Record]) -> str:
    rows = (
        (kind.name, *fields) for kind, key, value in records for fields in kind.lines(key, value)
    )
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


def _tidy_lines(table: Table) -> str:
    return _lines(
        Record(kind, *each) for kind in table for each in kind.tidied(table[kind]).items()
    )
