"""What a way to play tells the menu, the command line, the pickers and `scores`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from mousemaze.files.document import Document
from mousemaze.files.keys import Key
from mousemaze.game.bookmark import Bookmark
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.records.kinds import Kind
from mousemaze.game.round import Round, Setting
from mousemaze.game.view import View
from mousemaze.solve.grid import Poll


class Choice(NamedTuple):
    """What the player asked for, beside the way itself."""

    number: int | None = None
    seed: int | None = None
    difficulty: str | None = None
    day: date | None = None


class Variant(NamedTuple):
    """Something to choose that has a name and no number."""

    name: str
    detail: str
    choice: Choice


class Unfinished(NamedTuple):
    """A round that the records keep."""

    when: int  # it was last played, in nanoseconds since 1970
    played: str
    bookmark: Callable[[], Bookmark]
    bring_forward: Callable[[], None]  # so that its maze opens with these moves, and no others
    discard: Callable[[], None]

    @property
    def moves(self) -> int:
        return len(self.played)


class Numbered(NamedTuple):
    """For a way whose player picks from a grid of numbers."""

    last: int
    per_row: int
    per_group: int
    stars: Mapping[int, int]
    open: Collection[int]
    suggested: int
    caption: Callable[[int], str]
    refusal: str  # for one that is not open
    groups: Sequence[tuple[str, str]] = ()  # each with a name and a piece; or else the palettes
    under_way: Collection[int] = ()
    board: Callable[[int], Document] | None = None  # to show beside the list


class Calendar(NamedTuple):
    """For a way whose player picks a day."""

    in_hand: date | None
    mark: Callable[[date], str]  # the name of a sign in the theme
    label: Callable[[date], str]
    line: Callable[[date, bool], str]  # to post, with emoji or not; empty if there is none
    standing: str
    totals: Sequence[str]


class Way(ABC):
    """Its words are marked with `later`, and translated where they are shown."""

    name: str  # the first word of its rounds' descriptions
    title: str
    key: str  # in the menu
    key_help: str
    has_key_in_play = False
    is_offered_to_newcomers = False  # after their first win
    option: str  # on the command line, without its dashes
    option_help: str
    highest_number = 0  # if its option takes one
    needs_number = False
    takes_a_date = False
    has_pieces = False  # in its mazes
    saved_keys: Mapping[str, Key] = {}  # of the values that its rounds save
    record_kinds: Sequence[Kind[Any]] = ()

    @abstractmethod
    def start(self, choice: Choice, player: Player, poll: Poll) -> MazeToPlay: ...

    @abstractmethod
    def begin(self, setting: Setting) -> View[Round]:
        """A new round in a maze that this way has started or resumed."""

    # Each of these three is given the words that follow its name in a description. It raises
    # ValueError if they make no sense.

    def resume(self, words: list[str], document: Document, saved: Progress) -> MazeToPlay:
        """From a file or a bookmark. Raises MazeError if that cannot be played."""
        return MazeToPlay(document, way=" ".join([self.name, *words]))

    def carry_on(self, words: list[str], player: Player, poll: Poll) -> MazeToPlay:
        """From a bookmark that has no maze in it."""
        raise ValueError

    def caption(self, words: list[str]) -> str:
        """What to call that round, if not by its file's name."""
        return ""

    def recognised(self, to_play: MazeToPlay, today: date | None) -> MazeToPlay:
        """A maze that came with no description, with one if this way knows it by sight."""
        return to_play

    def for_editing(self, to_play: MazeToPlay) -> MazeToPlay:
        return to_play

    def refused_options(self, choice: Choice) -> Sequence[str]:
        """Those that make no sense beside its own."""
        return ()

    def numbered(self, player: Player, in_hand: Round) -> Numbered | None:
        return None

    def variants(self, player: Player) -> Sequence[Variant]:
        """They stand below its numbers."""
        return ()

    def calendar(self, player: Player, in_hand: Round) -> Calendar | None:
        return None

    def line_of_today(self, player: Player, in_emoji: bool) -> str:
        """To post, once today's round has been won."""
        return ""

    def reminder(self, player: Player, in_hand: Round) -> list[str]:
        """Sentences for a plain start, at which Enter then starts this way."""
        return []

    def unfinished(self, player: Player) -> Iterable[Unfinished]:
        return ()

    def note_discarded(self, words: list[str], unfinished: Unfinished, player: Player) -> None:
        """The player has thrown away the moves of one of its rounds."""

    @abstractmethod
    def summary(self, player: Player, star: str) -> str:
        """For the menu: how the player stands, or else what it is."""

    @abstractmethod
    def scores(self, player: Player) -> list[str]: ...
