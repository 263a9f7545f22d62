"""Writing a puzzle's progress down, so that neither leaving it nor a second window loses any.

A sitting goes on from the newest that it finds, and closes that one as it stood. If another window
is still playing it, the next move there opens it again, and then both are kept.
"""

import os
import time
from collections.abc import Iterator
from functools import partial

from mousemaze.game.bookmark import Bookmark
from mousemaze.game.puzzles.collection import description_of, numbers
from mousemaze.game.puzzles.records import KEPT, Kept, Sittings, still_open
from mousemaze.game.records.store import Records
from mousemaze.game.way import Unfinished


class Keeper:
    def __init__(self, records: Records, puzzle_id: str) -> None:
        self._records, self._id, self._sitting = records, puzzle_id, os.urandom(4).hex()
        sitting, self.found = newest(records, puzzle_id)
        self._goes_on_from = {sitting: self.found} if sitting else {}
        self._noted = self.found.is_helped, self.found.played, self.found.undone

    @property
    def is_helped(self) -> bool:
        """In this window or any other."""
        return any(kept.is_helped for kept in _open_sittings(self._records, self._id).values())

    def branch_off(self, played: str, undone: str) -> None:
        """These moves are in a file, so they are written down only once they change."""
        if not (self.found.played + self.found.undone[::-1]).startswith(played):
            self._goes_on_from = {}
        self._noted = self._noted[0], played, undone

    def keep(self, is_helped: bool, played: str, undone: str, bookmark: Bookmark) -> None:
        """Only a change is written, and the name of moves that had none."""
        is_nameless = any(not kept.bookmark for kept in self._goes_on_from.values())
        if (is_helped, played, undone) != self._noted or is_nameless:
            self._noted = is_helped, played, undone
            is_over = not any(self._noted)
            self._write(Kept(0, is_over, *self._noted, "" if is_over else str(bookmark)))

    def wipe(self) -> None:
        """After a win, so that a retry starts clean. Another window's moves and help stay."""
        sittings = _open_sittings(self._records, self._id)
        self._goes_on_from |= {name: kept for name, kept in sittings.items() if not kept.has_moves}
        self._noted = False, "", ""
        self._write(Kept(is_over=True))

    def _write(self, kept: Kept) -> None:
        closed = {name: Kept(old.when, is_over=True) for name, old in self._goes_on_from.items()}
        self._goes_on_from = {}
        _store(self._records, self._id, self._sitting, kept, closed)


def _store(records: Records, puzzle_id: str, sitting: str, kept: Kept, others: Sittings) -> None:
    """As the newest, even if the clock has been put back."""
    latest = max((each.when for each in (records.get(KEPT, puzzle_id) or {}).values()), default=0)
    kept = kept._replace(when=max(time.time_ns(), latest + 1))
    records.add(KEPT.of({**others, sitting: kept}, puzzle_id))


def _open_sittings(records: Records, puzzle_id: str) -> Sittings:
    return still_open(records.get(KEPT, puzzle_id) or {})


def newest(records: Records, puzzle_id: str) -> tuple[str, Kept]:
    """The sitting from which it goes on. One with moves comes before one with only help."""
    sittings = _open_sittings(records, puzzle_id).items()
    return max(sittings, key=lambda each: (each[1].has_moves, each[1]), default=("", Kept()))


def unfinished_puzzles(records: Records) -> Iterator[Unfinished]:
    """Moves that are stored with no bookmark wait until their puzzle is opened."""
    for name, sittings in records.all(KEPT).items():
        for sitting, kept in still_open(sittings).items():
            line = kept.bookmark or (description_of(numbers()[name]) if name in numbers() else "")
            if line and kept.has_moves:
                store = partial(_store, records, name, sitting, others={})
                # Discarding the moves does not undo a hint.
                emptied = Kept(0, not kept.is_helped, kept.is_helped)
                bookmark = partial(Bookmark.read, line)
                yield Unfinished(
                    kept.when,
                    kept.played,
                    bookmark,
                    partial(store, kept),
                    partial(store, emptied),
                )
