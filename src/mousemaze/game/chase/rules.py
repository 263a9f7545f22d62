"""A round's part in a chase: its stage, its crumbs and its cat."""

from dataclasses import replace

from mousemaze.files.document import Stage
from mousemaze.game.chase.cat import Ground
from mousemaze.maze import Maze, Pos

CRUMB_SECONDS = 3
_POINTS_FOR_A_STAGE, _POINTS_FOR_A_CRUMB = 100, 10
_SAFE_DISTANCE = 3  # Any nearer, and one more step towards the cat can be the last.
_HINT_PATIENCE = 20_000  # states


def score(stage: Stage) -> int:
    return _POINTS_FOR_A_STAGE * (stage.number - 1) + _POINTS_FOR_A_CRUMB * stage.eaten


class Chase:
    def __init__(self, maze: Maze, stage: Stage) -> None:
        self.stage = stage
        self._ground = Ground(maze)

    def eat(self, tile: Pos) -> int:
        """Take the crumb on `tile`, if there is one, and return the seconds that it buys."""
        stage = self.stage
        if tile not in stage.crumbs:
            return 0
        left = tuple(crumb for crumb in stage.crumbs if crumb != tile)
        self.stage = replace(stage, crumbs=left, eaten=stage.eaten + 1)
        return CRUMB_SECONDS

    def move_cat(self, mouse: Pos, move: int) -> None:
        if self.stage.cat:
            cat = self._ground.cat_after(self.stage.cat, mouse, move)
            self.stage = replace(self.stage, cat=cat)

    def runs_at_cat(self, mouse: Pos, there: Pos, move: int) -> bool:
        """Whether a step would bring the mouse dangerously near. Running away never does."""
        cat, distances_to = self.stage.cat, self._ground.distances_to
        if cat is None or cat not in distances_to(mouse) or self._ground.maze.is_exit(there):
            return False
        after = distances_to(there)[self._ground.cat_after(cat, there, move)]
        return after < min(_SAFE_DISTANCE, distances_to(mouse)[cat])

    def escape(self, mouse: Pos, cat: Pos, moves: int) -> str | None:
        return self._ground.escape(mouse, cat, moves, _HINT_PATIENCE)
