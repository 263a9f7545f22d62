"""Whether a puzzle has an idea in it, and the position that shows it. See docs/puzzles.md."""

from itertools import groupby, pairwise

from mousemaze.game.puzzles.grades import pushes, usual_false_steps
from mousemaze.game.puzzles.rules import MOVES, Puzzle, states_along
from mousemaze.game.puzzles.solver import solve
from mousemaze.solve.grid import Poll, no_poll

_FEWEST_FALSE_STEPS, _EARLIEST_KEY_MOVE = 29, 7
_MOST_IDLE_MOVES = 7  # in a row
_FEWEST_LEGS = 3  # of a box's journey, where there is no puppy to outwit
_MOST_COUNTED = 5000  # false steps; many boxes give far more, and a hint must not wait for them


def few_false_steps(puzzle: Puzzle, par: int, poll: Poll) -> float:
    """With no more than these left, heading for the cheese is nearly enough."""
    return max(2, usual_false_steps(puzzle, par, poll, _MOST_COUNTED) / 10)


def key_move(puzzle: Puzzle, win: str, few: float, poll: Poll, is_shortest: bool = True) -> int:
    """After how many of these winning moves the false steps fall to `few`, and stay there."""
    states, moves = list(states_along(puzzle, win)), len(win)
    while moves:
        rest = puzzle._replace(start=states[moves - 1])
        par = len(win[moves - 1 :] if is_shortest else solve(rest, poll) or "")
        if usual_false_steps(rest, par, poll, few) > few:
            break
        moves -= 1
    return moves


def has_an_idea(puzzle: Puzzle, solution: str, poll: Poll = no_poll) -> bool:
    par = len(solution)
    if usual_false_steps(puzzle, par, poll, _FEWEST_FALSE_STEPS) < _FEWEST_FALSE_STEPS:
        return False
    key = key_move(puzzle, solution, few_false_steps(puzzle, par, poll), poll)
    return key >= max(_EARLIEST_KEY_MOVE, par / 2)


def longest_walk(puzzle: Puzzle, solution: str) -> int:
    """The most moves in a row in which no box moves, and nor does the puppy."""
    others = [(state.boxes, state.puppy) for state in states_along(puzzle, solution)]
    runs = groupby(before == after for before, after in pairwise(others))
    return max((len(list(run)) for is_idle, run in runs if is_idle), default=0)


def legs(puzzle: Puzzle, solution: str) -> int:
    """How many stretches of pushes it has, each in one direction."""
    return len(list(groupby(pushes(puzzle, solution))))


def _is_a_chore(puzzle: Puzzle, solution: str) -> bool:
    is_plain = not puzzle.start.puppy and legs(puzzle, solution) < _FEWEST_LEGS
    return is_plain or longest_walk(puzzle, solution) > _MOST_IDLE_MOVES


def passes_the_sieve(puzzle: Puzzle, poll: Poll = no_poll) -> bool:
    """For the daily's book, and for the new puzzles that the game chooses."""
    solution = solve(puzzle, poll) or ""
    # One shortest solution may break a walk with a needless push, so a second is looked at too.
    both = solution, solve(puzzle, poll, MOVES[::-1]) or ""
    is_a_chore = any(_is_a_chore(puzzle, each) for each in both)
    return not is_a_chore and has_an_idea(puzzle, solution, poll)
