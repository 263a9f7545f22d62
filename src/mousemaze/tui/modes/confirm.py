"""A question that only `y` answers with yes, so that a stray key cannot."""

from mousemaze.game.game import Game
from mousemaze.tui.modes.base import Close, Later, Next, Passing
from mousemaze.tui.rows import Row
from mousemaze.tui.window import Window


class Confirm(Passing):
    def __init__(self, game: Game, window: Window, question: str, act: Later) -> None:
        super().__init__(game, window)
        self._question, self._act = question, act

    def accept(self) -> Next:
        return [Close(), self._act]

    def status(self, notices: list[Row]) -> list[Row]:
        return notices + self.window.lines(f"{self._question} (y/n)", "warning")
