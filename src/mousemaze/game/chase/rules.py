"""The rules of a chase. One round is one stage."""

from dataclasses import replace
from functools import cached_property

from mousemaze.files.document import LIVES, Document, Progress, Stage
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Task
from mousemaze.game.chase.cat import Ground
from mousemaze.game.chase.stages import (
    FAR_CRUMBS,
    FIRST_CAT_STAGE,
    enter_stage,
    first_stage,
    fresh_chase,
    make_stage,
    seconds_added,
)
from mousemaze.game.clock import Stopwatch
from mousemaze.game.maze_to_play import Carried, MazeToPlay
from mousemaze.game.records.bests import BestChase, Bests
from mousemaze.game.records.file import Records
from mousemaze.game.round import Icons, Outcome, Result
from mousemaze.game.timed_round import TimedRound
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import Pos, Route, beside
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import sentences

CRUMB_SECONDS, CAKE_SECONDS = 3, 6
_CRUMBS_IN_A_CAKE = 3  # for the score
_POINTS_FOR_A_STAGE, _POINTS_FOR_A_CRUMB = 100, 10
_BREATHER = 2.0  # seconds to find the mouse in a new stage, before the clock goes on
_SAFE_DISTANCE = 3  # Any nearer, and one more step towards the cat can be the last.
_HINT_PATIENCE = 20_000  # states


