"""What an answer says: its routes, or that there is none, or just a number."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice

from mousemaze.answers import directions, pairs
from mousemaze.answers.claims import Claim, Fault, Unreadable
from mousemaze.answers.grids import Drawn, copies_of
from mousemaze.answers.marks import claim_on
from mousemaze.answers.words import (
    COUNT_WORDS,
    LENGTH_WORDS,
    NO_RESULT,
    NO_ROUTE,
    RETRACTIONS,
    ROUTE_WORDS,
)
from mousemaze.files.lines import half_width
from mousemaze.maze import Maze
from mousemaze.text.language import tr

_COLOURS = re.compile(r"\x1b\[[0-?]*[@-~]")
# An answer may be as long as the larger of a fixed size and one that suits the maze.
_MOST_CHARACTERS, _CHARACTERS_PER_TILE = 2_000_000, 30
_MOST_WORDS, _WORDS_PER_TILE = 200_000, 6
_MOST_DIGITS = 20_000


@dataclass(frozen=True)
class Number:
    value: int
    line: str  # with the words around it


@dataclass(frozen=True)
class Answer:
    """With no routes and no numbers, it says that there is no route."""

    routes: list[Claim] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)  # a length, a count of routes, or both


def read_answer(text: str, maze: Maze, shortest: int | None, base: int) -> Answer:
    if _is_too_long(text, maze.rows * maze.cols):
        raise Unreadable(tr("the answer is too long"))
    # A full-width space is as wide as a tile, which matters in a drawing.
    text = half_width(_COLOURS.sub("", text).replace("\u3000", "  ")).expandtabs(4)
    lines = [pairs.without_asides(_without_json(line)) for line in text.split("\n")]
    lines = [row for line in lines for row in _rows_of_nested_list(line, maze.cols)]
    copies = copies_of(maze, lines)
    for drawn in copies:
        lines[drawn.lines.start : drawn.lines.stop] = [""] * len(drawn.lines)
    routes = _routes(lines, copies, maze, max(3, (shortest or 0) // 4), base)
    results = [line for line in lines if line.strip() and not NO_RESULT.search(line[:300])]
    denials = [at for at, line in enumerate(results) if NO_ROUTE.search(line[:300])]
    after = results[denials[-1] + 1 :] if denials else results
    # A search that gives up may still show how far it came.
    is_finished = any(maze.is_exit(claim.path[-1]) for claim in routes)
    if is_finished and denials and not after and ROUTE_WORDS.search(results[-1]):
        routes.append(
            Claim([], routes[0].read_as, fault=Fault(tr("it also says that there is no route")))
        )
    if is_finished or (routes and not denials):
        return Answer(
            routes, [number for number in _numbers(results) if re.search(r"[^\d\s.]", number.line)]
        )
    if numbers := _numbers(after):
        return Answer(numbers=numbers)
    if not denials or any(RETRACTIONS.search(line[:300]) for line in after):
        raise Unreadable(tr("no route, length or word that there is none was found in it"))
    return Answer()


def _routes(
    lines: list[str], copies: list[Drawn], maze: Maze, fewest: int, base: int
) -> list[Claim]:
    """A list gives the order of the tiles, so it comes before a grid."""
    if listed := pairs.claims_in(lines, maze):
        named = [
            line for line in lines if re.match(r"(?i)\W*(?:path|route) *\d+ *: *\w+\s*$", line)
        ]
        return listed + directions.claims_in([line.partition(":")[2] for line in named], maze, 1)
    if steered := directions.claims_in(lines, maze, fewest):
        return steered
    drawn = [claim for copy in copies if (claim := claim_on(copy, maze, base))]
    # In an animation there is a frame for each step, and only the last ones reach the exit.
    unfinished = sum(not maze.is_exit(frame.path[-1]) for frame in drawn)
    is_animation = unfinished > 1 and unfinished >= max(len(drawn) - 2, len(drawn[-1].path) // 2)
    return drawn[-1:] if is_animation else drawn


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
                return (
                    f"routes: {'' if fields.get('exact', True) else 'at least '}{fields['count']}"
                )
    return line


def _numbers(lines: list[str]) -> list[Number]:
    """The length and the count, where just one of each is stated; or else one bare number."""
    found: dict[str, dict[int, str]] = {"length": {}, "count": {}, "bare": {}}
    whole_lines = set(lines)
    clauses = (
        part for line in lines if len(line) < _MOST_DIGITS for part in re.split(r",(?!\d)", line)
    )
    for clause in clauses:
        numbers = re.findall(r"-?\d+(?:\.\d+)?", clause.replace(",", ""))
        if len(numbers) != 1 or not numbers[0].isdecimal() or "第" in clause:
            continue
        is_count, is_length = COUNT_WORDS.search(clause), LENGTH_WORDS.search(clause)
        kind = "count" if is_count else "length" if is_length else "bare"
        is_row = len(numbers[0]) > 8 and not numbers[0].strip("01")
        if kind != "bare" or (
            clause in whole_lines and clause.strip(" .") == numbers[0] and not is_row
        ):
            found[kind][int(Decimal(numbers[0]))] = clause
    stated = (
        [found["length"], found["count"]] if found["length"] or found["count"] else [found["bare"]]
    )
    return [Number(*entry) for values in stated if len(values) == 1 for entry in values.items()]
