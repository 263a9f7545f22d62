"""One sitting: the maze that is open, the round being played in it, and what comes next."""

from dataclasses import dataclass, replace

from mousemaze.files.disk import write_file
from mousemaze.files.document import Document, Progress, Stage
from mousemaze.files.native import write_native
from mousemaze.game.clock import fair_time
from mousemaze.game.open_maze import OpenMaze, Plan
from mousemaze.game.opening import Opening, generated
from mousemaze.game.recipe import MAX_LEVEL, fresh_seed, level_recipe
from mousemaze.game.records import Records
from mousemaze.game.referee import Help, Referee
from mousemaze.game.results import ChaseEnd, Win, record_chase, record_win
from mousemaze.game.round import Outcome, Round
from mousemaze.game.runs import Ghost, ghost_to_race, maze_id
from mousemaze.game.source import Source
from mousemaze.game.stages import first_stage, next_stage
from mousemaze.game.survey import Survey
from mousemaze.game.worker import Workers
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
    open_maze: OpenMaze
    round: Round
    win: Win | None
    chase_end: ChaseEnd | None
    ghost: Ghost | None
    saved_moment: tuple[Round, int] | None  # the round and move that a file already holds

    def __init__(
        self, records: Records, opening: Opening, difficulty: str, time_limit: float | None = None
    ) -> None:
        """`time_limit` holds for every maze of this sitting."""
        self.records, self._chosen_difficulty, self._time_limit = records, difficulty, time_limit
        self.referee = Referee()
        self.workers = Workers()
        self.survey = Survey(opening.document.maze, self.workers)
        self.open(opening)

    def open(self, opening: Opening) -> None:
        saved = opening.document.progress
        self.open_maze = OpenMaze(opening)
        self.difficulty = opening.difficulty or self._chosen_difficulty
        self.cleared_level = False
        self._update_survey()
        self._begin(saved)
        if opening.is_unsaved:
            self.note_help(Help.EDIT)

    def retry(self) -> None:
        """Start this maze again, or this chase from its first stage."""
        if self.stage:
            self.open(first_stage(self.stage.seed))
        else:
            self._begin(None)

    def _begin(self, saved: Progress | None) -> None:
        self.round = self._new_round(saved)
        is_in_a_file = self.open_maze.source and not self.open_maze.opening.is_recovered
        self.saved_moment = (self.round, self.round.moves) if is_in_a_file else None
        self.win = self.chase_end = self.ghost = None
        if not self.stage:
            best = self.records.book.runs.get((maze_id(self.maze), self.difficulty))
            self.ghost = ghost_to_race(self.maze.start, best, self.open_maze.ghost)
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
        return self.open_maze.plan.maze

    @property
    def time_limit(self) -> float | None:
        """The sitting's limit beats the file's, but not one that has been set in the editor."""
        own, as_opened = self.open_maze.plan.time_limit, self.open_maze.opening.document.time_limit
        return own if own != as_opened else self._time_limit or own

    @property
    def has_unsaved_edits(self) -> bool:
        return self.open_maze.has_unsaved_edits

    @property
    def stage(self) -> Stage | None:
        """Where the chase stands, if this is one."""
        return self.round.chase.stage if self.round.chase else None

    def next_opening(self) -> Opening:
        """The next level after a win, and otherwise another of the same kind."""
        level, recipe = self.open_maze.opening.level, self.open_maze.opening.recipe
        if self.stage:
            return first_stage(fresh_seed())
        if level:
            return generated(level_recipe(min(MAX_LEVEL, level + self.cleared_level)))
        if recipe and not recipe.day:
            return generated(replace(recipe, seed=fresh_seed()))
        return generated(level_recipe(self.records.book.level))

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
        progress = self.round.progress(now, self.open_maze.level)
        if progress and (recipe := self.open_maze.recipe):
            progress = replace(progress, generated=(recipe.seed, recipe.algorithm, recipe.loops))
        return self.open_maze.document(progress)

    def save(self, path: str, now: float) -> None:
        write_file(path, write_native(self.document(now)))
        self.saved_moment = self.round, self.round.moves
        self.open_maze.mark_saved(Source.of(path))
        if not self.round.started and not self.stage:  # The builder's first run now counts.
            self.retry()

    def begin_editing(self) -> None:
        self._before = _BeforeEditing(self.open_maze.plan, self.round, self.win, self.ghost)

    def edit(self, plan: Plan, same_step: bool = False) -> None:
        if plan != self.open_maze.plan:
            self.open_maze.change(plan, same_step)
            self._follow_edit()

    def start_drawing(self, maze: Maze) -> None:
        self.open_maze.start_drawing(maze)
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
            shortest = self.survey.shortest.result()
            self.win = record_win(self.records, self.open_maze, played, shortest)
            self.open_maze.carry(self.win.run.replay)
            self.cleared_level |= self.open_maze.level is not None

    def _set_limit(self) -> None:
        if self.round.limit is None:
            route, level = self.survey.shortest.result(), self.open_maze.opening.level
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
