"""How much of the way out a hint shows."""

from mousemaze.maze import DIRECTIONS, Maze, Route, walk
from mousemaze.solve.tiles import neighbours

_FEWEST_STEPS, _STEPS_PAST_THE_FORK, _MOST_STEPS = 9, 4, 2000


def hinted_steps(maze: Maze, route: Route) -> str:
    """Past the next fork: up to there the player has no choice to make."""
    steps = route.steps[:_MOST_STEPS]
    for moves, tile in enumerate(walk(route.start, steps)):
        if moves and len(neighbours(maze, tile, DIRECTIONS)) > 2:
            return steps[: max(_FEWEST_STEPS, moves + _STEPS_PAST_THE_FORK)]
    return steps