class Chase(TimedRound):
    is_editable = has_difficulties = False
    give_up_question = later("Give up this chase?")

    def __init__(
        self, working_copy: WorkingCopy, finder: RouteFinder, records: Records, stage: Stage
    ) -> None:
        carried = working_copy.to_play.carried or Carried(0)
        super().__init__(working_copy, finder, records, "normal", carried.spent + carried.seconds)
        self.stopwatch = Stopwatch(carried.spent)
        self.stage, self._ground = stage, Ground(self.maze)
        self.helped = carried.is_helped
        self.started = self._was_caught = carried.was_caught
        best = records.bests.chase
        self._to_beat = (best.score if best else 0) if carried.to_beat is None else carried.to_beat
        self._lair = stage.cat
        self._goes_on_at: float | None = None

    @cached_property
    def _cakes(self) -> set[Pos]:
        """What lies far from the shortest route is a cake."""
        route = self.finder.shortest.result()
        detours = self._ground.distances(route.path if route else [self.maze.start])
        return {tile for tile, moves in detours.items() if moves >= FAR_CRUMBS.start}

    @property
    def lives(self) -> tuple[int, int]:
        left = self.stage.lives - (self.outcome is Outcome.CAUGHT)
        return left, LIVES - left

    @property
    def under_way(self) -> bool:
        """A later stage carries the whole chase, even before its first move."""
        return (self.started or self.stage.number > 1) and self.outcome is None

    @property
    def subject(self) -> int:
        return self.stage.seed

    def resume(self, saved: Progress) -> None:
        super().resume(saved)
        self.started = bool(saved.moves or saved.time_used)
        maze, cat, _ = make_stage(self.stage.seed, self.stage.number)
        self._lair = cat if maze == self.maze else self._lair  # A file can be changed by hand.

    def progress(self, now: float) -> Progress | None:
        return None if self.outcome else replace(self._progress(now), stage=self.stage)

    def _is_far_in(self, now: float) -> bool:
        return self.stage.number > 1 or super()._is_far_in(now)

    def let_clock_run(self, allowed: bool, now: float) -> None:
        if not (allowed and self.under_way) or self.started:
            self._goes_on_at = None
        elif self._goes_on_at is None:
            self._goes_on_at = now + _BREATHER
        elif now >= self._goes_on_at:
            self.started, self._goes_on_at = True, None
        super().let_clock_run(allowed, now)

    def wake_in(self, now: float) -> float:
        return super().wake_in(now) if self._goes_on_at is None else max(0, self._goes_on_at - now)

    def is_safe_step(self, direction: str) -> bool:
        """Whether that way is open, and does not lead too near the cat. Running away never does."""
        there, cat = beside(self.mouse, direction), self.stage.cat
        distances_to = self._ground.distances_to
        if not self.maze.is_open(there):
            return False
        if cat is None or cat not in distances_to(self.mouse) or self.maze.is_exit(there):
            return True
        after = distances_to(there)[self._ground.cat_after(cat, there, self.moves + 1)]
        return after >= min(_SAFE_DISTANCE, distances_to(self.mouse)[cat])

    def _step(self, direction: str, elapsed: float) -> None:
        super()._step(direction, elapsed)
        stage = self.stage
        if self.mouse in stage.crumbs:
            left = tuple(crumb for crumb in stage.crumbs if crumb != self.mouse)
            is_cake = self.mouse in self._cakes
            eaten = stage.eaten + (_CRUMBS_IN_A_CAKE if is_cake else 1)
            stage = replace(stage, crumbs=left, eaten=eaten)
            self.limit = self._settled_limit() + (CAKE_SECONDS if is_cake else CRUMB_SECONDS)
        if stage.cat:
            stage = replace(stage, cat=self._ground.cat_after(stage.cat, self.mouse, self.moves))
        self.stage = stage
        if stage.cat == self.mouse and not self.outcome:
            self._end(Outcome.CAUGHT, elapsed)

    def _way_out(self) -> Task[Route | None]:
        if not (cat := self.stage.cat):
            return super()._way_out()
        steps = self._ground.escape(self.mouse, cat, self.moves, _HINT_PATIENCE)
        return Task.of(Route(self.mouse, steps) if steps else None)

    def again(self) -> MazeToPlay:
        return first_stage(self.stage.seed)

    def onward(self) -> MazeToPlay:
        return fresh_chase()

    @property
    def onward_label(self) -> str:
        return later("new chase")

    def pieces(self, now: float) -> dict[Pos, str]:
        cat = {self.stage.cat: "cat"} if self.stage.cat else {}
        return (
            {tile: "cake" if tile in self._cakes else "crumb" for tile in self.stage.crumbs}
            | super().pieces(now)
            | cat
        )

    def tally(self) -> str:
        return tr("Score {n}", n=_score(self.stage))

    def names(self) -> list[str]:
        return [tr("Stage {n}", n=self.stage.number)]

    @property
    def command(self) -> str:
        return f"mousemaze --chase --seed {self.stage.seed}"

    @property
    def scenery(self) -> int:
        return (self.stage.number - 1) // 2

    def advice(self, icons: Icons) -> tuple[list[str], str]:
        stage = self.stage
        if self._was_caught and self.moves < 5:
            return [tr("Caught! Back to the entrance. Lives left: {n}.", n=stage.lives)], "bad"
        if stage.cat and self._ground.is_trap(self.mouse, stage.cat):
            way_on = tr("Walk into {cat} to start this stage again.", **icons)
            return [
                tr("Trapped!"),
                way_on if stage.lives > 1 else tr("This is your last life."),
            ], "bad"
        return self._greeting(icons) if self.moves < 20 else [], "good"

    def _greeting(self, icons: Icons) -> list[str]:
        number = self.stage.number
        food = tr(
            "{crumb} buys {n} seconds, and {cake} {more}.",
            n=CRUMB_SECONDS,
            more=CAKE_SECONDS,
            **icons,
        )
        if number == 1:
            return [tr("Reach {exit} in stage after stage, on one clock.", **icons), food]
        is_fresh = self.moves < 3 and not self._was_caught
        cleared = [tr("Cleared! +{n} s.", n=round(seconds_added(number)))] * is_fresh
        if number < FIRST_CAT_STAGE:
            return [*cleared, tr("{cat} comes in the next stage.", **icons), food]
        rule = tr("{cat} takes 3 steps to your 4, by the shortest way to you.", **icons)
        lure = tr("If {cat} is in your way, lead it round a loop.", **icons)
        return [*cleared, rule if number % 2 == FIRST_CAT_STAGE % 2 else lure]

    def leave(self) -> None:
        if self.under_way:
            self._record(self.stage)

    def _record(self, stage: Stage) -> None:
        if (points := _score(stage)) and not self.helped:
            self.records.add(Bests(chase=BestChase(points, stage.number, stage.seed)))

    def conclude(self, now: float) -> MazeToPlay | None:
        stage, carried = self.stage, Carried(self.time_left(now), self.helped, self._to_beat)
        if self.outcome is Outcome.WON:
            # Recorded now, so that the score counts however the chase ends.
            self._record(stage := replace(stage, number=stage.number + 1))
            return enter_stage(stage, carried)
        self._record(stage)
        if self.outcome is Outcome.CAUGHT and stage.lives > 1:
            stage = replace(stage, cat=self._lair, lives=stage.lives - 1)
            return MazeToPlay(
                Document(self.maze),
                stage=stage,
                carried=carried._replace(was_caught=True, spent=self.stopwatch.spent),
            )
        score, cleared = _score(stage), stage.number - 1
        lines = [(tr("Score {score}. Stages cleared: {n}.", score=score, n=cleared), "strong")]
        if self.helped:
            lines.append((tr("Helped, so it sets no record."), "plain"))
        if score > self._to_beat > 0 and not self.helped:
            old = tr("It was {score}.", score=self._to_beat)
            lines.append((sentences(tr("A new personal best!"), old), "warning"))
        elif best := self.records.bests.chase:
            lines.append((tr("Your best so far is {score}.", score=best.score), "plain"))
        headline = tr("The cat got you!") if self.outcome is Outcome.CAUGHT else tr("Time is up!")
        self.result = Result((headline, "bad"), lines)
        return None


def _score(stage: Stage) -> int:
    return _POINTS_FOR_A_STAGE * (stage.number - 1) + _POINTS_FOR_A_CRUMB * stage.eaten
