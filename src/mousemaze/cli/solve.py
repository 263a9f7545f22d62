"""`mousemaze solve`."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from io import StringIO
from itertools import product

from mousemaze.cli.options import add_ascii, add_file, read_maze, refuse_beside
from mousemaze.cli.output import (
    BAD_INPUT,
    NO_ROUTE,
    NOT_EXACT,
    SOLVED,
    may_write,
    output_path,
    progress,
    tell,
    write_output,
)
from mousemaze.cli.parser import Parser, checked
from mousemaze.cli.reports import (
    NOTATIONS,
    add_notation,
    digit_grid,
    print_json,
    print_lines,
    step_lines,
    tiles_of,
)
from mousemaze.figures.canvas import SvgCanvas
from mousemaze.figures.layout import Figure
from mousemaze.files.console import is_terminal
from mousemaze.files.document import Document
from mousemaze.files.native import written_grid
from mousemaze.files.pictures import kind_of_file, needing_pillow
from mousemaze.game.background.route_finder import Signposts
from mousemaze.game.puzzles.rules import WAIT, move_name, puzzle_of, states_along
from mousemaze.game.puzzles.solver import TooLarge, solve
from mousemaze.maze import DIRECTIONS, Maze, MazeError, Pos, Route
from mousemaze.solve.grid import checked_directions, no_poll
from mousemaze.solve.narration import pushes_and_pops, step_line, totals_of
from mousemaze.solve.recording import Recording, Visit
from mousemaze.solve.searches import BY_NAME, Search, search_named
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count, position
from mousemaze.tui import theme
from mousemaze.tui.board import Scene, tiles_in
from mousemaze.tui.paint import ABANDONED, ARROWS, Tile
from mousemaze.tui.scales import Zoom


@checked
def _methods(text: str) -> list[Search]:
    return list(dict.fromkeys(search_named(name.strip()) for name in text.split(",")))


def add_options(parser: Parser, command: str) -> None:
    add_file(parser)
    add = parser.add_argument
    add(
        "--method",
        type=_methods,
        metavar="NAME",
        default="shortest",
        help=tr(
            "{names}, or several with commas (default shortest, the same as bfs)",
            names=", ".join(BY_NAME),
        ),
    )
    add(
        "--directions",
        type=checked(checked_directions),
        default=DIRECTIONS,
        metavar=DIRECTIONS,
        help=tr("the order in which to try right, down, left and up"),
    )
    add("--trace", action="store_true", help=tr("show 2 on the route and 3 on tiles given up"))
    add("--steps", action="store_true", help=tr("first print every push and pop"))
    add_notation(parser)
    form = parser.add_mutually_exclusive_group().add_argument
    form("--picture", action="store_true", help=tr("draw the maze and route as the game does"))
    form("--json", action="store_true", help=tr("print JSON"))
    add_ascii(parser)
    add(
        "-o",
        "--output",
        metavar="FILE",
        help=tr("write the report here, or a figure to a .svg, .png or .gif"),
    )


def run(options: Namespace) -> int:
    path = output_path(options)
    figure = kind_of_file(path, ("svg", "png", "gif"))
    if figure and (options.json or options.steps):
        raise MazeError(tr("--json and --steps are text, and cannot go in a figure"))
    document = read_maze(options, tell_notes=not options.json)
    if document.pieces:
        _refuse_for_a_puzzle(options, figure)
    reports = _puzzle_report if document.pieces else _reports
    if path is None:
        return reports(document, options)
    if not may_write(path, options):
        return BAD_INPUT
    if figure:
        with progress(tr("Drawing...")):
            runs = [
                Recording(document.maze, each, options.directions).run() for each in options.method
            ]
            write_output(path, _figure(figure, runs, options.trace, options.base))
        return SOLVED if runs[0].route else NO_ROUTE
    with redirect_stdout(StringIO()) as report:
        status = reports(document, options)
    write_output(path, report.getvalue())
    return status


def _reports(document: Document, options: Namespace) -> int:
    maze, several, totals = document.maze, len(options.method) > 1, []
    for search in options.method:
        with progress(tr("Looking for a route...")):
            needs_steps = options.trace or (several and not options.json)
            run = Recording(maze, search, options.directions).run() if needs_steps else None
            route = run.route if run else search.route(maze, options.directions)
        trace = run if options.trace else None
        if options.json:
            _print_as_json(document, search, route, trace, options)
            continue
        if several and run:
            totals.append(f"{tr(search.title)}: {totals_of(run)}")
            print(f"== {tr(search.title)} ==")
        print_lines(_report(maze, search, route, trace, options))
        print_lines([""] if several else [])
    print_lines(totals)
    return SOLVED if route else NO_ROUTE


def _refuse_for_a_puzzle(options: Namespace, figure: str | None) -> None:
    refuse_beside(tr("a puzzle"), options, ("trace", "steps", "picture"))
    if figure or options.method != [search_named("bfs")] or options.format not in (None, "letters"):
        raise MazeError(
            tr("a puzzle is solved only breadth-first, as text, with its moves in letters")
        )


def _puzzle_report(document: Document, options: Namespace) -> int:
    maze, puzzle = document.maze, puzzle_of(document.maze, document.pieces)
    try:
        with progress(tr("Looking for a solution...")):
            solution = solve(puzzle, moves=options.directions + WAIT)
    except TooLarge as error:
        tell(error.cause)
        return NOT_EXACT
    states = list(states_along(puzzle, solution)) if solution else []
    if options.json:
        print_json(
            rows=maze.rows,
            cols=maze.cols,
            start=maze.start,
            exits=maze.exits,
            moves=len(solution) if solution else None,
            path=[state.mouse for state in states],
            notes=document.notes,
            solution=solution,
        )
    elif not solution:
        print_lines([written_grid(document), "", tr("There is no solution.")])
    else:
        verdict = tr("Shortest solution: {moves}", moves=move_count(len(solution)))
        steps = [
            f"{position(state.mouse, options.base)} {move_name(move)}"
            for state, move in zip(states, solution, strict=False)
        ]
        steps.append(f"{position(states[-1].mouse, options.base)} {tr('exit')}")
        print_lines(
            [
                written_grid(document),
                "",
                verdict,
                *([solution.upper()] if options.format else steps),
            ]
        )
    return SOLVED if solution else NO_ROUTE


def _print_as_json(
    document: Document,
    search: Search,
    route: Route | None,
    trace: Recording | None,
    options: Namespace,
) -> None:
    maze = document.maze
    more: dict[str, object] = {"method": search.name} if len(options.method) > 1 else {}
    if trace:
        on_route = set(tiles_of(route))
        more["trace"] = [tile for tile in _finished(trace) if tile not in on_route]
    if options.steps:
        more["steps"] = list(pushes_and_pops(maze, search, options.directions))
    print_json(
        rows=maze.rows,
        cols=maze.cols,
        start=maze.start,
        exits=maze.exits,
        moves=route.moves if route else None,
        path=route.path if route else [],
        notes=document.notes,
        solution=route.steps if route else None,
        **more,
    )


def _report(
    maze: Maze, search: Search, route: Route | None, trace: Recording | None, options: Namespace
) -> Iterator[str]:
    if options.steps:
        yield from (
            step_line(search, *step, options.base)
            for step in pushes_and_pops(maze, search, options.directions)
        )
        yield ""
    yield from _drawing(maze, route, trace, options)
    yield ""
    if route is None:
        yield tr("No route: the maze cannot be solved.")
        return
    yield tr(search.verdict, moves=move_count(route.moves))
    if options.format:
        yield NOTATIONS[options.format](route, options.base)
    elif not options.picture:
        yield from step_lines(route, options.base)


def _drawing(
    maze: Maze, route: Route | None, trace: Recording | None, options: Namespace
) -> Iterable[str]:
    if options.picture:
        return _picture(maze, route, trace, options.ascii)
    if trace is None:
        return digit_grid(maze, {"8": tiles_of(route)})
    return digit_grid(maze, {"3": _finished(trace), "2": tiles_of(route)})


def _finished(trace: Recording) -> Iterator[Pos]:
    tiles = product(range(trace.maze.rows), range(trace.maze.cols))
    return (tile for tile in tiles if trace.visit(tile, trace.last_step) is Visit.FINISHED)


def _picture(
    maze: Maze, route: Route | None, trace: Recording | None, ascii_only: bool
) -> Iterator[str]:
    signposts = Signposts(route or Route(maze.start, ""), no_poll)

    def floor(tile: Pos) -> Tile | None:
        given_up = trace and trace.visit(tile, trace.last_step) is Visit.FINISHED
        return ARROWS.get(signposts.at(tile), ABANDONED if given_up else None)

    zoom = Zoom(theme.choose_look(ascii_only)._replace(blocks=False))  # It must read back as text.
    scene = Scene(
        maze, maze.start, {maze.start: f"mouse {route.steps[0] if route else 'r'}"}, floor
    )
    coloured = is_terminal(sys.stdout) and theme.colour_wanted() and not theme.is_bare_console()
    for row in range(maze.rows):
        (spans,) = zoom.draw(tiles_in(scene, range(row, row + 1), range(maze.cols)))
        yield "".join(_coloured(*span) if coloured else span[0] for span in spans)


def _coloured(text: str, style: str) -> str:
    colours = zip((30, 40), theme.style_named(style).basic, strict=True)
    codes = ";".join(str(base + colour) for base, colour in colours if colour != theme.DEFAULT)
    return f"\x1b[{codes}m{text}\x1b[0m" if codes else text


def _figure(kind: str, runs: list[Recording], shows_visits: bool, base: int) -> str | bytes:
    if kind == "svg":
        figure = Figure(runs, shows_visits, is_animated=False, base=base)
        canvas = SvgCanvas(figure.width, figure.height)
        figure.draw(canvas)
        return canvas.finished()
    with needing_pillow():
        from mousemaze.figures import raster
    return raster.gif(runs, base) if kind == "gif" else raster.png(runs, shows_visits, base)
