"""The list of every key."""

from mousemaze.game.game import Game
from mousemaze.text.language import tr
from mousemaze.text.width import pad, width, wrap
from mousemaze.tui.chrome import Label
from mousemaze.tui.modes.base import Passing
from mousemaze.tui.rows import Row
from mousemaze.tui.window import Window


class Help(Passing):
    def __init__(self, game: Game, window: Window, sections: dict[str, list[Label]]) -> None:
        super().__init__(game, window)
        self._sections = sections
        self._top = 0
        self._page = 1

    def scroll(self, lines: int) -> None:
        self._top = max(0, min(self._top + lines, len(self._rows()) - self._page))

    def turn_page(self, pages: int) -> None:
        self.scroll(pages * self._page)

    def body(self, height: int) -> list[Row]:
        self._page = height
        return self._rows()[self._top : self._top + height]

    def status(self, notices: list[Row]) -> list[Row]:
        more = self._top + self._page < len(self._rows())
        advice = tr("More below: press Down or Space.") if more else ""
        return notices or self.window.lines(advice, "faint")

    def _rows(self) -> list[Row]:
        rows: list[Row] = []
        indent = 4 + max(width(tr(keys)) for part in self._sections.values() for keys, _ in part)
        for title, labels in self._sections.items():
            rows += [[], *self.window.lines(tr(title), "strong")]
            for shown, meaning in labels:
                keys = "  " + tr(shown)
                for line in wrap(tr(meaning), self.window.width - indent - 1):
                    rows.append([(pad(keys, indent), "key"), (line, "plain")])
                    keys = ""
        return rows
