"""The assignment's game: reach the exit before the time is up, in as few moves as can be."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import accumulate, pairwise

from mousemaze.files.document import MAX_LEVEL, Progress, Replay
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.levels import fresh_seed, level_recipe
from mousemaze.game.maze_to_play import MazeToPlay, generated
from mousemaze.game.records.bests import Bests, Run, Streak, maze_id, stars
from mousemaze.game.records.file import Records
from mousemaze.game.round import Icons, News, Outcome, Result
from mousemaze.game.timed_round import TimedRound
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import Pos, tile_after
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import difficulty_name, duration, move_count, sentences

_GHOST_FRAME = 0.1  # seconds; the ghost is redrawn no oftener, to spare the processor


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


class Race(TimedRound):
    def __init__(
        self,
        working_copy: WorkingCopy,
        finder: RouteFinder,
        records: Records,
        difficulty: str,
        limit: float | None,
    ) -> None:
        super().__init__(working_copy, finder, records, difficulty, limit)
        self._first_maze, self._set_limit = self.maze, limit

    @cached_property
    def _best_replay(self) -> Ghost | None:
        """The better of the player's own best run and the run that came with the maze."""
        best = self.records.bests.runs.get((maze_id(self.maze), self.difficulty))
        replays = [(best.replay if best else None, True), (self.working_copy.ghost, False)]
        ghosts = [Ghost(self.maze.start, replay, is_own) for replay, is_own in replays if replay]
        return min(ghosts, key=lambda ghost: (ghost.moves, ghost.seconds), default=None)

    @property
    def ghost(self) -> Ghost | None:
        return self._best_replay if self.maze == self._first_maze else None

    def progress(self, now: float) -> Progress | None:
        progress, recipe = super().progress(now), self.working_copy.recipe
        generated = (recipe.seed, recipe.algorithm, recipe.loops) if recipe else None
        return progress and replace(progress, level=self.working_copy.level, generated=generated)

    def wake_in(self, now: float) -> float:
        wait = super().wake_in(now)
        if self.ghost and self.stopwatch.since is not None:
            return min(wait, max(_GHOST_FRAME, self.ghost.next_move_in(self.stopwatch.read(now))))
        return wait

    def onward(self) -> MazeToPlay:
        """The next level after a win, and otherwise another of the same kind."""
        opened = self.working_copy
        level, recipe = opened.to_play.level, opened.to_play.recipe
        if level:
            return generated(level_recipe(min(MAX_LEVEL, level + opened.is_cleared)))
        if recipe and not recipe.day:
            return generated(replace(recipe, seed=fresh_seed()))
        return generated(level_recipe(self.records.bests.level))

    @property
    def onward_label(self) -> str:
        return later("next level") if self.working_copy.is_cleared else super().onward_label

    def pieces(self, now: float) -> dict[Pos, str]:
        if not (self.under_way and self.ghost):
            return super().pieces(now)
        tile = self.ghost.tile(self.stopwatch.read(now))
        is_hidden = self.maze.is_exit(tile) or (self.fog and tile not in self.fog.seen)
        return ({} if is_hidden else {tile: "ghost"}) | super().pieces(now)

    def tally(self) -> str:
        return move_count(self.moves)

    def names(self) -> list[str]:
        opened = self.working_copy
        if day := self._day:
            name = tr("Daily {date}", date=day)
        elif opened.level:
            name = tr("Level {n}", n=opened.level)
        else:
            name = opened.title or opened.name or f"{self.maze.rows}x{self.maze.cols}"
        details = [difficulty_name(self.difficulty)] * (self.difficulty != "normal")
        return [name + "*" * opened.has_unsaved_edits, *details]

    @property
    def _day(self) -> date | None:
        """Only for a daily maze."""
        recipe = self.working_copy.recipe
        return date.fromisoformat(recipe.day) if recipe and recipe.day else None

    def start(self, now: float) -> None:
        if not self.started and (day := self._day):
            self.records.add(Bests(tries=(day, self.records.bests.tries_on(day) + 1)))
        super().start(now)

    def advice(self, icons: Icons) -> tuple[list[str], str]:
        if self.started:
            return [], "plain"
        if self.ghost is None:
            goal = tr("Get {mouse} to {exit} in time.", **icons)
        elif self.ghost.is_own_best:
            goal = tr("Race the ghost of your best run to {exit}.", **icons)
        else:
            goal = tr("Race the ghost that came with this maze to {exit}.", **icons)
        return [goal, tr("The clock starts when you move.")], "plain"

    def conclude(self, now: float) -> None:
        if self.outcome is Outcome.WON:
            route = self.finder.shortest.result()  # An edit can wall off the way that it came.
            self.result = self._win(route.moves if route else self.moves)
        else:
            offer = tr("Press v to see the way. That counts as help."), "plain"
            self.result = Result((tr("Time is up!"), "bad"), [offer], invites_retry=True)

    def _win(self, shortest: int) -> Result:
        opened, raced, earned = self.working_copy, self.ghost, stars(self.moves, shortest)
        run = Run(
            maze_id(self.maze),
            self.difficulty,
            datetime.now().isoformat(timespec="seconds"),
            self.moves,
            shortest,
            round(self.stopwatch.spent, 2),
            opened.recipe.options() if opened.recipe else opened.name[:100] or "-",
            "".join(self.steps),
            _gaps_between(self.times),
        )
        before = self._record(run, earned)
        opened.note_win(run.replay)
        figures = tr(
            "{time} and {moves}; the shortest is {shortest}.",
            shortest=f"{shortest:,}",
            **_figures(run),
        )
        lines = [(figures, "plain"), *self._against_the_best(run, earned, before)]
        if self._is_time_to_mention_puzzles:
            self.records.add(Bests(knows_puzzles=True))
            lines.append((tr("For a change, try the puzzles: press Esc, then z."), "key"))
        if earned < 3 and not self.helped:
            lines.append(
                (tr("Three stars take {n} moves or fewer.", n=11 * shortest // 10), "plain")
            )
        if self.records.bests.level > before.level:
            lines.append((tr("Level {n} is open.", n=self.records.bests.level), "good"))
        if raced and not raced.is_own_best:
            lines.append((tr("The ghost took {moves} in {time}.", **_figures(raced)), "plain"))
        headline = tr("You made it!"), "good"
        return Result(headline, lines, 0 if self.helped else earned, share=self._share(run))

    @property
    def _is_time_to_mention_puzzles(self) -> bool:
        bests = self.records.bests
        return (self.working_copy.level or 0) >= 3 and not (bests.knows_puzzles or bests.puzzles)

    def _record(self, run: Run, earned: int) -> Bests:
        day, level, counts = self._day, self.working_copy.level, not self.helped
        # Yesterday's counts too, for a round that was begun before midnight.
        is_current = day and timedelta(0) <= date.today() - day <= timedelta(1)
        # A level picked with --level does not open those before it.
        reached = level + 1 if level and level <= self.records.bests.level else 1
        return self.records.add(
            Bests(
                level=min(MAX_LEVEL, reached),
                runs={run.key: run} if counts else {},
                stars={level: earned} if level and counts else {},
                streak=Streak(day, 1) if day and is_current else None,
            )
        )

    def _against_the_best(self, run: Run, earned: int, before: Bests) -> Iterator[News]:
        best = before.runs.get(run.key)
        if self.helped:
            yield tr("Helped, so it sets no record."), "plain"
        if best and run.beats(best) and not self.helped:
            old = tr("It was {moves} in {time}.", **_figures(best))
            yield sentences(tr("A new personal best!"), old), "warning"
        elif best:
            yield tr("Your best is {moves} in {time}.", **_figures(best)), "plain"
        elif not self.helped and 0 < before.stars.get(self.working_copy.level or 0, 0) < earned:
            yield tr("Your most stars yet on this level!"), "warning"

    def _share(self, run: Run) -> str:
        if not (day := self._day):
            return ""
        bests, parts = self.records.bests, [duration(run.seconds), move_count(run.moves)]
        parts += [difficulty_name(self.difficulty)] * (self.difficulty != "normal")
        parts += [tr("helped")] * self.helped
        parts += [
            tr("try {n}", n=bests.tries_on(day) or 1),
            tr("streak {n}", n=bests.days_in_a_row()),
        ]
        return f"mousemaze {day} {{stars}} {', '.join(parts)}"

    @property
    def command(self) -> str:
        if not (recipe := self.working_copy.recipe):
            return ""
        # Left out, the difficulty would be whatever the friend last chose.
        words = ["mousemaze play", recipe.options(), f"--difficulty {self.difficulty}"]
        if self._set_limit:
            words.append(f"--time {self._set_limit}".removesuffix(".0"))
        return " ".join(words)


def _figures(run: Run | Ghost) -> dict[str, str]:
    return {"moves": move_count(run.moves), "time": duration(run.seconds)}


def _gaps_between(times: list[float]) -> str:
    hundredths = [round(100 * time) for time in times]
    return ",".join(str(b - a) for a, b in pairwise([0, *hundredths]))
