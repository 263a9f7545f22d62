"""The records in memory, kept in step with their file. Trouble with it never stops play."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from mousemaze.files.disk import describe
from mousemaze.game.records.file import RecordsFile
from mousemaze.game.records.kinds import Kind, Record, Table
from mousemaze.maze import MazeError
from mousemaze.text.language import tr

V = TypeVar("V")

_SECONDS_BETWEEN_LOOKS = 0.5  # for what another game has stored


class Records:
    """Each change is stored before `add` returns, except while `stored_in_the_background`."""

    def __init__(self, folder: Path, kinds: Sequence[Kind[Any]]) -> None:
        self.path = folder / "records.txt"
        self.problem: str | None = None  # until the screen takes it
        self._file = RecordsFile(self.path, kinds)
        self._known, self._unstored = Table(), Table()
        self._waiting: list[threading.Event] = []  # each is set after the next exchange
        self._changing = threading.Lock()  # any of those three; never held while the disk works
        self._is_in_the_background, self._is_due = False, threading.Event()
        try:
            self._known.merge(self._file.read())
        except (OSError, MazeError) as error:
            self._report(error)
        if self._file.is_damaged:
            self._exchange(anew=True)

    def get(self, kind: Kind[V], key: Any = None) -> V | None:
        return self._known.get(kind, {}).get(key)

    def all(self, kind: Kind[V]) -> Mapping[Any, V]:
        return self._known.get(kind, {}).copy()

    def add(self, *news: Record) -> None:
        """Each is kept if it is better than what was there."""
        with self._changing:
            self._known.merge(news)
            self._unstored.merge(news)
        self.refresh()

    def refresh(self) -> threading.Event:
        """The event is set once the news is stored, and that of other games is known."""
        with self._changing:
            self._waiting.append(done := threading.Event())
        if self._is_in_the_background:
            self._is_due.set()
        else:
            self._exchange()
        return done

    def take_problem(self) -> str | None:
        if problem := self.problem:
            self.problem = None
        return problem

    @contextmanager
    def stored_in_the_background(self) -> Iterator[None]:
        """So that no key waits for the disk. All is stored by the end of the block."""
        if self._file.is_untidy(self._known):
            self._exchange(anew=True)  # Later it would hold up the news behind it.
        self._is_in_the_background = True
        (thread := threading.Thread(target=self._keep_in_step, daemon=True)).start()
        try:
            yield
        finally:
            self._is_in_the_background = False
            self._is_due.set()
            thread.join()
            self.refresh()

    def _keep_in_step(self) -> None:
        while self._is_in_the_background:
            self._is_due.wait(_SECONDS_BETWEEN_LOOKS)
            self._is_due.clear()
            self._exchange()

    def _exchange(self, anew: bool = False) -> None:
        with self._changing:
            news, self._unstored = self._unstored.records(), Table()
            waiting, self._waiting = self._waiting, []

        def take(theirs: list[Record]) -> None:
            for record in theirs:
                with self._changing:
                    self._known.merge([record])
            with self._changing:  # Ours come later in the file, and so they must here.
                self._known.merge([*news, *self._unstored.records()])

        try:
            self._file.exchange(news, take, anew)
        except (OSError, MazeError) as error:
            with self._changing:  # They are tried again with the next.
                self._unstored = Table().merge([*news, *self._unstored.records()])
            if anew or (waiting and news):
                self._report(error)
        if aside := self._file.set_aside:
            self._file.set_aside = None
            self.problem = tr(
                "The records file was damaged, and is set aside as {path}.", path=aside
            )
        for done in waiting:
            done.set()

    def _report(self, error: OSError | MazeError) -> None:
        cause = describe(error) if isinstance(error, OSError) else str(error)
        self.problem = tr("Records cannot be kept in {path}: {cause}.", path=self.path, cause=cause)
