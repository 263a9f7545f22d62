"""The maze that is open: its plan, the file it came from, and the history of its edits."""

from collections import deque
from dataclasses import dataclass

from mousemaze.files.document import Document, Progress, Replay
from mousemaze.game.opening import Opening
from mousemaze.game.recipe import Recipe
from mousemaze.game.source import Source, unused_name
from mousemaze.maze import Maze, MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import printable

_UNDO_DEPTH = 2000


@dataclass(frozen=True)
class Plan:
    """Everything that the editor can change."""

    maze: Maze
    time_limit: float | None = None  # None leaves it to the formula


class OpenMaze:
    def __init__(self, opening: Opening, time_limit: float | None) -> None:
        """`time_limit`, if given, replaces the file's."""
        document = opening.document
        self.name, self.title, self.source = printable(opening.name), document.title, opening.source
        self.plan = Plan(document.maze, time_limit or document.time_limit)
        self.opened_recipe, self.opened_level = opening.recipe, opening.level
        self._ghost, self._ghost_maze = document.ghost, document.maze
        self._as_opened = self._as_saved = self.plan
        self._undo: deque[Plan] = deque(maxlen=_UNDO_DEPTH)
        self._redo: list[Plan] = []

    def change(self, plan: Plan, same_step: bool = False) -> None:
        """With `same_step`, one undo takes back this change together with the last."""
        if plan != self.plan:
            if not same_step:
                self._undo.append(self.plan)
            self._redo.clear()
            self.plan = plan

    def undo(self) -> None:
        if not self._undo:
            raise MazeError(tr("There is nothing to undo."))
        self._redo.append(self.plan)
        self.plan = self._undo.pop()

    def redo(self) -> None:
        if not self._redo:
            raise MazeError(tr("There is nothing to redo."))
        self._undo.append(self.plan)
        self.plan = self._redo.pop()

    @property
    def is_edited(self) -> bool:
        return self.plan.maze != self._as_opened.maze

    @property
    def has_unsaved_edits(self) -> bool:
        return self.plan != self._as_saved

    @property
    def recipe(self) -> Recipe | None:
        """What generates this very maze; an edited maze has no recipe."""
        return None if self.is_edited else self.opened_recipe

    @property
    def level(self) -> int | None:
        return None if self.is_edited else self.opened_level

    @property
    def ghost(self) -> Replay | None:
        """The run that a file of this maze carries: the last win, or the one it came with."""
        return self._ghost if self._ghost_maze == self.plan.maze else None

    def carry(self, ghost: Replay | None) -> None:
        self._ghost, self._ghost_maze = ghost, self.plan.maze

    def document(self, progress: Progress | None) -> Document:
        maze, limit = self.plan.maze, self.plan.time_limit
        return Document(maze, self._own_title, limit, progress, ghost=self.ghost)

    @property
    def _own_title(self) -> str:
        """An edited sample is the player's maze, and goes by its file's name."""
        return "" if self.source is None and self.is_edited else self.title

    def suggested_path(self) -> str:
        """Its own file, or a new name: a file in another format is left as it is."""
        if self.source and self.source.native:
            return self.source.path
        if self.source:
            return unused_name(self.source.stem + "-maze")
        return unused_name(self.name or "maze")

    def mark_saved(self, source: Source) -> None:
        self.title = self._own_title
        self.name, self.source, self._as_saved = printable(source.name), source, self.plan
