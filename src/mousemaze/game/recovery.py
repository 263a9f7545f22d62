"""Copies of unsaved work, from which a later start can recover it. See docs/format.md.

Each running game has a file of its own, and holds the lock beside it. So a file whose lock is
free was left by a game that has ended.
"""

import json
import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from mousemaze.earlier import upgraded_recovery_facts
from mousemaze.files.disk import claim, describe, read_stream, write_file
from mousemaze.files.document import Document
from mousemaze.files.native import write_native
from mousemaze.game.background.workers import Task
from mousemaze.game.game import Game
from mousemaze.game.maze_to_play import MazeFile, MazeToPlay
from mousemaze.game.ways import caption_of, from_document
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll, no_poll
from mousemaze.storage import read_any
from mousemaze.text.language import tr

_FIRST_LINE, _EARLIER_FIRST_LINE = b"mousemaze-recovery 2\n", b"mousemaze-recovery 1\n"
_SIGNS_OF_DAMAGE = ValueError, TypeError, LookupError, OverflowError, RecursionError
_SECONDS_BETWEEN_COPIES = 2.0
_MOST_ROUNDS = 10  # that were only left unfinished; there is no limit on unsaved edits


class LeftOver(NamedTuple):
    """Work that an earlier game left behind. No other game is offered it meanwhile."""

    to_play: MazeToPlay
    caption: str
    when: datetime
    path: Path
    lock: BinaryIO

    def discard(self) -> None:
        _remove(self.path, self.lock)


class Recovery:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / f"{os.urandom(6).hex()}.txt"
        self._lock: BinaryIO | None = None
        self._copied: object = None  # stands for the work as it was last copied
        self._copied_at = float("-inf")
        self._task: Task[None] | None = None
        self._trouble, self._has_warned = "", False

    def find(self, like: MazeToPlay | None) -> LeftOver | None:
        """The newest work on that file, sample or round, or with None on any. Edits come first."""
        for path in sorted(self._newest_first(), key=_is_only_a_round):
            with suppress(OSError):
                if lock := claim(path.with_suffix(".lock")):
                    if left := _read(path, lock, like):
                        return left
                    lock.close()
        return None

    def adopt(self, left: LeftOver) -> None:
        """Its file becomes this game's own, so the work is never without a copy."""
        self._path, self._lock, self._copied = left.path, left.lock, left

    def keep_up(self, game: Game, now: float) -> None:
        """Have the work copied in the background, if it has changed and a copy is due."""
        if self._trouble and not self._has_warned:
            self._has_warned = True
            warning = tr(
                "No safety copy can be kept: {cause}. Save your work.", cause=self._trouble
            )
            game.tell((warning, "warning"))
        if now - self._copied_at < _SECONDS_BETWEEN_COPIES or (self._task and not self._task.done):
            return
        work = _work_at_risk(game, now)
        if work != self._copied:
            self._copied, self._copied_at = work, now
            snapshot = _snapshot(game, now) if work else None
            self._task = game.workers.disk.start("recovery", partial(self._store, snapshot))

    def finish(self, game: Game, now: float, on_purpose: bool) -> None:
        if self._task:
            self._task.wait(5)
        keep = not on_purpose and _work_at_risk(game, now)
        self._store(_snapshot(game, now) if keep else None, no_poll)

    def _store(self, snapshot: tuple[dict[str, Any], Document] | None, poll: Poll) -> None:
        """Trouble with the disk must not stop the game, so it is only noted."""
        if snapshot is None:
            if self._lock:
                _remove(self._path, self._lock)
                self._lock = None
            return
        try:
            if self._lock is None:
                self._folder.mkdir(parents=True, exist_ok=True)
                self._make_room()
                self._lock = claim(self._path.with_suffix(".lock"))
            facts, document = snapshot
            poll()
            text = f"{_FIRST_LINE.decode()}{json.dumps(facts)}\n{write_native(document)}"
            write_file(str(self._path), text)
        except (OSError, MazeError) as error:
            self._trouble = describe(error) if isinstance(error, OSError) else str(error)

    def _newest_first(self) -> list[Path]:
        ages = {}
        for path in self._folder.glob("*.txt") if os.path.isdir(self._folder) else ():
            with suppress(OSError):  # Another game may just have removed it.
                ages[path] = path.stat().st_mtime
        return sorted(ages, key=ages.__getitem__, reverse=True)

    def _make_room(self) -> None:
        for path in list(filter(_is_only_a_round, self._newest_first()))[_MOST_ROUNDS - 1 :]:
            if lock := claim(path.with_suffix(".lock")):
                _remove(path, lock)


def _facts_in(file: BinaryIO) -> dict[str, Any]:
    """From its first two lines. Raises one of `_SIGNS_OF_DAMAGE`."""
    first_line, facts = file.readline(), json.loads(file.readline())
    if first_line == _EARLIER_FIRST_LINE:
        return upgraded_recovery_facts(facts)
    if first_line != _FIRST_LINE:
        raise ValueError
    return dict(facts)


def _is_only_a_round(path: Path) -> bool:
    """A damaged file, or a newer version's, may hold edits."""
    with suppress(OSError, *_SIGNS_OF_DAMAGE), path.open("rb") as file:
        return not _facts_in(file)["unsaved"]
    return False


def _remove(path: Path, lock: BinaryIO) -> None:
    with suppress(OSError):
        path.unlink()
    lock.close()  # Windows cannot remove an open file.
    with suppress(OSError):
        path.with_suffix(".lock").unlink()


def _work_at_risk(game: Game, now: float) -> object:
    """None if nothing would be lost, and otherwise a value that changes whenever the work does."""
    played = game.round
    moment = played, played.moment
    if game.has_unsaved_edits or (played.is_worth_resuming(now) and moment != game.saved_moment):
        return game.working_copy.version, moment, played.helped, played.outcome
    return None


def _snapshot(game: Game, now: float) -> tuple[dict[str, Any], Document]:
    opened = game.working_copy
    facts = {
        "way": opened.to_play.way,  # as it was opened, which an edit may have outdated
        "name": opened.name,
        "file": opened.source and opened.source.stored(),
        "unsaved": game.has_unsaved_edits,
    }
    return facts, game.document(now)


def _read(path: Path, lock: BinaryIO, like: MazeToPlay | None) -> LeftOver | None:
    """None also for a damaged file or a newer version's, which is left where it is."""
    with suppress(*_SIGNS_OF_DAMAGE), path.open("rb") as file:
        facts = _facts_in(file)
        source = MazeFile.from_stored(facts["file"])
        name = str(facts["name"])
        way = str(facts["way"])
        if like and _origin(source, name, way) != _origin(like.source, like.name, like.way):
            return None
        to_play = from_document(read_any(read_stream(file)))
        to_play = replace(
            to_play, name=name, source=source, is_recovered=True, is_unsaved=bool(facts["unsaved"])
        )
        maze = to_play.document.maze
        caption = caption_of(way or to_play.way) or name or f"{maze.rows}x{maze.cols}"
        return LeftOver(to_play, caption, datetime.fromtimestamp(path.stat().st_mtime), path, lock)
    return None


def _origin(source: MazeFile | None, name: str, way: str) -> str:
    """The same for every start that would open this maze."""
    return source.real_path if source else name or way
