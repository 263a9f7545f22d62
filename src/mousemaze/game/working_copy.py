"""The maze that is open, with the file it came from and the history of its edits."""

from collections import deque
from dataclasses import replace

from mousemaze.files.document import Document, Replay
from mousemaze.files.keys import Fields
from mousemaze.files.names import unused_name
from mousemaze.game.maze_to_play import MazeFile, MazeToPlay
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import printable

_UNDO_DEPTH = 2000

# Each blank maze that the editor starts is another drawing, with a name and a file of its own.
Version = tuple[int, Document]  # a drawing's number, and how it stood


class WorkingCopy:
    def __init__(self, to_play: MazeToPlay) -> None:
        opened = to_play.document
        # Only what the editor can change.
        self.document = Document(opened.maze, time_limit=opened.time_limit, pieces=opened.pieces)
        self._drawing = 0
        self._origins = {0: to_play}  # of each drawing, with the name that it was last saved under
        self._as_saved = {} if to_play.is_unsaved else {0: self.document}
        self._ghost, self._ghost_maze = opened.ghost, opened.maze
        self._undo: deque[Version] = deque(maxlen=_UNDO_DEPTH)
        self._redo: list[Version] = []

    @property
    def version(self) -> Version:
        return self._drawing, self.document

    @property
    def to_play(self) -> MazeToPlay:
        """Where the drawing in hand came from."""
        return self._origins[self._drawing]

    def start_drawing(self, document: Document) -> None:
        self._remember()
        self._drawing, self.document = len(self._origins), document
        self._origins[self._drawing], self._as_saved[self._drawing] = MazeToPlay(document), document

    def change(self, document: Document, same_step: bool = False) -> None:
        """With `same_step`, one undo takes back this change together with the last."""
        if not same_step:
            self._remember()
        self.document = document

    def _remember(self) -> None:
        self._undo.append(self.version)
        self._redo.clear()

    def undo(self) -> None:
        if not self._undo:
            raise MazeError(tr("There is nothing to undo."))
        self._redo.append(self.version)
        self._drawing, self.document = self._undo.pop()

    def redo(self) -> None:
        if not self._redo:
            raise MazeError(tr("There is nothing to redo."))
        self._undo.append(self.version)
        self._drawing, self.document = self._redo.pop()

    @property
    def is_edited(self) -> bool:
        now, opened = self.document, self.to_play.document
        return self.to_play.is_unsaved or (now.maze, now.pieces) != (opened.maze, opened.pieces)

    @property
    def has_unsaved_edits(self) -> bool:
        return self.document != self._as_saved.get(self._drawing)

    @property
    def name(self) -> str:
        return printable(self.to_play.name)

    @property
    def title(self) -> str:
        """An edited sample is the player's maze, and goes by its file's name."""
        is_own = self.source is None and self.is_edited
        return "" if is_own else self.to_play.document.title

    @property
    def description(self) -> str:
        """An edited maze is no longer what it was opened as."""
        return "" if self.is_edited else self.to_play.way

    @property
    def source(self) -> MazeFile | None:
        return self.to_play.source

    @property
    def ghost(self) -> Replay | None:
        """The run that a file of this maze carries: the last win, or the one it came with."""
        fits = self._ghost_maze == self.document.maze and not self.document.pieces
        return self._ghost if fits else None

    @property
    def to_beat(self) -> int:
        return 0 if self.is_edited else self.to_play.document.to_beat

    @property
    def has_outdated_ghost(self) -> bool:
        return self._ghost is not None and self.ghost is None and self._drawing == 0

    def note_win(self, ghost: Replay | None) -> None:
        self._ghost, self._ghost_maze = ghost, self.document.maze

    def for_a_file(self, saved: Fields) -> Document:
        comments = self.to_play.document.comments
        return replace(
            self.document, title=self.title, saved=saved, ghost=self.ghost, comments=comments
        )

    def suggested_path(self) -> str:
        """Its own file, or a new name: a file that took a guess to read is left as it is."""
        if self.source and self.source.native:
            return self.source.path
        if self.source:
            return unused_name(self.source.stem + "-maze")
        return unused_name(self.name or "maze")

    def protect_source(self) -> None:
        """Not all of its file was taken in, so saving over that needs a question."""
        if self.source:
            source = self.source._replace(native=False)
            self._origins[self._drawing] = replace(self.to_play, source=source)

    def mark_saved(self, source: MazeFile) -> None:
        document = replace(self.to_play.document, title=self.title)
        saved = replace(self.to_play, document=document, name=source.name, source=source)
        self._origins[self._drawing], self._as_saved[self._drawing] = saved, self.document
