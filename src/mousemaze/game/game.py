"""The maze that is open, the round being played in it, and what comes next."""

import time
from collections import deque
from typing import NamedTuple

from mousemaze.files.document import Document
from mousemaze.game.clock import fair_time
from mousemaze.game.recipe import MAX_LEVEL, Recipe, fresh_seed, level_recipe, recipe_of
from mousemaze.game.records import Records
from mousemaze.game.round import Outcome, Round
from mousemaze.game.runs import Ghost, Run, maze_id, pack_times
from mousemaze.game.source import Source
from mousemaze.game.survey import Survey
from mousemaze.maze import Maze
from mousemaze.text.width import printable

_UNDO_DEPTH = 2000


class Plan(NamedTuple):
    """Everything that the editor can change."""

    maze: Maze
    time_limit: float | None = None  # None leaves it to the formula


class Win(NamedTuple):
    run: Run
    best_before: Run | None
    is_record: bool


class Game:
    def __init__(self, records: Records, difficulty: str, time_limit: float | None = None) -> None:
        """`time_limit` holds for every maze of this sitting. Open a maze before anything else."""
        self.records, self.difficulty, self._time_limit = records, difficulty, time_limit
        self.win: Win | None = None
        self.ghost: Ghost | None = None
        self._survey: Survey | None = None

    def open_recipe(self, recipe: Recipe) -> None:
        self.open_document(Document(recipe.build()), "", None)
        self._recipe: Recipe | None = recipe
        self._level: int | None = recipe.level

    def open_document(self, document: Document, name: str, source: Source | None) -> None:
        self.name, self.title, self.source = printable(name), document.title, source
        self._recipe = None
        self.cleared_level = False
        self._level = document.progress.level if document.progress else None
        self.plan = Plan(document.maze, self._time_limit or document.time_limit)
        self._as_opened = self._as_saved = self.plan
        self.undo: deque[Plan] = deque(maxlen=_UNDO_DEPTH)
        self.redo: list[Plan] = []
        self.difficulty = document.progress.difficulty if document.progress else self.difficulty
        self.retry()
        if document.progress:
            self.round: Round = Round.resumed(document.maze, document.progress)
        if document.progress and document.progress.generated:
            self._recipe = recipe_of(document.maze, *document.progress.generated, self._level)

    def retry(self) -> None:
        self.round = Round(self.maze, self.difficulty, self.plan.time_limit)
        self.win = None
        best = self.records.book.runs.get((maze_id(self.maze), self.difficulty))
        self.ghost = Ghost(self.maze.start, best) if best and best.steps else None

    def next_recipe(self) -> Recipe:
        """The next level after a win, and otherwise another maze of the same kind."""
        if self._level:
            return level_recipe(min(MAX_LEVEL, self._level + self.cleared_level))
        if self._recipe and not self._recipe.day:
            return self._recipe._replace(seed=fresh_seed())
        return level_recipe(self.records.book.level)

    def set_difficulty(self, difficulty: str) -> None:
        self.difficulty = difficulty
        self.records.set_difficulty(difficulty)
        self.retry()

    @property
    def maze(self) -> Maze:
        return self.plan.maze

    @property
    def survey(self) -> Survey:
        if self._survey is None or self._survey.maze is not self.maze:
            if self._survey:
                self._survey.cancel()
            self._survey = Survey(self.maze)
        return self._survey

    @property
    def is_edited(self) -> bool:
        return self.maze != self._as_opened.maze

    @property
    def recipe(self) -> Recipe | None:
        """What generates this very maze; an edited maze has no recipe."""
        return None if self.is_edited else self._recipe

    @property
    def level(self) -> int | None:
        return None if self.is_edited else self._level

    @property
    def has_unsaved_edits(self) -> bool:
        return self.plan != self._as_saved

    def document(self, now: float) -> Document:
        if self.round.under_way:
            self._set_limit()
        progress = self.round.progress(now, self.level)
        if progress and (recipe := self.recipe):
            progress = progress._replace(generated=(recipe.seed, recipe.algorithm, recipe.loops))
        return Document(self.maze, self._own_title, self.plan.time_limit, progress)

    @property
    def _own_title(self) -> str:
        """An edited sample is the player's maze, and goes by its file's name."""
        return "" if self.source is None and self.is_edited else self.title

    def mark_saved(self, name: str, source: Source) -> None:
        self.title = self._own_title
        self.name, self.source, self._as_saved = printable(name), source, self.plan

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
            route = self.survey.shortest.result()
            moves = route.moves if route else None
            self.round.limit = fair_time(self.maze, moves, self.difficulty, self._level)

    def _record_win(self, now: float) -> Win:
        played, route = self.round, self.survey.shortest.result()
        run = Run(
            maze_id(self.maze),
            self.difficulty,
            time.strftime("%Y-%m-%dT%H:%M:%S"),
            played.moves,
            route.moves if route else played.moves,  # An edit can wall off the way it came.
            round(played.stopwatch.read(now), 2),
            self.recipe.options() if self.recipe else self.name[:100] or "-",
            "".join(played.steps),
            pack_times(played.times),
        )
        next_level = self.level and min(MAX_LEVEL, self.level + 1)
        self.cleared_level |= self.level is not None
        if played.helped:
            self.records.add_win(None, next_level)
            return Win(run, self.records.book.runs.get(run.key), False)
        best = self.records.add_win(run, next_level)
        return Win(run, best, best is None or run.beats(best))
