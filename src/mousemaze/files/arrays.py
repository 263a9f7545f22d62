"""Stage 2 for a pasted C array or Python list, whose rows are marked by brackets or quotes."""

import re

from mousemaze.files.decode import MAX_LINE_LENGTH, MAX_LINES, Line, split_lines, too_large
from mousemaze.files.layout import Layout, around, several_mazes
from mousemaze.files.numbers import Numbers
from mousemaze.text.language import tr

_COMMENT = re.compile(
    r"//[^\n]*|/\*[^\n]{0,200}?\*/"
    r"|(?:(?<=[]})])|(?<=[]})],))[ \t]+#[^\n]*"  # Python's, after a row
    r"|(?<=[,\[])[ \t]+#[^\n\"']*$"  # after anything else, where a quote may mean a string
    r"|^[ \t]*# ?(?=[^\W_]|[\[(])(?![SE]\b)[^\n]*",  # on a line of its own
    re.M,
)
_PLAIN_GRID = re.compile(r"^[ \t]*([#%█])\1{2}[^\n]*\n[^\n]*\1", re.M)
_INNERMOST = re.compile(r"[\[{]([^\[\]{}]*+)[\]}]")
_THREE_CELLS = re.compile(r"""\s*(?:(?:\d\.0*|[^\s,"']|"."|'.')(?:\s*,\s*|\s+|$)){3}""")
_STRING_ROW = re.compile(r"""["']([^"'\n]{2,})["']""")
_DECLARED_SIZE = re.compile(r"\[\s*(\d{1,20})\s*\]\s*\[\s*(\d{1,20})\s*\]")
# Left-over punctuation, or an entry of another table, which must not pass for coordinates.
_SCRAP = re.compile(r"\W*+|\s*+[\[({][-\d\s,]*+[\])}][\s,;\])}]*+")
_BETWEEN_ROWS = re.compile(r"[\s,;]*")

Span = tuple[int, int]


def find_array(text: str) -> Layout | None:
    """The layout of the array in `text`, or None if it holds none."""
    opened = text.count("[") + text.count("{")
    if not 0 < opened <= MAX_LINES:
        return None
    drawn = _PLAIN_GRID.match(text.lstrip("\n")[:20_000])
    if drawn and not re.search(r"[A-Za-z]{3}", drawn[0]):  # The maze is drawn; the rest is notes.
        return None
    code = _without_comments(text) if "/" in text or "#" in text else text
    spans, separated = _row_spans(code)
    if len(spans) < 2:
        return None
    rows = _lines_at(code, spans)
    for index in range(1, len(spans)):
        if not _follows(code, spans[index - 1], spans[index]):
            raise several_mazes(rows[index])
    balance = sum(map(code.count, "[{")) - sum(map(code.count, "]}"))
    if balance:
        unclosed = tr("a bracket is never closed; is the file cut off?")
        cause = unclosed if balance > 0 else tr("a bracket is closed that was never opened")
        raise Line(1, code).error(cause, len(code.rstrip()) - (balance < 0))
    head, tail = code[: spans[0][0]], code[spans[-1][1] :]
    return _with_surroundings(rows, separated, head, tail, code.count("\n", 0, spans[-1][1]))


def _follows(text: str, before: Span, after: Span) -> bool:
    """Whether only their own brackets or quotes, and separators, stand between two rows."""
    return bool(_BETWEEN_ROWS.fullmatch(text[before[1] : after[0]].strip()[1:-1]))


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
    """Where each row's cells lie, and whether they are separated.

    Brackets that follow one another form a chain. One good row makes them all rows, so that a
    damaged one is reported and not passed over.
    """
    chains: list[list[Span]] = []
    strings: list[Span] = []
    for group in _INNERMOST.finditer(text):
        span = group.span(1)
        if not chains or not _follows(text, chains[-1][-1], span):
            chains.append([])
        chains[-1].append(span)
        quoted = text[span[0] : min(span[1], span[0] + 200)].lstrip()[:1] in ("'", '"')
        if quoted and not _has_cells(text, span):
            found = _first_spans(_STRING_ROW, text, *span)
            if len(found) > 1 and any(set(text[a:b]) & set("#%X*@█1") for a, b in found):
                strings += found
    if strings:
        return strings, False
    grids = [chain for chain in chains if any(_has_cells(text, span) for span in chain)]
    # A lone list beside a real grid is something else, such as a table of directions.
    spans = [span for chain in grids if len(chain) > 1 for span in chain]
    if not spans and len(grids) == 1:  # One pair of brackets around it all: each line is a row.
        return _first_spans(re.compile(r"(\S[^\n]*)"), text, *grids[0][0]), True
    return spans or [chain[0] for chain in grids], True


def _has_cells(text: str, span: Span) -> bool:
    return bool(_THREE_CELLS.match(text, span[0], min(span[1], span[0] + 200)))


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
    below = [line._replace(number=line.number + lines_before_tail) for line in split_lines(tail)]
    above = split_lines(head)
    sides = [[line for line in side if not _SCRAP.fullmatch(line.text)] for side in (above, below)]
    layout = around(rows, separated, *sides)
    skipped = [line for line in layout.skipped if not re.search(r"[=\[\]{}]", line.text)]
    layout = layout._replace(skipped=skipped, bracketed=True)
    for line in above[-3:]:
        if separated and (size := _DECLARED_SIZE.search(line.text)):
            declared = Numbers(line, (int(size[1]), int(size[2])), "size")
            layout = layout._replace(facts=layout.facts._replace(size=declared))
    return layout
