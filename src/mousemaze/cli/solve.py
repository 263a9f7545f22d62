"""`mousemaze solve`."""

from argparse import Namespace
from collections.abc import Iterable
from contextlib import redirect_stdout
from io import StringIO
from itertools import product

from mousemaze.cli.destination import may_write, output_path, write_output
from mousemaze.cli.inputs import read_maze
from mousemaze.cli.output import BAD_INPUT, NO_ROUTE, SOLVED, progress
from mousemaze.cli.picture import picture
from mousemaze.cli.reports import digit_grid, print_json, print_lines, step_lines, tiles_of
from mousemaze.files.document import Document
from mousemaze.maze import Maze, Route
from mousemaze.solve.recording import Recording, Visit
from mousemaze.solve.searches import BY_NAME, Search
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count


def run(options: Namespace) -> int:
    document, path = read_maze(options, tell_notes=not options.json), output_path(options)
    if path is None:
        return _report(document, options)
    if not may_write(path, options):
        return BAD_INPUT
    with redirect_stdout(StringIO()) as report:
        status = _report(document, options)
    write_output(path, report.getvalue())
    return status


def _report(document: Document, options: Namespace) -> int:
    maze, search = document.maze, BY_NAME[options.method]
    with progress(tr("Looking for a route...")):
        trace = Recording(maze, search, options.directions).run() if options.trace else None
        route = trace.route if trace else search.route(maze, options.directions)
    if options.json:
        print_json(
            rows=maze.rows,
            cols=maze.cols,
            start=maze.start,
            exits=maze.exits,
            moves=route.moves if route else None,
            path=route.path if route else [],
            notes=document.notes,
        )
    else:
        print_lines(_drawing(maze, route, trace, options))
        print("\n" + _verdict(route, search))
        if route and not options.picture:
            print_lines(step_lines(route))
    return SOLVED if route else NO_ROUTE


def _drawing(
    maze: Maze, route: Route | None, trace: Recording | None, options: Namespace
) -> Iterable[str]:
    if options.picture:
        return picture(maze, route, trace, options.ascii)
    if trace is None:
        return digit_grid(maze, {"8": tiles_of(route)})
    tiles = product(range(maze.rows), range(maze.cols))
    given_up = (tile for tile in tiles if trace.visit(tile, trace.last_step) is Visit.FINISHED)
    return digit_grid(maze, {"3": given_up, "2": tiles_of(route)})


def _verdict(route: Route | None, search: Search) -> str:
    if route is None:
        return tr("No route: the maze cannot be solved.")
    return tr(search.verdict, moves=move_count(route.moves))
