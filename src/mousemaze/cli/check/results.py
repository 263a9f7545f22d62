"""One student's result on each maze, from all the files that they handed in."""

from collections.abc import Sequence
from typing import NamedTuple

from mousemaze.answers.judge import Marked
from mousemaze.cli.check.handed_in import Kind, SetMaze, mark_file, missing
from mousemaze.cli.check.roll import HandedIn, Student
from mousemaze.cli.check.sheets import in_a_word
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few

_MOST_NAMED = 6


class Result(NamedTuple):
    maze: SetMaze
    marked: Marked
    answers: dict[str, Marked]  # those that it rests on, by their names
    file: str | None = None  # the one that speaks for them, if they agree


def results_of(student: Student, mazes: Sequence[SetMaze]) -> list[Result]:
    files = list(student.files(mazes))
    return [_result(maze, [each for each in files if each.may_be_for(maze)]) for maze in mazes]


def number_right(results: list[Result]) -> int:
    return sum(bool(each.marked.verdict) for each in results)


def _result(maze: SetMaze, files: list[HandedIn]) -> Result:
    answers = [each for each in files if each.kind is Kind.ANSWER and each.mazes]
    if not answers:
        return Result(maze, missing(maze.judge, {each.name: each.kind for each in files}), {})
    marks = {each.name: _mark(maze, each) for each in answers}
    if len({marked.verdict.verdict for marked in marks.values()}) == 1:
        name = answers[0].name
        return Result(maze, marks[name], {name: marks[name]}, answers[0].path)
    named = [f"{name} ({in_a_word(marked)})" for name, marked in marks.items()]
    why = tr("the answers earn different verdicts: {files}", files=first_few(named, _MOST_NAMED))
    return Result(maze, maze.judge.unmarked("review", why), marks)


def _mark(maze: SetMaze, answer: HandedIn) -> Marked:
    if len(answer.mazes) > 1:
        why = tr("{name} is named for more than one maze", name=answer.name)
        return maze.judge.unmarked("review", why)
    return mark_file(maze.judge, answer.path)
