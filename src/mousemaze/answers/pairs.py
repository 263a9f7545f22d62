"""Routes written as coordinates.

The text alone decides where a list starts and ends: its words, its blank lines and its style of
brackets. The maze is never used to pick a good stretch out of a list, which would pass bad ones.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise, product

from mousemaze.answers.claims import Claim, Numbering, first_fault
from mousemaze.answers.words import DIRECTION_WORDS, END_WORDS, ROUTE_WORDS, is_log
from mousemaze.maze import DIRECTIONS, Maze, Pos, beside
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
_NOT_WORDING = re.compile(rf"{DIRECTION_WORDS}|{END_WORDS}|[\W\d_]", re.I)


@dataclass(slots=True)
class _Entry:
    numbers: tuple[int, ...]  # two, or three
    style: str
    gap: str  # the text since the entry before
    wording: str  # the words in that text


def without_asides(line: str) -> str:
    """Without numpy's wrappers, or the ends in a sentence such as "Path from (0,0) to (2,2)"."""
    line = re.sub(r"np\.\w+\((\d+)\)", r"\1", line)
    return _FROM_TO.sub(" ", line) if re.search("(?i)path|route|路", line) else line


def claims_in(lines: list[str], maze: Maze) -> list[Claim]:
    """All are read in the one numbering that suits them best."""
    lists = _route_lists(_entries(lines))
    if not lists:
        return []
    has_three = all(len(entry.numbers) == 3 for entry in lists[0])
    ways = list(product([0, 1] if has_three else [0], (0, 1), (False, True), (False, True)))

    def read(entries: list[_Entry], way: tuple[int, int, bool, bool]) -> Claim:
        skip, base, column_first, backwards = way
        pairs = [_pair(entry, skip) for entry in entries[:: -1 if backwards else 1]]
        return _claim(maze, pairs, Numbering(base, column_first), backwards, has_three)

    best = max(ways, key=lambda way: sum(_fit(maze, read(each, way)) for each in lists[:3]))
    return [read(entries, best) for entries in lists]


def _pair(entry: _Entry, skip: int) -> Pos:
    """`skip` passes over a first number that only counts the steps."""
    skip = min(skip, len(entry.numbers) - 2)
    return entry.numbers[skip], entry.numbers[skip + 1]


def _claim(
    maze: Maze, pairs: list[Pos], numbering: Numbering, backwards: bool, has_three: bool
) -> Claim:
    path = list(map(numbering.tile, pairs))
    how = [
        tr("(i, j, d) triples, whose d is not checked") if has_three else tr("coordinate pairs"),
        tr("column first") if numbering.column_first else tr("row first"),
        tr("from {n}", n=numbering.base),
    ]
    how += [tr("backwards")] * backwards
    # One end may be left out, but not both.
    if maze.is_exit(path[-1]) and _are_beside(path[0], maze.start) and maze.start not in path:
        path.insert(0, maze.start)
        how.append(tr("the entrance left out"))
    elif path[0] == maze.start and not maze.is_exit(path[-1]):
        near = (beside(path[-1], way) for way in DIRECTIONS)
        if goal := next(filter(maze.is_exit, near), None):
            path.append(goal)
            how.append(tr("the exit left out"))
    return Claim(path, listed(how), numbering)


def _fit(maze: Maze, claim: Claim) -> float:
    """How likely it is that the student meant this numbering."""
    path, sample = claim.path, claim.path[:1000]
    on_floor = sum(map(maze.is_open, sample)) / len(sample)
    ends = (path[0] == maze.start) + 0.9 * maze.is_exit(path[-1])
    return ends + on_floor + 9 * (ends > 1 and first_fault(maze, claim) is None)


def _are_beside(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    """In either two of their numbers, if they are triples."""
    gaps = [abs(a - b) for a, b in zip(one, other, strict=False)]
    return sum(gaps[:2]) == 1 or (len(gaps) == 3 and sum(gaps[1:]) == 1)


def _entries(lines: list[str]) -> list[_Entry]:
    entries, gap = [], ""
    for line in lines:
        done = 0
        for start, end, numbers, style in [] if is_log(line) else _found_in(line):
            gap += line[done:start]
            entries.append(_Entry(numbers, style, gap, _NOT_WORDING.sub("", gap).lower()))
            gap, done = "", end
        gap = (gap + line[done:] + "\n")[-300:]
    return entries


def _found_in(line: str) -> Iterator[tuple[int, int, tuple[int, ...], str]]:
    """Each entry's place in the line, its numbers and its style."""
    bracketed = False
    for found in _BRACKETED.finditer(line):
        bracketed = True
        numbers = [int(part) for part in found.groups() if part and part.lstrip("-").isdecimal()]
        yield *found.span(), tuple(numbers), found[0][0].strip("-0123456789")
    if bracketed:
        return
    label = _LABEL.match(line)
    numbers_at = list(re.compile(r"\d+").finditer(line, label.end() if label else 0))
    between = [line[a.end() : b.start()].strip() or " " for a, b in pairwise(numbers_at)]
    if (
        not between
        or between[0] not in (" ", ",", ":", ";", "-")
        or any(len(n[0]) > 20 for n in numbers_at)
    ):
        return
    # Two or three numbers to a line, or groups that a different separator sets apart.
    size = next((n for n, sign in enumerate(between, 1) if sign != between[0]), len(numbers_at))
    if size > 3 and len({number[0] for number in numbers_at}) > 3:
        size = 2
    if size <= 3 and len(numbers_at) % size == 0:
        for group in zip(*[iter(numbers_at)] * size, strict=True):
            yield group[0].start(), group[-1].end(), tuple(int(n[0]) for n in group), between[0]


def _route_lists(entries: list[_Entry]) -> list[list[_Entry]]:
    blocks: list[list[_Entry]] = []
    entries = [entry for at, entry in enumerate(entries) if not _only_names_an_end(entries, at)]
    for at, entry in enumerate(entries):
        if not at or _starts_a_list(entries, at):
            blocks.append([])
        blocks[-1].append(entry)
    lists = [_without_repeats(block) for block in blocks]
    lists = [block for block in lists if _is_like_a_route(block)]
    # A heading with a number in it, such as "visited 41 tiles", is a total and heads nothing.
    lists = [block for block in lists if not is_log(re.sub(r".*\d.*", "", _heading(block)))]
    # If the program says which lists are routes, the others are its workings.
    lists = [block for block in lists if ROUTE_WORDS.search(_heading(block))] or lists
    return [route for block in lists for route in _one_after_another(block)]


def _without_repeats(block: list[_Entry]) -> list[_Entry]:
    """A list of moves, one to a line, gives each tile twice: as an end and as the next start."""
    joints = list(zip(block[1::2], block[2::2], strict=False))
    is_moves = all(a.numbers == b.numbers and "\n" in b.gap for a, b in joints)
    return block[:1] + block[1::2] if joints and is_moves and len(block) % 2 == 0 else block


def _heading(block: list[_Entry]) -> str:
    return block[0].gap.rstrip("[({ \n").rpartition("\n")[2]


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


def _is_like_a_route(block: list[_Entry]) -> bool:
    steps = sum(_are_beside(a.numbers, b.numbers) for a, b in pairwise(block))
    is_called_one = re.search(r"(?i)(?:path|route|路径|路线)\W*\d*\W*$", _heading(block))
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
