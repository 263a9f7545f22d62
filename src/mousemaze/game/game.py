"""One sitting: the maze that is open, the round being played in it, and what comes next."""

import time
from dataclasses import dataclass, replace

from mousemaze.files.disk import write_file
from mousemaze.files.native import write_native
from mousemaze.game.clock import fair_time
from mousemaze.game.open_maze import OpenMaze, Plan
from mousemaze.game.opening import Opening
from mousemaze.game.recipe import MAX_LEVEL, Recipe, fresh_seed, level_recipe
from mousemaze.game.records import Records
from mousemaze.game.referee import Help, Referee
from mousemaze.game.round import Outcome, Round
from mousemaze.game.runs import Ghost, Run, maze_id, pack_times
from mousemaze.game.source import Source
from mousemaze.game.survey import Survey
from mousemaze.game.worker import Workers
from mousemaze.maze import Maze


@dataclass(frozen=True)
class Win:
    run: Run
    best_before: Run | None
    is_record: bool


@dataclass(frozen=True)
class _BeforeEditing:
    """How things stood when the editor opened, so that undoing every edit can restore them."""

    plan: Plan
    round: Round
    win: Win | None
    ghost: Ghost | None


class Game:
    # The constructor sets these by opening the first maze.
    open_maze: OpenMaze
    round: Round
    win: Win | None
    ghost: Ghost | None

    def __init__(
        self, records: Records, opening: Opening, difficulty: str, time_limit: float | None = None
    ) -> None:
        """`time_limit` holds for every maze of this sitting."""
        self.records, self.difficulty, self._time_limit = records, difficulty, time_limit
        self.referee = Referee()
        self.workers = Workers()
        self.survey = Survey(opening.document.maze, self.workers)
        self.open(opening)

    def open(self, opening: Opening) -> None:
        self.open_maze = OpenMaze(opening, self._time_limit)
        self.cleared_level = False
        saved = opening.document.progress
        self.difficulty = saved.difficulty if saved else self.difficulty
        self._update_survey()
        self.retry()
        if saved:
            self.round = Round.resumed(self.maze, saved)
            self.referee.check_saved(self.round, saved)
        self.begin_editing()

    def retry(self) -> None:
        self.round = self._new_round()
        self.win = None
        best = self.records.book.runs.get((maze_id(self.maze), self.difficulty))
        self.ghost = Ghost(self.maze.start, best) if best and best.steps else None

    def _new_round(self) -> Round:
        return Round(self.maze, self.difficulty, self.open_maze.plan.time_limit)

    def close(self) -> None:
        self.workers.close()

    @property
    def maze(self) -> Maze:
        return self.open_maze.plan.maze

    @property
    def has_unsaved_edits(self) -> bool:
        return self.open_maze.has_unsaved_edits

    def next_recipe(self) -> Recipe:
        """The next level after a win, and otherwise another maze of the same kind."""
        level, recipe = self.open_maze.opened_level, self.open_maze.opened_recipe
        if level:
            return level_recipe(min(MAX_LEVEL, level + self.cleared_level))
        if recipe and not recipe.day:
            return replace(recipe, seed=fresh_seed())
        return level_recipe(self.records.book.level)

    def set_difficulty(self, difficulty: str) -> None:
        self.difficulty = difficulty
        self.records.set_difficulty(difficulty)
        self.retry()

    def note_help(self, kind: Help) -> None:
        self.referee.note(self.round, kind)

    def save(self, path: str, now: float) -> None:
        if self.round.under_way:
            self._set_limit()
        progress = self.round.progress(now, self.open_maze.level)
        if progress and (recipe := self.open_maze.recipe):
            progress = replace(progress, generated=(recipe.seed, recipe.algorithm, recipe.loops))
        write_file(path, write_native(self.open_maze.document(progress)))
        self.open_maze.mark_saved(Source.of(path))

    def begin_editing(self) -> None:
        self._before = _BeforeEditing(self.open_maze.plan, self.round, self.win, self.ghost)

    def edit(self, plan: Plan, same_step: bool = False) -> None:
        if plan != self.open_maze.plan:
            self.open_maze.change(plan, same_step)
            self._follow_edit()

    def undo(self) -> None:
        self.open_maze.undo()
        self._follow_edit()

    def redo(self) -> None:
        self.open_maze.redo()
        self._follow_edit()

    def _follow_edit(self) -> None:
        """The round goes on in the new walls if it can, and otherwise starts again."""
        self._update_survey()
        before, plan = self._before, self.open_maze.plan
        if plan == before.plan:
            self.round, self.win, self.ghost = before.round, before.win, before.ghost
            self.round.continue_in(plan.maze)
            return
        self.win = self.ghost = None
        self.referee.note(before.round, Help.EDIT)  # It stays helped if the edit is undone.
        if _can_go_on(before, plan):
            self.round = before.round
            self.round.continue_in(plan.maze)
        else:
            self.round = self._new_round()
            self.note_help(Help.EDIT)

    def _update_survey(self) -> None:
        if self.survey.maze is not self.maze:
            self.survey.cancel()
            self.survey = Survey(self.maze, self.workers)

    def tick(self, now: float) -> None:
        """Catch up with the clock and with any search that has finished."""
        if self.survey.shortest.done:
            self._set_limit()
        self.round.check_time(now)
        if self.round.outcome is Outcome.WON and self.win is None:
            self._set_limit()
            self.win = self._record_win(now)

    def _set_limit(self) -> None:
        if self.round.limit is None:
            route, level = self.survey.shortest.result(), self.open_maze.opened_level
            moves = route.moves if route else None
            self.round.set_limit(fair_time(self.maze, moves, self.difficulty, level))

    def _record_win(self, now: float) -> Win:
        played, route = self.round, self.survey.shortest.result()
        recipe, level = self.open_maze.recipe, self.open_maze.level
        run = Run(
            maze_id(self.maze),
            self.difficulty,
            time.strftime("%Y-%m-%dT%H:%M:%S"),
            played.moves,
            route.moves if route else played.moves,  # An edit can wall off the way it came.
            round(played.stopwatch.read(now), 2),
            recipe.options() if recipe else self.open_maze.name[:100] or "-",
            "".join(played.steps),
            pack_times(played.times),
        )
        next_level = level and min(MAX_LEVEL, level + 1)
        self.cleared_level |= level is not None
        if played.helped:
            self.records.add_win(None, next_level)
            return Win(run, self.records.book.runs.get(run.key), False)
        best = self.records.add_win(run, next_level)
        return Win(run, best, best is None or run.beats(best))


def _can_go_on(before: _BeforeEditing, plan: Plan) -> bool:
    mouse = before.round.mouse
    return (
        before.round.under_way
        and plan.maze.start == before.plan.maze.start
        and plan.time_limit == before.plan.time_limit
        and plan.maze.is_open(mouse)
        and not plan.maze.is_exit(mouse)
    )
