"""A round against the clock: steps, dashes, hints that cost time, and fog."""

from typing import NamedTuple

from mousemaze.files.document import DIFFICULTY_NAMES, MAX_SECONDS, Document, left_out
from mousemaze.files.keys import STEPS, TILE, YES, Key, as_seconds, matching, whole
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Task
from mousemaze.game.clock import DASH_SPEED, Stopwatch, fair_time
from mousemaze.game.fog import Fog
from mousemaze.game.maze_to_play import Progress
from mousemaze.game.round import Hint, News, Outcome, Round, Setting
from mousemaze.game.steering import Repeats
from mousemaze.maze import DIRECTIONS, OPPOSITE, Maze, Pos, Route, beside, tile_after, walk
from mousemaze.solve.tiles import neighbours
from mousemaze.text.language import tr
from mousemaze.text.phrases import position

HINT_SECONDS = 3
# A round is worth resuming after this many moves or seconds, unless its time is nearly up.
_WORTH_MOVES, _WORTH_SECONDS, _NEARLY_UP = 10, 10.0, 2.0
_FEWEST_STEPS, _STEPS_PAST_THE_FORK, _MOST_STEPS = 9, 4, 2000


def _seconds(text: str) -> float:
    if not 0 <= float(text) <= MAX_SECONDS:
        raise ValueError
    return float(text)


TIMED_KEYS = {
    "mouse": TILE,
    "moves": Key(whole),
    "time-left": Key(_seconds, as_seconds),
    "time-used": Key(_seconds, as_seconds),
    "difficulty": Key(matching("|".join(DIFFICULTY_NAMES))),
    "helped": YES,
    "trail": STEPS,
}


def check_timed_round(document: Document, saved: Progress) -> None:
    """Raises MazeError unless its file holds a round that can go on."""
    maze, error = document.maze, document.saved.error
    if not saved.keys() >= {"mouse", "moves", "time-left"}:
        raise error(next(iter(saved), "way"), tr("a saved round needs mouse, moves and time-left"))
    if not maze.is_open(mouse := saved["mouse"]) or maze.is_exit(mouse):
        raise error("mouse", tr("the mouse at {tile} is not on plain floor", tile=position(mouse)))


class _Dash(NamedTuple):
    origin: Pos
    next_step: float  # on the round's stopwatch, so that a pause holds the dash too


class TimedRound(Round):
    # What it says when a held key or a dash would take a step that is not safe.
    stops_a_held_key = stops_a_dash = ""

    def __init__(self, setting: Setting, level: int | None = None) -> None:
        """A level's clock is tighter than that of any other maze."""
        super().__init__(setting)
        self.difficulty, self._level = setting.difficulty, level
        self.limit = setting.time_limit  # None until the shortest route, which sets it, is known
        self.steps: list[str] = []
        self.times: list[float] = []  # when each step was taken
        self.trail: dict[Pos, str] = {}  # the sides by which the mouse has crossed each tile
        self.stopwatch, self.is_steered = Stopwatch(), False
        self.hint = ""  # the hinted steps that are still ahead
        has_fog = self.difficulty == "hard" and not self.working_copy.to_play.is_own_drawing
        self.fog = Fog() if has_fog else None
        self._dash: _Dash | None = None
        self._look()

    @property
    def is_racing(self) -> bool:
        return self.under_way

    def ways_on(self, but: str = "") -> list[str]:
        return [d for d in DIRECTIONS if d != but and self.maze.is_open(beside(self.mouse, d))]

    def resume(self, saved: Progress) -> News | None:
        given, used = saved.get("trail", ""), saved.get("time-used", 0.0)
        # A change by hand can outdate it.
        fits = (tile_after(self.mouse, given), len(given)) == (saved["mouse"], saved["moves"])
        trail = given if fits else ""
        for step in trail:
            self._go(step)
        # A file keeps the steps but not their times, so they are spread evenly.
        self.times = [used * count / len(trail) for count in range(len(trail))]
        # With no trail, nothing shows how the mouse got there.
        self.helped |= saved.get("helped", False) or not fits
        self.mouse, self.moves, self.started = saved["mouse"], saved["moves"], True
        self.stopwatch, self.limit = Stopwatch(used), used + saved["time-left"]
        self._look()
        return None if trail == given else (left_out(["trail"]), "warning")

    def saved(self, now: float) -> Progress:
        return self._values(now) if self.under_way else {}

    def _values(self, now: float) -> Progress:
        return {
            "mouse": self.mouse,
            "moves": self.moves,
            "time-left": self._settled_limit() - self._elapsed(now),
            "time-used": self._elapsed(now),
            "difficulty": self.difficulty,
            "helped": self.helped,
            "trail": "".join(self.steps),
        }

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
            route = self.finder.shortest.result()
            moves = route.moves if route else None
            self.limit = fair_time(self.maze, moves, self.difficulty, self._level)
        return self.limit

    def time_left(self, now: float) -> float:
        if self.limit is None:
            return float("inf")
        return max(0.0, self.limit - self.stopwatch.read(now))

    def start(self, now: float) -> None:
        self.started = True
        self.let_clock_run(True, now)

    def let_clock_run(self, allowed: bool, now: float) -> None:
        self.is_steered = allowed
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
        if repeats.is_surely_held and direction in ways and not self.is_safe_step(direction):
            return tr(self.stops_a_held_key), "bad"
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
            return tr(self.stops_a_dash), "bad"
        if self.move(way, now) and not self.outcome:
            self._dash = _Dash(origin, self._elapsed(now) + 1 / DASH_SPEED)
        return None

    @property
    def is_dashing(self) -> bool:
        return self._dash is not None

    def next_dash_step_in(self, now: float) -> float:
        return self._dash.next_step - self._elapsed(now) if self._dash else float("inf")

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
        self._go(direction)
        self.times.append(elapsed)
        self.hint = self.hint[1:] if self.hint.startswith(direction) else ""
        if self.maze.is_exit(self.mouse):
            self._end(Outcome.WON, elapsed)

    def _go(self, direction: str) -> None:
        there = beside(self.mouse, direction)
        for end, side in ((self.mouse, direction), (there, OPPOSITE[direction])):
            if side not in (sides := self.trail.get(end, "")):
                self.trail[end] = sides + side
        self.mouse, self.facing = there, direction
        self.moves += 1
        self.steps.append(direction)
        self._look()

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
