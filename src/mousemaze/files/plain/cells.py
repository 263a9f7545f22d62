"""Splitting one line into the cells that spaces, tabs, commas or semicolons separate."""

import re

EMPTY_CELL = "\0"  # cannot come from a file: decoding refuses it

_SEPARATORS = " \t\n,;"
_CELL = re.compile(r"""(["']) \1|[^\s,;]+|(?<=[,;])\s*(?=[,;])""")
_BLANK = re.compile(r'[\s,;"]*+')
_GAP = re.compile(r"[,;]\s*(?=[,;])")
_WHOLE_NUMBER = re.compile(r"(\d)(?:\.0*)?(?:e\+?0+)?", re.I)


def is_blank(text: str) -> bool:
    """A spreadsheet writes an empty row as separators alone."""
    return _BLANK.fullmatch(text) is not None


def split_cells(text: str) -> list[str]:
    text = text.strip(_SEPARATORS)
    if '"' in text or "'" in text:
        return [_unquoted(match[0]) for match in _CELL.finditer(text)]
    cells = _GAP.sub("," + EMPTY_CELL, text).replace(",", " ").replace(";", " ").split()
    # Spreadsheets and numpy write 1 as 1.0 or 1E+00.
    return [_unquoted(cell) for cell in cells] if "." in text or "+" in text else cells


def _unquoted(cell: str) -> str:
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'":
        return cell[1:-1] or EMPTY_CELL
    if len(cell) > 1 and (number := _WHOLE_NUMBER.fullmatch(cell)):
        return number[1]
    return cell.strip() or EMPTY_CELL


def empty_edges(texts: list[str]) -> list[tuple[int, int]]:
    """How many empty cells each line of a spreadsheet has at its start and at its end, beyond
    those that all have. Lines with unequal numbers of separators are no spreadsheet."""

    def separators(text: str) -> int:
        return text.count(",") + text.count(";")

    if len(set(map(separators, texts))) != 1:
        return [(0, 0)] * len(texts)
    starts = [separators(text) - separators(text.lstrip(_SEPARATORS)) for text in texts]
    ends = [separators(text) - separators(text.rstrip(_SEPARATORS)) for text in texts]
    margins = min(starts), min(ends)
    return [(a - margins[0], b - margins[1]) for a, b in zip(starts, ends, strict=True)]


def cell_offset(text: str, index: int) -> int:
    """Where in the line cell `index` starts; past the last cell, where the line ends."""
    start = len(text) - len(text.lstrip(_SEPARATORS))
    end = len(text.rstrip(_SEPARATORS))
    for count, match in enumerate(_CELL.finditer(text, start, end)):
        if count == index:
            return match.start()
    return end
