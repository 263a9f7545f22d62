"""`mousemaze generate` and `mousemaze convert`: the two commands that write a maze."""

import sys
from argparse import Namespace

from mousemaze.cli.options import (
    add_base,
    add_file,
    add_recipe,
    read_maze,
    recipe_from,
    refuse_beside,
)
from mousemaze.cli.output import (
    BAD_INPUT,
    SOLVED,
    may_write,
    output_path,
    progress,
    tell,
    write_output,
)
from mousemaze.cli.parser import Parser
from mousemaze.files.console import is_terminal
from mousemaze.files.document import Document
from mousemaze.game.puzzles.grades import GRADES
from mousemaze.game.puzzles.maker import make_puzzle
from mousemaze.game.puzzles.stock import good_puzzle
from mousemaze.generation.generate import DEFAULT_COLS, DEFAULT_ROWS, closed, generate_borderless
from mousemaze.generation.loops import cut_off
from mousemaze.maze import MazeError
from mousemaze.solve.tuned import shortest_route
from mousemaze.storage import FORMATS, format_named_by, write_as
from mousemaze.text.language import tr


def add_options(parser: Parser, command: str) -> None:
    add = parser.add_argument
    if command == "convert":
        add_file(parser)
    else:
        add_recipe(parser)
        border = parser.add_mutually_exclusive_group().add_argument
        border(
            "--no-border", action="store_true", help=tr("no wall around it; from corner to corner")
        )
        border(
            "--closed", action="store_true", help=tr("a wall all round; the ends lie just inside")
        )
        add_base(parser)
        add("--unsolvable", action="store_true", help=tr("wall off every route"))
        add("--puzzle", action="store_true", help=tr("a puzzle, with ice, boxes or a puppy"))
        add("--difficulty", choices=GRADES, help=tr("that of the puzzle"))
    add("--to", choices=FORMATS, help=tr("the format (default: by the name after -o, or native)"))
    add(
        "--route",
        action="store_true",
        help=tr("draw the shortest route on an svg, png or dollar grid"),
    )
    add("--size-line", action="store_true", help=tr("put rows and columns above a digit grid"))
    add("--rulers", action="store_true", help=tr("draw grid lines and rulers on an svg sheet"))
    add("-o", "--output", metavar="FILE", help=tr("write here, not to standard output"))


def run(options: Namespace) -> int:
    path = output_path(options)
    kind = options.to or format_named_by(path)
    if options.size_line and kind != "digits":
        raise MazeError(tr("--size-line needs --to digits"))
    if options.rulers and kind != "svg":
        raise MazeError(tr("--rulers needs --to svg"))
    if options.route and kind not in ("svg", "png", "dollar"):
        raise MazeError(tr("--route needs --to svg, png or dollar"))
    if kind == "png" and path is None and is_terminal(sys.stdout):
        raise MazeError(tr("a PNG cannot be shown here; name a file with -o"))
    document = read_maze(options) if options.command == "convert" else _generated(options)
    if path and not may_write(path, options):
        return BAD_INPUT
    warnings: list[str] = []
    with progress(tr("Writing the maze...")):
        route = shortest_route(document.maze) if options.route else None
        content = write_as(
            kind,
            document,
            warnings.append,
            route,
            options.route,
            size_line=options.size_line,
            rulers_from=options.base if options.rulers else None,
        )
    if options.route and not route:
        warnings.append(tr("there is no route to draw"))
    for warning in warnings:
        tell(tr("warning: {text}", text=warning))
    if path:
        write_output(path, content)
    elif isinstance(content, bytes):
        sys.stdout.buffer.write(content)
    else:
        sys.stdout.write(content)
    return SOLVED


def _generated(options: Namespace) -> Document:
    if options.puzzle:
        refuse_beside(
            "--puzzle",
            options,
            ("rows", "cols", "algorithm", "loops", "no_border", "closed", "unsolvable"),
        )
        with progress(tr("Making the puzzle...")):
            if options.seed is None:
                return good_puzzle(options.difficulty)[1]
            return make_puzzle(options.seed, options.difficulty)
    if options.difficulty:
        raise MazeError(tr("--difficulty needs --puzzle"))
    recipe = recipe_from(options, DEFAULT_ROWS, DEFAULT_COLS)
    with progress(tr("Making the maze...")):
        if options.no_border:
            maze = generate_borderless(
                recipe.rows, recipe.cols, recipe.seed, recipe.algorithm, recipe.loops
            )
        else:
            maze = closed(recipe.build()) if options.closed else recipe.build()
        maze = cut_off(maze) if options.unsolvable else maze
    # In English whatever the language, so that one command writes one file everywhere. It does
    # not say "unsolvable", which would give the answer away.
    return Document(maze, f"{recipe.algorithm}, seed {recipe.seed}")
