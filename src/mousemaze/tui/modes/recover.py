"""The question whether to recover what an earlier game left unsaved."""

from mousemaze.game.game import Game
from mousemaze.game.recovery import LeftOver, Recovery
from mousemaze.text.language import tr
from mousemaze.tui.modes.base import Close, Next, Passing
from mousemaze.tui.modes.load import open_and_greet
from mousemaze.tui.rows import Row
from mousemaze.tui.window import Window


class Recover(Passing):
    def __init__(self, game: Game, window: Window, recovery: Recovery, left: LeftOver) -> None:
        super().__init__(game, window)
        self._recovery, self._left = recovery, left

    def accept(self) -> Next:
        opening = self._left.opening
        self._recovery.adopt(self._left)
        return open_and_greet(self, opening, editing=opening.document.progress is None)

    def decline(self) -> Next:
        self._left.discard()
        return Close()

    def status(self, notices: list[Row]) -> list[Row]:
        opening, when = self._left.opening, f"{self._left.when:%Y-%m-%d %H:%M}"
        maze = opening.document.maze
        name = tr("Level {n}", n=opening.level) if opening.level else opening.name
        if opening.document.progress and opening.document.progress.stage:
            name = tr("Stage {n}", n=opening.document.progress.stage.number)
        name = name or f"{maze.rows}x{maze.cols}"
        question = (
            tr("Recover your unsaved edits to {name}, from {when}?", name=name, when=when)
            if opening.is_unsaved
            else tr("Recover your round in {name}, from {when}?", name=name, when=when)
        )
        return notices + self.window.lines(f"{question} (y/n)", "warning")
