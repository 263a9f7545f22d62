"""Every key, straight from the key table, with those of the mode in hand first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mousemaze.text.language import tr
from mousemaze.text.width import pad, width, wrap
from mousemaze.tui.keys import KEYS, SECTIONS
from mousemaze.tui.modes.base import Mode
from mousemaze.tui.rows import Row

if TYPE_CHECKING:
    from mousemaze.tui.app import App


class Help(Mode):
    keys = "help"
    passing = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._sections = sorted(SECTIONS, key=lambda name: name != app.mode.keys)
        self._top = 0
        self._page = 1

    def on_scroll(self, key: str) -> None:
        lines = 1 if key in ("up", "down") else self._page
        self._top += -lines if key.endswith("up") else lines
        self._top = max(0, min(self._top, len(self._rows()) - self._page))

    def body(self, height: int) -> list[Row]:
        self._page = height
        return self._rows()[self._top : self._top + height]

    def status(self, notices: list[Row]) -> list[Row]:
        more = self._top + self._page < len(self._rows())
        return notices or self.lines(
            tr("More below: press Down or Space.") if more else "", "faint"
        )

    def _rows(self) -> list[Row]:
        rows: list[Row] = []
        indent = 4 + max(width(tr(binding.shown)) for name in SECTIONS for binding in KEYS[name])
        for name in self._sections:
            rows += [[], *self.lines(tr(SECTIONS[name]), "strong")]
            for binding in KEYS[name]:
                keys = "  " + tr(binding.shown)
                for line in wrap(tr(binding.help or binding.label), self.app.width - indent - 1):
                    rows.append([(pad(keys, indent), "key"), (line, "plain")])
                    keys = ""
        return rows
