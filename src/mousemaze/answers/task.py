"""What the teacher asked for, and the allowances that an answer may need where they did not say."""

from collections.abc import Iterable
from typing import NamedTuple

from mousemaze.maze import MazeError
from mousemaze.text.language import later, tr

LENGTH_UNITS = ("moves", "tiles")

# By the name that each has in JSON.
ALLOWANCES = {
    "entrance-left-out": later("the entrance is left out"),
    "exit-left-out": later("the exit is left out"),
    "column-first": later("columns come before rows"),
    "other-base": later("it counts rows and columns from another number than was asked for"),
    "grid-disagrees": later("the grid beside the list shows something else"),
    "bare-count": later("its only number fits the number of routes, and not the shortest length"),
    "number-only": later("it gives a number, and shows no route"),
    "direction-in": later("each triple's d is the step into its tile, and not out of it"),
}


class Task(NamedTuple):
    shortest: bool = False
    every_route: bool = False
    and_shortest: bool = False  # Beside every route, a shortest one is named or measured.
    strict: bool = False  # An answer that needs an allowance is wrong, unless it is in `allowed`.
    allowed: frozenset[str] = frozenset()
    length: str | None = None  # what a length counts, if that is laid down
    diagonal: bool = False
    base: int | None = None  # what positions count from, likewise
    directions: str | None = None  # the order in which triples number them, likewise


def allowances_named(names: str | Iterable[str]) -> frozenset[str]:
    """From a list, or from one text with commas."""
    named = frozenset(map(str.strip, names.split(",") if isinstance(names, str) else names)) - {""}
    for name in sorted(named.difference(ALLOWANCES)):
        text = tr(
            "there is no allowance '{name}'; choose from {all}",
            name=name,
            all=", ".join(ALLOWANCES),
        )
        raise MazeError(text)
    return named
