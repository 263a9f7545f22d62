"""The maze that is open: its plan, the file it came from, and the history of its edits."""

from collections import deque
from dataclasses import dataclass, replace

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
    drawing: int = 0  # Each new maze is another drawing, with a name and a file of its own.


@dataclass(frozen=True)
class _Drawing:
    opening: Opening  # with the name and file that it was last saved under
    as_saved: Plan | None  # None if no file holds the work so far


class OpenMaze:
    def __init__(self, opening: Opening) -> None:
        document = opening.document
        self.plan = Plan(document.maze, document.time_limit)
        self._drawings = [_Drawing(opening, None if opening.is_unsaved else self.plan)]
        self._ghost, self._ghost_maze = document.ghost, document.maze
        self._undo: deque[Plan] = deque(maxlen=_UNDO_DEPTH)
        self._redo: list[Plan] = []

    @property
    def opening(self) -> Opening:
        """Where the drawing in hand came from."""
        return self._drawings[self.plan.drawing].opening

    def start_drawing(self, maze: Maze) -> None:
        plan = Plan(maze, None, len(self._drawings))
        self._drawings.append(_Drawing(Opening(Document(maze)), plan))
        self.change(plan)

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
        return self.opening.is_unsaved or self.plan.maze != self.opening.document.maze

    @property
    def has_unsaved_edits(self) -> bool:
        return self.plan != self._drawings[self.plan.drawing].as_saved

    @property
    def recipe(self) -> Recipe | None:
        """What generates this very maze; an edited maze has no recipe."""
        return None if self.is_edited else self.opening.recipe

    @property
    def level(self) -> int | None:
        return None if self.is_edited else self.opening.level

    @property
    def name(self) -> str:
        return printable(self.opening.name)

    @property
    def title(self) -> str:
        """An edited sample is the player's maze, and goes by its file's name."""
        is_own = self.source is None and self.is_edited
        return "" if is_own else self.opening.document.title

    @property
    def source(self) -> Source | None:
        return self.opening.source

    @property
    def origin(self) -> str:
        """The same for every start that would open this maze: its file, sample or options."""
        recipe = self.opening.recipe
        return self.source.real_path if self.source else recipe.options() if recipe else self.name

    @property
    def ghost(self) -> Replay | None:
        """The run that a file of this maze carries: the last win, or the one it came with."""
        return self._ghost if self._ghost_maze == self.plan.maze else None

    def carry(self, ghost: Replay | None) -> None:
        self._ghost, self._ghost_maze = ghost, self.plan.maze

    def document(self, progress: Progress | None) -> Document:
        maze, limit, comments = self.plan.maze, self.plan.time_limit, self.opening.document.comments
        return Document(maze, self.title, limit, progress, ghost=self.ghost, comments=comments)

    def suggested_path(self) -> str:
        """Its own file, or a new name: a file in another format is left as it is."""
        if self.source and self.source.native:
            return self.source.path
        if self.source:
            return unused_name(self.source.stem + "-maze")
        return unused_name(self.name or "maze")

    def mark_saved(self, source: Source) -> None:
        document = replace(self.opening.document, title=self.title)
        opening = replace(self.opening, document=document, name=source.name, source=source)
        self._drawings[self.plan.drawing] = _Drawing(opening, self.plan)
