"""The numbers that an answer states: lengths, a count of routes, or a number on its own."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from mousemaze.answers.printed.words import (
    COUNT_WORDS,
    ENDS_IN_A_LENGTH,
    LENGTH_WORDS,
    NOT_A_LENGTH,
    TOTAL,
)

_MOST_DIGITS = 20_000
_ROUTE_NUMBER = re.compile(r"(?i)^\W*(?:path|route|路径) ?#?\d+\b(?=.*\d)|第 ?\d+ ?条")
_FIRST_PAIR = re.compile(r"[(\[<] *\d+ *,")

Kind = Literal["length", "count", "bare"]


class Number(NamedTuple):
    value: int
    kind: Kind
    words: str  # those around it


def numbers_in(lines: list[str]) -> Iterator[Number]:
    for line in (line for line in lines if len(line) < _MOST_DIGITS):
        words = _ROUTE_NUMBER.sub("", _FIRST_PAIR.split(line)[0])
        for clause in re.split(r",(?!\d)", words):
            found = re.findall(r"-?\d+(?:\.\d+)?", clause.replace(",", ""))
            if len(found) == 1 and found[0].isdecimal() and (kind := _kind(clause, found[0], line)):
                yield Number(int(Decimal(found[0])), kind, clause)


def _kind(clause: str, digits: str, line: str) -> Kind | None:
    """None for a number in prose."""
    if TOTAL.search(clause) or (COUNT_WORDS.search(clause) and "第" not in clause):
        return "count"
    if LENGTH_WORDS.search(clause) and (
        ENDS_IN_A_LENGTH.search(clause) or not NOT_A_LENGTH.search(clause)
    ):
        return "length"
    is_row_of_a_grid = len(digits) > 8 and not digits.strip("01")
    return "bare" if line.strip(" .") == digits and not is_row_of_a_grid else None


def sole_numbers(numbers: list[Number]) -> list[Number]:
    """Those that can be the whole answer: one length and one count, or else one bare number."""
    labelled = [number for number in numbers if number.kind != "bare"]
    sole: list[Number] = []
    for kind in ("length", "count") if labelled else ("bare",):
        by_value = {number.value: number for number in numbers if number.kind == kind}
        if len(by_value) == 1:
            sole += by_value.values()
    return sole
