"""The rules of a chase. One round is one stage."""

from dataclasses import replace

from mousemaze.files.document import Progress, Stage
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Task
from mousemaze.game.chase.cat import Ground
from mousemaze.game.chase.stages import FIRST_CAT_STAGE, first_stage, next_stage, seconds_added
from mousemaze.game.levels import fresh_seed
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.records.bests import BestChase, Bests
from mousemaze.game.records.file import Records
from mousemaze.game.round import Icons, Outcome, Result
from mousemaze.game.timed_round import TimedRound
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import Pos, Route, beside
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import sentences

CRUMB_SECONDS = 3
_POINTS_FOR_A_STAGE, _POINTS_FOR_A_CRUMB = 100, 10
_BREATHER = 2.0  # seconds to find the mouse in a new stage, before the clock goes on
_SAFE_DISTANCE = 3  # Any nearer, and one more step towards the cat can be the last.
_HINT_PATIENCE = 20_000  # states


class Chase(TimedRound):
    is_editable = False
    give_up_question = later("Give up this chase?")

    def __init__(
        self, working_copy: WorkingCopy, finder: RouteFinder, records: Records, stage: Stage
    ) -> None:
        super().__init__(working_copy, finder, records, "normal", working_copy.to_play.seconds)
        self.stage, self._ground = stage, Ground(self.maze)
        self._goes_on_at: float | None = None

    @property
    def score(self) -> int:
        cleared = self.stage.number - 1
        return _POINTS_FOR_A_STAGE * cleared + _POINTS_FOR_A_CRUMB * self.stage.eaten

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
            stage = replace(stage, crumbs=left, eaten=stage.eaten + 1)
            self.limit = self._settled_limit() + CRUMB_SECONDS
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
        return first_stage(fresh_seed())

    @property
    def onward_label(self) -> str:
        return later("new chase")

    def pieces(self, now: float) -> dict[Pos, str]:
        cat = {self.stage.cat: "cat"} if self.stage.cat else {}
        return dict.fromkeys(self.stage.crumbs, "crumb") | cat

    def tally(self) -> str:
        return tr("Score {n}", n=self.score)

    def names(self) -> list[tuple[str, ...]]:
        name = tr("Stage {n}", n=self.stage.number)
        return [(name, tr("seed {n}", n=self.stage.seed)), (name,)]

    @property
    def scenery(self) -> int:
        return self.stage.number

    def advice(self, icons: Icons) -> list[str]:
        number = self.stage.number
        crumb = tr("Each {crumb} buys {n} seconds.", n=CRUMB_SECONDS, **icons)
        if self.moves >= 20:
            return []
        if number == 1:
            return [tr("Reach {exit} in stage after stage, on one clock.", **icons), crumb]
        cleared = [tr("Cleared! +{n} s.", n=round(seconds_added(number)))] * (self.moves < 3)
        if number < FIRST_CAT_STAGE:
            return [*cleared, crumb]
        rule = tr("{cat} takes 3 steps to your 4, by the shortest way to you.", **icons)
        lure = tr("If {cat} is in your way, lead it round a loop.", **icons)
        return [*cleared, rule if number % 2 == FIRST_CAT_STAGE % 2 else lure]

    def conclude(self, now: float) -> MazeToPlay | None:
        stage = self.stage
        if self.outcome is Outcome.WON:
            return next_stage(stage, self.time_left(now), self.helped)
        points = 0 if self.helped else self.score
        entry = BestChase(points, stage.number, stage.seed) if points else None
        before = self.records.add(Bests(chase=entry)).chase
        figures = tr(
            "Score {score}. Stages cleared: {stages}. Crumbs: {crumbs}.",
            score=self.score,
            stages=stage.number - 1,
            crumbs=stage.eaten,
        )
        lines = [(figures, "strong")]
        if self.helped:
            lines.append((tr("Helped, so it sets no record."), "plain"))
        if is_best := bool(before and points > before.score):
            old = tr("It was {score}.", score=before and before.score)
            lines.append((sentences(tr("A new personal best!"), old), "warning"))
        elif best := self.records.bests.chase:
            lines.append((tr("Your best so far is {score}.", score=best.score), "plain"))
        headline = tr("The cat got you!") if self.outcome is Outcome.CAUGHT else tr("Time is up!")
        command = f"mousemaze --chase --seed {stage.seed}"
        self.result = Result((headline, "bad"), lines, is_happy=is_best, command=command)
        return None
