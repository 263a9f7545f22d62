"""Every command and its options. Only the parser of the command in hand is built."""

from argparse import Namespace
from collections.abc import Callable
from itertools import pairwise

from mousemaze import __version__
from mousemaze.cli.parser import Parser, checked, percentage, symbols, tile, whole_number
from mousemaze.cli.reports import NOTATIONS
from mousemaze.files.document import DIFFICULTY_NAMES, parse_seconds
from mousemaze.game.levels import MAX_LEVEL
from mousemaze.generation.generate import ALGORITHMS, DEFAULT_LOOPS, MIN_SIDE
from mousemaze.maze import DIRECTIONS, MAX_SIDE
from mousemaze.solve.counting.budget import DEFAULT_SECONDS, MEMORY_CAP_MB
from mousemaze.solve.grid import checked_directions
from mousemaze.solve.searches import BY_NAME, Search, search_named
from mousemaze.text.language import LANGUAGES, later, tr

FORMATS = ("native", "digits", "dollar", "csv", "svg", "png")


def _file(parser: Parser, optional: bool = False, name: str = "FILE") -> None:
    add = parser.add_argument
    add(
        "file",
        metavar=name,
        nargs="?" if optional else None,
        help=tr("a maze file, a sample's name, or - for standard input"),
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
        help=tr("which maze, in source code that has several"),
    )

    add(
        "--base",
        type=int,
        choices=(0, 1),
        default=0,
        help=tr("count rows and columns from 0 (the default) or from 1"),
    )


def _size(parser: Parser) -> None:
    side = whole_number(MIN_SIDE, MAX_SIDE)
    add = parser.add_argument
    add("--rows", type=side, metavar="N", help=tr("height in tiles, border included"))
    add("--cols", type=side, metavar="N", help=tr("width in tiles, border included"))


def _recipe(parser: Parser) -> None:
    _size(parser)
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


def _screen(parser: Parser) -> None:
    add = parser.add_argument
    add(
        "--time",
        type=checked(parse_seconds),
        metavar="SECONDS",
        help=tr("the time limit (default: from the shortest route)"),
    )
    add("--difficulty", choices=DIFFICULTY_NAMES, help=tr("easy gives more time; hard adds fog"))
    _ascii(parser)


def _ascii(parser: Parser) -> None:
    parser.add_argument("--ascii", action="store_true", help=tr("draw without emoji"))


def _output(parser: Parser) -> None:
    add = parser.add_argument
    add("--to", choices=FORMATS, help=tr("the format (default: by the name after -o, or native)"))
    add(
        "--route",
        action="store_true",
        help=tr("draw the shortest route on an svg, png or dollar grid"),
    )
    add("-o", "--output", metavar="FILE", help=tr("write here, not to standard output"))


def _play(parser: Parser) -> None:
    _file(parser, optional=True)
    add = parser.add_argument
    add("--level", type=whole_number(1, MAX_LEVEL), metavar="N", help=tr("play this level"))
    add("--daily", action="store_true", help=tr("play today's maze, the same for everyone"))
    add("--chase", action="store_true", help=tr("run from the cat through stage after stage"))
    _recipe(parser)
    _screen(parser)


def _edit(parser: Parser) -> None:
    _file(parser, optional=True)
    _size(parser)
    _screen(parser)


def _generate(parser: Parser) -> None:
    _recipe(parser)
    add = parser.add_argument
    add("--no-border", action="store_true", help=tr("no wall around it; from corner to corner"))
    add("--unsolvable", action="store_true", help=tr("wall off every route"))
    _output(parser)


def _convert(parser: Parser) -> None:
    _file(parser)
    _output(parser)


@checked
def _methods(text: str) -> list[Search]:
    return list(dict.fromkeys(search_named(name.strip()) for name in text.split(",")))


def _route_notation(parser: Parser) -> None:
    parser.add_argument("--format", choices=NOTATIONS, help=tr("how to write a route"))


def _check(parser: Parser) -> None:
    _file(parser, name="MAZE")
    add = parser.add_argument
    add(
        "answers",
        metavar="ANSWER",
        nargs="+",
        help=tr("what a student's program printed, or - for standard input"),
    )
    add("--shortest", action="store_true", help=tr("a route that is not shortest is wrong"))
    add("--json", action="store_true", help=tr("print JSON"))


