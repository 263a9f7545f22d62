"""The options that several commands share, and the maze that they name or describe."""

import sys
from argparse import Namespace
from collections.abc import Iterable

from mousemaze.cli.output import naming, progress, tell
from mousemaze.cli.parser import Parser, percentage, symbols, tile, whole_number
from mousemaze.files.disk import describe, read_stream
from mousemaze.files.document import Document
from mousemaze.files.doubts import Overrides
from mousemaze.files.names import read_named
from mousemaze.game.levels import Recipe, fresh_seed
from mousemaze.generation.generate import ALGORITHMS, DEFAULT_ALGORITHM, DEFAULT_LOOPS, MIN_SIDE
from mousemaze.maze import MAX_SIDE, MazeError, Pos
from mousemaze.storage import read_any, read_sure
from mousemaze.text.language import tr


def add_file(parser: Parser, can_ask: bool = False, name: str = "FILE") -> None:
    """The game `can_ask` about a doubt, and can start without a file."""
    add = parser.add_argument
    add(
        "file",
        metavar=name,
        nargs="?" if can_ask else None,
        help=tr("a maze file, a sample's name, a code, or - for standard input"),
    )
    add("--start", type=tile, metavar="R,C", help=tr("the entrance, as row,column"))
    add(
        "--exit",
        type=tile,
        metavar="R,C",
        action="append",
        dest="exits",
        help=tr("an exit; may be repeated"),
    )
    add(
        "--walls",
        type=symbols,
        metavar="SYMBOLS",
        help=tr("the symbols that are wall; every other one is floor"),
    )
    add(
        "--pick",
        type=whole_number(1, 10**6),
        metavar="N",
        help=tr("which maze, in a file that has several"),
    )
    if not can_ask:
        add(
            "--guess", action="store_true", help=tr("take the likeliest reading of an unclear file")
        )
    add_base(parser)


def add_base(parser: Parser) -> None:
    parser.add_argument(
        "--base",
        type=int,
        choices=(0, 1),
        default=0,
        help=tr("count rows and columns from 0 (the default) or from 1"),
    )


def add_size(parser: Parser) -> None:
    side = whole_number(MIN_SIDE, MAX_SIDE)
    add = parser.add_argument
    add("--rows", type=side, metavar="N", help=tr("height in tiles, border included"))
    add("--cols", type=side, metavar="N", help=tr("width in tiles, border included"))


def add_recipe(parser: Parser) -> None:
    add_size(parser)
    add = parser.add_argument
    add(
        "--seed",
        type=whole_number(-(2**64), 2**64),
        metavar="N",
        help=tr("the same seed and options give the same maze"),
    )
    add("--algorithm", choices=ALGORITHMS, help=tr("how the walls are laid (default backtracker)"))
    add(
        "--loops",
        type=percentage,
        metavar="PERCENT",
        help=tr("the share of dead ends opened (default {n})", n=DEFAULT_LOOPS),
    )


def add_ascii(parser: Parser) -> None:
    parser.add_argument("--ascii", action="store_true", help=tr("draw without emoji"))


def overrides(options: Namespace) -> Overrides:
    def from_0(tile: Pos) -> Pos:
        return tile[0] - options.base, tile[1] - options.base

    start, exits = options.start and from_0(options.start), tuple(map(from_0, options.exits or ()))
    return Overrides(start, exits, options.walls or "", options.pick, options.base)


def read_standard_input() -> bytes:
    try:
        return read_stream(sys.stdin.buffer) if sys.stdin else b""
    except OSError as error:
        raise MazeError(describe(error)) from None


def read_maze(options: Namespace, tell_notes: bool = True) -> Document:
    with naming(options.file):
        data = read_standard_input() if options.file == "-" else read_named(options.file)
        with progress(tr("Reading the maze...")):
            if options.guess:
                document = read_any(data, overrides(options))
            else:
                document = read_sure(data, overrides(options), Overrides.as_options)
    if tell_notes:
        for note in document.notes:
            tell(tr("note: {text}", text=note))
    return document


def recipe_from(options: Namespace, rows: int, cols: int) -> Recipe:
    """`rows` and `cols` are for when the options give none."""
    return Recipe(
        options.rows or rows,
        options.cols or cols,
        fresh_seed() if options.seed is None else options.seed,
        options.algorithm or DEFAULT_ALGORITHM,
        DEFAULT_LOOPS if options.loops is None else options.loops,
    )


def given_options(options: Namespace) -> set[str]:
    values = vars(options).items()
    return {name for name, value in values if value is not None and value is not False}


def refuse_beside(first: str, options: Namespace, others: Iterable[str]) -> None:
    for other in sorted(given_options(options).intersection(others)):
        other = other.replace("_", "-")
        raise MazeError(tr("{one} cannot be used with --{other}", one=first, other=other))
