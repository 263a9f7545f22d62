"""Paused, with the maze veiled so that the stopped clock is no chance to study it."""

from mousemaze.text.language import tr
from mousemaze.tui.modes.base import Mode
from mousemaze.tui.rows import Row, centred


class Pause(Mode):
    def body(self, height: int) -> list[Row]:
        lines = [(tr("Paused"), "strong"), ("", "plain"), (tr("Press p to resume."), "plain")]
        return centred(lines, height, self.window.width)
