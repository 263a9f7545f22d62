"""What the end of a round or a chase comes to, and its entry in the records."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import accumulate

from mousemaze.files.document import Replay, Stage
from mousemaze.game.chase.rules import score
from mousemaze.game.levels import MAX_LEVEL
from mousemaze.game.records.bests import BestChase, Bests, Run, Streak, maze_id, stars
from mousemaze.game.records.file import Records
from mousemaze.game.round import Round
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import Pos, Route, tile_after


@dataclass(frozen=True)
class Win:
    run: Run
    best_before: Run | None
    beat_best: bool
    gained_stars: bool  # more than this level had before, if it had any


@dataclass(frozen=True)
class ChaseEnd:
    stage: Stage
    best_before: int | None
    beat_best: bool


def record_win(records: Records, opened: WorkingCopy, played: Round, shortest: Route | None) -> Win:
    recipe, level = opened.recipe, opened.level
    run = Run(
        maze_id(played.maze),
        played.difficulty,
        datetime.now().isoformat(timespec="seconds"),
        played.moves,
        shortest.moves if shortest else played.moves,  # An edit can wall off the way it came.
        round(played.stopwatch.spent, 2),
        recipe.options() if recipe else opened.name[:100] or "-",
        "".join(played.steps),
        pack_times(played.times),
    )
    counts = not played.helped
    earned = stars(run.moves, run.shortest) if counts else 0
    day = date.fromisoformat(recipe.day) if recipe and recipe.day else None
    # Yesterday's counts too, for a round that was begun before midnight.
    is_current = day and timedelta(0) <= date.today() - day <= timedelta(1)
    before = records.add(
        Bests(
            # A level picked with --level does not open those before it.
            level=min(MAX_LEVEL, level + 1) if level and level <= records.bests.level else 1,
            runs={run.key: run} if counts else {},
            stars={level: earned} if level and earned else {},
            streak=Streak(day, 1) if day and is_current else None,
        )
    )
    best = before.runs.get(run.key)
    gained_stars = 0 < before.stars.get(level or 0, 0) < earned
    return Win(run, best, counts and best is not None and run.beats(best), gained_stars)


def record_chase(records: Records, stage: Stage, helped: bool) -> ChaseEnd:
    points = 0 if helped else score(stage)
    entry = BestChase(points, stage.number, stage.seed) if points else None
    best = records.add(Bests(chase=entry)).chase
    return ChaseEnd(stage, best.score if best else None, best is not None and points > best.score)


class Ghost:
    def __init__(self, start: Pos, replay: Replay, is_own_best: bool) -> None:
        self._start, self._steps, self.is_own_best = start, replay.steps, is_own_best
        self._times = [total / 100 for total in accumulate(map(int, replay.gaps.split(",")))]
        self.moves, self.seconds = len(replay.steps), self._times[-1]

    def tile(self, elapsed: float) -> Pos:
        return tile_after(self._start, self._steps[: bisect_right(self._times, elapsed)])

    def next_move_in(self, elapsed: float) -> float:
        taken = bisect_right(self._times, elapsed)
        return self._times[taken] - elapsed if taken < len(self._times) else float("inf")


def ghost_to_race(start: Pos, best: Run | None, from_file: Replay | None) -> Ghost | None:
    """The better of the player's own best run and the run that came with the maze."""
    replays = [(best.replay if best else None, True), (from_file, False)]
    ghosts = [Ghost(start, replay, is_own) for replay, is_own in replays if replay]
    return min(ghosts, key=lambda ghost: (ghost.moves, ghost.seconds), default=None)


def pack_times(times: list[float]) -> str:
    hundredths = [round(100 * time) for time in times]
    return ",".join(str(b - a) for a, b in zip([0, *hundredths], hundredths, strict=False))
