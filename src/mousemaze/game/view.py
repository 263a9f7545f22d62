"""What the screen shows of a round. A view only reads its round, and changes nothing."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Flag, auto
from typing import Generic, NamedTuple, TypeVar

from mousemaze.game.fog import Fog
from mousemaze.game.round import News, Outcome, Round
from mousemaze.game.timed_round import TimedRound
from mousemaze.maze import Pos, walk
from mousemaze.text.language import later, tr

R = TypeVar("R", bound=Round, covariant=True)
T = TypeVar("T", bound=TimedRound, covariant=True)

Icons = Mapping[str, str]  # how a sentence shows the mouse, the exit and each kind of piece

_WARNING_SECONDS = 5


class Clock(NamedTuple):
    left: float
    limit: float | None  # None until it is known
    is_nearly_up: bool


class Offer(Flag):
    """Keys that a way to play may add to the footer."""

    UNDO = auto()
    RESTART = auto()
    HINT = auto()
    SHARE = auto()
    CALENDAR = auto()
    SOLUTION = auto()


class View(ABC, Generic[R]):
    space_label = later("dash")
    offers = Offer(0)
    is_a_board = False  # Its squares are counted, as in chess, and not run through.
    give_up_question = ""  # if the usual ones, about a round, do not fit

    def __init__(self, played: R) -> None:
        self.round = played

    # The board

    def pieces(self, now: float) -> dict[Pos, str]:
        """What lies or stands on the floor."""
        return {self.round.mouse: f"mouse {self.round.facing}"}

    def pieces_in_editor(self) -> dict[Pos, str]:
        return {self.round.mouse: f"mouse {self.round.facing}"}

    def goal(self) -> dict[Pos, str]:
        """Pieces where the player should get them to. They are drawn faintly."""
        return {}

    def trail(self) -> Mapping[Pos, str]:
        """The sides by which the mouse has crossed each tile."""
        return {}

    def steps(self) -> Sequence[str]:
        """Those of the trail, in order."""
        return ""

    def hint_arrows(self) -> dict[Pos, str]:
        return {}

    def fog(self) -> Fog | None:
        return None

    def is_veiled(self) -> bool:
        return False

    def scenery(self) -> int:
        """From 0. It picks the palette."""
        return 0

    def wake_in(self, now: float) -> float:
        """Seconds until something changes by itself."""
        return float("inf")

    # The header

    def clock(self, now: float) -> Clock | None:
        return None

    def lives(self) -> tuple[int, int] | None:
        """Those left and those lost, if it has any."""
        return None

    @abstractmethod
    def tally(self) -> str:
        """The figure that the player is trying to better."""

    @abstractmethod
    def names(self) -> list[str]:
        """What is being played, and then any details."""

    # Below the board

    @abstractmethod
    def advice(self, icons: Icons) -> tuple[list[str], str]:
        """Sentences for this moment, the most useful first, and their tone."""

    def obstacle(self) -> News | None:
        """Why it cannot be won, or not yet be played, if that is so."""
        return None

    def verdict(self) -> News | None:
        """Whether it can be won, where the maze's routes do not settle that."""
        return None

    def onward_label(self) -> str:
        return later("new maze")

    def command(self) -> str:
        """What to type to play the same again, if anything can."""
        return ""

    def watch_question(self) -> str:
        """Before a solution is shown to someone who has not won."""
        return tr("Give up and watch a solution? A win here then earns no stars.")

    def line_to_post(self, in_emoji: bool) -> str:
        return ""

    def _to_beat(self) -> str:
        moves = self.round.working_copy.to_beat
        return "   " + tr("to beat {n}", n=moves) if moves else ""

    def _marked_if_unsaved(self, name: str) -> str:
        return name + "*" if self.round.working_copy.has_unsaved_edits else name


class TimedView(View[T]):
    def trail(self) -> Mapping[Pos, str]:
        return self.round.trail

    def steps(self) -> Sequence[str]:
        return self.round.steps

    def hint_arrows(self) -> dict[Pos, str]:
        arrows: dict[Pos, str] = {}
        hint = self.round.hint
        for step, tile in zip(hint, walk(self.round.mouse, hint), strict=False):
            if tile in arrows:  # The way out can mean turning back. That part comes later.
                break
            arrows[tile] = step
        return arrows

    def fog(self) -> Fog | None:
        """It stays after a loss, or the retry would have seen the answer."""
        return None if self.round.outcome is Outcome.WON else self.round.fog

    def is_veiled(self) -> bool:
        """While the clock is stopped, the maze could be studied for free."""
        return self.round.is_racing and not self.round.is_steered

    def clock(self, now: float) -> Clock:
        played, left = self.round, self.round.time_left(now)
        is_running = played.started and not played.outcome
        return Clock(left, played.limit, is_running and left < _WARNING_SECONDS)

    def wake_in(self, now: float) -> float:
        if self.round.stopwatch.since is None:
            return float("inf")
        clock = self.clock(now)
        beat = 0.5 if clock.is_nearly_up else 1
        return min(clock.left % beat, max(0, self.round.next_dash_step_in(now))) + 0.001

    def obstacle(self) -> News | None:
        shortest = self.round.finder.shortest
        if not shortest.done:
            return tr("Looking for a route..."), "faint"
        if shortest.result() is None:
            return tr(
                "This maze has no route. Press {key} to edit it.", key=self.round.player.key("e")
            ), "bad"
        return None
