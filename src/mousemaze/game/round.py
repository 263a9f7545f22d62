"""One attempt at a maze: the mouse, its trail and its clock."""

from __future__ import annotations

from enum import Enum

from mousemaze.files.document import Progress
from mousemaze.game.clock import Stopwatch
from mousemaze.game.fog import Fog
from mousemaze.maze import DIRECTIONS, OPPOSITE, Maze, Pos, beside, walk

HINT_SECONDS = 3
WARNING_SECONDS = 5


class Outcome(Enum):
    WON = "won"
    LOST = "lost"


class Round:
    def __init__(self, maze: Maze, difficulty: str, limit: float | None) -> None:
        self.maze, self.difficulty = maze, difficulty
        self.limit = limit  # None until the shortest route, which sets it, is known
        self.mouse = maze.start
        self.facing = next(iter(self._ways_on()), "r")
        self.moves = 0
        self.steps: list[str] = []
        self.times: list[float] = []  # when each step was taken
        self.trail: set[Pos] = set()
        self.stopwatch = Stopwatch()
        self.started = False
        self.helped = False  # referee.py decides this
        self.outcome: Outcome | None = None
        self.fog = Fog() if difficulty == "hard" else None
        self._look()

    @classmethod
    def resumed(cls, maze: Maze, progress: Progress) -> Round:
        resumed = cls(maze, progress.difficulty, progress.time_used + progress.time_left)
        for resumed.mouse in walk(maze.start, progress.trail):
            resumed.trail.add(resumed.mouse)
            resumed._look()
        resumed.steps = list(progress.trail)
        # A file keeps the steps but not their times, so they are spread evenly.
        pace = progress.time_used / max(1, len(progress.trail))
        resumed.times = [pace * count for count in range(len(progress.trail))]
        resumed.facing = progress.trail[-1:] or resumed.facing
        resumed.mouse, resumed.moves = progress.mouse, progress.moves
        resumed.stopwatch = Stopwatch(progress.time_used)
        resumed.started = True
        resumed._look()
        return resumed

    def progress(self, now: float, level: int | None) -> Progress | None:
        """What a saved file needs in order to come back here."""
        if not self.under_way or self.limit is None:
            return None
        left = self.time_left(now)
        trail = "".join(self.steps)
        return Progress(
            self.mouse,
            self.moves,
            left,
            self.limit - left,
            trail,
            self.difficulty,
            self.helped,
            level,
        )

    def continue_in(self, maze: Maze) -> None:
        """Go on from the same tile in an edited maze."""
        self.maze = maze
        self._look()

    @property
    def under_way(self) -> bool:
        return self.started and self.outcome is None

    def time_left(self, now: float) -> float:
        return (
            float("inf") if self.limit is None else max(0.0, self.limit - self.stopwatch.read(now))
        )

    def set_limit(self, seconds: float) -> None:
        self.limit = seconds

    def let_clock_run(self, allowed: bool, now: float) -> None:
        running = allowed and self.under_way and self.limit is not None
        if running != (self.stopwatch.since is not None):
            self.stopwatch = self.stopwatch.running(running, now)

    def check_time(self, now: float) -> None:
        if self.under_way and self.time_left(now) == 0:
            self._end(Outcome.LOST, now)

    def move(self, direction: str, now: float) -> bool:
        """Step one tile if nothing is in the way. A move after the time is up comes too late."""
        self.check_time(now)
        if self.outcome:
            return False
        self.facing = direction
        there = beside(self.mouse, direction)
        if not self.maze.is_open(there):
            return False
        self.started = True
        self.let_clock_run(True, now)
        self.trail.add(self.mouse)
        self.mouse = there
        self.moves += 1
        self.steps.append(direction)
        self.times.append(self.stopwatch.read(now))
        self._look()
        if self.maze.is_exit(there):
            self._end(Outcome.WON, now)
        return True

    def dash(self, now: float) -> bool:
        """Run along the corridor, round its bends, to the next junction or dead end."""
        ways = self._ways_on()
        if self.facing not in ways and len(ways) > 1:
            ways = self._ways_on(OPPOSITE[self.steps[-1]] if self.steps else "")
        ways = [self.facing] if self.facing in ways else ways
        origin, moves_before = self.mouse, self.moves
        while len(ways) == 1 and self.move(ways[0], now) and self.mouse != origin:
            ways = self._ways_on(OPPOSITE[self.facing])
        return self.moves > moves_before

    def mark_helped(self) -> None:
        self.helped = True

    def pay_for_hint(self, now: float) -> None:
        self.started = True
        self.stopwatch = Stopwatch(self.stopwatch.spent + HINT_SECONDS, self.stopwatch.since)
        self.let_clock_run(True, now)

    def _ways_on(self, but: str = "") -> list[str]:
        return [d for d in DIRECTIONS if d != but and self.maze.is_open(beside(self.mouse, d))]

    def _look(self) -> None:
        if self.fog:
            self.fog.look(self.maze, self.mouse)

    def _end(self, outcome: Outcome, now: float) -> None:
        self.outcome = outcome
        self.let_clock_run(False, now)
