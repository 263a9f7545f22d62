"""An answer's text as plain lines: without colours, prompts, or a language's wrappers."""

import json
import re
from contextlib import suppress
from itertools import islice

from mousemaze.answers.claims import Unreadable
from mousemaze.answers.printed.furniture import without_legends, without_menus
from mousemaze.answers.printed.words import PLAIN_SPELLING, PROMPTS
from mousemaze.files.lines import half_width
from mousemaze.maze import Maze
from mousemaze.text.language import tr

_COLOURS = re.compile(r"\x1b\[[0-?]*[@-~]")
_MISTYPED_LINE_END = re.compile(r"(?<![A-Za-z/])/n(?![a-z])")  # for \n, in C
_NUMPY_NUMBER = re.compile(r"np\.\w+\((\d+)\)")
_FOURTH_PART = re.compile(r"(\( *\d+ *, *\d+ *, *\d+) *, *([^\d\s(),]{0,7}) *\)")  # (1,1,2,↓)
_QUOTED_THIRD = re.compile(r"""(\d, ?)['"](\w{1,7}|[←-↓])['"](?=[)\]])""")  # (1, 1, 'down')
# An answer may be as long as the larger of a fixed size and one that suits the maze.
_MOST_CHARACTERS, _CHARACTERS_PER_TILE = 2_000_000, 30
_MOST_WORDS, _WORDS_PER_TILE = 200_000, 6


def tidy_lines(text: str, maze: Maze) -> list[str]:
    if _is_too_long(text, maze.rows * maze.cols):
        raise Unreadable(tr("the answer is too long"))
    # A full-width space is as wide as a tile, which matters in a drawing.
    text = half_width(_COLOURS.sub("", text).replace("\u3000", "  ")).expandtabs(4)
    text = _NUMPY_NUMBER.sub(r"\1", text.translate(PLAIN_SPELLING))
    text = _QUOTED_THIRD.sub(r"\1\2", _FOURTH_PART.sub(r"\1) \2", text))
    lines = without_legends(without_menus(_MISTYPED_LINE_END.sub("\n", text).split("\n")))
    lines = [_without_prompts(_without_json(line), maze) for line in lines]
    return [row for line in lines for row in _rows_of_nested_list(line, maze.cols)]


def _without_prompts(line: str, maze: Maze) -> str:
    """In a copy of a terminal, the size that was typed follows its prompt, and goes with it."""
    rest = PROMPTS.sub("", line)
    sizes = {str(side - border) for side in (maze.rows, maze.cols) for border in (0, 2)}
    return "" if rest != line and sizes.issuperset(rest.split()) else rest


def _is_too_long(text: str, tiles: int) -> bool:
    if len(text) > max(_MOST_CHARACTERS, _CHARACTERS_PER_TILE * tiles):
        return True
    most = max(_MOST_WORDS, _WORDS_PER_TILE * tiles)
    return len(text) > most and any(islice(re.finditer(r"(?a)\w+|[^\0-\x7f]|\n", text), most, None))


def _rows_of_nested_list(line: str, cols: int) -> list[str]:
    """Python prints a grid on one line. Rows of two or three would be taken for coordinates."""
    is_grid = cols > 3 and line.startswith("[[") and line.partition("]")[0].count(",") + 1 == cols
    return line.split("],") if is_grid and "(" not in line else [line]


def _without_json(line: str) -> str:
    """One of our own JSON lines, as the words that it stands for."""
    if line.startswith("{"):
        with suppress(ValueError, RecursionError):
            fields = json.loads(line)
            if "path" in fields:
                return f"path: {fields['path']}" if fields["path"] else "no route"
            if "count" in fields:
                bound = "" if fields.get("exact", True) else "at least "
                return f"routes: {bound}{fields['count']}"
    return line
