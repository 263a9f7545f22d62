"""How much of the maze the fog leaves in sight, and how much of the way a hint shows."""

from mousemaze.maze import DELTAS, DIRECTIONS, Maze, Pos, Route, walk
from mousemaze.solve.tiles import neighbours

SIGHT = 12  # tiles, along a straight corridor

_FEWEST_STEPS, _STEPS_PAST_THE_FORK, _MOST_STEPS = 9, 4, 2000


class Fog:
    def __init__(self) -> None:
        self.in_sight: set[Pos] = set()
        self.seen: set[Pos] = set()

    def look(self, maze: Maze, mouse: Pos) -> None:
        """See down each corridor to its end, and the tiles on both sides of it."""
        self.in_sight = set()
        for down, right in DELTAS.values():
            row, col = mouse
            for _ in range(SIGHT):
                row, col = row + down, col + right
                self.in_sight.update(((row, col), (row + right, col + down)))
                self.in_sight.add((row - right, col - down))
                if not maze.is_open((row, col)):
                    break
        self.in_sight.add(mouse)
        self.seen |= self.in_sight


def hinted_steps(maze: Maze, route: Route) -> str:
    """Past the next fork: up to there the player has no choice to make."""
    steps = route.steps[:_MOST_STEPS]
    for moves, tile in enumerate(walk(route.start, steps)):
        if moves and len(neighbours(maze, tile, DIRECTIONS)) > 2:
            return steps[: max(_FEWEST_STEPS, moves + _STEPS_PAST_THE_FORK)]
    return steps
