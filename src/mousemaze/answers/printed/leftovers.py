"""What an answer still says once its routes are taken out. None of it may pass unchecked."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, product

from mousemaze.answers.claims import Claim, Fault, Numbering, unsure
from mousemaze.answers.printed.lists import Entry, lists_left_in
from mousemaze.answers.printed.words import MISHAP, is_log
from mousemaze.maze import Maze
from mousemaze.text.language import tr

_WORD = re.compile(r"(?i)([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]|([一-龥])(?!\3)[一-龥]{2}")


def without_lists(lines: list[str], lists: list[list[Entry]]) -> list[str]:
    """What stands between a list's tiles goes too: beside.py has checked it."""
    rest = list(lines)
    for entries in reversed(lists):
        first, last = entries[0], entries[-1]
        before, after = rest[first.line][: first.span[0]], rest[last.line][last.span[1] :]
        if all(re.search(r"\d", entry.gap) for entry in entries[1:]):  # a number for each tile
            before, after = re.sub(r"\d+\W*$", "", before), re.sub(r"^\W*\d+", "", after)
        rest[first.line : last.line + 1] = [""] * (last.line + 1 - first.line)
        rest[first.line] = before + ";"
        rest[last.line] += after
    return rest


def doubts_about(rest: list[str], routes: list[Claim], maze: Maze) -> Iterator[Fault]:
    if line := next((line for line in rest if MISHAP.search(line[:300])), None):
        yield unsure(tr("it also prints '{text}'", text=line.strip()[:60]))
    if (at := _unknown_grid(rest, routes, maze)) is not None:
        yield unsure(tr("the grid at line {n} is not this maze", n=at + 1))
    for entry in _stray_tiles(rest, routes, maze):
        tile = Numbering().written(entry.pair(0))
        yield unsure(tr("it also names {tile}, which is on no route that was read", tile=tile))
        break


def _unknown_grid(rest: list[str], routes: list[Claim], maze: Maze) -> int | None:
    used = {at for claim in routes for at in claim.lines}

    def is_like_a_row(at: int) -> bool:
        line = rest[at].strip()
        is_wide = len(line) >= max(3, maze.cols - 2)
        return is_wide and at not in used and not (_WORD.search(line[:300]) or is_log(line[:300]))

    filled = (at for at, line in enumerate(rest) if line.strip())
    for is_grid, group in groupby(filled, key=is_like_a_row):
        rows = list(group)
        is_varied = len({rest[at] for at in rows}) > 1  # and so no heap of rules
        if is_grid and is_varied and len(rows) >= max(3, maze.rows - 2):
            return rows[0]
    return None


def _stray_tiles(rest: list[str], routes: list[Claim], maze: Maze) -> Iterator[Entry]:
    """It may name the ends and the size, or say again where its route goes."""
    known = {maze.start, *maze.exits}.union(*(claim.path for claim in routes))
    sizes = {(maze.rows - border, maze.cols - border) for border in (0, 2)}
    numberings = [claim.numbering for claim in routes[:1] if claim.numbering]
    numberings = numberings or [Numbering(*each) for each in product((0, 1), (False, True))]
    for entry in chain.from_iterable(lists_left_in(rest)):
        pair = entry.pair(0)
        if pair not in sizes and not any(each.tile(pair) in known for each in numberings):
            yield entry
