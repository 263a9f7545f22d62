"""Finding the lists of coordinates in an answer.

The text alone decides where a list starts and ends: its words, its blank lines and its style of
brackets. The maze is never used to pick a good stretch out of a list, which would pass bad ones.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from mousemaze.answers.printed.words import (
    ANNOUNCES_A_ROUTE,
    DIRECTION_WORDS,
    END_WORDS,
    ROUTE_WORDS,
    SHORTEST,
    is_log,
)
from mousemaze.maze import Pos

_N = r"(-?\d{1,20})"
BRACKETED = re.compile(
    # (1, 2), [1][2] or <1, 2, E>
    rf"[(<\[{{] *{_N} *(?:[,; ]|\] *\[) *{_N} *(?:[, ] *(-?\w{{1,7}}|[←-↓<>^]) *)?[)>\]}}]"
    # x=1, y=2 or row 1 col 2
    rf"|(?:\b[xyij]|row|行) *[=:]? *{_N}[, ]*(?:\b[xyij]|col(?:umn)?|列) *[=:]? *{_N}"
    rf"|{_N} *行[,第 ]*{_N} *列",
    re.I,
)
_LABEL = re.compile(r"^\D{0,30}\d{1,7}\D{0,3}?(?::(?= )|\. |步:?)")  # such as `Step 3: `
_PAIR = r"[(\[] *\d+ *, *\d+ *[)\]]"
_FROM_TO = re.compile(rf"(?i)(?:from|从) *{_PAIR} *(?:to|到达?) *{_PAIR}")
_CALLS_IT_A_ROUTE = re.compile(f"{ROUTE_WORDS.pattern}|shortest|最短", re.I)
_GAP_KEPT = 300  # characters; it bounds the work on the text between two entries
_NOT_WORDING = re.compile(
    rf"{DIRECTION_WORDS}|\b(?:[NSEW]{{1,2}}|[RDLU])\b|{END_WORDS}|[\W\d_]", re.I
)


@dataclass(slots=True)
class Entry:
    numbers: tuple[int, ...]  # two, or three
    third: str  # the last of three, which may be a word or an arrow
    style: str  # its brackets and separators
    gap: str  # the text since the entry before
    wording: str  # the words in that text
    line: int
    span: tuple[int, int]  # its columns there

    def pair(self, skip: int) -> Pos:
        skip = min(skip, len(self.numbers) - 2)
        return self.numbers[skip], self.numbers[skip + 1]


class _Found(NamedTuple):
    """An entry as it stands in its line."""

    span: tuple[int, int]
    numbers: tuple[int, ...]
    third: str
    style: str


def lists_in(lines: list[str], diagonal: bool) -> list[list[Entry]]:
    """One for each route that the answer gives."""
    blocks = [_without_repeats(block) for block in _blocks(_entries(lines))]
    # Diagonal lists are found even if the task forbids them, so that the fault can be named.
    lists = _routes_among(blocks, diagonal) or _routes_among(blocks, diagonal=True)
    return [route for block in lists for route in _one_after_another(block)]


def lists_left_in(lines: list[str]) -> Iterator[list[Entry]]:
    """Once the routes are taken out: those that are no log, and are more than a few numbers."""
    for block in _blocks(_entries(lines), keeps_ends=True):
        is_bracketed = block[0].style[:1].isalpha() or block[0].style[:1] in tuple("(<[{")
        if (is_bracketed or len(block) > 3) and not is_log(heading(block)):
            yield block


def without_asides(lines: list[str]) -> tuple[list[str], list[str]]:
    """The lines, and apart from them the ends in sentences such as "Path from (0,0) to (2,2)"."""
    kept, asides = [], []
    for line in lines:
        if re.search("(?i)path|route|路", line):
            asides += _FROM_TO.findall(line)
            line = _FROM_TO.sub(" ", line)
        kept.append(line)
    return kept, asides


def heading(block: list[Entry]) -> str:
    """The last line with words above the list, or before it on its own line."""
    worded = [line for line in block[0].gap.split("\n") if any(map(str.isalpha, line))]
    return "".join(worded[-1:]).rstrip("[({ ")


def are_beside(one: tuple[int, ...], other: tuple[int, ...], diagonal: bool = False) -> bool:
    """In either two of their numbers, if they are triples."""
    gaps, size = [abs(a - b) for a, b in zip(one, other, strict=False)], max if diagonal else sum
    return size(gaps[:2]) == 1 or (len(gaps) == 3 and size(gaps[1:]) == 1)


# From lines to entries


def _entries(lines: list[str]) -> list[Entry]:
    entries, gap = [], ""
    for at, line in enumerate(lines):
        done = 0
        for (start, end), numbers, third, style in _found_in(line):
            gap = (gap + line[done:start])[-_GAP_KEPT:]
            wording = _NOT_WORDING.sub("", gap).lower()
            entries.append(Entry(numbers, third, style, gap, wording, at, (start, end)))
            gap, done = "", end
        gap = (gap + line[done:] + "\n")[-_GAP_KEPT:]
    return entries


def _found_in(line: str) -> list[_Found]:
    return [] if is_log(line) else list(_bracketed(line)) or list(_bare(line))


def _bracketed(line: str) -> Iterator[_Found]:
    for found in BRACKETED.finditer(line):
        numbers = [int(part) for part in found.groups() if part and part.lstrip("-").isdecimal()]
        yield _Found(found.span(), tuple(numbers), found[3] or "", found[0][0].strip("-0123456789"))


def _bare(line: str) -> Iterator[_Found]:
    """Such as `1 2`, `1 -> 2` or `1,2 1,3 2,3`."""
    label = _LABEL.match(line)
    numbers = list(re.compile(r"\d+").finditer(line, label.end() if label else 0))
    between = [line[a.end() : b.start()].strip() or " " for a, b in pairwise(numbers)]
    if size := _group_size([number[0] for number in numbers], between):
        for group in zip(*[iter(numbers)] * size, strict=True):
            values, third = tuple(int(n[0]) for n in group), group[2][0] if size == 3 else ""
            yield _Found((group[0].start(), group[-1].end()), values, third, between[0])


def _group_size(numbers: list[str], between: list[str]) -> int | None:
    """Two or three numbers to a line, or groups that a different separator sets apart."""
    if not between or max(map(len, numbers)) > 20:
        return None
    if between[0] not in (" ", ",", ":", ";", "-") and between not in (["->"], ["→"]):
        return None
    size = next((n for n, sign in enumerate(between, 1) if sign != between[0]), len(numbers))
    if size > 3 and len(set(numbers)) > 3:  # A row of a grid would have fewer kinds of number.
        size = 2
    return size if size <= 3 and len(numbers) % size == 0 else None


# From entries to lists


def _blocks(entries: list[Entry], keeps_ends: bool = False) -> list[list[Entry]]:
    blocks: list[list[Entry]] = []
    if not keeps_ends:
        entries = [each for at, each in enumerate(entries) if not _only_names_an_end(entries, at)]
    for at, entry in enumerate(entries):
        if not at or _starts_a_list(entries, at):
            blocks.append([])
        blocks[-1].append(entry)
    return blocks


def _only_names_an_end(entries: list[Entry], at: int) -> bool:
    """Such as `Exit: (8, 10)` above the route, and not as its last tile."""
    entry, near = entries[at], entries[max(0, at - 1) : at] + entries[at + 1 : at + 2]
    is_labelled = re.search(rf"(?:{END_WORDS}|size|大小)[^\n]{{0,12}}\Z", entry.gap, re.I)
    return bool(is_labelled) and not any(are_beside(entry.numbers, e.numbers) for e in near)


def _starts_a_list(entries: list[Entry], at: int) -> bool:
    before, entry = entries[at - 1], entries[at]
    if entry.style != before.style:
        return True
    if entry.wording:  # Words that stand before every entry are part of the list.
        return all(entry.wording != near.wording for near in [before, *entries[at + 1 : at + 2]])
    has_blank_line = bool(re.search(r"\n[\s=*_-]*\n", entry.gap))
    return has_blank_line and not are_beside(before.numbers, entry.numbers)


def _without_repeats(block: list[Entry]) -> list[Entry]:
    """A list of moves, one to a line, gives each tile twice: as an end and as the next start."""
    joints = list(zip(block[1::2], block[2::2], strict=False))
    is_moves = all(a.numbers == b.numbers and "\n" in b.gap for a, b in joints)
    if not (joints and is_moves and len(block) % 2 == 0):
        return block
    # The words before a move's first tile may give its direction, so they stay with its second.
    befores = [block[0].gap.rpartition("\n")[2], *(entry.gap for entry in block[2::2])]
    ends = zip(befores, block[1::2], strict=True)
    return [block[0], *(replace(entry, gap=before + entry.gap) for before, entry in ends)]


# From lists to routes


def _routes_among(blocks: list[list[Entry]], diagonal: bool) -> list[list[Entry]]:
    """If the program says which lists are routes, the others are its workings."""
    lists = [block for block in blocks if _is_like_a_route(block, diagonal)]
    named = [block for block in lists if _CALLS_IT_A_ROUTE.search(heading(block))]
    if named and all(SHORTEST.search(block[0].gap) for block in named):
        # What stands above the shortest route is the routes that it was chosen from.
        return [block for block in lists if block[0].pair(0) == named[0][0].pair(0)]
    return named or lists


def _is_like_a_route(block: list[Entry], diagonal: bool) -> bool:
    title = heading(block)
    # A heading with a number in it, such as "visited 41 tiles", is a total and heads nothing.
    if len(block) < 2 or (is_log(title) and not re.search(r"\d", title)):
        return False
    steps = sum(are_beside(a.numbers, b.numbers, diagonal) for a, b in pairwise(block))
    return 2 * steps >= len(block) - 1 or bool(ANNOUNCES_A_ROUTE.search(title))


def _one_after_another(block: list[Entry]) -> list[list[Entry]]:
    """A new route starts where a line jumps back to the first tile, or away from the last."""
    routes = [block[:1]]
    for before, entry in pairwise(block):
        is_at_an_end = entry.pair(0) == block[0].pair(0) or before.pair(0) == block[-1].pair(0)
        is_new_line = re.search(r"\n|\].*\[", entry.gap)
        is_near = before.numbers == entry.numbers or are_beside(before.numbers, entry.numbers)
        if is_at_an_end and is_new_line and not is_near:
            routes.append([])
        routes[-1].append(entry)
    return routes
