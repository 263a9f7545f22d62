"""Routes written as coordinates.

The text alone decides where a list starts and ends: its words, its blank lines and its style of
brackets. The maze is never used to pick a good stretch out of a list, which would pass bad ones.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, product
from typing import NamedTuple

from mousemaze.answers.claims import Claim, Fault, Numbering, first_fault
from mousemaze.answers.task import Task
from mousemaze.answers.words import DIRECTION_WORDS, END_WORDS, ROUTE_WORDS, SHORTEST, is_log
from mousemaze.maze import Maze, Pos
from mousemaze.text.language import tr
from mousemaze.text.phrases import listed

_N = r"(-?\d{1,20})"
_BRACKETED = re.compile(
    rf"[(<\[{{] *{_N} *(?:[,; ]|\] *\[) *{_N} *(?:[, ] *(-?\w{{1,7}}|[←-↓]) *)?[)>\]}}]"
    rf"|(?:\b[xyij]|row|行) *[=:]? *{_N}[, ]*(?:\b[xyij]|col(?:umn)?|列) *[=:]? *{_N}"
    rf"|{_N} *行[,第 ]*{_N} *列",
    re.I,
)
_LABEL = re.compile(r"^\D{0,30}\d{1,7}\D{0,3}?(?::(?= )|\. |步:?)")  # such as `Step 3: `
_PAIR = r"[(\[] *\d+ *, *\d+ *[)\]]"
_FROM_TO = re.compile(rf"(?i)(?:from|从) *{_PAIR} *(?:to|到达?) *{_PAIR}")
_NAMES_A_ROUTE = re.compile(r"(?i)(?:path|route|路径|路线)\W*\d*(?:is|found|为|是|如下)?\W*$")
_GAP_KEPT = 300  # characters; it bounds the work on the text between two entries
_NOT_WORDING = re.compile(rf"{DIRECTION_WORDS}|{END_WORDS}|[\W\d_]", re.I)


@dataclass(slots=True)
class _Entry:
    numbers: tuple[int, ...]  # two, or three
    third: str  # the last of three, which may be a word or an arrow
    style: str
    gap: str  # the text since the entry before
    wording: str  # the words in that text


class _Way(NamedTuple):
    """One way to take the numbers of a list."""

    skip: int  # 1 passes over a first number that only counts the steps
    base: int
    column_first: bool
    backwards: bool


def without_asides(line: str) -> str:
    """Without numpy's wrappers, or the ends in a sentence such as "Path from (0,0) to (2,2)"."""
    line = re.sub(r"np\.\w+\((\d+)\)", r"\1", line)
    return _FROM_TO.sub(" ", line) if re.search("(?i)path|route|路", line) else line


def claims_in(lines: list[str], maze: Maze, task: Task) -> list[Claim]:
    """All are read in the one numbering that suits them best."""
    entries = _entries(lines)
    lists = _route_lists(entries, task.diagonal) or _route_lists(entries, diagonal=True)
    if not lists:
        return []
    has_three = all(len(entry.numbers) == 3 for entry in lists[0])
    skips, either = [0, 1] if has_three else [0], (False, True)
    ways = [_Way(*each) for each in product(skips, (0, 1), either, either)]

    def fit(way: _Way) -> float:
        return sum(_fit(maze, _claim(maze, each, way, task), task) for each in lists[:3])

    best = max(ways, key=fit)
    return [_claim(maze, entries, best, task) for entries in lists]


def _pair(entry: _Entry, skip: int) -> Pos:
    skip = min(skip, len(entry.numbers) - 2)
    return entry.numbers[skip], entry.numbers[skip + 1]


