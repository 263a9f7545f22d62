"""The level picker, with the stars won on each level."""

from collections.abc import Callable

from mousemaze.game.game import Game
from mousemaze.game.levels import LAST_GROWING_LEVEL
from mousemaze.maze import DELTAS
from mousemaze.text.language import tr
from mousemaze.text.width import pad
from mousemaze.tui.modes.base import Close, Next, Passing, Say
from mousemaze.tui.rows import Row, centred
from mousemaze.tui.window import Window

_ENTRY_WIDTH, _MOST_PER_ROW = 14, 5


class Levels(Passing):
    def __init__(self, game: Game, window: Window, start: Callable[[int], Next]) -> None:
        super().__init__(game, window)
        self._start, self._bests = start, game.records.bests
        self._last = max(LAST_GROWING_LEVEL, self._bests.level, *self._bests.stars)
        level = game.working_copy.level
        self._picked = min(
            level + game.working_copy.is_cleared if level else self._bests.level, self._last
        )

    @property
    def _per_row(self) -> int:
        return max(1, min(_MOST_PER_ROW, self.window.width // _ENTRY_WIDTH))

    def _is_open(self, level: int) -> bool:
        is_beside_a_win = level in self._bests.stars or level - 1 in self._bests.stars
        return (
            level <= self._bests.level or is_beside_a_win or level == self.game.working_copy.level
        )

    def pick(self, direction: str) -> None:
        down, right = DELTAS[direction]
        self._picked = max(1, min(self._picked + down * self._per_row + right, self._last))

    def accept(self) -> Next:
        if not self._is_open(self._picked):
            return Say(tr("Win level {n} to open the next one.", n=self._bests.level))
        return [Close(), lambda: self._start(self._picked)]

    def body(self, height: int) -> list[Row]:
        per_row, star = self._per_row, self.window.look.star
        margin = (" " * ((self.window.width - per_row * _ENTRY_WIDTH) // 2), "plain")
        gap: list[Row] = [[]] if height >= 12 else []
        room = max(1, (height - 2) // (1 + len(gap)))
        first_row = max(0, (self._picked - 1) // per_row + 1 - room)
        total = f"{star} {sum(self._bests.stars.values())}/{3 * self._last}"
        rows = [*centred([(f"{tr('Levels')}   {total}", "strong")], 0, self.window.width), []]
        for first in range(1 + first_row * per_row, self._last + 1, per_row)[:room]:
            levels = range(first, min(first + per_row, self._last + 1))
            rows += [[margin, *(span for level in levels for span in self._entry(level))], *gap]
        return [[] for _ in range((height - len(rows)) // 2)] + rows

    def _entry(self, level: int) -> Row:
        is_open, picked = self._is_open(level), level == self._picked
        won = self.window.look.star * self._bests.stars.get(level, 0)
        number = f"{'>' if picked else ' '}{level:>3} "
        style = "chosen" if picked else "strong" if is_open else "faint"
        beside = " " + (won or ("-" if is_open else tr("locked")))
        return [
            (number, style),
            (pad(beside, _ENTRY_WIDTH - len(number)), "warning" if won else "faint"),
        ]