def _solve(parser: Parser) -> None:
    _file(parser)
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
    _route_notation(parser)
    form = parser.add_mutually_exclusive_group().add_argument
    form("--picture", action="store_true", help=tr("draw the maze and route as the game does"))
    form("--json", action="store_true", help=tr("print JSON"))
    _ascii(parser)
    add(
        "-o",
        "--output",
        metavar="FILE",
        help=tr("write the report here, or a figure to a .svg, .png or .gif"),
    )


def _paths(parser: Parser) -> None:
    _file(parser)
    amount = parser.add_mutually_exclusive_group().add_argument
    amount(
        "--limit",
        type=whole_number(0, 10**18),
        metavar="N",
        help=tr("list this many routes, shortest first (default 10)"),
    )
    amount("--all", action="store_true", help=tr("list every route, in search order"))
    amount("--count", action="store_true", help=tr("only count the routes"))
    add = parser.add_argument
    add("--shortest", action="store_true", help=tr("only the routes that tie for shortest"))
    add(
        "--directions",
        type=checked(checked_directions),
        metavar=DIRECTIONS,
        help=tr("list them as backtracking finds them, trying this order"),
    )
    _route_notation(parser)
    add(
        "--timeout",
        type=checked(parse_seconds),
        default=DEFAULT_SECONDS,
        metavar="SECONDS",
        help=tr(
            "past this time (default {n} s) or {size} MB, the count is a lower bound",
            n=f"{DEFAULT_SECONDS:g}",
            size=MEMORY_CAP_MB,
        ),
    )
    form = parser.add_mutually_exclusive_group().add_argument
    form("--grids", action="store_true", help=tr("print each route as solve does"))
    form("--json", action="store_true", help=tr("print JSON"))


COMMANDS: dict[str, tuple[str, Callable[[Parser], None]]] = {
    "play": (later("race the mouse through a maze (the default)"), _play),
    "edit": (later("edit a maze, or draw a new one"), _edit),
    "generate": (later("print a random maze"), _generate),
    "solve": (later("print one route, step by step"), _solve),
    "paths": (later("count and list every route"), _paths),
    "check": (later("mark what students' programs printed"), _check),
    "convert": (later("write a maze in another format"), _convert),
    "scores": (later("print your level and best runs"), lambda parser: None),
}


def language_asked(words: list[str]) -> str | None:
    """Looked for ahead of parsing, so that the parser's own messages are in that language."""
    for word, following in pairwise([*words, ""]):
        for language in LANGUAGES:
            if word == f"--lang={language}" or (word, following) == ("--lang", language):
                return language
    return None


def parse(words: list[str]) -> Namespace:
    # --lang may stand before the command.
    at = 2 if words[:1] == ["--lang"] else 1 if words and words[0].startswith("--lang=") else 0
    named = words[at] if words[at:] and words[at] in COMMANDS else None
    command = named or "play"
    summary, add_options = COMMANDS[command]
    if named:
        parser = Parser(f"mousemaze {named}", tr(summary))
        words = words[:at] + words[at + 1 :]
    else:
        parser = Parser("mousemaze", _overview(), "mousemaze [COMMAND] [FILE] [OPTIONS]")
    add_options(parser)
    parser.add_argument(
        "--lang", choices=LANGUAGES, help=tr("English or Chinese (default: by locale)")
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"mousemaze {__version__}",
        help=tr("print the version"),
    )
    options, unknown = parser.parse_known_args(words, Namespace(command=command))
    if unknown and not named and options.file and not unknown[0].startswith("-"):
        parser.error(tr("there is no command '{name}'", name=options.file))
    if unknown:
        parser.error(tr("unrecognized arguments: %s") % " ".join(unknown))
    return options


def _overview() -> str:
    return "\n".join(
        [
            tr("Steer a mouse out of a maze before the time is up."),
            "",
            *(f"  {name:10}{tr(summary)}" for name, (summary, _) in COMMANDS.items()),
            "",
            tr("Each command has its own --help. The options below are those of play."),
        ]
    )
