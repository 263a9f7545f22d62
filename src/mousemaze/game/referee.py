"""The one place that decides whether a round was helped. A helped round sets no record."""

from enum import Enum

from mousemaze.files.document import Progress
from mousemaze.game.round import Round


class Help(Enum):
    HINT = "a hint"
    ANSWER = "the route browser, watch mode, or the editor's view through the fog"
    EDIT = "a change to the maze or its time limit"


class Referee:
    def note(self, played: Round, kind: Help) -> None:
        """Help that comes after the end changes nothing."""
        if played.outcome is None:
            played.mark_helped()

    def check_saved(self, played: Round, progress: Progress) -> None:
        """A saved round stays helped. So is one with no trail to show how the mouse got there."""
        has_trail = len(progress.trail) == progress.moves
        has_moved = progress.mouse != played.maze.start
        if progress.helped or not has_trail or (has_moved and not progress.trail):
            played.mark_helped()

    def must_keep_fog(self, played: Round) -> bool:
        """Whether seeing through the fog would spoil a round that can still set a record."""
        return played.fog is not None and played.outcome is None and not played.helped
