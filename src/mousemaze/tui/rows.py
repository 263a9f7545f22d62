"""A frame is plain data: rows of (text, style) spans. The theme gives each style its colours."""

from collections.abc import Iterable

from mousemaze.text.width import clip, printable, width, wrap

Span = tuple[str, str]
Row = list[Span]


def row_width(row: Row) -> int:
    return sum(width(text) for text, _ in row)


def padded(row: Row, columns: int, style: str = "plain") -> Row:
    return [*row, (" " * (columns - row_width(row)), style)]


def with_what_fits(row: Row, parts: Iterable[str], columns: int) -> Row:
    """A part that is too wide is left out, and a later one may still fit."""
    for part in parts:
        if row_width(row) + 1 + width(part) <= columns:
            row = [*row, (f" {part} ", "plain")]
    return row


def clip_row(row: Row, columns: int) -> Row:
    if width("".join([text for text, _ in row])) <= columns:
        return row
    clipped = []
    for text, style in row:
        fitting = clip(text, columns)
        clipped.append((fitting, style))
        if fitting != text:
            break
        columns -= width(text)
    return clipped


def paragraph(text: str, style: str, columns: int) -> list[Row]:
    return [[(" ", "plain"), (line, style)] for line in wrap(printable(text), columns - 2)]


def centred(lines: list[Span], height: int, columns: int) -> list[Row]:
    """A few lines in the middle of an empty area."""
    rows: list[Row] = [
        [(" " * ((columns - width(line)) // 2), "plain"), (line, style)]
        for text, style in lines
        for line in wrap(text, columns)
    ]
    return [[] for _ in range((height - len(rows)) // 2)] + rows


def flow(items: list[Row], gap: str, columns: int) -> list[Row]:
    """Items side by side, on as many rows as they need."""
    rows: list[Row] = []
    used = columns
    for item in items:
        size = row_width(item)
        if used + len(gap) + size > columns:
            rows.append([(" ", "plain"), *item])
            used = 1 + size
        else:
            rows[-1] += [(gap, "plain"), *item]
            used += len(gap) + size
    return rows


def middle(rows: list[Row], height: int, columns: int) -> list[Row]:
    """The rows as one block, in the middle of an empty area."""
    margin = " " * ((columns - max(map(row_width, rows))) // 2), "plain"
    return [[] for _ in range((height - len(rows)) // 2)] + [[margin, *row] for row in rows]
