"""The one place that decides whether a round was helped. A helped round sets no record."""

import time
from enum import Enum

from mousemaze.files.document import maze_id
from mousemaze.game.records.kinds import WHEN, Kind
from mousemaze.game.records.store import Records
from mousemaze.game.round import Round
from mousemaze.game.view import View
from mousemaze.maze import Maze

LOST = Kind[int]("lost", rf"([\w-]{{1,21}})\t{WHEN}", lambda what, when: (what, int(when)), max)


class Help(Enum):
    HINT = "a hint"
    EDIT = "a change to the maze or its time limit, or a look in the editor mid-round"
    ANSWER = "the route browser, watch mode, or the editor's view through the fog"


class Referee:
    """A hint or an edit marks one round. A look at the answer marks its maze for the sitting."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._answers_seen: set[object] = set()

    def note(self, played: Round, kind: Help) -> None:
        if kind is Help.ANSWER:
            self._answers_seen.add(played.subject)
        if played.outcome is None:  # A round that is over stands as it was played.
            played.helped = True

    def note_loss(self, played: Round) -> None:
        self._records.add(LOST.of(time.time_ns(), _name_of(played)))

    def admit(self, played: Round, is_resumed: bool) -> None:
        """Judge a round as it begins, or as it comes back from a file."""
        if played.subject in self._answers_seen or (is_resumed and self._was_lost_since(played)):
            played.helped = True

    def _was_lost_since(self, played: Round) -> bool:
        """Going back to a file that was saved before a loss undoes that loss."""
        to_play = played.working_copy.to_play
        saved_at = to_play.source.stamp[0] if to_play.source and to_play.source.stamp else 0
        lost_at = self._records.get(LOST, _name_of(played)) or 0
        return saved_at < lost_at and not to_play.is_recovered

    def must_keep_fog(self, view: View[Round]) -> bool:
        """Whether seeing through the fog would be a first look at the answer."""
        in_fog = view.fog() is not None and view.round.outcome is None
        return in_fog and view.round.subject not in self._answers_seen


def _name_of(played: Round) -> str:
    return maze_id(played.subject) if isinstance(played.subject, Maze) else str(played.subject)
