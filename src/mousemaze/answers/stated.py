"""The numbers that an answer states: lengths, a count of routes, or a number on its own."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from mousemaze.answers.words import COUNT_WORDS, DIRECTION_WORDS, LENGTH_WORDS, NOT_A_LENGTH

_MOST_DIGITS = 20_000
_ROUTE_NUMBER = re.compile(r"(?i)^\W*(?:path|route|路径) ?#?\d+\b(?=.*\d)|第 ?\d+ ?条")


class Number(NamedTuple):
    value: int
    kind: str  # "length", "count" or "bare"
    words: str  # those around it


def numbers_in(lines: list[str]) -> Iterator[Number]:
    for line in (line for line in lines if len(line) < _MOST_DIGITS):
        # What follows an opening bracket is the route itself.
        words = _ROUTE_NUMBER.sub("", re.split(r"[(\[<] *\d+ *,", line)[0])
        for clause in re.split(r",(?!\d)", words):
            found = re.findall(r"-?\d+(?:\.\d+)?", clause.replace(",", ""))
            if len(found) == 1 and found[0].isdecimal() and (kind := _kind(clause, found[0], line)):
                yield Number(int(Decimal(found[0])), kind, clause)


def _kind(clause: str, digits: str, line: str) -> str | None:
    """None for a number in prose."""
    if COUNT_WORDS.search(clause) and "第" not in clause:
        return "count"
    # A search may be named in the label, as in "Breadth-first search, path length: 7".
    is_plainly_one = re.search(
        r"(?i)(?:length|长度|route|path)\D{0,20}\d+\W*(?:moves?|steps?|步)?\W*$", clause
    )
    is_other = NOT_A_LENGTH.search(clause) or re.search(DIRECTION_WORDS, clause, re.I)
    if LENGTH_WORDS.search(clause) and (is_plainly_one or not is_other):
        return "length"
    is_row = len(digits) > 8 and not digits.strip("01")
    return "bare" if line.strip(" .") == digits and not is_row else None


def sole_numbers(numbers: list[Number]) -> list[Number]:
    """Those that can be the whole answer: one length and one count, or else one bare number."""
    kinds = [("length", "count"), ("bare",)][all(number.kind == "bare" for number in numbers)]
    values = ({n.value: n for n in numbers if n.kind == kind} for kind in kinds)
    return [number for each in values if len(each) == 1 for number in each.values()]
