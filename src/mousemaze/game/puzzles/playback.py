"""A puzzle's solution as a film."""

from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.film import Film
from mousemaze.game.puzzles.idea import few_false_steps, key_move
from mousemaze.game.puzzles.motion import frames_between, things_in
from mousemaze.game.puzzles.rules import WAIT, Puzzle, move_name, states_along
from mousemaze.game.puzzles.solver import TooLarge
from mousemaze.maze import Pos
from mousemaze.solve.grid import Poll


def film_of(title: str, puzzle: Puzzle, win: str, par: int | None, finder: RouteFinder) -> Film:
    states = list(states_along(puzzle, win))

    def pieces(moves: int, seconds: float) -> dict[Pos, str]:
        frames = frames_between(puzzle, states[moves - 1], states[moves], 0) if moves else []
        on_the_way = next((state for until, state in frames if until > seconds), None)
        if moves == len(win) and not on_the_way:
            return things_in(states[-1], "glad")
        return things_in(on_the_way or states[moves], win[:moves].rstrip(WAIT)[-1:] or "d")

    def find_the_key(poll: Poll) -> int:
        try:
            few = few_false_steps(puzzle, par, poll) if par else None
            return key_move(puzzle, win, few, poll, is_shortest=len(win) == par) if few else 0
        except TooLarge:
            return 0

    return Film(title, list(map(move_name, win)), pieces, finder.start("key move", find_the_key))
