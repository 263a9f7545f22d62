"""The rules of a chase. One round is one stage."""

from functools import cached_property
from typing import NamedTuple

from mousemaze.files.document import Document
from mousemaze.game.background.workers import Task
from mousemaze.game.chase.cat import Ground
from mousemaze.game.chase.stages import (
    FAR_CRUMBS,
    LIVES,
    Carried,
    Stage,
    as_a_stage,
    enter_stage,
    first_stage,
    fresh_chase,
    make_stage,
)
from mousemaze.game.clock import Stopwatch
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.records.kinds import NUMBER, Kind
from mousemaze.game.round import Act, News, Outcome, Result, Setting, catch
from mousemaze.game.timed_round import TimedRound
from mousemaze.maze import Pos, Route, beside
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import sentences

CRUMB_SECONDS, CAKE_SECONDS = 3, 6
_CRUMBS_IN_A_CAKE = 3  # for the score
_BREATHER = 2.0  # seconds to find the mouse in a new stage, before the clock goes on
_SAFE_DISTANCE = 3  # Any nearer, and one more step towards the cat can be the last.
_HINT_PATIENCE = 20_000  # states


class BestChase(NamedTuple):
    score: int
    stage: int
    seed: int


BEST_CHASE = Kind[BestChase](
    "chase",
    rf"{NUMBER}\t{NUMBER}\t(-?\d{{1,20}})",
    lambda *fields: (None, BestChase(*map(int, fields))),
    lambda old, new: new if new.score > old.score else old,
)


