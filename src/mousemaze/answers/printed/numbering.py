"""From a list of coordinates to a route: which base, which number first, and from which end."""

import re
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from mousemaze.answers.claims import Claim, Fault, Numbering, first_fault, perhaps_a_log, unsure
from mousemaze.answers.printed.beside import faults_beside, has_late_triples, legend_in, only_counts
from mousemaze.answers.printed.lists import Entry, are_beside, heading
from mousemaze.answers.printed.words import ROUTE_WORDS, SHORTEST
from mousemaze.answers.task import Task
from mousemaze.maze import Maze, Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import listed

_INSIDE_THE_BORDER = -1  # the base of a program that adds the border itself, and does not count it
_A_TAG = re.compile(r"(?i)\W{0,9}(?:the )?(?:shortest|最短) ?(?:path|route|路.)?[^\w:]{0,9}")
_LEFT_OUT = {
    "entrance-left-out": later("the entrance left out"),
    "exit-left-out": later("the exit left out"),
}


class _Way(NamedTuple):
    """One way to take the numbers of a list."""

    skip: int  # 1 passes over a first number that only counts the steps
    base: int
    column_first: bool
    backwards: bool

    @property
    def numbering(self) -> Numbering:
        return Numbering(self.base, self.column_first)

    def tiles(self, entries: list[Entry]) -> list[Pos]:
        """In the printed order."""
        return list(map(self.numbering.tile, (entry.pair(self.skip) for entry in entries)))

    def in_words(self, has_three: bool) -> list[str]:
        words = [
            tr("(i, j, d) triples") if has_three else tr("coordinate pairs"),
            tr("column first") if self.column_first else tr("row first"),
            tr("from {n}", n=self.base) if self.base >= 0 else tr("from 0 inside the border"),
        ]
        return [*words, tr("backwards")] if self.backwards else words


def claims_in(lists: list[list[Entry]], lines: list[str], maze: Maze, task: Task) -> list[Claim]:
    """All are read in the one way that suits them best."""
    has_three = all(len(entry.numbers) == 3 for entry in lists[0])
    skips, either = [0, 1] if has_three else [0], (False, True)
    bases = (0, 1, _INSIDE_THE_BORDER) if maze.start == (1, 1) else (0, 1)
    ways = [_Way(*each) for each in product(skips, bases, either, either)]

    def fit(way: _Way) -> float:
        return sum(_fit(maze, _claim(maze, each, way, task), task) for each in lists[:3])

    way, order, claims = max(ways, key=fit), task.directions or legend_in(lines), []
    for entries in lists:
        claim = _claim(maze, entries, way, task)
        # A fault in the path says more than one in what stands beside it.
        fault = first_fault(maze, claim, task) or _fault_beside(entries, lines, way, order)
        if not way.skip and has_late_triples(entries, way.tiles(entries), way.backwards, order):
            claim = replace(claim, allowances=(*claim.allowances, "direction-in"))
        claims.append(replace(claim, fault=fault))
    claims = _with_the_shortest_named(claims, lists, lines)
    if len(claims) > 1 and _may_be_a_log(claims, lists, maze):
        claims[0] = replace(claims[-1], fault=perhaps_a_log(), lines=claims[0].lines)
    return claims


def _with_the_shortest_named(
    claims: list[Claim], lists: list[list[Entry]], lines: list[str]
) -> list[Claim]:
    """By a word after its last tile; or for the last route, by a heading some lines above it."""
    after = [lines[entries[-1].line][entries[-1].span[1] :] for entries in lists]
    tagged = [bool(_A_TAG.fullmatch(text)) for text in after]
    if any(tagged):
        pairs = zip(claims, tagged, strict=True)
        return [replace(claim, is_called_shortest=is_tagged) for claim, is_tagged in pairs]
    if SHORTEST.search(lists[-1][0].gap):
        return [*claims[:-1], replace(claims[-1], is_called_shortest=True)]
    return claims


def _fault_beside(
    entries: list[Entry], lines: list[str], way: _Way, order: str | None
) -> Fault | None:
    tiles, last = way.tiles(entries), entries[-1]
    if way.skip and not only_counts([entry.numbers[0] for entry in entries]):
        return unsure(tr("the numbers beside its tiles are neither directions nor a count"))
    if way.skip:
        entries = [replace(entry, third="") for entry in entries]
    after = lines[last.line][last.span[1] :][:20]
    faults = faults_beside(entries, tiles, after, way.backwards, order)
    return max(faults, key=lambda fault: fault.is_sure, default=None)


def _may_be_a_log(claims: list[Claim], lists: list[list[Entry]], maze: Maze) -> bool:
    """The first is a list of every tile that was visited, with no word that it is a route."""
    first, last = claims[0], claims[-1]
    return (
        bool(first.fault)
        and not last.fault
        and all(map(maze.is_open, first.path))
        and set(first.path) > set(last.path)
        and not ROUTE_WORDS.search(heading(lists[0]))
    )


def _fit(maze: Maze, claim: Claim, task: Task) -> float:
    """How likely it is that the student meant this numbering."""
    path, sample = claim.path, claim.path[:1000]
    on_floor = sum(map(maze.is_open, sample)) / len(sample)
    points = on_floor + (1 if path[0] == maze.start else 0) + (0.9 if maze.is_exit(path[-1]) else 0)
    if first_fault(maze, claim, task) is None:
        points += 9 - 0.1 * len(claim.allowances)
    return points


def _claim(maze: Maze, entries: list[Entry], way: _Way, task: Task) -> Claim:
    tiles = way.tiles(entries[::-1] if way.backwards else entries)
    path, left_out = _with_both_ends(maze, tiles, task.diagonal)
    allowances = ["column-first"] if way.column_first else []
    if task.base not in (None, way.base) or way.base == _INSIDE_THE_BORDER:
        allowances.append("other-base")
    has_three = all(entry.third for entry in entries)
    return Claim(
        path,
        listed([*way.in_words(has_three), *(tr(_LEFT_OUT[name]) for name in left_out)]),
        way.numbering,
        allowances=(*allowances, *left_out),
        is_called_shortest=bool(SHORTEST.search(heading(entries))),
        lines=range(entries[0].line, entries[-1].line + 1),
    )


def _with_both_ends(maze: Maze, tiles: list[Pos], diagonal: bool) -> tuple[list[Pos], list[str]]:
    """The path, and the allowance that it took. One end may be left out, but not both."""
    first, last = tiles[0], tiles[-1]
    if maze.is_exit(last) and are_beside(first, maze.start, diagonal) and maze.start not in tiles:
        return [maze.start, *tiles], ["entrance-left-out"]
    if first == maze.start and not maze.is_exit(last):
        for near in product(range(last[0] - 1, last[0] + 2), range(last[1] - 1, last[1] + 2)):
            if maze.is_exit(near) and are_beside(last, near, diagonal):
                return [*tiles, near], ["exit-left-out"]
    return tiles, []
