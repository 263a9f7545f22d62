"""What an answer says: its routes, or that there is none, or just a number."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal

from mousemaze.answers import directions, pairs
from mousemaze.answers.claims import Claim, Unreadable, first_fault
from mousemaze.answers.grids import copies_of
from mousemaze.answers.marks import claim_on
from mousemaze.answers.words import COUNT_WORDS, LENGTH_WORDS, NO_ROUTE
from mousemaze.files.decode import half_width
from mousemaze.maze import Maze
from mousemaze.text.language import tr

_COLOURS = re.compile(r"\x1b\[[0-?]*[@-~]")
_MOST_CHARACTERS, _CHARACTERS_PER_TILE = 4_000_000, 30  # An answer may be the larger of these.
_MOST_DIGITS = 20_000


@dataclass(frozen=True)
class Answer:
    routes: list[Claim] = field(default_factory=list)
    says_no_route: bool = False
    number: int | None = None
    number_line: str = ""  # the words around the number


def read_answer(text: str, maze: Maze, shortest: int | None) -> Answer:
    if len(text) > max(_MOST_CHARACTERS, _CHARACTERS_PER_TILE * maze.rows * maze.cols):
        raise Unreadable(tr("the answer is too long"))
    # A full-width space is as wide as a tile, which matters in a drawing.
    text = half_width(_COLOURS.sub("", text).replace("\u3000", "  ")).expandtabs(4)
    lines = [_without_json(line) for line in text.split("\n")]
    copies = copies_of(maze, lines)
    for drawn in copies:
        lines[drawn.lines.start : drawn.lines.stop] = [""] * len(drawn.lines)
    # A list gives the order of the tiles, so it comes before a grid.
    routes = (
        pairs.claims_in(lines, maze)
        or directions.claims_in(lines, maze, max(3, (shortest or 0) // 4))
        or [claim for drawn in copies if (claim := claim_on(drawn, maze))]
    )
    last_words = max(
        (at for at, line in enumerate(lines) if NO_ROUTE.search(line[:300])), default=None
    )
    # A search that gives up may still show how far it came.
    if any(maze.is_exit(claim.path[-1]) or not first_fault(maze, claim) for claim in routes) or (
        routes and last_words is None
    ):
        return Answer(routes)
    numbered = _numbers(lines[0 if last_words is None else last_words + 1 :])
    if len(numbered) == 1:
        ((number, line),) = numbered.items()
        return Answer(number=number, number_line=line)
    if last_words is None:
        raise Unreadable(tr("no route, length or word that there is none was found in it"))
    return Answer(says_no_route=True)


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


def _numbers(lines: list[str]) -> dict[int, str]:
    """Those alone on a line, bare or called a length or a count. A length comes first."""
    found: dict[str, dict[int, str]] = {"length": {}, "count": {}, "bare": {}}
    for line in lines:
        numbers = (
            re.findall(r"\d+(?:\.\d+)?", line.replace(",", "")) if len(line) < _MOST_DIGITS else []
        )
        if (
            len(numbers) == 1
            and numbers[0].isdecimal()
            and (len(numbers[0]) < 9 or numbers[0].strip("01"))
        ):
            is_count, is_length = COUNT_WORDS.search(line), LENGTH_WORDS.search(line)
            kind = "count" if is_count else "length" if is_length else "bare"
            if kind != "bare" or line.strip(" .") == numbers[0]:
                found[kind][int(Decimal(numbers[0]))] = line
    return found["length"] or found["count"] or found["bare"]
