"""One attempt at a maze, and what every way to play must tell the game and the screen.

A race, a chase and an attempt at a puzzle are subclasses. Nothing outside asks which one it has.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from mousemaze.files.document import Progress
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.fog import Fog
from mousemaze.game.levels import group_of
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.records.file import Records
from mousemaze.game.steering import Repeats
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import DIRECTIONS, OPPOSITE, Maze, Pos, beside
from mousemaze.text.language import later

News = tuple[str, str]  # a sentence and its tone: plain, good, warning, bad or strong
Icons = Mapping[str, str]  # how a sentence shows the mouse, the exit and each kind of piece


class Outcome(Enum):
    WON = "won"
    LOST = "out of time"
    CAUGHT = "caught"


class Result(NamedTuple):
    """How a round ended, in words."""

    headline: News
    lines: list[News]  # the most important first
    stars: int | None = None
    invites_retry: bool = False  # The obvious next step is a retry, and not something new.
    share: str = ""  # a line to paste to a friend, with {stars} in it


class Hint(NamedTuple):
    news: News
    is_help: bool = False


class Round(ABC):
    is_editable = has_difficulties = True
    has_routes = True  # The route browser and watch mode mean something in it.
    is_timed = can_undo = False
    space_label = later("dash")
    give_up_question = ""  # if the usual ones, about a round, do not fit

    def __init__(self, working_copy: WorkingCopy, finder: RouteFinder, records: Records) -> None:
        self.working_copy, self.finder, self.records = working_copy, finder, records
        self.mouse = self.maze.start
        self.facing = next(iter(self.ways_on()), "r")
        self.moves = 0
        self.steps: list[str] = []
        self.trail: dict[Pos, str] = {}  # the sides by which the mouse has crossed each tile
        self.started = False
        self.helped = False  # referee.py decides this
        self.hint = ""  # the hinted steps that are still ahead
        self.outcome: Outcome | None = None
        self.result: Result | None = None
        self.fog: Fog | None = None
        self.ice: frozenset[Pos] = frozenset()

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

    def _extend_trail(self, tile: Pos, direction: str) -> Pos:
        """Returns the tile that this step leads to."""
        there = beside(tile, direction)
        for end, side in ((tile, direction), (there, OPPOSITE[direction])):
            if side not in (sides := self.trail.get(end, "")):
                self.trail[end] = sides + side
        return there

    # What was pressed. The answer is anything that the player should be told.

    @abstractmethod
    def steer(self, direction: str, repeats: Repeats, now: float) -> News | None: ...

    @abstractmethod
    def dash(self, direction: str | None, repeats: Repeats, now: float) -> News | None:
        """Space, or with a direction Shift and an arrow."""

    def undo(self) -> News | None:
        return None

    def redo(self) -> News | None:
        return None

    def rewind(self) -> bool:
        """Go back to the start in a way that can be undone. False if that takes a new round."""
        return False

    @abstractmethod
    def give_hint(self, now: float) -> Hint | None:
        """None while it is searched for. Ask again, since the mouse may move meanwhile."""

    # Time, which matters only to some

    def catch_up(self, now: float) -> None:
        """Do whatever has come due."""

    def let_clock_run(self, allowed: bool, now: float) -> None:
        """The screen says whether the player is free to steer."""

    def clock(self, now: float) -> tuple[float, float | None] | None:
        """The seconds left, and the limit once that is known."""
        return None

    def is_nearly_up(self, now: float) -> bool:
        return False

    @property
    def is_dashing(self) -> bool:
        return False

    @abstractmethod
    def wake_in(self, now: float) -> float:
        """Seconds until something changes by itself."""

    # Saving and editing

    @abstractmethod
    def progress(self, now: float) -> Progress | None:
        """What a saved file needs in order to come back here."""

    @abstractmethod
    def resume(self, saved: Progress) -> None: ...

    @abstractmethod
    def is_worth_resuming(self, now: float) -> bool: ...

    @property
    def moment(self) -> object:
        """It changes with every move."""
        return self.moves

    @abstractmethod
    def continue_in(self, finder: RouteFinder) -> None:
        """Go on from the same tile in an edited maze."""

    @property
    def mouse_in_editor(self) -> Pos:
        return self.mouse

    def pieces_in_editor(self) -> dict[Pos, str]:
        return {self.mouse: f"mouse {self.facing}"}

    def verdict(self) -> News | None:
        """Whether it can be won, where the maze's routes do not settle that."""
        return None

    # What comes next

    def leave(self) -> None:
        """The player is giving it up."""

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

    def pieces(self, now: float) -> dict[Pos, str]:
        """What lies or stands on the floor."""
        return {self.mouse: f"mouse {self.facing}"}

    @abstractmethod
    def hint_arrows(self) -> dict[Pos, str]: ...

    @abstractmethod
    def obstacle(self) -> News | None:
        """Why it cannot be won, or not yet be played, if that is so."""

    @abstractmethod
    def tally(self) -> str:
        """The figure that the player is trying to better."""

    @abstractmethod
    def names(self) -> list[str]:
        """What is being played, and then any details."""

    @property
    def lives(self) -> tuple[int, int] | None:
        """Those left and those lost, if it has any."""
        return None

    @property
    def command(self) -> str:
        """What to type to play the same again, if anything can."""
        return ""

    @abstractmethod
    def advice(self, icons: Icons) -> tuple[list[str], str]:
        """Sentences for this moment, the most useful first, and their tone."""

    @property
    def scenery(self) -> int:
        """From 0. It picks the palette."""
        return group_of(self.working_copy.to_play.level or 1)
