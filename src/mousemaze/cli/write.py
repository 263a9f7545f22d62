"""`mousemaze generate` and `mousemaze convert`: the two commands that write a maze."""

import os
import sys
from argparse import Namespace

from mousemaze.cli.destination import may_write, output_path, write_output
from mousemaze.cli.inputs import read_maze
from mousemaze.cli.output import BAD_INPUT, SOLVED, progress, tell
from mousemaze.cli.recipes import recipe_from
from mousemaze.files.document import Document
from mousemaze.files.formats import write_as
from mousemaze.generation.generate import DEFAULT_COLS, DEFAULT_ROWS
from mousemaze.maze import MazeError
from mousemaze.solve.shortest import shortest_route
from mousemaze.text.language import tr

_BY_EXTENSION = {".svg": "svg", ".csv": "csv"}


def run(options: Namespace) -> int:
    path = output_path(options)
    kind = options.to or _BY_EXTENSION.get(os.path.splitext(path or "")[1].lower(), "native")
    if options.route and kind != "svg":
        raise MazeError(tr("--route needs --to svg"))
    document = read_maze(options) if options.command == "convert" else _generated(options)
    if path and not may_write(path, options):
        return BAD_INPUT
    warnings: list[str] = []
    with progress(tr("Writing the maze...")):
        route = shortest_route(document.maze) if options.route else None
        text = write_as(kind, document, warnings.append, route)
    if options.route and not route:
        warnings.append(tr("there is no route to draw"))
    for warning in warnings:
        tell(tr("warning: {text}", text=warning))
    if path:
        write_output(path, text)
    else:
        sys.stdout.write(text)
    return SOLVED


def _generated(options: Namespace) -> Document:
    recipe = recipe_from(options, DEFAULT_ROWS, DEFAULT_COLS)
    with progress(tr("Making the maze...")):
        # In English whatever the language, so that one command writes one file everywhere.
        return Document(recipe.build(), f"{recipe.algorithm}, seed {recipe.seed}")
