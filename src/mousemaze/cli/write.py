"""`mousemaze generate` and `mousemaze convert`: the two commands that write a maze."""

import sys
from argparse import Namespace

from mousemaze.cli.inputs import read_maze
from mousemaze.cli.output import (
    BAD_INPUT,
    SOLVED,
    kind_of_file,
    may_write,
    output_path,
    progress,
    tell,
    write_output,
)
from mousemaze.cli.recipes import recipe_from
from mousemaze.figures.write import write_png
from mousemaze.files.document import Document
from mousemaze.files.export import write_as
from mousemaze.generation.generate import DEFAULT_COLS, DEFAULT_ROWS, generate_borderless
from mousemaze.generation.loops import cut_off
from mousemaze.maze import MazeError
from mousemaze.solve.tuned import shortest_route
from mousemaze.text.language import tr


def run(options: Namespace) -> int:
    path = output_path(options)
    kind = options.to or kind_of_file(path, ("svg", "png", "csv")) or "native"
    if options.route and kind not in ("svg", "png", "dollar"):
        raise MazeError(tr("--route needs --to svg, png or dollar"))
    if kind == "png" and path is None and sys.stdout.isatty():
        raise MazeError(tr("a PNG cannot be shown here; name a file with -o"))
    document = read_maze(options) if options.command == "convert" else _generated(options)
    if path and not may_write(path, options):
        return BAD_INPUT
    warnings: list[str] = []
    with progress(tr("Writing the maze...")):
        route = shortest_route(document.maze) if options.route else None
        content = (
            write_png(document.maze, route, options.route)
            if kind == "png"
            else write_as(kind, document, warnings.append, route, options.route)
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
    recipe = recipe_from(options, DEFAULT_ROWS, DEFAULT_COLS)
    with progress(tr("Making the maze...")):
        if options.no_border:
            maze = generate_borderless(
                recipe.rows, recipe.cols, recipe.seed, recipe.algorithm, recipe.loops
            )
        else:
            maze = recipe.build()
        maze = cut_off(maze) if options.unsolvable else maze
    # In English whatever the language, so that one command writes one file everywhere. It does
    # not say "unsolvable", which would give the answer away.
    return Document(maze, f"{recipe.algorithm}, seed {recipe.seed}")
