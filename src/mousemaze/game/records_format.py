"""The text of the records file. See docs/format.md."""

import re
from dataclasses import dataclass

from mousemaze.game.runs import Run

VERSION = 1
MAX_RUNS = 500
MAX_GHOST_BYTES = 200_000

_FIRST_LINE = re.compile(r"mousemaze-records (\d{1,9})")
_SETTING = re.compile(r"level\t([1-9]\d{0,3})|difficulty\t(easy|normal|hard)")
_RUN = re.compile(
    r"best\t(\w{16})\t(easy|normal|hard)\t([\d:T-]{19})\t(\d{1,9})\t(\d{1,9})\t(\d{1,9}\.\d\d)"
    r"\t([^\t]{1,200})(?:\t([rdlu]+)\t([\d,]+))?",
    re.A,
)


@dataclass(frozen=True)
class Book:
    level: int
    difficulty: str
    runs: dict[tuple[str, str], Run]


class NewerVersion(Exception):
    pass


def empty_book() -> Book:
    return Book(1, "normal", {})


def parse_book(text: str) -> tuple[Book, bool]:
    """Every line that can be read, and whether that was all of them."""
    first, *lines = text.splitlines() or [""]
    named = _FIRST_LINE.fullmatch(first)
    if named and int(named[1]) > VERSION:
        raise NewerVersion(named[1])
    book, whole = empty_book(), bool(named) and text.endswith("\n")
    for line in filter(None, lines):
        if setting := _SETTING.fullmatch(line):
            book = Book(int(setting[1] or book.level), setting[2] or book.difficulty, book.runs)
        elif run := _parse_run(line):
            book.runs[run.key] = run
        else:
            whole = False
    return book, whole


def _parse_run(line: str) -> Run | None:
    match = _RUN.fullmatch(line)
    if not match:
        return None
    maze, difficulty, when, moves, shortest, seconds, name, steps, gaps = match.groups("")
    if steps and (gaps.count(",") + 1 != len(steps) or ",," in f",{gaps},"):
        return None
    return Run(maze, difficulty, when, int(moves), int(shortest), float(seconds), name, steps, gaps)


def write_book(book: Book) -> str:
    """The newest runs, and of those the newest ghosts, so that the file stays small."""
    lines = [
        f"mousemaze-records {VERSION}",
        f"level\t{book.level}",
        f"difficulty\t{book.difficulty}",
    ]
    room = MAX_GHOST_BYTES
    for run in newest_first(book)[:MAX_RUNS]:
        fields = ["best", run.maze_id, run.difficulty, run.when, run.moves, run.shortest]
        fields += [f"{run.seconds:.2f}", run.name]
        if 0 < (size := len(run.steps) + len(run.gaps)) <= room:
            room -= size
            fields += [run.steps, run.gaps]
        lines.append("\t".join(map(str, fields)))
    return "\n".join([*lines, ""])


def newest_first(book: Book) -> list[Run]:
    return sorted(book.runs.values(), key=lambda run: run.when, reverse=True)
