"""The one place that decides whether a round was helped. A helped round sets no record."""

from enum import Enum

from mousemaze.files.document import Progress
from mousemaze.game.round import Round
from mousemaze.maze import Maze


class Help(Enum):
    HINT = "a hint"
    EDIT = "a change to the maze or its time limit"
    ANSWER = "the route browser, watch mode, or the editor's view through the fog"


class Referee:
    """A hint or an edit marks one round. A look at the answer marks its maze for the sitting."""

    def __init__(self) -> None:
        self._answers_seen: set[Maze | int] = set()

    def note(self, played: Round, kind: Help) -> None:
        if kind is Help.ANSWER:
            self._answers_seen.add(_subject(played))
        if played.outcome is None:  # A round that is over stands as it was played.
            played.mark_helped()

    def admit(self, played: Round, saved: Progress | None = None) -> None:
        """Judge a round as it begins, or as it comes back from a file."""
        if _subject(played) in self._answers_seen or (saved and _is_suspect(saved, played.maze)):
            played.mark_helped()

    def must_keep_fog(self, played: Round) -> bool:
        """Whether seeing through the fog would be a first look at the answer."""
        in_fog = played.fog is not None and played.outcome is None
        return in_fog and _subject(played) not in self._answers_seen


def _subject(played: Round) -> Maze | int:
    """What a look gives away: the maze, or the whole chase of that seed."""
    return played.chase.stage.seed if played.chase else played.maze


def _is_suspect(saved: Progress, maze: Maze) -> bool:
    """It was helped, or has no trail to show how the mouse got there."""
    has_moved = saved.mouse != maze.start
    return saved.helped or len(saved.trail) != saved.moves or (has_moved and not saved.trail)
