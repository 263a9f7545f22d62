"""The options of `check`, the task that they state, and the mazes that they name."""

import os
from argparse import Namespace
from contextlib import suppress

from mousemaze.answers.judge import Judge
from mousemaze.answers.task import ALLOWANCES, LENGTH_UNITS, Task, allowances_named
from mousemaze.cli.check import one_maze, whole_class
from mousemaze.cli.check.handed_in import SetMaze, in_natural_order, is_litter
from mousemaze.cli.options import add_file, read_maze, refuse_beside
from mousemaze.cli.output import naming, output_path, tell
from mousemaze.cli.parser import Parser, checked
from mousemaze.files.disk import expand_home, names_in, read_file
from mousemaze.files.pictures import kind_of_file
from mousemaze.maze import MazeError
from mousemaze.reader.decode import decode
from mousemaze.solve.grid import checked_directions
from mousemaze.text.language import tr


def add_options(parser: Parser, command: str) -> None:
    add_file(parser, name="MAZE")
    add = parser.add_argument
    add(
        "answers",
        metavar="ANSWER",
        nargs="+",
        help=tr(
            "what a student's program printed, a folder of those, or - for standard input. "
            "If MAZE is a folder of mazes, this is the class's folder"
        ),
    )
    add("--shortest", action="store_true", help=tr("a route that is not shortest is wrong"))
    add("--all", action="store_true", help=tr("every route must be there, each once"))
    add(
        "--all-and-shortest", action="store_true", help=tr("every route, and which is the shortest")
    )
    add("--length", choices=LENGTH_UNITS, help=tr("what a stated length counts"))
    add(
        "--directions",
        type=checked(checked_directions),
        metavar="ESWN",
        help=tr("the order in which triples number the directions"),
    )
    add("--diagonal", action="store_true", help=tr("steps may go in eight directions"))
    add(
        "--allow",
        action="append",
        default=[],
        metavar="NAME,...",
        help=tr("accept these allowances: {names}", names=", ".join(ALLOWANCES)),
    )
    add(
        "--strict",
        action="store_true",
        help=tr("an answer that needs any other allowance is wrong"),
    )
    form = parser.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help=tr("print JSON"))
    form("--csv", action="store_true", help=tr("write a gradebook for a spreadsheet"))
    add("-o", "--output", metavar="FILE", help=tr("write the gradebook here"))
    add("--feedback", metavar="FOLDER", help=tr("for a class, write a file for each student here"))
    parser.set_defaults(base=None)  # It is part of the task only if it is given.


def run(options: Namespace) -> int:
    if [options.file, *options.answers].count("-") > 1:
        raise MazeError(tr("standard input can be read only once"))
    if (path := output_path(options)) and not options.csv:
        raise MazeError(tr("-o needs --csv"))
    kind_of_file(path, ("csv",))
    task = _task(options)
    options.base = task.base or 0
    if options.file != "-" and os.path.isdir(folder := expand_home(options.file)):
        return whole_class.run(options, _mazes_in(folder, options, task))
    maze = _set_maze(options.file, options, task)
    if options.feedback is not None:
        raise MazeError(tr("--feedback is for a class; name a folder of mazes, even of one"))
    return one_maze.run(options, maze, task)


def _task(options: Namespace) -> Task:
    if options.all_and_shortest:
        refuse_beside("--all-and-shortest", options, ["shortest"])
    return Task(
        shortest=options.shortest,
        every_route=options.all or options.all_and_shortest,
        and_shortest=options.all_and_shortest,
        strict=options.strict,
        allowed=allowances_named(",".join(options.allow)),
        length=options.length,
        diagonal=options.diagonal,
        base=options.base,
        directions=options.directions,
    )


def _mazes_in(folder: str, options: Namespace, task: Task) -> list[SetMaze]:
    names = sorted((name for name in names_in(folder) if not is_litter(name)), key=in_natural_order)
    paths = filter(os.path.isfile, (os.path.join(folder, name) for name in names))
    mazes: dict[str, SetMaze] = {}
    for maze in (_set_maze(path, options, task, is_one_of_many=True) for path in paths):
        if (first := mazes.setdefault(maze.name.casefold(), maze)) is not maze:
            text = tr("{one} and {other} have the same name", one=first.path, other=maze.path)
            raise MazeError(text)
    if not mazes:
        raise MazeError(tr("{name} has no mazes in it; name the mazes first", name=folder))
    return list(mazes.values())


def _set_maze(file: str, options: Namespace, task: Task, is_one_of_many: bool = False) -> SetMaze:
    document = read_maze(Namespace(**vars(options) | {"file": file}), tell_notes=False)
    for note in document.notes:
        tell((f"{file}: " if is_one_of_many else "") + tr("note: {text}", text=note))
    path, words = expand_home(file), []
    with naming(file):
        judge = Judge(document.plain_maze(), task)
        data = read_file(path) if os.path.isfile(path) else b""
        # With the maze forgotten, `check answers/*` would mark a class against its first student.
        if not options.guess and judge.holds_a_route(data):
            text = tr(
                "this holds a route, as an answer does. "
                "Name the maze first, or add --guess if this is it"
            )
            raise MazeError(text)
    with suppress(MazeError):  # It is a picture, or no file.
        words = decode(data).split()
    return SetMaze(os.path.splitext(os.path.basename(path))[0], path, judge, words)