class Chase(TimedRound):
    refusals = {
        Act.EDIT: later("A chase cannot be changed. Press Esc for the menu."),
        Act.CHANGE_DIFFICULTY: later("A chase has only one difficulty."),
    }
    stops_a_held_key = later("The cat is near. Tap the key to go on.")
    stops_a_dash = later("The cat is too near for a dash that way.")

    def __init__(self, setting: Setting, stage: Stage, carried: Carried) -> None:
        limit = carried.spent + carried.seconds
        super().__init__(setting._replace(difficulty="normal", time_limit=limit))
        self.stopwatch = Stopwatch(carried.spent)
        self.stage, self.ground = stage, Ground(self.maze)
        self.helped = carried.is_helped
        self.started = self.was_caught = bool(carried.catch)
        self.catch, self.caught_at = carried.catch, carried.spent
        best = self.player.records.get(BEST_CHASE)
        self._to_beat = (best.score if best else 0) if carried.to_beat is None else carried.to_beat
        self._lair = stage.cat
        self.goes_on_at: float | None = None  # the end of the breather

    @cached_property
    def cakes(self) -> set[Pos]:
        """What lies far from the shortest route is a cake."""
        route = self.finder.shortest.result()
        detours = self.ground.distances(route.path if route else [self.maze.start])
        return {tile for tile, moves in detours.items() if moves >= FAR_CRUMBS.start}

    @property
    def under_way(self) -> bool:
        """A later stage carries the whole chase, even before its first move."""
        return (self.started or self.stage.number > 1) and self.outcome is None

    @property
    def subject(self) -> int:
        return self.stage.seed

    def resume(self, saved: Progress) -> News | None:
        left_out = super().resume(saved)
        self.started = bool(self.moves or self.stopwatch.spent)
        maze, cat, _ = make_stage(self.stage.seed, self.stage.number)
        self._lair = cat if maze == self.maze else self._lair  # A file can be changed by hand.
        return left_out

    def saved(self, now: float) -> Progress:
        stage = self.stage
        own = {
            "stage": stage.number,
            "eaten": stage.eaten,
            "lives": stage.lives if stage.lives < LIVES else None,
            "cat": stage.cat,
            "crumbs": stage.crumbs,
        }
        return {} if self.outcome else {**self._values(now), **own}

    def _is_far_in(self, now: float) -> bool:
        return self.stage.number > 1 or super()._is_far_in(now)

    def let_clock_run(self, allowed: bool, now: float) -> None:
        if not (allowed and self.under_way) or self.started:
            self.goes_on_at = None
        elif self.goes_on_at is None:
            self.goes_on_at = now + _BREATHER
        elif now >= self.goes_on_at:
            self.started, self.goes_on_at = True, None
        super().let_clock_run(allowed, now)

    def is_safe_step(self, direction: str) -> bool:
        """Whether that way is open, and does not lead too near the cat. Running away never does."""
        there, cat = beside(self.mouse, direction), self.stage.cat
        distances_to = self.ground.distances_to
        if not self.maze.is_open(there):
            return False
        if cat is None or cat not in distances_to(self.mouse) or self.maze.is_exit(there):
            return True
        after = distances_to(there)[self.ground.cat_after(cat, there, self.moves + 1)]
        return after >= min(_SAFE_DISTANCE, distances_to(self.mouse)[cat])

    def _step(self, direction: str, elapsed: float) -> None:
        super()._step(direction, elapsed)
        stage = self.stage
        if self.mouse in stage.crumbs:
            left = tuple(crumb for crumb in stage.crumbs if crumb != self.mouse)
            is_cake = self.mouse in self.cakes
            eaten = stage.eaten + (_CRUMBS_IN_A_CAKE if is_cake else 1)
            stage = stage._replace(crumbs=left, eaten=eaten)
            self.limit = self._settled_limit() + (CAKE_SECONDS if is_cake else CRUMB_SECONDS)
        if stage.cat:
            stage = stage._replace(cat=self.ground.cat_after(stage.cat, self.mouse, self.moves))
        cat_before, self.stage = self.stage.cat, stage
        if cat_before and stage.cat == self.mouse and not self.outcome:
            self.catch = catch("cat", cat_before, self)
            self._end(Outcome.CAUGHT, elapsed)

    def _way_out(self) -> Task[Route | None]:
        if not (cat := self.stage.cat):
            return super()._way_out()
        steps = self.ground.escape(self.mouse, cat, self.moves, _HINT_PATIENCE)
        return Task.of(Route(self.mouse, steps) if steps else None)

    def again(self) -> MazeToPlay:
        return first_stage(self.stage.seed)

    def onward(self, poll: Poll) -> MazeToPlay:
        return fresh_chase()

    def leave(self) -> None:
        if self.under_way:
            self._record(self.stage)

    def _record(self, stage: Stage) -> None:
        if stage.score and not self.helped:
            self.player.records.add(BEST_CHASE.of(BestChase(stage.score, stage.number, stage.seed)))

    def conclude(self, now: float) -> MazeToPlay | None:
        stage, carried = self.stage, Carried(self.time_left(now), self.helped, self._to_beat)
        if self.outcome is Outcome.WON:
            # Recorded now, so that the score counts however the chase ends.
            self._record(stage := stage._replace(number=stage.number + 1))
            return enter_stage(stage, carried)
        self._record(stage)
        if self.outcome is Outcome.CAUGHT and stage.lives > 1:
            stage = stage._replace(cat=self._lair, lives=stage.lives - 1)
            carried = carried._replace(catch=self.catch, spent=self.stopwatch.spent)
            return as_a_stage(Document(self.maze), stage, carried)
        score, cleared = stage.score, stage.number - 1
        lines = [(tr("Score {score}. Stages cleared: {n}.", score=score, n=cleared), "strong")]
        if self.helped:
            lines.append((tr("Helped, so it sets no record."), "plain"))
        if score > self._to_beat > 0 and not self.helped:
            old = tr("It was {score}.", score=self._to_beat)
            lines.append((sentences(tr("A new personal best!"), old), "warning"))
        elif best := self.player.records.get(BEST_CHASE):
            lines.append((tr("Your best so far is {score}.", score=best.score), "plain"))
        headline = tr("The cat got you!") if self.outcome is Outcome.CAUGHT else tr("Time is up!")
        self.result = Result((headline, "bad"), lines)
        return None
