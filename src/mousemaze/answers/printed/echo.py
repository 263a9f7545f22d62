"""Telling a program's input, which is the maze again, from its output."""

import re

from mousemaze.answers.printed.grids import copies_of
from mousemaze.answers.printed.marks import has_marks
from mousemaze.maze import Maze

_MOST_NUMBERS = 6  # the size, the entrance and the exit
_NUMBERS = re.compile(r"[\d\s,()]*")


def is_only_the_maze(text: str, maze: Maze) -> bool:
    """In any symbols, with no route marked, and with no more than its size and ends beside it."""
    lines = [line for line in text.split("\n") if line.strip()]
    if abs(len(lines) - maze.rows) > 2 + _MOST_NUMBERS:
        return False
    copies = copies_of(maze, lines)
    if len(copies) != 1 or has_marks(copies[0], maze):
        return False
    above, below = lines[: copies[0].lines.start], lines[copies[0].lines.stop :]
    rest = " ".join(above + below)
    # A lone number below the grid is an answer: a length, or a count.
    are_pairs = all(len(re.findall(r"\d+", line)) > 1 for line in below)
    is_few = len(re.findall(r"\d+", rest)) <= _MOST_NUMBERS
    return are_pairs and is_few and bool(_NUMBERS.fullmatch(rest))
