"""The numbers that an answer states: lengths, a count of routes, or a number on its own."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from mousemaze.answers.printed.lists import BRACKETED
from mousemaze.answers.printed.words import (
    COUNT_WORDS,
    ENDS_IN_A_LENGTH,
    LENGTH_WORDS,
    LONGEST,
    NOT_A_CLAIM,
    NOT_A_LENGTH,
    SHORTEST,
    TOTAL,
    is_log,
)

_MOST_DIGITS = 20_000
_ROUTE_NUMBER = re.compile(
    r"(?i)^\W*(?:path|route|solution|way|路径|路线|方案|解) ?#?\d+\b(?= ?[:(]|.*\d|\W*$)"
    r"|第 ?\d+ ?[条种个]|^\W*\d+(?: ?[:)、\]]|\.(?!\d))(?=.)"
)
_A_ROUTE = r"(?:(?:path|route|number|no\.|路径|路线|方案) ?#?|#)"
_CHOICE = re.compile(
    rf"(?i)第 ?(\d+) ?条|(?:\bis|:|是|为) ?{_A_ROUTE}(\d+)\b(?! ?(?:moves|steps|步))"
    rf"|^\W*{_A_ROUTE}(\d+) ?(?=(?:is the |是|为)?(?:shortest|最短)[^:]*$)"
)
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
# A number with the words before it, and its unit if one follows.
_PHRASE = re.compile(r"(?i)\D{0,40}+\d+(?:\.\d+)?(?: ?(?:[步条格秒%]|[a-z]+\b(?! ?[:=])))?")

# A choice picks the shortest route by its number. A stray one has words that we do not know.
Kind = Literal["length", "count", "choice", "bare", "stray"]


class Number(NamedTuple):
    value: int
    kind: Kind
    words: str  # those around it
    is_of_the_shortest: bool  # by those words, or by the heading above


def numbers_in(lines: list[str]) -> Iterator[Number]:
    is_under_shortest = False
    for line in (BRACKETED.sub(";", each) for each in lines):
        if len(line) >= _MOST_DIGITS or not line.strip(" ;"):
            continue
        if SHORTEST.search(line) and (choice := _CHOICE.search(line)) and "条最" not in line:
            yield Number(int(choice[choice.lastindex or 0][:9]), "choice", line, True)
            line = line.replace(choice[0], " ")
        for clause, kind in _clauses(line):
            is_shortest = bool(SHORTEST.search(clause)) or (is_under_shortest and kind == "length")
            digits = _NUMBER.findall(clause)[0]
            yield Number(int(Decimal(digits)), kind, clause, is_shortest)
        is_under_shortest = bool(SHORTEST.search(line)) and not _NUMBER.search(line)


def _clauses(line: str) -> Iterator[tuple[str, Kind]]:
    """Each part of the line that has one whole number in it, which may be a length or a count."""
    for clause in re.split(r",(?!\d)|;", _ROUTE_NUMBER.sub("", line)):
        clause = re.sub(r"(?<=\d),(?=\d{3}\b)", "", clause)
        is_alone = len(_NUMBER.findall(clause)) == 1
        for part in [clause] if is_alone else _PHRASE.findall(clause):
            digits = _NUMBER.findall(part)[0]
            kind = _kind(part, digits, line) if digits.isdecimal() else None
            if kind and is_alone:
                yield part, kind
            elif kind in ("length", "count"):  # Its words may belong to the number next to it.
                yield part, "stray"


def _kind(clause: str, digits: str, line: str) -> Kind | None:
    """None for a number that is plainly about something else."""
    if LONGEST.search(clause):
        return "stray"
    is_measure = re.search("(?i)length|长度", clause)
    if TOTAL.search(clause) or (
        COUNT_WORDS.search(clause) and "第" not in clause and not is_measure
    ):
        return "count"
    if LENGTH_WORDS.search(clause) and (
        ENDS_IN_A_LENGTH.search(clause) or not NOT_A_LENGTH.search(clause)
    ):
        return "length"
    is_ruler = len(digits) > 4 and digits[:10] in "01234567890"
    if is_ruler or (len(digits) > 8 and not digits.strip("01")):  # or a row of a grid
        return None
    if line.strip(" .;") == digits:
        return "bare"
    is_explained = NOT_A_LENGTH.search(clause) or NOT_A_CLAIM.search(clause) or is_log(line)
    return None if is_explained or not re.search(r"[^\W\d]", clause) else "stray"


def sole_numbers(numbers: list[Number]) -> list[Number]:
    """Those that can be the whole answer: one length and one count, or else one bare number."""
    is_labelled = any(number.kind in ("length", "count") for number in numbers)
    sole: list[Number] = []
    for kind in ("length", "count") if is_labelled else ("bare",):
        by_value = {number.value: number for number in numbers if number.kind == kind}
        if len(by_value) == 1:
            sole += by_value.values()
    return sole
