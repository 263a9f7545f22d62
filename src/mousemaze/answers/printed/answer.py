"""What an answer says: its routes, or that there is none, or just a number."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from mousemaze.answers.claims import Claim, Fault, Unreadable, first_fault
from mousemaze.answers.printed import directions, numbering
from mousemaze.answers.printed.grids import Drawn, copies_of
from mousemaze.answers.printed.lists import without_asides
from mousemaze.answers.printed.marks import claim_on
from mousemaze.answers.printed.stated import Number, numbers_in, sole_numbers
from mousemaze.answers.printed.words import (
    NO_RESULT,
    PLAIN_SPELLING,
    RETRACTIONS,
    ROUTE_WORDS,
    TOTAL,
    denies_a_route,
)
from mousemaze.answers.task import Task
from mousemaze.files.lines import half_width
from mousemaze.maze import Maze
from mousemaze.text.language import tr

_COLOURS = re.compile(r"\x1b\[[0-?]*[@-~]")
# An answer may be as long as the larger of a fixed size and one that suits the maze.
_MOST_CHARACTERS, _CHARACTERS_PER_TILE = 2_000_000, 30
_MOST_WORDS, _WORDS_PER_TILE = 200_000, 6
_SENTENCE = 300  # characters at the start of a line, in which its words are looked for
_NAMED_DIRECTIONS = re.compile(r"(?i)\W*(?:path|route) *\d+ *:( *\w+\s*)$")  # `Path 2: RRDD`


@dataclass(frozen=True)
class Answer:
    """With no routes and no numbers, it says that there is no route."""

    routes: list[Claim] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)  # a length, a count of routes, or both


def read_answer(text: str, maze: Maze, shortest: int | None, task: Task) -> Answer:
    lines = _tidy_lines(text, maze)
    copies = copies_of(maze, lines)
    for drawn in copies:  # A grid's rows must not be taken for coordinates or numbers.
        lines[drawn.lines.start : drawn.lines.stop] = [""] * len(drawn.lines)
    routes = _routes(lines, copies, maze, max(3, (shortest or 0) // 4), task)
    results = [line for line in lines if line.strip() and not NO_RESULT.search(line[:_SENTENCE])]
    denied_at = _last_denial(results)
    if denied_at is None and routes:
        return _with_routes(routes, results, task)
    if denied_at is None:
        return _without_routes(results, is_denied=False)
    # A search that gives up may still show how far it came.
    if not any(maze.is_exit(claim.path[-1]) for claim in routes):
        return _without_routes(results[denied_at + 1 :], is_denied=True)
    if denied_at == len(results) - 1 and ROUTE_WORDS.search(results[-1]):
        fault = Fault(tr("it also says that there is no route"))
        routes.append(Claim([], routes[0].read_as, fault=fault))
    return _with_routes(routes, results, task)


def _last_denial(lines: list[str]) -> int | None:
    denials = (at for at, line in enumerate(lines) if denies_a_route(line[:_SENTENCE]))
    return max(denials, default=None)


def _without_routes(lines: list[str], is_denied: bool) -> Answer:
    """A denial above these lines stands, unless they hold a number or a word of success."""
    if numbers := sole_numbers(list(numbers_in(lines))):
        return Answer(numbers=numbers)
    if is_denied and not any(RETRACTIONS.search(line[:_SENTENCE]) for line in lines):
        return Answer()
    raise Unreadable(tr("no route, length or word that there is none was found in it"))


def _with_routes(routes: list[Claim], lines: list[str], task: Task) -> Answer:
    """A bare number might be anything, unless it stands beside the one route of a measured task."""
    numbers = [n for n in numbers_in(lines) if len(routes) > 1 or not TOTAL.search(n.words)]
    labelled = [number for number in numbers if number.kind != "bare"]
    is_measured = (task.shortest or task.length) and not task.every_route
    is_a_length = is_measured and len(numbers) - len(labelled) == len(routes) == 1
    return Answer(routes, numbers if is_a_length else labelled)


def _routes(
    lines: list[str], copies: list[Drawn], maze: Maze, fewest: int, task: Task
) -> list[Claim]:
    """A list gives the order of the tiles, so it comes before a grid."""
    listed = _listed(lines, maze, fewest, task)
    if not listed:
        return _drawn(copies, maze, task)
    if _disagrees(listed, copies, maze, task):
        return [replace(each, allowances=(*each.allowances, "grid-disagrees")) for each in listed]
    return listed


def _listed(lines: list[str], maze: Maze, fewest: int, task: Task) -> list[Claim]:
    """Coordinates come before directions, which are often only a remark on each of them."""
    if listed := numbering.claims_in(lines, maze, task):
        named = [found[1] for found in map(_NAMED_DIRECTIONS.match, lines) if found]
        return listed + directions.claims_in(named, maze, 1)
    listed = directions.claims_in(lines, maze, fewest)
    if task.diagonal and any(first_fault(maze, claim, task) for claim in listed):
        raise Unreadable(tr("diagonal steps cannot be read as directions; print the positions"))
    return listed


def _disagrees(listed: list[Claim], copies: list[Drawn], maze: Maze, task: Task) -> bool:
    routes = {frozenset(claim.path) for claim in listed}
    try:
        return any(c.fault or frozenset(c.path) not in routes for c in _drawn(copies, maze, task))
    except Unreadable:
        return True


def _drawn(copies: list[Drawn], maze: Maze, task: Task) -> list[Claim]:
    drawn = [claim for copy in copies if (claim := claim_on(copy, maze, task))]
    # In an animation there is a frame for each step, and only the last ones reach the exit.
    unfinished = sum(not maze.is_exit(frame.path[-1]) for frame in drawn)
    is_animation = unfinished > 1 and unfinished >= max(len(drawn) - 2, len(drawn[-1].path) // 2)
    return drawn[-1:] if is_animation else drawn


def _tidy_lines(text: str, maze: Maze) -> list[str]:
    if _is_too_long(text, maze.rows * maze.cols):
        raise Unreadable(tr("the answer is too long"))
    # A full-width space is as wide as a tile, which matters in a drawing.
    text = half_width(_COLOURS.sub("", text).replace("\u3000", "  ")).expandtabs(4)
    text = text.translate(PLAIN_SPELLING)
    lines = [without_asides(_without_json(line)) for line in text.split("\n")]
    return [row for line in lines for row in _rows_of_nested_list(line, maze.cols)]


def _is_too_long(text: str, tiles: int) -> bool:
    if len(text) > max(_MOST_CHARACTERS, _CHARACTERS_PER_TILE * tiles):
        return True
    most = max(_MOST_WORDS, _WORDS_PER_TILE * tiles)
    return len(text) > most and any(islice(re.finditer(r"(?a)\w+|[^\0-\x7f]|\n", text), most, None))


def _rows_of_nested_list(line: str, cols: int) -> list[str]:
    """Python prints a grid on one line. Rows of two or three would be taken for coordinates."""
    is_grid = cols > 3 and line.startswith("[[") and line.partition("]")[0].count(",") + 1 == cols
    return line.split("],") if is_grid and "(" not in line else [line]


def _without_json(line: str) -> str:
    """One of our own JSON lines, as the words that it stands for."""
    if line.startswith("{"):
        with suppress(ValueError, RecursionError):
            fields = json.loads(line)
            if "path" in fields:
                return f"path: {fields['path']}" if fields["path"] else "no route"
            if "count" in fields:
                bound = "" if fields.get("exact", True) else "at least "
                return f"routes: {bound}{fields['count']}"
    return line
