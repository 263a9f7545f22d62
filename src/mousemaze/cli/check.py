"""`mousemaze check`."""

import glob
import os
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from mousemaze.answers.judge import Judge, Marked
from mousemaze.answers.origin import TextbookRoutes
from mousemaze.cli.options import add_file, read_plain_maze, read_standard_input
from mousemaze.cli.parser import Parser
from mousemaze.cli.reports import print_json, print_lines, table
from mousemaze.files.disk import expand_home, read_file
from mousemaze.maze import Maze, MazeError, Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import move_count
from mousemaze.text.width import printable

_STATUSES = {"right": 0, "wrong": 1, "unreadable": 2}
_VERDICTS = {"right": later("Right"), "wrong": later("Wrong"), "unreadable": later("Unreadable")}
_ROWS_DRAWN, _COLS_DRAWN = 31, 39  # of a large maze, around the fault


def add_options(parser: Parser, command: str) -> None:
    add_file(parser, name="MAZE")
    add = parser.add_argument
    add(
        "answers",
        metavar="ANSWER",
        nargs="+",
        help=tr("what a student's program printed, or - for standard input"),
    )
    add("--shortest", action="store_true", help=tr("a route that is not shortest is wrong"))
    add("--json", action="store_true", help=tr("print JSON"))


def run(options: Namespace) -> int:
    names = [name for typed in options.answers for name in _expanded(typed)]
    if [options.file, *names].count("-") > 1:
        raise MazeError(tr("standard input can be read only once"))
    maze = read_plain_maze(options)
    judge = Judge(maze, options.shortest, options.base)
    marks = [(name, _mark(judge, name)) for name in names]
    if options.json:
        for name, marked in marks:
            print_json(file=name, **asdict(marked.verdict))
    else:
        print_lines(_table(marks) if len(marks) > 1 else _report(maze, marks[0][1], options.base))
    return max(_STATUSES[marked.verdict.verdict] for _, marked in marks)


def _expanded(typed: str) -> list[str]:
    """Windows' shells leave a pattern such as *.txt to the program."""
    return [typed] if os.path.exists(typed) else sorted(glob.glob(typed)) or [typed]


def _mark(judge: Judge, name: str) -> Marked:
    try:
        data = read_standard_input() if name == "-" else read_file(expand_home(name))
    except MazeError as error:  # One missing file must not stop the marking of a class.
        return judge.unreadable(str(error))
    return judge.mark(data)


def _report(maze: Maze, marked: Marked, base: int) -> Iterator[str]:
    verdict, claim = marked.verdict, marked.claim
    headline = tr(_VERDICTS[verdict.verdict])
    if verdict.problem:
        yield printable(tr("{verdict}: {detail}.", verdict=headline, detail=verdict.problem))
    elif verdict.moves is None:
        yield tr("{verdict}.", verdict=headline)
    else:
        detail = tr(
            "{moves}; the shortest is {n}", moves=move_count(verdict.moves), n=verdict.shortest
        )
        yield tr("{verdict}: {detail}.", verdict=headline, detail=detail)
    if verdict.read_as:
        yield printable(tr("Read as: {how}.", how=verdict.read_as))
    if claim and marked.fault:
        yield from ["", *_drawing(maze, claim.path, marked.fault.tile), ""]
        yield (
            tr("o is the route, and X is the fault.")
            if marked.fault.tile
            else tr("o is the route.")
        )
    elif claim and (origin := TextbookRoutes(maze).explain(claim, base)):
        yield origin


def _drawing(maze: Maze, path: list[Pos], fault: Pos | None) -> Iterator[str]:
    marks = dict.fromkeys(path, " o") | {maze.start: " S"} | dict.fromkeys(maze.exits, " E")
    if fault:
        marks[fault] = " X" if maze.is_open(fault) else "XX"

    def around(middle: int, most: int, size: int) -> range:
        first = max(0, min(middle - most // 2, size - most))
        return range(first, min(size, first + most))

    row, col = fault or maze.start
    for r in around(row, _ROWS_DRAWN, maze.rows):
        cols = around(col, _COLS_DRAWN, maze.cols)
        yield "".join(
            marks.get((r, c)) or ("##" if maze.grid[r][c] else "  ") for c in cols
        ).rstrip()


def _table(marks: list[tuple[str, Marked]]) -> Iterator[str]:
    rows = [[tr("File"), tr("Verdict"), tr("Moves"), tr("Problem, or how it was read")]]
    for name, marked in marks:
        verdict = marked.verdict
        moves = "-" if verdict.moves is None else str(verdict.moves)
        rows.append(
            [
                name,
                tr(_VERDICTS[verdict.verdict]).lower(),
                moves,
                verdict.problem or verdict.read_as or "",
            ]
        )
    yield from table(rows)
    totals = Counter(marked.verdict.verdict for _, marked in marks)
    yield ""
    yield tr(
        "{right} right, {wrong} wrong, {unreadable} unreadable.",
        **{name: totals[name] for name in _STATUSES},
    )
