"""A round against the clock: steps, dashes, hints that cost time, and fog."""

from typing import NamedTuple

from mousemaze.files.document import Progress
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Task
from mousemaze.game.clock import DASH_SPEED, Stopwatch, fair_time
from mousemaze.game.fog import Fog
from mousemaze.game.records.file import Records
from mousemaze.game.round import Hint, News, Outcome, Round
from mousemaze.game.steering import Repeats
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import DIRECTIONS, OPPOSITE, Maze, Pos, Route, beside, walk
from mousemaze.solve.tiles import neighbours
from mousemaze.text.language import tr

HINT_SECONDS = 3
_WARNING_SECONDS = 5
# A round is worth resuming after this many moves or seconds, unless its time is nearly up.
_WORTH_MOVES, _WORTH_SECONDS, _NEARLY_UP = 10, 10.0, 2.0
_FEWEST_STEPS, _STEPS_PAST_THE_FORK, _MOST_STEPS = 9, 4, 2000


class _Dash(NamedTuple):
    origin: Pos
    next_step: float  # on the round's stopwatch, so that a pause holds the dash too


class TimedRound(Round):
    is_timed = True

    def __init__(
        self,
        working_copy: WorkingCopy,
        finder: RouteFinder,
        records: Records,
        difficulty: str,
        limit: float | None,
    ) -> None:
        super().__init__(working_copy, finder, records)
        self.difficulty = difficulty
        self.limit = limit  # None until the shortest route, which sets it, is known
        self.times: list[float] = []  # when each step was taken
        self.stopwatch = Stopwatch()
        self.fog = Fog() if difficulty == "hard" else None
        self._dash: _Dash | None = None
        self._look()

    def resume(self, saved: Progress) -> None:
        for step in saved.trail:
            self.mouse = self._extend_trail(self.mouse, step)
            self._look()
        self.steps = list(saved.trail)
        # A file keeps the steps but not their times, so they are spread evenly.
        pace = saved.time_used / max(1, len(saved.trail))
        self.times = [pace * count for count in range(len(saved.trail))]
        self.facing = saved.trail[-1:] or self.facing
        self.mouse, self.moves, self.started = saved.mouse, saved.moves, True
        self.stopwatch, self.limit = Stopwatch(saved.time_used), saved.time_used + saved.time_left
        self._look()

    def progress(self, now: float) -> Progress | None:
        return self._progress(now) if self.under_way else None

    def _progress(self, now: float) -> Progress:
        left = self._settled_limit() - self._elapsed(now)
        trail = "".join(self.steps)
        return Progress(
            self.mouse, self.moves, left, self._elapsed(now), trail, self.difficulty, self.helped
        )

    def is_worth_resuming(self, now: float) -> bool:
        return self.under_way and self._is_far_in(now) and self.time_left(now) > _NEARLY_UP

    def _is_far_in(self, now: float) -> bool:
        return self.moves >= _WORTH_MOVES or self.stopwatch.read(now) >= _WORTH_SECONDS

    def continue_in(self, finder: RouteFinder) -> None:
        self.finder, self.hint, self._dash = finder, "", None
        self._look()

    def _settled_limit(self) -> float:
        """This waits for the shortest route if the limit still depends on it."""
        if self.limit is None:
            route, level = self.finder.shortest.result(), self.working_copy.to_play.level
            moves = route.moves if route else None
            self.limit = fair_time(self.maze, moves, self.difficulty, level)
        return self.limit

    def time_left(self, now: float) -> float:
        if self.limit is None:
            return float("inf")
        return max(0.0, self.limit - self.stopwatch.read(now))

    def clock(self, now: float) -> tuple[float, float | None]:
        return self.time_left(now), self.limit

    def is_nearly_up(self, now: float) -> bool:
        return self.started and not self.outcome and self.time_left(now) < _WARNING_SECONDS

    def start(self, now: float) -> None:
        self.started = True
        self.let_clock_run(True, now)

    def let_clock_run(self, allowed: bool, now: float) -> None:
        running = allowed and self.started and self.outcome is None and self.limit is not None
        if running != (self.stopwatch.since is not None):
            self.stopwatch = self.stopwatch.running(running, now)

    def catch_up(self, now: float) -> None:
        """Take the steps of a dash that are due, and end the round if its time is up."""
        if self.finder.shortest.done:
            self._settled_limit()
        while self._dash and self._dash.next_step <= self._elapsed(now):
            way = self._way_of_the_dash()
            if way and self.mouse != self._dash.origin and self.is_safe_step(way):
                self._dash_on(self._dash, way)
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

    def _way_to_dash(self) -> str | None:
        """Straight on, or the only way there is. None at a fork that needs a choice."""
        ways = self.ways_on()
        if self.facing in ways:
            return self.facing
        if len(ways) > 1:
            ways = self.ways_on(but=OPPOSITE[self.steps[-1]] if self.steps else "")
        return ways[0] if len(ways) == 1 else None

    def steer(self, direction: str, repeats: Repeats, now: float) -> News | None:
        """A held key stops short of danger, and a turn just after one may be a tile out."""
        held, ways = repeats.held_until_just_now(now), self.ways_on()
        repeats.note(direction, now)
        if repeats.count and direction in ways and not self.is_safe_step(direction):
            return tr("The cat is near. Tap the key to go on."), "bad"
        if held and direction not in (held, OPPOSITE[held], *ways):
            # Back first: overshooting is the commoner slip.
            for sidestep in (OPPOSITE[held], held):
                opening = beside(beside(self.mouse, sidestep), direction)
                if self.is_safe_step(sidestep) and self.maze.is_open(opening):
                    self.move(sidestep, now)
                    break
        self.move(direction, now)
        return None

    def dash(self, direction: str | None, repeats: Repeats, now: float) -> News | None:
        """Set off along the corridor, round its bends, to the next junction or dead end."""
        origin, way = self.mouse, direction or self._way_to_dash()
        if way is None:
            return tr("Choose a way with an arrow key first."), "plain"
        if way in self.ways_on() and not self.is_safe_step(way):
            return tr("The cat is too near for a dash that way."), "bad"
        if self.move(way, now) and not self.outcome:
            self._dash = _Dash(origin, self._elapsed(now) + 1 / DASH_SPEED)
        return None

    @property
    def is_dashing(self) -> bool:
        return self._dash is not None

    def next_dash_step_in(self, now: float) -> float:
        return self._dash.next_step - self._elapsed(now) if self._dash else float("inf")

    def wake_in(self, now: float) -> float:
        if self.stopwatch.since is None:
            return float("inf")
        beat = 0.5 if self.is_nearly_up(now) else 1
        return min(self.time_left(now) % beat, max(0, self.next_dash_step_in(now))) + 0.001

    def is_safe_step(self, direction: str) -> bool:
        return self.maze.is_open(beside(self.mouse, direction))

    def give_hint(self, now: float) -> Hint | None:
        if self.hint:
            return Hint((tr("Follow the arrows."), "good"))
        if self.time_left(now) <= HINT_SECONDS:
            return Hint((tr("There is no time left for a hint."), "warning"))
        if not (search := self._way_out()).done:
            return None
        if not (route := search.result()):
            return Hint((tr("There is no way out from here."), "bad"))
        self.hint = hinted_steps(self.maze, route)
        self.stopwatch = Stopwatch(self.stopwatch.spent + HINT_SECONDS, self.stopwatch.since)
        self.start(now)
        return Hint(
            (tr("Follow the arrows. The hint cost {n} seconds.", n=HINT_SECONDS), "good"), True
        )

    def hint_arrows(self) -> dict[Pos, str]:
        arrows: dict[Pos, str] = {}
        for step, tile in zip(self.hint, walk(self.mouse, self.hint), strict=False):
            if tile in arrows:  # Luring the cat can mean turning back. That part comes later.
                break
            arrows[tile] = step
        return arrows

    def obstacle(self) -> News | None:
        if not self.finder.shortest.done:
            return tr("Looking for a route..."), "faint"
        if self.finder.shortest.result() is None:
            return tr("This maze has no route. Press e to edit it."), "bad"
        return None

    def _way_out(self) -> Task[Route | None]:
        return self.finder.way_out(self.mouse)

    def _elapsed(self, now: float) -> float:
        return min(self.stopwatch.read(now), float("inf") if self.limit is None else self.limit)

    def _way_of_the_dash(self) -> str | None:
        """Round a corridor's bends, or straight across open floor until a side opens."""
        back = OPPOSITE[self.facing]
        ways, behind = self.ways_on(but=back), beside(self.mouse, back)
        sides = [way for way in ways if way != self.facing]
        were_open = [way for way in sides if self.maze.is_open(beside(behind, way))]
        if were_open:
            return self.facing if self.facing in ways and were_open == sides else None
        return ways[0] if len(ways) == 1 else None

    def _dash_on(self, dash: _Dash, direction: str) -> None:
        self._dash = _Dash(dash.origin, dash.next_step + 1 / DASH_SPEED)
        self._step(direction, dash.next_step)

    def _step(self, direction: str, elapsed: float) -> None:
        self.mouse, self.facing = self._extend_trail(self.mouse, direction), direction
        self.moves += 1
        self.steps.append(direction)
        self.times.append(elapsed)
        self.hint = self.hint[1:] if self.hint.startswith(direction) else ""
        self._look()
        if self.maze.is_exit(self.mouse):
            self._end(Outcome.WON, elapsed)

    def _look(self) -> None:
        if self.fog:
            self.fog.look(self.maze, self.mouse)

    def _end(self, outcome: Outcome, elapsed: float) -> None:
        self.outcome, self.stopwatch, self._dash = outcome, Stopwatch(elapsed), None


def hinted_steps(maze: Maze, route: Route) -> str:
    """Past the next fork: up to there the player has no choice to make."""
    steps = route.steps[:_MOST_STEPS]
    for moves, tile in enumerate(walk(route.start, steps)):
        if moves and len(neighbours(maze, tile, DIRECTIONS)) > 2:
            return steps[: max(_FEWEST_STEPS, moves + _STEPS_PAST_THE_FORK)]
    return steps
