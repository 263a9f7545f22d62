"""A puzzle's shortest solution. Read it beside `breadth_first` in solve/textbook.py.

It is the same search. There the queue holds tiles, and a neighbour is the tile next door. Here it
holds states, and a neighbour is the state after one move.
"""

from collections import deque

from mousemaze.game.puzzles.rules import MOVES, Puzzle, State, after
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll, no_poll
from mousemaze.text.language import tr

MAX_BOXES, MAX_STATES = 20, 150_000


class TooLarge(MazeError):
    """The search gave up, so the puzzle may or may not have a solution."""


def solve(puzzle: Puzzle, poll: Poll = no_poll, moves: str = MOVES) -> str | None:
    """The fewest moves that win, or None if none do. `moves` is the order in which to try them."""
    if len(puzzle.start.boxes) > MAX_BOXES:
        raise TooLarge(tr("too large to prove: it has more than {n} boxes", n=MAX_BOXES))
    queue = deque([puzzle.start])
    came_from: dict[State, tuple[State, str] | None] = {puzzle.start: None}
    while queue:
        here = queue.popleft()
        if here.mouse in puzzle.exits:
            return _way_to(here, came_from)
        for move in moves:
            there = after(puzzle, here, move)
            if there and not there.is_caught and there not in came_from:
                came_from[there] = here, move
                queue.append(there)
        if len(came_from) > MAX_STATES:
            raise TooLarge(
                tr("too large to prove: it has more than {n} positions", n=f"{MAX_STATES:,}")
            )
        poll()
    return None


def _way_to(state: State, came_from: dict[State, tuple[State, str] | None]) -> str:
    moves = []
    while step := came_from[state]:
        state, move = step
        moves.append(move)
    return "".join(reversed(moves))
