"""Knowing the words and decoration that people put around a grid."""

import re

from mousemaze.files.decode import Line

MARKERS = "SEGFTABPsegftabp"

_COMMON_SYMBOLS = dict.fromkeys(map(ord, "Xx01#. ,"))
# Two letters in a row, one of which no grid uses; or any Chinese.
_OTHER_LETTER = rf"[^\W\d_{MARKERS}XxO]"
_WORD = re.compile(rf"{_OTHER_LETTER}[^\W\d_]|[^\W\d_]{_OTHER_LETTER}|[\u4e00-\u9fff]")
_MARKER_RUN = re.compile(f"[{MARKERS}O]{{3,}}")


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
