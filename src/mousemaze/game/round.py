"""One attempt at a maze: the mouse, its trail and its clock."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from mousemaze.files.document import Progress
from mousemaze.game.chase.rules import Chase
from mousemaze.game.clock import DASH_SPEED, Stopwatch
from mousemaze.game.fog_and_hints import Fog
from mousemaze.maze import DIRECTIONS, OPPOSITE, Maze, Pos, beside, walk

HINT_SECONDS = 3
WARNING_SECONDS = 5


class Outcome(Enum):
    WON = "won"
    LOST = "out of time"
    CAUGHT = "caught by the cat"


@dataclass(frozen=True)
class _Dash:
    origin: Pos
    next_step: float  # on the round's stopwatch, so that a pause holds the dash too


class Round:
    def __init__(self, maze: Maze, difficulty: str, limit: float | None) -> None:
        self.maze, self.difficulty = maze, difficulty
        self.limit = limit  # None until the shortest route, which sets it, is known
        self.mouse = maze.start
        self.facing = next(iter(self.ways_on()), "r")
        self.moves = 0
        self.steps: list[str] = []
        self.times: list[float] = []  # when each step was taken
        self.trail: set[Pos] = set()
        self.stopwatch = Stopwatch()
        self.started = False
        self.helped = False  # referee.py decides this
        self.hint = ""  # the hinted steps that are still ahead
        self.outcome: Outcome | None = None
        self.fog = Fog() if difficulty == "hard" else None
        self.chase: Chase | None = None
        self._dash: _Dash | None = None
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
        resumed.chase = Chase(maze, progress.stage) if progress.stage else None
        resumed.started = not progress.stage or bool(progress.moves or progress.time_used)
        resumed._look()
        return resumed

    def progress(self, now: float, level: int | None) -> Progress | None:
        """What a saved file needs in order to come back here."""
        if self.outcome or self.limit is None or not (self.started or self.chase):
            return None
        left = self.time_left(now)
        return Progress(
            self.mouse,
            self.moves,
            left,
            self.limit - left,
            "".join(self.steps),
            self.difficulty,
            self.helped,
            level,
            stage=self.chase.stage if self.chase else None,
        )

    def continue_in(self, maze: Maze) -> None:
        """Go on from the same tile in an edited maze."""
        self.maze, self.hint, self._dash = maze, "", None
        self._look()

    @property
    def under_way(self) -> bool:
        """Whether ending it would lose anything. A later stage carries the whole chase."""
        begun = self.started or (self.chase is not None and self.chase.stage.number > 1)
        return begun and self.outcome is None

    def time_left(self, now: float) -> float:
        if self.limit is None:
            return float("inf")
        return max(0.0, self.limit - self.stopwatch.read(now))

    def set_limit(self, seconds: float) -> None:
        self.limit = seconds

    def start(self, now: float) -> None:
        self.started = True
        self.let_clock_run(True, now)

    def let_clock_run(self, allowed: bool, now: float) -> None:
        running = allowed and self.started and self.outcome is None and self.limit is not None
        if running != (self.stopwatch.since is not None):
            self.stopwatch = self.stopwatch.running(running, now)

    def catch_up(self, now: float) -> None:
        """Take the steps of a dash that are due, and end the round if its time is up."""
        while self._dash and self._dash.next_step <= self._elapsed(now):
            ways = self.ways_on(but=OPPOSITE[self.facing])
            if len(ways) == 1 and self.mouse != self._dash.origin and self.is_safe_step(ways[0]):
                self._dash_on(self._dash, ways[0])
            else:
                self._dash = None
        if self.started and not self.outcome and self.time_left(now) == 0:
            self._end(Outcome.LOST, self._elapsed(now))

    def move(self, direction: str, now: float) -> bool:
        """Step one tile if nothing is in the way. A move after the time is up comes too late."""
        self.catch_up(now)
        if self.outcome:
            return False
        self.facing = direction
        if direction not in self.ways_on():
            return False
        self.start(now)
        self._step(direction, self._elapsed(now))
        return True

    def way_to_dash(self) -> str | None:
        """Straight on, or the only way there is. None at a fork that needs a choice."""
        ways = self.ways_on()
        if self.facing in ways:
            return self.facing
        if len(ways) > 1:
            ways = self.ways_on(but=OPPOSITE[self.steps[-1]] if self.steps else "")
        return ways[0] if len(ways) == 1 else None

    def dash(self, direction: str, now: float) -> None:
        """Set off along the corridor, round its bends, to the next junction or dead end."""
        origin = self.mouse
        if self.move(direction, now) and not self.outcome:
            self._dash = _Dash(origin, self._elapsed(now) + 1 / DASH_SPEED)

    @property
    def is_dashing(self) -> bool:
        return self._dash is not None

    def next_dash_step_in(self, now: float) -> float:
        return self._dash.next_step - self._elapsed(now) if self._dash else float("inf")

    def is_safe_step(self, direction: str) -> bool:
        """Whether that way is open, and does not lead too near the cat."""
        there = beside(self.mouse, direction)
        if not self.maze.is_open(there):
            return False
        return not (self.chase and self.chase.runs_at_cat(self.mouse, there, self.moves + 1))

    def mark_helped(self) -> None:
        self.helped = True

    def buy_hint(self, steps: str, now: float) -> None:
        self.hint = steps
        self.stopwatch = Stopwatch(self.stopwatch.spent + HINT_SECONDS, self.stopwatch.since)
        self.start(now)

    def ways_on(self, but: str = "") -> list[str]:
        return [d for d in DIRECTIONS if d != but and self.maze.is_open(beside(self.mouse, d))]

    def _elapsed(self, now: float) -> float:
        return min(self.stopwatch.read(now), float("inf") if self.limit is None else self.limit)

    def _dash_on(self, dash: _Dash, direction: str) -> None:
        self._dash = _Dash(dash.origin, dash.next_step + 1 / DASH_SPEED)
        self._step(direction, dash.next_step)

    def _step(self, direction: str, elapsed: float) -> None:
        self.trail.add(self.mouse)
        self.mouse, self.facing = beside(self.mouse, direction), direction
        self.moves += 1
        self.steps.append(direction)
        self.times.append(elapsed)
        self.hint = self.hint[1:] if self.hint.startswith(direction) else ""
        self._look()
        if self.chase and self.limit is not None:
            self.limit += self.chase.eat(self.mouse)
            self.chase.move_cat(self.mouse, self.moves)
        if self.maze.is_exit(self.mouse):
            self._end(Outcome.WON, elapsed)
        elif self.chase and self.chase.stage.cat == self.mouse:
            self._end(Outcome.CAUGHT, elapsed)

    def _look(self) -> None:
        if self.fog:
            self.fog.look(self.maze, self.mouse)

    def _end(self, outcome: Outcome, elapsed: float) -> None:
        self.outcome, self.stopwatch, self._dash = outcome, Stopwatch(elapsed), None