def _claim(maze: Maze, entries: list[_Entry], way: _Way, task: Task) -> Claim:
    numbering, ordered = (
        Numbering(way.base, way.column_first),
        entries[:: -1 if way.backwards else 1],
    )
    path = [numbering.tile(_pair(entry, way.skip)) for entry in ordered]
    has_three = all(entry.third for entry in entries)
    how = [
        tr("(i, j, d) triples") if has_three else tr("coordinate pairs"),
        tr("column first") if way.column_first else tr("row first"),
        tr("from {n}", n=way.base),
        *[tr("backwards")] * way.backwards,
    ]
    fault = None
    if has_three and not way.skip and not _explains([entry.third for entry in ordered], path):
        fault = Fault(tr("no single numbering of the directions fits its triples"))
    allowances = ["column-first"] * way.column_first
    allowances += ["other-base"] * (task.base not in (None, way.base))
    # One end may be left out, but not both.
    if (
        maze.is_exit(path[-1])
        and _are_beside(path[0], maze.start, task.diagonal)
        and maze.start not in path
    ):
        path.insert(0, maze.start)
        allowances.append("entrance-left-out")
        how.append(tr("the entrance left out"))
    elif path[0] == maze.start and not maze.is_exit(path[-1]):
        near = product(*(range(place - 1, place + 2) for place in path[-1]))
        goals = ((r, c) for r, c in near if _are_beside(path[-1], (r, c), task.diagonal))
        if goal := next(filter(maze.is_exit, goals), None):
            path.append(goal)
            allowances.append("exit-left-out")
            how.append(tr("the exit left out"))
    claim = Claim(
        path,
        listed(how),
        numbering,
        None,
        tuple(allowances),
        bool(SHORTEST.search(_heading(entries))),
    )
    # A fault in the path says more than one in its directions.
    return replace(claim, fault=fault) if fault and not first_fault(maze, claim, task) else claim


def _explains(thirds: list[str], path: list[Pos]) -> bool:
    """Whether each d stands for one direction: of the step out of its tile, or of that into it."""
    numbers = [int(third) for third in thirds if third.lstrip("-").isdecimal()]
    if len(numbers) == len(thirds) and {b - a for a, b in pairwise(numbers)} in ({1}, {-1}):
        return True  # It only counts the steps.
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    for labels in (thirds[:-1], thirds[1:]):
        meanings = set(zip(labels, steps, strict=True))
        if len(meanings) == len(set(labels)) == len(set(steps)):
            return True
    return False


def _fit(maze: Maze, claim: Claim, task: Task) -> float:
    """How likely it is that the student meant this numbering."""
    path, sample = claim.path, claim.path[:1000]
    on_floor = sum(map(maze.is_open, sample)) / len(sample)
    ends = (path[0] == maze.start) + 0.9 * maze.is_exit(path[-1])
    is_right = ends > 1 and first_fault(maze, claim, task) is None
    return ends + on_floor + is_right * (9 - 0.1 * len(claim.allowances))


def _are_beside(one: tuple[int, ...], other: tuple[int, ...], diagonal: bool = False) -> bool:
    """In either two of their numbers, if they are triples."""
    gaps, size = [abs(a - b) for a, b in zip(one, other, strict=False)], max if diagonal else sum
    return size(gaps[:2]) == 1 or (len(gaps) == 3 and size(gaps[1:]) == 1)


def _entries(lines: list[str]) -> list[_Entry]:
    entries, gap = [], ""
    for line in lines:
        done = 0
        for start, end, numbers, third, style in [] if is_log(line) else _found_in(line):
            gap = (gap + line[done:start])[-_GAP_KEPT:]
            entries.append(_Entry(numbers, third, style, gap, _NOT_WORDING.sub("", gap).lower()))
            gap, done = "", end
        gap = (gap + line[done:] + "\n")[-_GAP_KEPT:]
    return entries


def _found_in(line: str) -> Iterator[tuple[int, int, tuple[int, ...], str, str]]:
    """Each entry's place in the line, its numbers, its third part and its style."""
    bracketed = False
    for found in _BRACKETED.finditer(line):
        bracketed = True
        numbers = [int(part) for part in found.groups() if part and part.lstrip("-").isdecimal()]
        yield *found.span(), tuple(numbers), found[3] or "", found[0][0].strip("-0123456789")
    if bracketed:
        return
    label = _LABEL.match(line)
    numbers_at = list(re.compile(r"\d+").finditer(line, label.end() if label else 0))
    between = [line[a.end() : b.start()].strip() or " " for a, b in pairwise(numbers_at)]
    if (
        not between
        or not (between[0] in (" ", ",", ":", ";", "-") or between in (["->"], ["→"]))
        or any(len(n[0]) > 20 for n in numbers_at)
    ):
        return
    # Two or three numbers to a line, or groups that a different separator sets apart.
    size = next((n for n, sign in enumerate(between, 1) if sign != between[0]), len(numbers_at))
    if size > 3 and len({number[0] for number in numbers_at}) > 3:
        size = 2
    if size <= 3 and len(numbers_at) % size == 0:
        for group in zip(*[iter(numbers_at)] * size, strict=True):
            values, third = tuple(int(n[0]) for n in group), group[2][0] if size == 3 else ""
            yield group[0].start(), group[-1].end(), values, third, between[0]


