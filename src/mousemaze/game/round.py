"""One attempt at a maze: the rules that every way to play must give. Its words are in view.py."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.bookmark import Bookmark
from mousemaze.game.film import Film
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.steering import Repeats
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import DIRECTIONS, OPPOSITE, Maze, Pos, beside
from mousemaze.solve.grid import Poll
from mousemaze.text.language import tr

News = tuple[str, str]  # a sentence and its tone: plain, good, warning, bad or strong


class Outcome(Enum):
    WON = auto()
    LOST = auto()  # out of time
    CAUGHT = auto()


class Act(Enum):
    """What a player may ask for, and a round may refuse."""

    EDIT = auto()
    EXPLORE = auto()  # the route browser and watch mode
    CHANGE_DIFFICULTY = auto()
    SET_TIME = auto()


class Result(NamedTuple):
    """How a round ended, in words."""

    headline: News
    lines: list[News]  # the most important first
    stars: int | None = None
    invites_retry: bool = False  # The obvious next step is a retry, and not something new.
    offers_other_ways: bool = False


class Hint(NamedTuple):
    news: News
    is_help: bool = False


class Setting(NamedTuple):
    """What the game gives a new round."""

    working_copy: WorkingCopy
    finder: RouteFinder
    player: Player
    difficulty: str = "normal"
    time_limit: float | None = None


class Round(ABC):
    """A new way to play must write the abstract methods. The others suit a game with no clock."""

    refusals: Mapping[Act, str] = {}  # each with the reason

    def __init__(self, setting: Setting) -> None:
        self.working_copy, self.finder, self.player = setting[:3]
        self.mouse, self.moves = self.maze.start, 0
        self.facing = next((d for d in DIRECTIONS if self.maze.is_open(beside(self.mouse, d))), "r")
        self.started = self.helped = False
        self.outcome: Outcome | None = None
        self.result: Result | None = None

    @property
    def maze(self) -> Maze:
        return self.finder.maze

    @property
    def under_way(self) -> bool:
        return self.started and self.outcome is None

    @property
    def subject(self) -> object:
        """What a look at the answer gives away."""
        return self.maze

    # What was pressed. The answer is anything that the player should be told.

    @abstractmethod
    def steer(self, direction: str, repeats: Repeats, now: float) -> News | None: ...

    def dash(self, direction: str | None, repeats: Repeats, now: float) -> News | None:
        """Space, or with a direction Shift and an arrow."""
        return self.steer(direction or self.facing, repeats, now)

    def undo(self) -> News | None:
        return None

    def redo(self) -> News | None:
        return None

    def rewind(self) -> bool:
        """Go back to the start in a way that can be undone. False if that takes a new round."""
        return False

    def give_hint(self, now: float) -> Hint | None:
        """None while it is searched for. Ask again, since the mouse may move meanwhile."""
        return Hint((tr("There are no hints here."), "plain"))

    def film(self, is_own: bool) -> Film | None:
        """The player's best win, or a shortest one, which is help. None if there is none."""
        return None

    # Time

    def catch_up(self, now: float) -> None:
        """Do whatever has come due."""

    def let_clock_run(self, allowed: bool, now: float) -> None:
        """The screen says whether the player is free to steer."""

    @property
    def is_racing(self) -> bool:
        """Whether a look at the maze with the clock stopped would be unfair."""
        return False

    @property
    def is_dashing(self) -> bool:
        return False

    # Saving and editing

    @abstractmethod
    def saved(self, now: float) -> Progress:
        """What a file needs in order to come back here. Empty if the maze alone will do."""

    @abstractmethod
    def resume(self, saved: Progress) -> News | None:
        """The answer says what could not be taken in."""

    def is_worth_resuming(self, now: float) -> bool:
        """Whether a recovery file should hold it."""
        return self.under_way

    @property
    def moment(self) -> object:
        """It changes with every move."""
        return self.moves

    def continue_in(self, finder: RouteFinder) -> None:
        """Go on from the same tile in an edited maze."""
        self.finder = finder

    # What comes next

    def bookmark(self) -> Bookmark | None:
        """For a later start to carry on from. A round that has one loses nothing by being left."""
        return None

    def leave(self) -> None:
        """The player is giving it up."""

    @abstractmethod
    def conclude(self, now: float) -> MazeToPlay | None:
        """Once it has an outcome: keep its record and set `result`, or name a maze to go on in."""

    def again(self) -> MazeToPlay | None:
        """What a retry opens, if not this maze."""
        return None

    @abstractmethod
    def onward(self, poll: Poll) -> MazeToPlay:
        """Another of the same kind."""


def catch(hunter: str, came_from: Pos, played: Round) -> dict[Pos, str]:
    """The two share a tile, so whichever came on to it is shown a step short."""
    if came_from != played.mouse:
        return {came_from: hunter, played.mouse: "mouse caught"}
    return {played.mouse: hunter, beside(played.mouse, OPPOSITE[played.facing]): "mouse caught"}


def against_the_sender(won: Round) -> list[News]:
    """For a maze that came as a code with moves to beat."""
    if not (theirs := won.working_copy.to_beat):
        return []
    if won.moves < theirs and not won.helped:
        return [(tr("You beat the sender's {n}!", n=theirs), "good")]
    if won.moves == theirs and not won.helped:
        return [(tr("You matched the sender's {n}.", n=theirs), "good")]
    return [(tr("The sender took {n}.", n=theirs), "plain")]
