"""Routes written as directions: letters, words or arrows, each perhaps with a count."""

import re

from mousemaze.answers.claims import Claim, Unreadable
from mousemaze.answers.printed.words import DIRECTION_OF_WORD, DIRECTION_WORDS, is_log
from mousemaze.maze import FROM_COMPASS, Maze, tile_after, walk
from mousemaze.text.language import tr

# Lower-case compass letters spell too many words, so it takes several of them to be a route.
_TOKEN = re.compile(
    rf"(?P<word>(?ai:{DIRECTION_WORDS}))"
    r"|(?<![A-Za-z])(?<![A-Za-z]')(?P<letters>(?:[RDLU]\d{0,4})++|(?:[ESWN]\d{0,4})++|[rdlu]++|[eswn]{6,}+)(?![A-Za-z=]|'[a-z])"
)
_COUNT = re.compile(r"(?: ?[x*走]? ?|(?P<open>\())(?P<count>\d{1,4})(?(open)\)|(?![\d.:)]))")
_FILLER = re.compile(r"(?i:\b(?:go|move|then|step|steps|and)\b)|[向往走步第格]|[\W\d_]")
_MOST_MOVES = 3_000_000


def claims_in(lines: list[str], maze: Maze, fewest: int) -> list[Claim]:
    """`fewest` is the length below which a few direction words are just words."""
    blocks: list[list[str]] = [[]]  # each is a list of pieces, at whose ends a route may end
    total = 0
    for line in lines:
        done, piece = 0, list[str]()
        for found in [] if is_log(line) or line.count("=") > 2 else _TOKEN.finditer(line):
            if _FILLER.sub("", line[done : found.start()]):
                blocks[-1].append("".join(piece))
                blocks.append([])
                piece = []
            piece.append(steps := _steps(found, line))
            if (total := total + len(steps)) > _MOST_MOVES:
                raise Unreadable(tr("the answer is too long"))
            if len(found["letters"] or "") > 1:
                blocks[-1].append("".join(piece))
                piece = []
            done = found.end()
        blocks[-1].append("".join(piece))
        if _FILLER.sub("", line[done : done + 200]):
            blocks.append([])
    routes = [route for block in blocks for route in _one_after_another(block, maze, fewest)]
    return [Claim(list(walk(maze.start, steps)), tr("directions")) for steps in routes]


def _steps(found: re.Match[str], line: str) -> str:
    if word := found["word"]:
        count = _COUNT.match(line, found.end())
        return DIRECTION_OF_WORD[word.lower()] * (int(count["count"]) if count else 1)
    letters = found["letters"].lower().translate(FROM_COMPASS)
    if letters.isalpha():
        return letters
    runs = re.findall(r"(\D)(\d*)", letters)
    if sum(int(count or 1) for _, count in runs) > _MOST_MOVES:
        raise Unreadable(tr("the answer is too long"))
    return "".join(way * int(count or 1) for way, count in runs)


def _one_after_another(pieces: list[str], maze: Maze, fewest: int) -> list[str]:
    """A piece that ends at an exit ends a route. Whatever follows must be a whole route too."""
    routes: list[str] = []
    steps: list[str] = []
    here = maze.start
    for piece in filter(None, pieces):
        if steps and len(piece) >= fewest and maze.is_exit(tile_after(maze.start, piece)):
            routes.append("".join(steps))  # The one before never got there.
            steps, here = [], maze.start
        steps.append(piece)
        if maze.is_exit(here := tile_after(here, piece)):
            routes.append("".join(steps))
            steps, here = [], maze.start
    if len(steps) > 1 and min(map(len, steps)) >= fewest:  # each a route of its own
        return routes + steps
    rest = "".join(steps)
    is_an_order = sorted(rest) == sorted("rdlu")  # as in "keys: up, down, left, right"
    return routes + [rest] * (bool(routes and rest) or (len(rest) >= fewest and not is_an_order))
