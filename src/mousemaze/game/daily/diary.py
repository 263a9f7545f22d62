"""What happened in each day's puzzle. Its story and the streak are worked out from that.

A diary is only ever added to, so a replay, a second window or a wrong clock cannot spoil it.
"""

import time
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

from mousemaze.game.player import Player
from mousemaze.game.records.kinds import DAY, NUMBER, WHEN, Kind
from mousemaze.game.records.store import Records

OPENED, RESTARTED, CAUGHT, HINTED, SHOWN, WON = "open", "restart", "caught", "hint", "shown", "win"


class Event(NamedTuple):
    when: int  # It only puts them in order.
    on: date
    what: str
    moves: int = 0  # of the try that it ended; none if that had already ended, or not begun
    par: int = 0


Diary = tuple[Event, ...]


class Story(NamedTuple):
    """That of the first win."""

    marks: tuple[str, ...]  # how each try ended
    tries: int
    hints: int
    moves: int
    par: int
    best: int  # of this win and any later one
    is_late: bool

    @property
    def is_helped(self) -> bool:
        return HINTED in self.marks or SHOWN in self.marks

    @property
    def counts(self) -> bool:
        """For the streak, once its day has come."""
        return not (self.is_late or SHOWN in self.marks)


def _read_event(day: str, when: str, on: str, what: str, *figures: str) -> tuple[date, Diary]:
    event = Event(int(when), date.fromisoformat(on), what, *map(int, figures))
    return date.fromisoformat(day), (event,)


def _event_lines(day: date, diary: Diary) -> Iterable[Iterable[object]]:
    return ((day, *event) for event in diary)


DIARY = Kind[Diary](
    "day",
    rf"{DAY}\t{WHEN}\t{DAY}\t(open|restart|caught|hint|shown|win)\t{NUMBER}\t{NUMBER}",
    _read_event,
    lambda old, new: tuple(sorted({*old, *new})),
    _event_lines,
)
# Days in a row that were won before there were diaries, by the last of them.
RUN_OF_DAYS = Kind[int](
    "daily", rf"{DAY}\t(\d{{1,5}})", lambda day, days: (date.fromisoformat(day), int(days)), max
)


def write_down(player: Player, day: date, what: str, moves: int = 0, par: int = 0) -> None:
    diary = player.records.get(DIARY, day)
    when = max(time.time_ns(), diary[-1].when + 1 if diary else 0)
    player.records.add(DIARY.of((Event(when, player.today, what, moves, par),), day))


def story_of(records: Records, day: date) -> Story | None:
    return _story(day, records.get(DIARY, day) or ())


@lru_cache(maxsize=4096)
def _story(day: date, diary: Diary) -> Story | None:
    if not (wins := [event for event in diary if event.what == WON]):
        return None
    first = wins[0]
    events = [event for event in diary[: diary.index(first) + 1] if event.what != OPENED]
    marked = [events[0]]
    for before, event in pairwise(events):
        if not before.what == event.what == HINTED:  # Hints in a row belong to one try.
            marked.append(event)
    days_allowed = 1 if diary[0].on <= day else 0  # for one that was begun before midnight
    is_late = (first.on - day).days > days_allowed
    best = min(win.moves for win in wins)
    marks, tries = tuple(event.what for event in marked), sum(event.moves > 0 for event in marked)
    hints = sum(event.what == HINTED for event in events)
    return Story(marks, tries, hints, first.moves, first.par, best, is_late)


def stories(player: Player) -> dict[date, Story]:
    """Of the days that have come."""
    today = player.today
    told = {day: _story(day, diary) for day, diary in player.records.all(DIARY).items()}
    return {day: story for day, story in told.items() if story and day <= today}


class Streaks:
    """The days that count, as of today. Each is known by its ordinal."""

    def __init__(self, player: Player) -> None:
        self._today = player.today.toordinal()
        self.days = {day.toordinal() for day, story in stories(player).items() if story.counts}
        for last, length in player.records.all(RUN_OF_DAYS).items():
            first = last.toordinal() - length + 1
            self.days.update(range(first, min(last.toordinal(), self._today) + 1))

    def up_to(self, day: int) -> int:
        return next(length for length in count() if day - length not in self.days)

    @property
    def current(self) -> int:
        """A streak lives until a whole day has been missed."""
        return self.up_to(self._today) or self.up_to(self._today - 1)

    @property
    def best(self) -> int:
        return max((self.up_to(day) for day in self.days if day + 1 not in self.days), default=0)
