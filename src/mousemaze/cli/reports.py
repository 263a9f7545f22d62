"""Routes as the text commands print them."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from mousemaze.cli.parser import Parser
from mousemaze.files.export import symbol_rows
from mousemaze.maze import DIRECTIONS, Maze, Pos, Route, walk
from mousemaze.text.language import tr
from mousemaze.text.phrases import direction_name, position, straight_runs
from mousemaze.text.width import pad, printable, width


def print_lines(lines: Iterable[str]) -> None:
    """In bundles: a route can have millions of steps, and a terminal flushes at every write."""
    lines = iter(lines)
    while bundle := list(islice(lines, 256)):
        sys.stdout.write("\n".join(bundle) + "\n")


def tiles_of(route: Route | None) -> Iterator[Pos]:
    return walk(route.start, route.steps) if route else iter(())


def digit_grid(maze: Maze, marks: dict[str, Iterable[Pos]]) -> Iterator[str]:
    """The grid as spaced digits, with each digit of `marks` on its tiles; a later one wins."""
    return map(" ".join, symbol_rows(maze, "01", marks.items()))


def step_lines(route: Route, base: int) -> Iterator[str]:
    """Each position, and the direction taken next."""
    names = {direction: direction_name(direction) for direction in set(route.steps)}
    for tile, direction in zip(tiles_of(route), route.steps, strict=False):
        yield f"{position(tile, base)} {names[direction]}"
    yield f"{position(route.end, base)} {tr('exit')}"


def compact(route: Route, base: int) -> str:
    """Such as `(1, 0) R3 D2 (3, 3)`."""
    runs = " ".join(f"{direction.upper()}{n}" for direction, n in straight_runs(route.steps))
    return f"{position(route.start, base)} {runs} {position(route.end, base)}"


def _pairs(route: Route, base: int) -> str:
    return " ".join(position(tile, base) for tile in tiles_of(route))


def _triples(route: Route, base: int) -> str:
    """As in the textbook, d is 1 to 4 for east, south, west and north. At the exit it is 0."""
    ways = [*(1 + DIRECTIONS.index(step) for step in route.steps), 0]
    return " ".join(
        f"{position(tile, base)[:-1]}, {d})" for tile, d in zip(tiles_of(route), ways, strict=True)
    )


NOTATIONS: dict[str, Callable[[Route, int], str]] = {
    "pairs": _pairs,
    "triples": _triples,
    "letters": lambda route, base: route.steps.upper(),
}


def add_notation(parser: Parser) -> None:
    parser.add_argument("--format", choices=NOTATIONS, help=tr("how to write a route"))


def table(rows: list[list[str]]) -> Iterator[str]:
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(pad, row, widths)).rstrip() for row in rows)


def print_json(**fields: object) -> None:
    print(json.dumps(fields))