def _route_lists(entries: list[_Entry], diagonal: bool) -> list[list[_Entry]]:
    blocks: list[list[_Entry]] = []
    entries = [entry for at, entry in enumerate(entries) if not _only_names_an_end(entries, at)]
    for at, entry in enumerate(entries):
        if not at or _starts_a_list(entries, at):
            blocks.append([])
        blocks[-1].append(entry)
    lists = [_without_repeats(block) for block in blocks]
    lists = [block for block in lists if _is_like_a_route(block, diagonal)]
    # A heading with a number in it, such as "visited 41 tiles", is a total and heads nothing.
    lists = [block for block in lists if not is_log(re.sub(r".*\d.*", "", _heading(block)))]
    # If the program says which lists are routes, the others are its workings.
    # But what stands above the shortest route is the routes that it was chosen from.
    named = [block for block in lists if ROUTE_WORDS.search(_heading(block))]
    if named and not all(SHORTEST.search(_heading(block)) for block in named):
        lists = named
    elif named:
        lists = [block for block in lists if block[0].numbers[:2] == named[0][0].numbers[:2]]
    return [route for block in lists for route in _one_after_another(block)]


def _without_repeats(block: list[_Entry]) -> list[_Entry]:
    """A list of moves, one to a line, gives each tile twice: as an end and as the next start."""
    joints = list(zip(block[1::2], block[2::2], strict=False))
    is_moves = all(a.numbers == b.numbers and "\n" in b.gap for a, b in joints)
    return block[:1] + block[1::2] if joints and is_moves and len(block) % 2 == 0 else block


def _heading(block: list[_Entry]) -> str:
    """The last line with words above the list, or before it on its own line."""
    worded = [line for line in block[0].gap.split("\n") if any(map(str.isalpha, line))]
    return "".join(worded[-1:]).rstrip("[({ ")


def _only_names_an_end(entries: list[_Entry], at: int) -> bool:
    """Such as `Exit: (8, 10)` above the route, and not as its last tile."""
    entry, near = entries[at], entries[max(0, at - 1) : at] + entries[at + 1 : at + 2]
    is_labelled = re.search(rf"(?:{END_WORDS}|size|大小)[^\n]{{0,12}}\Z", entry.gap, re.I)
    return bool(is_labelled) and not any(_are_beside(entry.numbers, e.numbers) for e in near)


def _starts_a_list(entries: list[_Entry], at: int) -> bool:
    before, entry = entries[at - 1], entries[at]
    if entry.style != before.style:
        return True
    if entry.wording:  # Words that stand before every entry are part of the list.
        return all(entry.wording != near.wording for near in [before, *entries[at + 1 : at + 2]])
    has_blank_line = bool(re.search(r"\n[\s=*_-]*\n", entry.gap))
    return has_blank_line and not _are_beside(before.numbers, entry.numbers)


def _is_like_a_route(block: list[_Entry], diagonal: bool) -> bool:
    steps = sum(_are_beside(a.numbers, b.numbers, diagonal) for a, b in pairwise(block))
    is_called_one = _NAMES_A_ROUTE.search(_heading(block))
    return len(block) > 1 and (2 * steps >= len(block) - 1 or bool(is_called_one))


def _one_after_another(block: list[_Entry]) -> Iterator[list[_Entry]]:
    """A new route starts where a line jumps back to the first tile."""
    number, numbers = 0, [0]
    for before, entry in pairwise(block):
        is_back = entry.numbers[:2] == block[0].numbers[:2] and bool(
            re.search(r"\n|\].*\[", entry.gap)
        )
        number += is_back and not _are_beside(before.numbers, entry.numbers)
        numbers.append(number)
    for _, route in groupby(zip(numbers, block, strict=True), lambda pair: pair[0]):
        yield [entry for _, entry in route]
