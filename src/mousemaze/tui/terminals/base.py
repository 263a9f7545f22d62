"""What the input loop needs of a terminal."""

from abc import ABC, abstractmethod

from mousemaze.maze import Pos
from mousemaze.tui.events import Event
from mousemaze.tui.rows import Row
from mousemaze.tui.theme import Look


class Screen(ABC):
    """It sends only the rows that have changed."""

    def __init__(self) -> None:
        self._shown: list[Row] = []
        self._shown_size = 0, 0

    def start_afresh(self) -> None:
        """The next frame clears the screen, and is drawn whole."""
        self._shown_size = 0, 0

    def draw(self, rows: list[Row], cursor: Pos | None) -> None:
        if (size := self.size()) != self._shown_size:
            self._shown, self._shown_size = [], size
            self._clear()
        changed = {y: row for y, row in enumerate(rows) if self._shown[y : y + 1] != [row]}
        self._write(changed, cursor or (0, 0))
        self._shown = rows

    def note_resize(self) -> None: ...

    @abstractmethod
    def enter(self) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...

    @abstractmethod
    def size(self) -> tuple[int, int]: ...

    @abstractmethod
    def _clear(self) -> None: ...

    @abstractmethod
    def _write(self, rows: dict[int, Row], cursor: Pos) -> None: ...


class Terminal(ABC):
    screen: Screen
    is_ours = can_copy = False

    @abstractmethod
    def enter(self) -> None:
        """Take the terminal, at the start or after the shell has had it."""

    @abstractmethod
    def leave(self) -> None:
        """Give it back as it was, if it is still there."""

    @abstractmethod
    def choose_look(self, ascii_only: bool) -> Look:
        """A `BlockWidth` among the events may yet veto blocks."""

    @abstractmethod
    def report_clicks(self, wanted: bool) -> None:
        """Only while they are needed, because a terminal that reports clicks cannot select text."""

    @abstractmethod
    def copy(self, text: str) -> None:
        """Ask it to put the text on the clipboard. It does not say whether it has."""

    @abstractmethod
    def wait(self, seconds: float) -> None:
        """Until there is input, or for that long. EOFError if the terminal is gone."""

    @abstractmethod
    def events(self) -> list[Event]:
        """All that are waiting."""
