"""Stage 2 for a pasted C array or Python list, whose rows are marked by brackets or quotes."""

import re

from mousemaze.files.decode import MAX_LINE_LENGTH, MAX_LINES, Line, split_lines, too_large
from mousemaze.files.layout import Layout, around, several_mazes
from mousemaze.files.numbers import Numbers, read_numbers
from mousemaze.text.language import tr

_COMMENT = re.compile(r"//[^\n]*|/\*[^\n]{0,200}?\*/|(?<=[],}\[])[ \t]+#[^\n\"']*$", re.M)
_INNERMOST = re.compile(r"[\[{]([^\[\]{}]*+)[\]}]")
_THREE_CELLS = re.compile(r"""\s*(?:(?:\d\.0*|[^\s,"']|"."|'.')(?:\s*,\s*|\s+|$)){3}""")
_STRING_ROW = re.compile(r"""["']([^"'\n]{2,})["']""")
_DECLARED_SIZE = re.compile(r"\[\s*(\d{1,20})\s*\]\s*\[\s*(\d{1,20})\s*\]")
_BETWEEN_ROWS = re.compile(r"[\s,;]*")

Span = tuple[int, int]


def find_array(text: str) -> Layout | None:
    """The layout of the array in `text`, or None if it holds none."""
    opened = text.count("[") + text.count("{")
    if not 0 < opened <= MAX_LINES:
        return None
    text = _without_comments(text) if "/" in text or "#" in text else text
    spans, separated = _row_spans(text)
    if len(spans) < 2:
        return None
    whole, rows = Line(1, text), _lines_at(text, spans)
    for index in range(1, len(spans)):
        between = text[spans[index - 1][1] : spans[index][0]]
        if not _BETWEEN_ROWS.fullmatch(between.strip()[1:-1] if separated else between[1:-1]):
            raise several_mazes(rows[index])
    head, tail = text[: spans[0][0]], text[spans[-1][1] :]
    if sum(map(text.count, "[{")) > sum(map(text.count, "]}")):
        cause = tr("a bracket is never closed; is the file cut off?")
        raise whole.error(cause, len(text.rstrip()))
    # A row with a slip in its first cells is not among the spans, and must not go unnoticed.
    for offset, rest in ((0, head[:-1]), (spans[-1][1] + 1, tail[1:])):
        stray = re.search(r"[\]}]\s*,?\s*\Z" if offset == 0 else r"\A\s*,?\s*[\[{]", rest[:4096])
        if stray and separated and "," in stray[0]:
            raise whole.error(tr("this row of the array cannot be read"), offset + stray.start())
    return _with_surroundings(rows, separated, head, tail, text.count("\n", 0, spans[-1][1]))


def _without_comments(text: str) -> str:
    """Comments blanked out, so that every other character keeps its place."""
    pieces, done = [], 0
    for count, match in enumerate(_COMMENT.finditer(text)):
        if count > MAX_LINES:
            break
        pieces += [text[done : match.start()], " " * len(match[0])]
        done = match.end()
    return "".join([*pieces, text[done:]])


def _row_spans(text: str) -> tuple[list[Span], bool]:
    """Where each row's cells lie, and whether they are separated."""
    spans: list[Span] = []
    for group in _INNERMOST.finditer(text):
        start, end = group.span(1)
        if _THREE_CELLS.match(text, start, min(end, start + 200)):
            spans.append((start, end))
        elif not spans and text[start : min(end, start + 200)].lstrip()[:1] in ("'", '"'):
            strings = _first_spans(_STRING_ROW, text, start, end)
            if len(strings) > 1 and any(set(text[a:b]) & set("#%X*@█1") for a, b in strings[:2]):
                return strings, False
    if len(spans) == 1:  # One pair of brackets around it all: each line is a row.
        return _first_spans(re.compile(r"(\S[^\n]*)"), text, *spans[0]), True
    return spans, True


def _first_spans(pattern: re.Pattern[str], text: str, start: int, end: int) -> list[Span]:
    matches = pattern.finditer(text, start, end)
    return [match.span(1) for match, _ in zip(matches, range(MAX_LINES), strict=False)]


def _lines_at(text: str, spans: list[Span]) -> list[Line]:
    lines = []
    number, line_start, done = 1, 0, 0
    for start, end in spans:
        number += text.count("\n", done, start)
        line_start = max(line_start, text.rfind("\n", done, start) + 1)
        done = start
        if end - start > MAX_LINE_LENGTH:
            raise too_large(Line(number, ""))
        lines.append(Line(number, text[start:end], start - line_start + 1))
    return lines


def _with_surroundings(
    rows: list[Line], separated: bool, head: str, tail: str, lines_before_tail: int
) -> Layout:
    """In code, only labelled numbers and the array's declared size say anything about the maze."""
    below = [line._replace(number=line.number + lines_before_tail) for line in split_lines(tail)]
    above = split_lines(head)
    labelled = [
        [line for line in side if (numbers := read_numbers(line)) and numbers.kind]
        for side in (above, below)
    ]
    layout = around(rows, separated, *labelled)._replace(bracketed=True)
    for line in above[-3:]:
        if separated and (size := _DECLARED_SIZE.search(line.text)):
            declared = Numbers(line, (int(size[1]), int(size[2])), "size")
            layout = layout._replace(facts=layout.facts._replace(size=declared))
    return layout
