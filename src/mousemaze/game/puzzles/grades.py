"""How hard a puzzle is. Its par is a poor guide, since a long forced corridor needs no thought."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from mousemaze.game.puzzles.rules import MOVES, Puzzle, after, states_along
from mousemaze.maze import DIRECTIONS, Pos, beside
from mousemaze.solve.grid import Poll


class Grade(NamedTuple):
    false_steps: range
    aim: int  # of those
    pars: range
    styles: tuple[int, ...]  # of the maker's
    push_ways: int  # A box adds false steps even where it asks no thought, so it must be steered.

    def pushes_lacking(self, puzzle: Puzzle, solution: str) -> int:
        """In how many more directions a box must be pushed, where there is no puppy to outwit."""
        if puzzle.start.puppy:
            return 0
        return max(0, self.push_ways - len(set(pushes(puzzle, solution))))

    def distance(self, par: int, false_steps: int) -> float:
        """How far a puzzle is from this difficulty, in the maker's points of interest."""
        moves_off = max(0, self.pars.start + 2 - par, par + 4 - self.pars.stop)
        return 2 * moves_off + 3 * abs(sqrt(max(0, false_steps)) - sqrt(self.aim))


# The puppy on ice is never easy, and simpler boards have too few positions to be hard.
GRADES = {
    "easy": Grade(range(9, 41), 24, range(8, 21), (0, 1, 2), 0),
    "normal": Grade(range(40, 101), 75, range(12, 31), (1, 2, 3), 2),
    "hard": Grade(range(105, 600), 180, range(14, 39), (3,), 2),
}
MOST_SHUTTLES = 6


def pushes(puzzle: Puzzle, solution: str) -> list[str]:
    """Those of its moves that shift a box."""
    steps = zip(solution, pairwise(states_along(puzzle, solution)), strict=True)
    return [move for move, (here, there) in steps if here.boxes != there.boxes]


def shuttles(puzzle: Puzzle, solution: str) -> int:
    """Moves that only bring the mouse back to where it has been, to shift the puppy.

    On plain floor that is how the puppy is lured. On ice, much of it is a chore.
    """
    places = [(state.mouse, state.boxes) for state in states_along(puzzle, solution)]
    return len(places) - len(set(places)) if puzzle.ice else 0


def false_steps(puzzle: Puzzle, par: int, poll: Poll, seed: int = 0, most: float = inf) -> int:
    """The positions beyond par that are looked at by a search that always heads for the cheese.

    The seed decides between positions that are equally near. Counting stops just past `most`.
    """
    walks, chance = _walks_to(puzzle.exits, puzzle.floor), Random(seed).random
    heap, seen, looked_at = [(0, 0.0, puzzle.start)], {puzzle.start}, 0
    while heap and (here := heappop(heap)[2]).mouse not in puzzle.exits:
        looked_at += 1
        if looked_at - par > most:
            break
        poll()
        for move in MOVES:
            there = after(puzzle, here, move)
            if there and not there.is_caught and there not in seen:
                seen.add(there)
                heappush(heap, (walks.get(there.mouse, 0), chance(), there))
    return looked_at - par


def usual_false_steps(puzzle: Puzzle, par: int, poll: Poll, most: float = inf) -> int:
    """The median of nine searches."""
    return sorted(false_steps(puzzle, par, poll, seed, most) for seed in range(9))[4]


@lru_cache(maxsize=1)
def _walks_to(exits: frozenset[Pos], floor: frozenset[Pos]) -> dict[Pos, int]:
    walks, tiles = dict.fromkeys(exits, 0), list(exits)
    for tile in tiles:
        for near in (beside(tile, way) for way in DIRECTIONS):
            if near in floor and near not in walks:
                walks[near] = walks[tile] + 1
                tiles.append(near)
    return walks
