"""The list of every key."""

from mousemaze.game.game import Game
from mousemaze.text.language import tr
from mousemaze.text.width import pad, width, wrap
from mousemaze.tui.chrome import Label
from mousemaze.tui.modes.base import Passing
from mousemaze.tui.rows import Row
from mousemaze.tui.window import Window

Sections = dict[str, list[Label]]  # by their titles


class Help(Passing):
    def __init__(self, game: Game, window: Window, first: Sections, rest: Sections) -> None:
        """`first` has the first page to itself."""
        super().__init__(game, window)
        self._first, self._rest = first, rest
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
        advice = tr("Space shows more keys.") if more else ""
        return notices or self.window.lines(advice, "faint")

    def _rows(self) -> list[Row]:
        first = self._listed(self._first)
        return first + [[]] * (self._page - len(first)) + self._listed(self._rest)

    def _listed(self, sections: Sections) -> list[Row]:
        rows: list[Row] = []
        indent = 5 + max(width(tr(keys)) for part in sections.values() for keys, _ in part)
        for title, labels in sections.items():
            rows += [[], *self.window.lines(tr(title), "strong")]
            for shown, meaning in labels:
                keys = "   " + tr(shown)
                for line in wrap(tr(meaning), self.window.width - indent - 1):
                    rows.append([(pad(keys, indent), "key"), (line, "plain")])
                    keys = ""
        return rows
