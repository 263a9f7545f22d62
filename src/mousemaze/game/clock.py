"""Time: how it is kept, and how much a maze is given. docs/playing.md explains the formula."""

import math
from dataclasses import dataclass

from mousemaze.maze import FLOOR, Maze

KEYS_PER_SECOND = 5
LOOKING_SECONDS = 12
LOOSEST_SLACK, SLACK_LOST_PER_LEVEL, TIGHTEST_SLACK = 2.5, 0.05, 1.8
EASY_FACTOR = 1.5
SHARE_EXPLORED_IN_FOG = 0.5


@dataclass(frozen=True)
class Stopwatch:
    """Time spent in a round; it runs only while `since` is set."""

    spent: float = 0.0
    since: float | None = None

    def read(self, now: float) -> float:
        return self.spent + (0.0 if self.since is None else now - self.since)

    def running(self, running: bool, now: float) -> "Stopwatch":
        return Stopwatch(self.read(now), now if running else None)


def fair_time(maze: Maze, shortest: int | None, difficulty: str, level: int | None) -> int:
    """Seconds for a maze whose shortest route has `shortest` moves."""
    tiles: float = maze.rows + maze.cols if shortest is None else shortest
    if difficulty == "hard":
        tiles += SHARE_EXPLORED_IN_FOG * sum(row.count(FLOOR) for row in maze.grid)
    slack = max(TIGHTEST_SLACK, LOOSEST_SLACK - SLACK_LOST_PER_LEVEL * ((level or 1) - 1))
    if difficulty == "easy":
        slack *= EASY_FACTOR
    return LOOKING_SECONDS + math.ceil(slack * tiles / KEYS_PER_SECOND)
