"""The menu, which is also the pause screen."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from mousemaze.game.game import Game
from mousemaze.game.round import Act
from mousemaze.game.ways import WAYS
from mousemaze.text.language import tr
from mousemaze.text.width import pad
from mousemaze.tui.chrome import heading, with_maze_name
from mousemaze.tui.modes.base import Mode, Next, Press
from mousemaze.tui.paint import Tile, banner, paint
from mousemaze.tui.rows import Row, middle
from mousemaze.tui.sprites import TITLE
from mousemaze.tui.window import Window

_NAME_COLUMNS, _DETAIL_COLUMNS = 12, 30


class Entry(NamedTuple):
    key: str  # It does the same as choosing the entry.
    name: str
    detail: str = ""
    ends_a_group: bool = False


class Choices(Mode, ABC):
    """A list to choose from."""

    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._picked = 0

    @abstractmethod
    def _entries(self) -> list[Entry]: ...

    def _title(self, room: int) -> list[Row]:
        return []

    def pick(self, change: int) -> None:
        self._picked = (self._picked + change) % len(self._entries())

    def accept(self) -> Next:
        return Press(self._entries()[self._picked].key)

    def body(self, height: int) -> list[Row]:
        entries, rows = self._entries(), []
        has_room = height >= len(entries) + sum(entry.ends_a_group for entry in entries)
        for index, entry in enumerate(entries):
            rows.append(_row(entry._replace(key=self.shown(entry.key)), index == self._picked))
            if entry.ends_a_group and has_room:
                rows.append([])
        rows = middle(rows[max(0, self._picked + 1 - height) :][:height], 0, self.window.width)
        if title := self._title(height - len(rows) - 2):
            rows = [*middle(title, 0, self.window.width), [], [], *rows]
        return [[] for _ in range((height - len(rows)) // 2)] + rows


def _row(entry: Entry, is_picked: bool) -> Row:
    return [
        (f"{'>' if is_picked else ' '} {entry.key} ", "key"),
        (pad(f" {entry.name}", _NAME_COLUMNS), "chosen" if is_picked else "strong"),
        (pad(f"  {entry.detail}", _DETAIL_COLUMNS), "plain" if is_picked else "faint"),
    ]


class Build(Choices):
    def _entries(self) -> list[Entry]:
        return [
            Entry("m", tr("A maze"), tr("Walls, against the clock"), True),
            Entry("p", tr("A puzzle"), tr("Ice, boxes and a puppy")),
        ]

    def header(self) -> Row:
        return heading(tr("Build a maze or a puzzle?"))


class Learn(Choices):
    def _entries(self) -> list[Entry]:
        return [
            Entry("v", tr("Routes"), tr("Every one, shortest first"), True),
            Entry("b", tr("Search"), tr("Watch backtracking at work")),
        ]

    def header(self) -> Row:
        is_a_puzzle = self.game.refusal(Act.EXPLORE)
        return heading(tr("Learn from a small maze") if is_a_puzzle else tr("Learn from this maze"))

    def status(self, notices: list[Row]) -> list[Row]:
        if self.game.refusal(Act.EXPLORE):
            return notices or self.window.lines(tr("Your puzzle keeps its moves."), "faint")
        return notices or self.window.lines(
            tr("Both show the answer, and so count as help."), "faint"
        )


class Menu(Choices):
    def _entries(self) -> list[Entry]:
        player, star = self.game.player, self.window.look.sign("star")
        return [
            Entry("p", tr("Resume"), "", True),
            *(
                Entry(way.key, tr(way.title), way.summary(player, star), way is WAYS[-1])
                for way in WAYS
            ),
            Entry("o", tr("Build"), tr("Your own maze or puzzle")),
            Entry("t", tr("Learn"), tr("The routes and the search")),
            Entry("l", tr("Load"), tr("A file or a sample")),
            Entry("q", tr("Quit")),
        ]

    def header(self) -> Row:
        title = tr("Paused") if self.game.round.under_way else tr("Menu")
        return with_maze_name(heading(title), self.game, self.window.width, self.game.round.helped)

    def _title(self, room: int) -> list[Row]:
        """The game's name, between the mouse and the cheese."""
        look = self.window.look
        name = banner(TITLE, "warning", look)
        if room < len(name) or self.window.width < len(TITLE[0]) + 4 * len(name) + 6:
            return [[("mousemaze", "strong")]] if room > 0 else []
        mouse, cheese = (
            paint(Tile("fog", thing), len(name), look) for thing in ("mouse r", "exit")
        )
        gap = ("   ", "plain")
        return [
            [*left, gap, *line, gap, *right]
            for left, line, right in zip(mouse, name, cheese, strict=True)
        ]
