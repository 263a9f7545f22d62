"""The one place that decides whether a round was helped. A helped round sets no record."""

from enum import Enum

from mousemaze.files.document import Progress
from mousemaze.game.round import Round
from mousemaze.game.timed_round import TimedRound
from mousemaze.maze import Maze


class Help(Enum):
    HINT = "a hint"
    EDIT = "a change to the maze or its time limit"
    ANSWER = "the route browser, watch mode, or the editor's view through the fog"


class Referee:
    """A hint or an edit marks one round. A look at the answer marks its maze for the sitting."""

    def __init__(self) -> None:
        self._answers_seen: set[object] = set()

    def note(self, played: Round, kind: Help) -> None:
        if kind is Help.ANSWER:
            self._answers_seen.add(played.subject)
        if played.outcome is None:  # A round that is over stands as it was played.
            played.mark_helped()

    def admit(self, played: Round, saved: Progress | None) -> None:
        """Judge a round as it begins, or as it comes back from a file."""
        was_helped = played.working_copy.to_play.is_helped or (
            saved and _is_suspect(saved, played.maze)
        )
        if was_helped or played.subject in self._answers_seen:
            played.mark_helped()

    def must_keep_fog(self, played: TimedRound) -> bool:
        """Whether seeing through the fog would be a first look at the answer."""
        in_fog = played.fog is not None and played.outcome is None
        return in_fog and played.subject not in self._answers_seen


def _is_suspect(saved: Progress, maze: Maze) -> bool:
    """It was helped, or has no trail to show how the mouse got there."""
    has_moved = saved.mouse != maze.start
    return saved.helped or len(saved.trail) != saved.moves or (has_moved and not saved.trail)
