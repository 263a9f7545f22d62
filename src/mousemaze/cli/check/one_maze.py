"""`check MAZE ANSWER...`, where MAZE is one maze: a report, or a row for each answer."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict, astuple

from mousemaze.answers.judge import Marked
from mousemaze.answers.origin import TextbookRoutes
from mousemaze.answers.task import Task
from mousemaze.cli.check import sheets
from mousemaze.cli.check.handed_in import (
    Kind,
    SetMaze,
    files_in,
    is_hidden,
    is_litter,
    kind_of,
    mark_file,
    missing,
)
from mousemaze.cli.output import (
    BAD_INPUT,
    may_write,
    output_path,
    progress,
    refuse_to_replace,
    tell,
    write_output,
)
from mousemaze.cli.reports import print_json, print_lines, table
from mousemaze.files.disk import expand_home
from mousemaze.maze import Maze, MazeError
from mousemaze.text.language import tr


class _Pile:
    """The marks so far, each under the name of its file, and the files that are no answers."""

    def __init__(self, maze: SetMaze) -> None:
        self._maze = maze
        self.rows: list[tuple[str, Marked]] = []
        self.passed_over: list[str] = []

    def add(self, path: str) -> None:
        if os.path.isdir(path):
            self._add_folder(path)
        else:
            self.rows.append((path, mark_file(self._maze.judge, path)))

    def _add_folder(self, top: str) -> None:
        """A student's folder with no answer in it still gets a row."""
        kinds = {path: kind_of(path, top, [self._maze]) for path in files_in(top)}
        self.passed_over += [
            path
            for path, kind in kinds.items()
            if kind is not Kind.ANSWER and not os.path.isdir(path)
        ]
        groups: dict[str, dict[str, Kind]] = {}
        for path, kind in kinds.items():
            first = os.path.relpath(path, top).split(os.sep)[0]
            groups.setdefault(os.path.join(top, first), {})[path] = kind
        before = len(self.rows)
        for entry, files in groups.items():
            self._add_entry(entry, files)
        if len(self.rows) == before:
            self._add_missing(top, kinds)

    def _add_entry(self, entry: str, files: dict[str, Kind]) -> None:
        answers = [path for path, kind in files.items() if kind is Kind.ANSWER]
        self.rows += [(path, mark_file(self._maze.judge, path)) for path in answers]
        if answers:  # The students may lie deeper, as in class/group/student.
            homes = set(map(os.path.dirname, answers))
            for path in filter(_is_empty, files):
                if not is_hidden(path, entry) and os.path.dirname(path) not in homes:
                    self._add_missing(path, {})
        elif os.path.isdir(entry) and not is_litter(os.path.basename(entry)):
            self._add_missing(entry, files)

    def _add_missing(self, folder: str, files: dict[str, Kind]) -> None:
        names = {os.path.relpath(path, folder): kind for path, kind in files.items()}
        self.rows.append((folder, missing(self._maze.judge, names)))


def run(options: Namespace, maze: SetMaze, task: Task) -> int:
    pile = _Pile(maze)
    paths = [path for typed in options.answers for path in _matches(typed, maze.path)]
    with progress(lambda: tr("Marked {n}...", n=len(pile.rows))):
        for path in paths:
            pile.add(path)
    names, marks = zip(*pile.rows, strict=True)
    remarks = [_passed_over(len(pile.passed_over))] if pile.passed_over else []
    if options.csv or options.json:
        for remark in remarks:
            tell(remark)
    if sheet := output_path(options):
        for name in [*names, *pile.passed_over]:
            refuse_to_replace(name, sheet)
        if not may_write(sheet, options):
            return BAD_INPUT
        write_output(sheet, _gradebook(pile.rows))
    elif options.csv:
        sys.stdout.buffer.write(_gradebook(pile.rows))
    elif options.json:
        for name, marked in pile.rows:
            print_json(file=name, **asdict(marked.verdict))
    elif [*names] == [*map(expand_home, options.answers)] == paths[:1]:
        print_lines(_report(maze.maze, marks[0], task))
    else:
        print_lines([*_table(pile.rows), "", *remarks, sheets.tally(marks)])
        print_lines(sheets.ways_to_settle(marks))
    return sheets.status_of(marks)


def _matches(typed: str, maze: str) -> list[str]:
    """Windows' shells leave a pattern such as *.txt to the program. A bracket there is a letter."""
    path = expand_home(typed)
    if os.path.exists(path) or not set(path) & set("*?["):
        return [path]
    found = sorted(glob.glob(path.replace("[", "[[]")) or glob.glob(path))
    if not found:
        raise MazeError(tr("no file matches {pattern}", pattern=typed))
    return [name for name in found if os.path.realpath(name) != os.path.realpath(maze)] or found


def _is_empty(path: str) -> bool:
    return os.path.isdir(path) and os.access(path, os.R_OK) and not os.listdir(path)


def _passed_over(count: int) -> str:
    if count == 1:
        return tr("Passed over 1 file that is no answer.")
    return tr("Passed over {n} files that are no answers.", n=count)


def _gradebook(rows: list[tuple[str, Marked]]) -> bytes:
    headings = ("file", *asdict(rows[0][1].verdict))
    return sheets.spreadsheet([headings, *((name, *astuple(each.verdict)) for name, each in rows)])


def _report(maze: Maze, marked: Marked, task: Task) -> Iterator[str]:
    yield from sheets.in_words(marked.verdict)
    if marked.settled_by:
        yield tr("To accept it, add --allow {names}", names=",".join(marked.settled_by))
    yield from sheets.fault_drawn(maze, marked)
    if marked.claim and marked.verdict and not task.diagonal:
        yield from filter(None, [TextbookRoutes(maze).explain(marked.claim, task.base or 0)])


def _table(marks: list[tuple[str, Marked]]) -> Iterator[str]:
    rows = [[tr("File"), tr("Verdict"), tr("Moves"), tr("Problem, or how it was read")]]
    for name, marked in marks:
        verdict = marked.verdict
        moves = "-" if verdict.moves is None else str(verdict.moves)
        remark = verdict.problem or sheets.allowed(verdict) or verdict.read_as or ""
        rows.append([name, sheets.in_a_word(marked), moves, remark])
    return table(rows)
