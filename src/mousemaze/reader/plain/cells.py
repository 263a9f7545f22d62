"""What one line holds: cells between separators, or the words and rules that surround a grid."""

import re

from mousemaze.files.lines import Line

EMPTY_CELL = "\0"  # cannot come from a file: decoding refuses it

_SEPARATORS = " \t\n,;"
_CELL = re.compile(r"""(["']) \1|[^\s,;]+|(?<=[,;])\s*(?=[,;])""")
_BLANK = re.compile(r'[\s,;"]*+')
_GAP = re.compile(r"[,;]\s*(?=[,;])")
_WHOLE_NUMBER = re.compile(r"(\d)(?:\.0*)?(?:e\+?0+)?", re.I)

MARKERS = "SEGFTABPsegftabp"

_COMMON_SYMBOLS = dict.fromkeys(map(ord, "Xx01#. ,"))
# Two letters in a row, one of which no grid uses; or any Chinese.
_OTHER_LETTER = rf"[^\W\d_{MARKERS}XxO]"
_WORD = re.compile(rf"{_OTHER_LETTER}[^\W\d_]|[^\W\d_]{_OTHER_LETTER}|[\u4e00-\u9fff]")
_MARKER_RUN = re.compile(f"[{MARKERS}O]{{3,}}")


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


def has_words(text: str, tiles: str) -> bool:
    """`tiles` are letters that are known to be symbols of the grid."""
    if text.lstrip().startswith("//"):
        return True
    # The patterns are slow on a long row, and nearly every row can be cleared without them.
    letters = set(filter(str.isalpha, text.translate(_COMMON_SYMBOLS))).difference(tiles)
    if letters.difference(MARKERS, "O") and _WORD.search(text):
        return True
    # A word such as "test" is all markers, but no grid has three kinds of them.
    return len(letters) > 2 and any(len(set(run)) > 2 for run in _MARKER_RUN.findall(text))


def without_rules(rows: list[int], lines: list[Line], width: int) -> list[int]:
    """`rows` indexes `lines`. Drop from both ends the lines of one symbol that only decorate."""
    for inwards in (1, -1):
        rows = rows[::inwards]
        while len(rows) > 2 and _is_rule(rows, lines, width, inwards):
            rows = rows[1:]
        rows = rows[::inwards]
    return rows


def _is_rule(rows: list[int], lines: list[Line], width: int, inwards: int) -> bool:
    line, following = lines[rows[0]], lines[rows[0] + inwards]
    text = line.text.strip()
    symbol = text[0]
    if text.strip(symbol) or symbol not in "#*-=~_.":
        return False
    others = [lines[row].text for row in rows[1:] if lines[row].text.strip().strip(symbol)]
    if others and not any(symbol in other for other in others):
        # It is no row if the rows already have another symbol for its part.
        if symbol == ".":
            return len(text) != width or any(" " in other.strip() for other in others)
        return symbol in "-=~_" or any(wall in other for other in others for wall in "#%X*@█1")
    beyond_title = rows[1] != rows[0] + inwards
    under_title = inwards == 1 and rows[0] > 0 and following.number > line.number + 1
    return len(text) != width and (beyond_title or under_title)
