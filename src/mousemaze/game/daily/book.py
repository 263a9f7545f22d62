"""Which puzzle is that of a day. scripts/make_book.py makes the book."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

from mousemaze.files.code import read_code, write_code
from mousemaze.files.document import Document, is_same_puzzle, puzzle_id
from mousemaze.files.names import samples_folder
from mousemaze.game.puzzles.collection import numbers
from mousemaze.game.puzzles.maker import could_be_made, make_puzzle
from mousemaze.solve.grid import Poll, no_poll

FIRST_DAY = date(2027, 1, 1)

_GRADES_OF_THE_WEEK = "easy", "easy", "normal", "normal", "normal", "hard", "hard"


@cache
def book() -> dict[date, str]:
    """Each day's code."""
    lines = (samples_folder() / "puzzles" / "daily.txt").read_text("ascii").splitlines()
    return {date.fromisoformat(day): code for day, code in map(str.split, lines)}


def label_of(day: date) -> str:
    """Its number, or outside the book its date."""
    return f"#{(day - FIRST_DAY).days + 1}" if day in book() else str(day)


def puzzle_of_day(day: date, poll: Poll = no_poll) -> Document:
    if day in book():
        return replace(read_code(book()[day]), title=f"daily {day}")
    seed = int(day.isoformat().replace("-", ""))
    return make_puzzle(seed, _GRADES_OF_THE_WEEK[day.weekday()], poll)


def day_of(document: Document, today: date | None) -> date | None:
    """If that puzzle is a daily one."""
    code = write_code(Document(document.maze, pieces=document.pieces))
    if day := next((day for day, its_code in book().items() if its_code == code), None):
        return day
    others = (day for day in _days_it_may_be(document, today) if day not in book())
    return next((day for day in others if is_same_puzzle(document, puzzle_of_day(day))), None)


def _days_it_may_be(document: Document, today: date | None) -> Iterator[date]:
    """Outside the book a day must be made in order to be compared, so only a few are tried."""
    if not could_be_made(document) or puzzle_id(document.maze, document.pieces) in numbers():
        return
    if titled := re.fullmatch(r"\w+ puzzle, seed (\d{8})", document.title):
        with suppress(ValueError):  # Most seeds are no date.
            yield date.fromisoformat(titled[1])
    elif today and not document.title:
        yield from (today + timedelta(days) for days in (0, 1, -1))
