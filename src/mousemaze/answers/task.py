"""What the teacher asked for, and the allowances that an answer may need where they did not say."""

from typing import NamedTuple

from mousemaze.text.language import later

LENGTH_UNITS = ("moves", "tiles")

# By the name that each has in JSON.
ALLOWANCES = {
    "entrance-left-out": later("the entrance is left out"),
    "exit-left-out": later("the exit is left out"),
    "column-first": later("columns come before rows"),
    "other-base": later("it does not count from the number asked for"),
    "grid-disagrees": later("the grid beside the list shows something else"),
    "bare-count": later("a bare number is the number of routes, and not a length"),
}


class Task(NamedTuple):
    shortest: bool = False
    every_route: bool = False
    strict: bool = False  # An answer that needs an allowance is wrong.
    length: str | None = None  # what a length counts, if that is laid down
    diagonal: bool = False
    base: int | None = None  # what positions count from, likewise
