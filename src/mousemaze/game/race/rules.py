"""The assignment's game: reach the exit before the time is up, in as few moves as can be."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise

from mousemaze.files.document import MAX_LEVEL, Document, Replay, maze_id
from mousemaze.game.levels import Recipe, fresh_seed, level_recipe
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.race.records import (
    LEVEL,
    RUNS,
    STARS,
    TOLD,
    Run,
    level_reached,
    stars,
)
from mousemaze.game.round import News, Outcome, Result, Setting, against_the_sender
from mousemaze.game.timed_round import TimedRound
from mousemaze.maze import Pos, tile_after
from mousemaze.solve.grid import Poll
from mousemaze.text.language import tr
from mousemaze.text.phrases import duration, move_count, sentences


@dataclass
class Course:
    """Where a race's maze came from. It outlasts a retry."""

    recipe: Recipe | None = None
    level: int | None = None
    is_cleared: bool = False  # It is a level, and has been won.


def on_course(document: Document, course: Course, difficulty: str | None) -> MazeToPlay:
    options = (
        course.recipe.options() if course.recipe else course.level and f"--level {course.level}"
    )
    way = f"race {options}" if options else "race"
    return MazeToPlay(document, way=way, setup=course, difficulty=difficulty)


def generated(recipe: Recipe, difficulty: str | None = None) -> MazeToPlay:
    return on_course(Document(recipe.build()), Course(recipe, recipe.level), difficulty)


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
    def __init__(self, setting: Setting) -> None:
        setup = setting.working_copy.to_play.setup
        self.course = setup if isinstance(setup, Course) else Course()
        super().__init__(setting, self.course.level)
        self._records = self.player.records
        self._first_maze, self.set_limit = self.maze, setting.time_limit

    @property
    def recipe(self) -> Recipe | None:
        """What generates this very maze; an edited maze has no recipe."""
        return None if self.working_copy.is_edited else self.course.recipe

    @property
    def level(self) -> int | None:
        return None if self.working_copy.is_edited else self.course.level

    @cached_property
    def _best_replay(self) -> Ghost | None:
        """The better of the player's own best run and the run that came with the maze."""
        best = self._records.get(RUNS, (maze_id(self.maze), self.difficulty))
        replays = [(best.replay if best else None, True), (self.working_copy.ghost, False)]
        ghosts = [Ghost(self.maze.start, replay, is_own) for replay, is_own in replays if replay]
        return min(ghosts, key=lambda ghost: (ghost.moves, ghost.seconds), default=None)

    @property
    def ghost(self) -> Ghost | None:
        return self._best_replay if self.maze == self._first_maze else None

    def onward(self, poll: Poll) -> MazeToPlay:
        """The next level after a win, and otherwise another of the same kind."""
        level, recipe = self.course.level, self.course.recipe
        if level:
            return generated(
                level_recipe(min(MAX_LEVEL, level + 1) if self.course.is_cleared else level)
            )
        if recipe:
            return generated(replace(recipe, seed=fresh_seed()))
        return generated(level_recipe(level_reached(self._records)))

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
            self.player.now().isoformat(timespec="seconds"),
            self.moves,
            shortest,
            round(self.stopwatch.spent, 2),
            self.recipe.options() if self.recipe else opened.name[:100] or "-",
            "".join(self.steps),
            _gaps_between(self.times),
        )
        comparison = list(self._against_the_best(run, earned))
        reached_before = level_reached(self._records)
        self._record(run, earned)
        opened.note_win(run.replay)
        self.course.is_cleared |= self.level is not None
        figures = tr(
            "{time} and {moves}; the shortest is {shortest}.",
            shortest=f"{shortest:,}",
            **_figures(run),
        )
        lines = [(figures, "plain"), *comparison]
        is_first_win = bool(self.level) and not self._records.get(TOLD)
        if is_first_win:
            self._records.add(TOLD.of("puzzles"))
        lines[1:1] = against_the_sender(self)
        if earned < 3 and not self.helped:
            lines.append(
                (tr("Three stars take {n} moves or fewer.", n=11 * shortest // 10), "plain")
            )
        if (reached := level_reached(self._records)) > reached_before:
            lines.append((tr("Level {n} is open.", n=reached), "good"))
        if raced and not raced.is_own_best:
            lines.append((tr("The ghost took {moves} in {time}.", **_figures(raced)), "plain"))
        headline = tr("You made it!"), "good"
        return Result(headline, lines, 0 if self.helped else earned, offers_other_ways=is_first_win)

    def _record(self, run: Run, earned: int) -> None:
        level, news = self.level, []
        # A level picked with --level does not open those before it.
        if level and level <= level_reached(self._records):
            news.append(LEVEL.of(min(MAX_LEVEL, level + 1)))
        if not self.helped:
            news.append(RUNS.of(run, run.key))
        if level and not self.helped:
            news.append(STARS.of(earned, level))
        self._records.add(*news)

    def _against_the_best(self, run: Run, earned: int) -> Iterator[News]:
        best = self._records.get(RUNS, run.key)
        if self.helped:
            yield tr("Helped, so it sets no record."), "plain"
        if best and run.beats(best) and not self.helped:
            old = tr("It was {moves} in {time}.", **_figures(best))
            yield sentences(tr("A new personal best!"), old), "warning"
        elif best:
            yield tr("Your best is {moves} in {time}.", **_figures(best)), "plain"
        elif not self.helped and 0 < (self._records.get(STARS, self.level) or 0) < earned:
            yield tr("Your most stars yet on this level!"), "warning"


def _figures(run: Run | Ghost) -> dict[str, str]:
    return {"moves": move_count(run.moves), "time": duration(run.seconds)}


def _gaps_between(times: list[float]) -> str:
    hundredths = [round(100 * time) for time in times]
    return ",".join(str(b - a) for a, b in pairwise([0, *hundredths]))
