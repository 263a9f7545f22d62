"""One attempt at a maze, and what every way to play must tell the game and the screen.

A race and a chase are subclasses. Nothing outside asks which one it has.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.records.file import Records
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import DIRECTIONS, Maze, Pos, beside
from mousemaze.text.language import later

News = tuple[str, str]  # a sentence and its tone: plain, good, warning, bad or strong
Icons = Mapping[str, str]  # how a sentence shows the mouse, the exit and each kind of piece


class Outcome(Enum):
    WON = "won"
    LOST = "out of time"
    CAUGHT = "caught"


@dataclass(frozen=True)
class Result:
    """How a round ended, in words."""

    headline: News
    lines: list[News]
    stars: int = 0
    is_happy: bool = False
    shows_route: bool = False
    share: str = ""  # a line to paste to a friend, with {stars} in it
    command: str = ""  # plays the same again


@dataclass(frozen=True)
class Hint:
    news: News
    is_help: bool = False


class Round(ABC):
    is_editable = True
    give_up_question = ""  # if the usual ones, about a round, do not fit

    def __init__(self, working_copy: WorkingCopy, finder: RouteFinder, records: Records) -> None:
        self.working_copy, self.finder, self.records = working_copy, finder, records
        self.mouse = self.maze.start
        self.facing = next(iter(self.ways_on()), "r")
        self.moves = 0
        self.steps: list[str] = []
        self.trail: set[Pos] = set()
        self.started = False
        self.helped = False  # referee.py decides this
        self.hint = ""  # the hinted steps that are still ahead
        self.outcome: Outcome | None = None
        self.result: Result | None = None

    @property
    def maze(self) -> Maze:
        return self.finder.maze

    def ways_on(self, but: str = "") -> list[str]:
        return [d for d in DIRECTIONS if d != but and self.maze.is_open(beside(self.mouse, d))]

    @property
    def under_way(self) -> bool:
        """Whether ending it would lose anything."""
        return self.started and self.outcome is None

    @property
    def subject(self) -> object:
        """What a look at the answer gives away."""
        return self.maze

    def mark_helped(self) -> None:
        self.helped = True

    # What comes next

    @abstractmethod
    def conclude(self, now: float) -> MazeToPlay | None:
        """Once it has an outcome: keep its record and set `result`, or name a maze to go on in."""

    def again(self) -> MazeToPlay | None:
        """What a retry opens, if not this maze."""
        return None

    @abstractmethod
    def onward(self) -> MazeToPlay:
        """Another of the same kind."""

    @property
    def onward_label(self) -> str:
        return later("new maze")

    # What the screen shows

    @abstractmethod
    def pieces(self, now: float) -> dict[Pos, str]:
        """What lies or stands on the floor, besides the mouse."""

    @abstractmethod
    def tally(self) -> str:
        """The figure that the player is trying to better."""

    @abstractmethod
    def names(self) -> list[tuple[str, ...]]:
        """What is being played, in ever fewer words."""

    @abstractmethod
    def advice(self, icons: Icons) -> list[str]:
        """Sentences for this moment, the most useful first."""

    @property
    def scenery(self) -> int:
        """From 1. It picks the colours."""
        return self.working_copy.to_play.level or 1
