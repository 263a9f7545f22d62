"""What `check` says: a verdict in words and on the maze, the totals, and a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mousemaze.answers.judge import Marked, Verdict
from mousemaze.answers.task import ALLOWANCES
from mousemaze.maze import Maze, Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import listed, move_count
from mousemaze.text.width import printable

_STATUSES = {"right": 0, "wrong": 1, "review": 2, "unreadable": 2, "missing": 2}
_VERDICTS = {
    "right": later("Right"),
    "wrong": later("Wrong"),
    "review": later("Review"),
    "unreadable": later("Unreadable"),
    "missing": later("Missing"),
}
_ROWS_DRAWN, _COLS_DRAWN = 31, 39  # of a large maze, around the fault
_FAULTS_NAMED = 5
# Floor, wall, route, entrance, exit, a fault on floor, and a fault on a wall.
TILES = ("  ", "##", " o", " S", " E", " X", "XX")
# A spreadsheet would run the first as a formula, and reshape the rest as a number or a date.
_NOT_KEPT_AS_TEXT = re.compile(
    r"(?i)\s*[=+\-@＝＋－＠]|[\s.]*\d[\d\s.,:/%e+年月日-]*$|(?:true|false)$"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ -]?\d+$"
)


def status_of(marks: Iterable[Marked]) -> int:
    return max(_STATUSES[marked.verdict.verdict] for marked in marks)


def in_a_word(marked: Marked) -> str:
    return tr(_VERDICTS[marked.verdict.verdict]).lower()


def allowed(verdict: Verdict) -> str:
    return listed([tr(ALLOWANCES[name]) for name in verdict.allowances])


def in_words(verdict: Verdict) -> Iterator[str]:
    """The verdict, and how the answer was read."""
    headline = tr(_VERDICTS[verdict.verdict])
    if verdict.problem:
        yield printable(tr("{verdict}: {detail}.", verdict=headline, detail=verdict.problem))
    elif verdict.moves is None:
        yield tr("{verdict}.", verdict=headline)
    else:
        moves = move_count(verdict.moves)
        detail = tr("{moves}; the shortest is {n}", moves=moves, n=verdict.shortest)
        yield tr("{verdict}: {detail}.", verdict=headline, detail=detail)
    if verdict.read_as:
        yield printable(tr("Read as: {how}.", how=verdict.read_as))
    if verdict and verdict.allowances:
        yield tr("Allowed: {list}.", list=allowed(verdict))


def fault_drawn(maze: Maze, marked: Marked, tiles: Sequence[str] = TILES) -> list[str]:
    """Nothing, if the fault has no place."""
    fault, claim = marked.fault, marked.claim
    if fault and fault.missed:
        path, legend = fault.missed, tr("o is a route that it misses.")
    elif fault and claim and fault.tile:
        path, legend = tuple(claim.path), tr("o is the route, and X is the fault.")
    elif fault and claim:
        path, legend = tuple(claim.path), tr("o is the route.")
    else:
        return []
    return ["", *_drawing(maze, path, fault.tile, tiles), "", legend]


def _drawing(
    maze: Maze, path: Sequence[Pos], fault: Pos | None, tiles: Sequence[str]
) -> Iterator[str]:
    floor, wall, route, entrance, goal, on_floor, on_wall = tiles
    marks = dict.fromkeys(path, route) | {maze.start: entrance} | dict.fromkeys(maze.exits, goal)
    if fault:
        marks[fault] = on_floor if maze.is_open(fault) else on_wall

    def around(middle: int, most: int, size: int) -> range:
        first = max(0, min(middle - most // 2, size - most))
        return range(first, min(size, first + most))

    row, col = fault or maze.start
    cols = around(col, _COLS_DRAWN, maze.cols)
    for r in around(row, _ROWS_DRAWN, maze.rows):
        line = (marks.get((r, c)) or (wall if maze.grid[r][c] else floor) for c in cols)
        yield "".join(line).rstrip()


def tally(marks: Iterable[Marked]) -> str:
    totals = Counter(marked.verdict.verdict for marked in marks)
    text = tr(
        "{right} right, {wrong} wrong, {review} to review, {unreadable} unreadable",
        **{name: totals[name] for name in _STATUSES},
    )
    parts = [text, tr("{n} missing", n=totals["missing"])] if totals["missing"] else [text]
    return tr("{verdict}.", verdict=listed(parts))


def commonest_faults(marks: Iterable[Marked]) -> Iterator[str]:
    """Each wrong answer counts once, for its first fault."""
    names: Counter[str] = Counter()
    for marked in marks:
        if marked.fault and marked.fault.is_sure:
            mistake = marked.fault.mistake
            names[tr(mistake.value) if mistake else marked.fault.text] += 1
    if names:
        yield from ["", tr("The commonest faults:")]
        yield from (f"{count:4}  {name}" for name, count in names.most_common(_FAULTS_NAMED))


def ways_to_settle(marks: Iterable[Marked]) -> Iterator[str]:
    needs = Counter(frozenset(marked.settled_by) for marked in marks if marked.settled_by)
    settled = {
        ",".join(sorted(names)): sum(count for each, count in needs.items() if each <= names)
        for names in needs
    }
    for names, count in sorted(settled.items(), key=lambda entry: -entry[1]):
        yield tr("--allow {names} would settle {n} of those to review.", names=names, n=count)


def spreadsheet(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark, without which Excel would garble Chinese."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_as_a_cell, row) for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def _as_a_cell(value: object) -> object:
    if value is None or isinstance(value, int):
        return value
    text = printable(" ".join(value) if isinstance(value, tuple) else str(value))
    return "'" + text if _NOT_KEPT_AS_TEXT.match(text) else text
