"""A question that only `y` answers with yes, so that a stray key cannot."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mousemaze.tui.modes.base import Overlay
from mousemaze.tui.rows import Row

if TYPE_CHECKING:
    from mousemaze.tui.app import App


class Confirm(Overlay):
    keys = "confirm"

    def __init__(self, app: App, question: str, act: Callable[[], None]) -> None:
        super().__init__(app)
        self._question, self._act = question, act

    def on_accept(self, key: str) -> None:
        self.app.close()
        self._act()

    def status(self, notices: list[Row]) -> list[Row]:
        return notices + self.lines(f"{self._question} (y/n)", "warning")
