"""The text of the records file. See docs/format.md."""

import re
from dataclasses import replace
from datetime import date

from mousemaze.files.document import gaps_fit
from mousemaze.game.book import BestChase, Book, Streak
from mousemaze.game.runs import Run, stars

VERSION = 2
MAX_RUNS = 500
MAX_GHOST_BYTES = 200_000

_FIRST_LINE = re.compile(r"mousemaze-records (\d{1,9})")
_LEVEL, _DIFFICULTY, _NUMBER = r"([1-9]\d{0,3})", "(easy|normal|hard)", r"(\d{1,9})"
# The fields of each kind of line, after the first.
_FIELDS = {
    "level": _LEVEL,
    "difficulty": _DIFFICULTY,
    "stars": rf"{_LEVEL}\t([123])",
    "daily": rf"(\d{{4}}-\d\d-\d\d)\t{_NUMBER}",
    "chase": rf"{_NUMBER}\t{_NUMBER}\t(-?\d{{1,20}})",
    "best": rf"(\w{{16}})\t{_DIFFICULTY}\t([\d:T-]{{19}})\t{_NUMBER}\t{_NUMBER}\t(\d{{1,9}}\.\d\d)"
    r"\t([^\t]{1,200})(?:\t([rdlu]+)\t([\d,]+))?",
}


class NewerVersion(Exception):
    pass


def parse_book(text: str) -> tuple[Book, bool]:
    """Every line that can be read, and whether that was all of them."""
    first, *lines = text.splitlines() or [""]
    named = _FIRST_LINE.fullmatch(first)
    if named and int(named[1]) > VERSION:
        raise NewerVersion(named[1])
    book, whole = Book(), bool(named) and text.endswith("\n")
    for line in filter(None, lines):
        try:
            book = _with_line(book, line)
        except ValueError:
            whole = False
    if named and named[1] == "1":
        book = replace(book, stars=_stars_of_runs(book))
    return book, whole


def _with_line(book: Book, line: str) -> Book:
    kind, _, rest = line.partition("\t")
    found = re.fullmatch(_FIELDS[kind], rest, re.A) if kind in _FIELDS else None
    match kind, found.groups("") if found else None:
        case "level", [level]:
            return replace(book, level=int(level))
        case "difficulty", [difficulty]:
            return replace(book, difficulty=difficulty)
        case "daily", [day, days]:
            return replace(book, streak=Streak(date.fromisoformat(day), int(days)))
        case "chase", [score, stage, seed]:
            return replace(book, chase=BestChase(int(score), int(stage), int(seed)))
        case "stars", [level, count]:
            book.stars[int(level)] = int(count)
        case "best", [maze, difficulty, when, moves, shortest, seconds, name, steps, gaps]:
            if steps and not gaps_fit(steps, gaps):
                raise ValueError
            figures = int(moves), int(shortest), float(seconds)
            book.runs[maze, difficulty] = Run(maze, difficulty, when, *figures, name, steps, gaps)
        case _:
            raise ValueError
    return book


def _stars_of_runs(book: Book) -> dict[int, int]:
    """Version 1 kept no stars, but each run on a level is named by that level's options."""
    best: dict[int, int] = {}
    for run in book.runs.values():
        if named := re.fullmatch(rf"--level {_LEVEL} --seed \S+", run.name, re.A):
            level = int(named[1])
            best[level] = max(best.get(level, 0), stars(run.moves, run.shortest))
    return best


def write_book(book: Book) -> str:
    """The newest runs, and of those the newest ghosts, so that the file stays small."""
    lines: list[list[object]] = [["level", book.level], ["difficulty", book.difficulty]]
    lines += [["stars", level, count] for level, count in sorted(book.stars.items())]
    if book.streak:
        lines.append(["daily", book.streak.last_day, book.streak.days])
    if book.chase:
        lines.append(["chase", book.chase.score, book.chase.stage, book.chase.seed])
    room = MAX_GHOST_BYTES
    for run in book.newest_runs()[:MAX_RUNS]:
        figures = run.moves, run.shortest, f"{run.seconds:.2f}"
        lines.append(["best", run.maze_id, run.difficulty, run.when, *figures, run.name])
        if 0 < (size := len(run.steps) + len(run.gaps)) <= room:
            room -= size
            lines[-1] += [run.steps, run.gaps]
    text = ["\t".join(map(str, fields)) for fields in lines]
    return "\n".join([f"mousemaze-records {VERSION}", *text, ""])
