"""From a list of coordinates to a route: which base, which number first, and from which end."""

from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from mousemaze.answers.claims import Claim, Fault, Numbering, first_fault
from mousemaze.answers.printed.lists import Entry, are_beside, heading, lists_in
from mousemaze.answers.printed.words import SHORTEST
from mousemaze.answers.task import Task
from mousemaze.maze import Maze, Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import listed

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

    def in_words(self, has_three: bool) -> list[str]:
        return [
            tr("(i, j, d) triples") if has_three else tr("coordinate pairs"),
            tr("column first") if self.column_first else tr("row first"),
            tr("from {n}", n=self.base),
            *[tr("backwards")] * self.backwards,
        ]


def claims_in(lines: list[str], maze: Maze, task: Task) -> list[Claim]:
    """All are read in the one way that suits them best."""
    if not (lists := lists_in(lines, task.diagonal)):
        return []
    has_three = all(len(entry.numbers) == 3 for entry in lists[0])
    skips, either = [0, 1] if has_three else [0], (False, True)
    ways = [_Way(*each) for each in product(skips, (0, 1), either, either)]

    def fit(way: _Way) -> float:
        return sum(_fit(maze, _claim(maze, each, way, task), task) for each in lists[:3])

    best = max(ways, key=fit)
    claims = [_claim(maze, entries, best, task) for entries in lists]
    # The heading that singles out the last route may stand some lines above it.
    if SHORTEST.search(lists[-1][0].gap):
        claims[-1] = replace(claims[-1], is_called_shortest=True)
    return claims


def _fit(maze: Maze, claim: Claim, task: Task) -> float:
    """How likely it is that the student meant this numbering."""
    path, sample = claim.path, claim.path[:1000]
    on_floor = sum(map(maze.is_open, sample)) / len(sample)
    ends = (path[0] == maze.start) + 0.9 * maze.is_exit(path[-1])
    is_right = ends > 1 and first_fault(maze, claim, task) is None
    return ends + on_floor + is_right * (9 - 0.1 * len(claim.allowances))


def _claim(maze: Maze, entries: list[Entry], way: _Way, task: Task) -> Claim:
    numbering = Numbering(way.base, way.column_first)
    ordered = entries[::-1] if way.backwards else entries
    tiles = [numbering.tile(entry.pair(way.skip)) for entry in ordered]
    thirds = [entry.third for entry in ordered]
    path, left_out = _with_both_ends(maze, tiles, task.diagonal)
    allowances = ["column-first"] * way.column_first
    allowances += ["other-base"] * (task.base not in (None, way.base))
    claim = Claim(
        path,
        listed([*way.in_words(all(thirds)), *(tr(_LEFT_OUT[name]) for name in left_out)]),
        numbering,
        allowances=(*allowances, *left_out),
        is_called_shortest=bool(SHORTEST.search(heading(entries))),
    )
    if way.skip or not all(thirds) or _are_directions(thirds, tiles):
        return claim
    # A fault in the path says more than one in its directions.
    fault = Fault(tr("no single numbering of the directions fits its triples"))
    return replace(claim, fault=first_fault(maze, claim, task) or fault)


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


def _are_directions(thirds: list[str], path: list[Pos]) -> bool:
    """Whether each d stands for one direction: of the step out of its tile, or of that into it."""
    numbers = [int(third) for third in thirds if third.lstrip("-").isdecimal()]
    if len(numbers) == len(thirds) and {b - a for a, b in pairwise(numbers)} in ({1}, {-1}):
        return True  # It only counts the steps, which is no fault.
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    for labels in (thirds[:-1], thirds[1:]):
        meanings = set(zip(labels, steps, strict=True))
        if len(meanings) == len(set(labels)) == len(set(steps)):
            return True
    return False
