"""One sitting: the maze that is open, the round being played in it, and what comes next."""

from dataclasses import dataclass, replace

from mousemaze.files.disk import write_file
from mousemaze.files.document import Document, Progress, Stage
from mousemaze.files.native import write_native
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Workers
from mousemaze.game.chase.stages import first_stage, next_stage
from mousemaze.game.clock import fair_time
from mousemaze.game.levels import MAX_LEVEL, fresh_seed, level_recipe
from mousemaze.game.maze_to_play import MazeFile, MazeToPlay, generated
from mousemaze.game.race import ChaseEnd, Ghost, Win, ghost_to_race, record_chase, record_win
from mousemaze.game.records.bests import maze_id
from mousemaze.game.records.file import Records
from mousemaze.game.referee import Help, Referee
from mousemaze.game.round import Outcome, Round
from mousemaze.game.working_copy import Plan, WorkingCopy
from mousemaze.maze import Maze


@dataclass(frozen=True)
class _BeforeEditing:
    """How things stood when the editor opened, so that undoing every edit can restore them."""

    plan: Plan
    round: Round
    win: Win | None
    ghost: Ghost | None


class Game:
    # The constructor sets these by opening the first maze.
    working_copy: WorkingCopy
    round: Round
    win: Win | None
    chase_end: ChaseEnd | None
    ghost: Ghost | None
    saved_moment: tuple[Round, int] | None  # the round and move that a file already holds

    def __init__(
        self,
        records: Records,
        to_play: MazeToPlay,
        difficulty: str,
        time_limit: float | None = None,
    ) -> None:
        """`time_limit` holds for every maze of this sitting."""
        self.records, self._chosen_difficulty, self._time_limit = records, difficulty, time_limit
        self.referee = Referee()
        self.workers = Workers()
        self.route_finder = RouteFinder(to_play.document.maze, self.workers)
        self.open(to_play)

    def open(self, to_play: MazeToPlay) -> None:
        saved = to_play.document.progress
        self.working_copy = WorkingCopy(to_play)
        self.difficulty = to_play.difficulty or self._chosen_difficulty
        self.cleared_level = False
        self._update_route_finder()
        self._begin(saved)
        if to_play.is_unsaved:
            self.note_help(Help.EDIT)

    def retry(self) -> None:
        """Start this maze again, or this chase from its first stage."""
        if self.stage:
            self.open(first_stage(self.stage.seed))
        else:
            self._begin(None)

    def _begin(self, saved: Progress | None) -> None:
        self.round = self._new_round(saved)
        is_in_a_file = self.working_copy.source and not self.working_copy.to_play.is_recovered
        self.saved_moment = (self.round, self.round.moves) if is_in_a_file else None
        self.win = self.chase_end = self.ghost = None
        if not self.stage:
            best = self.records.bests.runs.get((maze_id(self.maze), self.difficulty))
            self.ghost = ghost_to_race(self.maze.start, best, self.working_copy.ghost)
        self.begin_editing()

    def _new_round(self, saved: Progress | None = None) -> Round:
        if saved:
            played = Round.resumed(self.maze, saved)
        else:
            played = Round(self.maze, self.difficulty, self.time_limit)
        self.referee.admit(played, saved)
        return played

    def close(self) -> None:
        self.workers.close()

    @property
    def maze(self) -> Maze:
        return self.working_copy.plan.maze

    @property
    def time_limit(self) -> float | None:
        """The sitting's limit beats the file's, but not one that has been set in the editor."""
        own, as_opened = (
            self.working_copy.plan.time_limit,
            self.working_copy.to_play.document.time_limit,
        )
        return own if own != as_opened else self._time_limit or own

    @property
    def has_unsaved_edits(self) -> bool:
        return self.working_copy.has_unsaved_edits

    @property
    def stage(self) -> Stage | None:
        """Where the chase stands, if this is one."""
        return self.round.chase.stage if self.round.chase else None

    def next_maze(self) -> MazeToPlay:
        """The next level after a win, and otherwise another of the same kind."""
        level, recipe = self.working_copy.to_play.level, self.working_copy.to_play.recipe
        if self.stage:
            return first_stage(fresh_seed())
        if level:
            return generated(level_recipe(min(MAX_LEVEL, level + self.cleared_level)))
        if recipe and not recipe.day:
            return generated(replace(recipe, seed=fresh_seed()))
        return generated(level_recipe(self.records.bests.level))

    def set_difficulty(self, difficulty: str) -> None:
        self.difficulty = self._chosen_difficulty = difficulty
        self.records.set_difficulty(difficulty)
        self.retry()

    def note_help(self, kind: Help) -> None:
        self.referee.note(self.round, kind)

    def document(self, now: float) -> Document:
        """Everything that a file needs to come back to this moment."""
        if self.round.under_way:
            self._set_limit()
        progress = self.round.progress(now, self.working_copy.level)
        if progress and (recipe := self.working_copy.recipe):
            progress = replace(progress, generated=(recipe.seed, recipe.algorithm, recipe.loops))
        return self.working_copy.document(progress)

    def save(self, path: str, now: float) -> None:
        write_file(path, write_native(self.document(now)))
        self.saved_moment = self.round, self.round.moves
        self.working_copy.mark_saved(MazeFile.of(path))
        if not self.round.started and not self.stage:  # The builder's first run now counts.
            self.retry()

    def begin_editing(self) -> None:
        self._before = _BeforeEditing(self.working_copy.plan, self.round, self.win, self.ghost)

    def edit(self, plan: Plan, same_step: bool = False) -> None:
        if plan != self.working_copy.plan:
            self.working_copy.change(plan, same_step)
            self._follow_edit()

    def start_drawing(self, maze: Maze) -> None:
        self.working_copy.start_drawing(maze)
        self._follow_edit()

    def undo(self) -> None:
        self.working_copy.undo()
        self._follow_edit()

    def redo(self) -> None:
        self.working_copy.redo()
        self._follow_edit()

    def _follow_edit(self) -> None:
        """The round goes on in the new walls if it can, and otherwise starts again."""
        self._update_route_finder()
        before, plan = self._before, self.working_copy.plan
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

    def _update_route_finder(self) -> None:
        if self.route_finder.maze is not self.maze:
            self.route_finder.cancel()
            self.route_finder = RouteFinder(self.maze, self.workers)

    def tick(self, now: float) -> None:
        """Catch up with the clock and with any search that has finished."""
        if self.route_finder.shortest.done:
            self._set_limit()
        played = self.round
        played.catch_up(now)
        if not played.outcome or self.win or self.chase_end:
            return
        if self.stage and played.outcome is Outcome.WON:
            self.open(next_stage(self.stage, played.time_left(now), played.helped))
        elif self.stage:
            self.chase_end = record_chase(self.records, self.stage, played.helped)
        elif played.outcome is Outcome.WON:
            self._set_limit()
            shortest = self.route_finder.shortest.result()
            self.win = record_win(self.records, self.working_copy, played, shortest)
            self.working_copy.carry(self.win.run.replay)
            self.cleared_level |= self.working_copy.level is not None

    def _set_limit(self) -> None:
        if self.round.limit is None:
            route, level = self.route_finder.shortest.result(), self.working_copy.to_play.level
            moves = route.moves if route else None
            self.round.set_limit(fair_time(self.maze, moves, self.difficulty, level))


def _can_go_on(before: _BeforeEditing, plan: Plan) -> bool:
    mouse = before.round.mouse
    return (
        before.round.under_way
        and plan.drawing == before.plan.drawing
        and plan.maze.start == before.plan.maze.start
        and plan.time_limit == before.plan.time_limit
        and plan.maze.is_open(mouse)
        and not plan.maze.is_exit(mouse)
    )
