"""`mousemaze paths`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from mousemaze.cli.options import add_file, read_maze
from mousemaze.cli.output import NO_ROUTE, NOT_EXACT, SOLVED, naming, progress
from mousemaze.cli.parser import Parser, checked, whole_number
from mousemaze.cli.reports import (
    NOTATIONS,
    add_notation,
    compact,
    digit_grid,
    print_json,
    print_lines,
    step_lines,
    tiles_of,
)
from mousemaze.files.document import parse_seconds
from mousemaze.game.background.workers import Worker
from mousemaze.maze import DIRECTIONS, Route
from mousemaze.solve.counting.bounds import shortest_ways
from mousemaze.solve.counting.budget import DEFAULT_SECONDS, MEMORY_CAP_MB, Budget
from mousemaze.solve.counting.count import RouteCount, count_within
from mousemaze.solve.grid import checked_directions, no_poll
from mousemaze.solve.junctions import Junctions
from mousemaze.solve.listing import Lister
from mousemaze.text.language import tr
from mousemaze.text.phrases import all_digits, move_count

_DEFAULT_LIMIT = 10
_HEAD_START = 2.0  # seconds that the list waits for the count, so as to be printed below it


def add_options(parser: Parser, command: str) -> None:
    add_file(parser)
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
    add_notation(parser)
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


def run(options: Namespace) -> int:
    document = read_maze(options)
    with naming(options.file):
        maze = document.plain_maze()
    budget = Budget(options.timeout)
    with progress(tr("Looking for a route...")):
        junctions = Junctions(maze, no_poll)
    if options.count:
        return _count_only(junctions, budget, options)
    if options.json:
        for route in _routes(junctions, options):
            print_json(moves=route.moves, path=route.path)
    elif junctions.has_route:
        _count_and_list(junctions, budget, options)
    else:
        print(tr("Routes: {count}", count=0))
        print(tr("No route: the maze cannot be solved."))
    return SOLVED if junctions.has_route else NO_ROUTE


def _count_only(junctions: Junctions, budget: Budget, options: Namespace) -> int:
    with progress(tr("Counting routes..."), options.timeout):
        count = _ties(junctions, budget) if options.shortest else count_within(junctions, budget)
    if options.json:
        print_json(count=all_digits(count.routes), exact=count.exact)
    else:
        print(_in_words(count))
    return NOT_EXACT if not count.exact else SOLVED if count.routes else NO_ROUTE


def _ties(junctions: Junctions, budget: Budget) -> RouteCount:
    return RouteCount(*shortest_ways(junctions, budget))


def _in_words(count: RouteCount) -> str:
    digits = all_digits(count.routes)
    return digits if count.exact else tr("at least {n}", n=digits)


def _count_and_list(junctions: Junctions, budget: Budget, options: Namespace) -> None:
    """A slow count goes on beside the listing, and is printed after it."""
    base, summary = options.base, Worker().start("count", lambda poll: _summary(junctions, budget))
    with progress(tr("Counting routes..."), options.timeout):
        in_time = summary.wait(_HEAD_START)
    print_lines(
        summary.result() if in_time else [tr("Still counting; the totals follow the list.")]
    )
    for number, route in enumerate(_routes(junctions, options), 1):
        title = f"{number}. {move_count(route.moves)}"
        if options.grids:
            print_lines(["", title, *digit_grid(junctions.maze, {"8": tiles_of(route)}), ""])
            print_lines(
                [NOTATIONS[options.format](route, base)]
                if options.format
                else step_lines(route, base)
            )
        else:
            print_lines(
                ([""] if number == 1 else [])
                + [f"{title}: {NOTATIONS.get(options.format, compact)(route, base)}"]
            )
    if not in_time:
        print(flush=True)
        with progress(tr("Counting routes..."), options.timeout):
            lines = summary.result()
        print_lines(lines)


def _summary(junctions: Junctions, budget: Budget) -> list[str]:
    # Counting the ties is quick except in the largest mazes, so it gets at most half the time.
    ties = _ties(junctions, Budget(max(0.5, budget.seconds_left / 2)))
    count = count_within(junctions, budget)
    count = count._replace(routes=max(count.routes, ties.routes))
    shortest = move_count(junctions.distance[junctions.grid.start])
    return [
        tr("Routes: {count}", count=_in_words(count)),
        tr("Shortest route: {moves}", moves=shortest),
        tr("Routes that short: {count}", count=_in_words(ties)),
    ]


def _routes(junctions: Junctions, options: Namespace) -> Iterator[Route]:
    lister = Lister(junctions)
    if options.directions:
        routes = lister.in_backtracking_order(options.directions, options.shortest)
    elif options.all or options.shortest:
        routes = lister.in_search_order(only_shortest=options.shortest)
    else:
        routes = lister.shortest_first()
    limit = None if options.all else _DEFAULT_LIMIT if options.limit is None else options.limit
    for route in islice(routes, limit):
        yield route
        sys.stdout.flush()  # The next may be a while coming.
