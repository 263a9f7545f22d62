"""`check MAZES CLASS`: every student on every maze."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict

from mousemaze.answers.judge import Marked
from mousemaze.cli.check import feedback, sheets
from mousemaze.cli.check.handed_in import SetMaze, is_inside
from mousemaze.cli.check.results import Result, number_right, results_of
from mousemaze.cli.check.roll import students_in
from mousemaze.cli.output import BAD_INPUT, may_write, output_path, progress, write_output
from mousemaze.cli.reports import print_json, print_lines, table
from mousemaze.files.disk import expand_home
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import clip, printable, width

_PROBLEM_COLUMNS = 100  # in the table; the gradebook has them whole

Marks = dict[str, list[Result]]  # for each student, a result for each maze


def run(options: Namespace, mazes: list[SetMaze]) -> int:
    folder, *others = map(expand_home, options.answers)
    if others or os.path.isfile(folder) or folder == "-":
        raise MazeError(tr("with a folder of mazes, ANSWER is one folder: the class"))
    if not (students := students_in(folder, mazes)):
        raise MazeError(tr("{name} has no students in it", name=folder))
    sheet, notes = output_path(options), options.feedback and expand_home(options.feedback)
    being_read = [folder, expand_home(options.file)]
    being_read += [entry for each in students for entry in each.entries if os.path.islink(entry)]
    for path in filter(None, (sheet, notes)):
        _refuse_inside(path, being_read)
    files = feedback.files_for([each.name for each in students], notes, sheet) if notes else {}
    if (sheet and not may_write(sheet, options)) or not feedback.may_write(list(files.values())):
        return BAD_INPUT
    marks: Marks = {}
    with progress(lambda: tr("Marked {n} of {all}...", n=len(marks), all=len(students))):
        for student in students:
            marks[student.name] = results_of(student, mazes)
    if sheet:
        write_output(sheet, sheets.spreadsheet(_rows(marks, mazes)))
    for name, path in files.items():
        feedback.write(path, name, marks[name])
    if options.json:
        _print_as_json(marks)
    elif options.csv and not sheet:
        sys.stdout.buffer.write(sheets.spreadsheet(_rows(marks, mazes)))
    else:
        print_lines([*_table(marks, mazes), "", *_totals(marks, mazes)])
        print_lines(_where_it_went(sheet, notes, len(files)))
    return sheets.status_of(_every_mark(marks))


def _refuse_inside(path: str, being_read: list[str]) -> None:
    """It could replace a student's work, and the next run would take it for some."""
    for folder in being_read:
        if is_inside(path, folder):
            text = tr(
                "{name} is inside {folder}, which is being read; choose a place outside it",
                name=path,
                folder=folder,
            )
            raise MazeError(text)


def _every_mark(marks: Marks) -> list[Marked]:
    return [result.marked for results in marks.values() for result in results]


def _print_as_json(marks: Marks) -> None:
    for name, results in marks.items():
        for each in results:
            verdict = asdict(each.marked.verdict)
            print_json(student=name, maze=each.maze.name, file=each.file, **verdict)


def _rows(marks: Marks, mazes: list[SetMaze]) -> Iterator[list[object]]:
    yield [tr("Student"), *(maze.name for maze in mazes), tr("Number right"), tr("Problems")]
    for name, results in marks.items():
        verdicts = [sheets.in_a_word(each.marked) for each in results]
        yield [name, *verdicts, number_right(results), _problems(results)]


def _problems(results: list[Result]) -> str:
    """One that several mazes share is told once."""
    mazes: dict[str, list[str]] = {}
    for each in results:
        if problem := each.marked.verdict.problem:
            mazes.setdefault(problem, []).append(each.maze.name)
    return " | ".join(f"{', '.join(names)}: {problem}" for problem, names in mazes.items())


def _table(marks: Marks, mazes: list[SetMaze]) -> Iterator[str]:
    rows = [list(map(str, row)) for row in _rows(marks, mazes)]
    for row in rows:
        if width(row[-1]) > _PROBLEM_COLUMNS:
            row[-1] = clip(row[-1], _PROBLEM_COLUMNS - 3) + "..."
    return table(rows)


def _totals(marks: Marks, mazes: list[SetMaze]) -> Iterator[str]:
    for at, maze in enumerate(mazes):
        tally = sheets.tally(results[at].marked for results in marks.values())
        yield f"{printable(maze.name)}: {tally}"
    yield from sheets.ways_to_settle(_every_mark(marks))
    yield from sheets.commonest_faults(_every_mark(marks))


def _where_it_went(sheet: str | None, notes: str | None, count: int) -> Iterator[str]:
    if sheet or notes:
        yield ""
    if sheet:
        yield printable(tr("Gradebook: {name}", name=sheet))
    if notes:
        yield printable(tr("Feedback, a file for each of the {n}: {name}", n=count, name=notes))
