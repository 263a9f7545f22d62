"""`mousemaze check`."""

import csv
import glob
import io
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, astuple

from mousemaze.answers.judge import Judge, Marked, Verdict
from mousemaze.answers.origin import TextbookRoutes
from mousemaze.answers.task import ALLOWANCES, LENGTH_UNITS, Task
from mousemaze.cli.options import add_file, read_plain_maze, read_standard_input
from mousemaze.cli.output import BAD_INPUT, may_write, output_path, refuse_to_replace, write_output
from mousemaze.cli.parser import Parser
from mousemaze.cli.reports import print_json, print_lines, table
from mousemaze.files.disk import expand_home, read_file
from mousemaze.files.pictures import kind_of_file
from mousemaze.maze import Maze, MazeError, Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import listed, move_count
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
    add("--all", action="store_true", help=tr("every route must be there, each once"))
    add("--strict", action="store_true", help=tr("an answer that needs an allowance is wrong"))
    add("--length", choices=LENGTH_UNITS, help=tr("what a stated length counts"))
    add("--diagonal", action="store_true", help=tr("steps may go in eight directions"))
    form = parser.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help=tr("print JSON"))
    form("--csv", action="store_true", help=tr("write a gradebook for a spreadsheet"))
    add("-o", "--output", metavar="FILE", help=tr("write the gradebook here"))
    parser.set_defaults(base=None)  # It is part of the task only if it is given.


def run(options: Namespace) -> int:
    names = [name for typed in options.answers for name in _expanded(typed)]
    if [options.file, *names].count("-") > 1:
        raise MazeError(tr("standard input can be read only once"))
    if (path := output_path(options)) and not options.csv:
        raise MazeError(tr("-o needs --csv"))
    kind_of_file(path, ("csv",))
    task = Task(
        options.shortest,
        options.all,
        options.strict,
        options.length,
        options.diagonal,
        options.base,
    )
    options.base = task.base or 0
    maze = read_plain_maze(options)
    judge = Judge(maze, task)
    marks = [(name, _mark(judge, name)) for name in names]
    if path:
        for name in names:
            refuse_to_replace(name, path)
        if not may_write(path, options):
            return BAD_INPUT
        write_output(path, _gradebook(marks))
    elif options.csv:
        sys.stdout.buffer.write(_gradebook(marks))
    elif options.json:
        for name, marked in marks:
            print_json(file=name, **asdict(marked.verdict))
    else:
        print_lines(_table(marks) if len(marks) > 1 else _report(maze, marks[0][1], task))
    return max(_STATUSES[marked.verdict.verdict] for _, marked in marks)


def _expanded(typed: str) -> list[str]:
    """Windows' shells leave a pattern such as *.txt to the program."""
    return [typed] if os.path.exists(typed) else sorted(glob.glob(typed)) or [typed]


def _mark(judge: Judge, name: str) -> Marked:
    try:
        data = read_standard_input() if name == "-" else read_file(expand_home(name))
        return judge.mark(data)
    except Exception as error:  # Whatever is wrong with one answer must not spoil a class's marks.
        return judge.unreadable(str(error) if isinstance(error, MazeError) else repr(error))


def _gradebook(marks: list[tuple[str, Marked]]) -> bytes:
    """With a byte-order mark, without which Excel would garble Chinese."""

    def as_text(value: object) -> object:
        text = printable(" ".join(value) if isinstance(value, tuple) else str(value))
        is_formula = text.lstrip()[:1] in tuple("=+-@＝＋－＠")
        return value if value is None or isinstance(value, int) else "'" * is_formula + text

    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["file", *asdict(marks[0][1].verdict)])
    writer.writerows(map(as_text, (name, *astuple(marked.verdict))) for name, marked in marks)
    return sheet.getvalue().encode("utf-8-sig")


def _allowed(verdict: Verdict) -> str:
    return listed([tr(ALLOWANCES[name]) for name in verdict.allowances])


def _report(maze: Maze, marked: Marked, task: Task) -> Iterator[str]:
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
    if verdict.allowances:
        yield tr("Allowed, though --strict would not: {list}.", list=_allowed(verdict))
    if claim and marked.fault:
        yield from ["", *_drawing(maze, claim.path, marked.fault.tile), ""]
        yield (
            tr("o is the route, and X is the fault.")
            if marked.fault.tile
            else tr("o is the route.")
        )
    elif (
        claim
        and not task.diagonal
        and (origin := TextbookRoutes(maze).explain(claim, task.base or 0))
    ):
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
    totals = Counter[str]()
    for name, marked in marks:
        verdict = marked.verdict
        word = tr("allowed") if verdict.allowances else tr(_VERDICTS[verdict.verdict]).lower()
        moves = "-" if verdict.moves is None else str(verdict.moves)
        rows.append(
            [name, word, moves, verdict.problem or _allowed(verdict) or verdict.read_as or ""]
        )
        totals["allowed" if verdict.allowances else verdict.verdict] += 1
    yield from [*table(rows), ""]
    counts = {name: totals[name] for name in (*_STATUSES, "allowed")}
    if totals["allowed"]:
        yield tr(
            "{right} right, {allowed} right with an allowance, {wrong} wrong, "
            "{unreadable} unreadable.",
            **counts,
        )
    else:
        yield tr("{right} right, {wrong} wrong, {unreadable} unreadable.", **counts)
