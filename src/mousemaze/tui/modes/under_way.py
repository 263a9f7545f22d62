"""The puzzles that were left unfinished, to go on with one or to discard it."""

import time
from collections.abc import Callable

from mousemaze.game.game import Game
from mousemaze.game.opening import name_of, under_way
from mousemaze.game.way import Unfinished
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count
from mousemaze.text.width import clip, pad
from mousemaze.tui.chrome import heading
from mousemaze.tui.modes.base import Close, Next, Open, Passing
from mousemaze.tui.modes.prompts import Confirm
from mousemaze.tui.rows import Row, middle
from mousemaze.tui.window import Window

_NAME_COLUMNS, _MOVES_COLUMNS = 30, 11


class UnderWay(Passing):
    letters_steer = True

    def __init__(self, game: Game, window: Window, go_on: Callable[[Unfinished], Next]) -> None:
        super().__init__(game, window)
        self._go_on, self._rounds, self._picked = go_on, under_way(game.player), 0

    def pick(self, change: int) -> None:
        self._picked = (self._picked + change) % len(self._rounds)

    def accept(self) -> Next:
        return self._go_on(self._rounds[self._picked])

    def ask_to_discard(self) -> Next:
        name = name_of(self._rounds[self._picked].bookmark())
        question = tr("Discard your moves in {name}?", name=name)
        return Open(Confirm(self.game, self.window, question, self._discard))

    def _discard(self) -> None:
        self.game.discard(self._rounds[self._picked])
        self._rounds = under_way(self.game.player)
        self._picked = min(self._picked, len(self._rounds) - 1)

    def tick(self) -> Next:
        return None if self._rounds else Close()

    def header(self) -> Row:
        return heading(tr("Under way"))

    def body(self, height: int) -> list[Row]:
        first = max(0, self._picked + 1 - height)
        shown = enumerate(self._rounds[first : first + height], first)
        rows = [self._row(each, index == self._picked) for index, each in shown]
        return middle(rows or [[]], height, self.window.width)

    def _row(self, unfinished: Unfinished, is_picked: bool) -> Row:
        room = min(_NAME_COLUMNS, self.window.width - _MOVES_COLUMNS - 4)
        name = pad(" " + clip(name_of(unfinished.bookmark()), room - 2), room)
        row = [
            ("> " if is_picked else "  ", "key"),
            (name, "chosen" if is_picked else "strong"),
            (pad(" " + move_count(unfinished.moves), _MOVES_COLUMNS), "plain"),
        ]
        when = time.strftime(" %Y-%m-%d %H:%M", time.localtime(unfinished.when // 10**9))
        return [*row, (when, "faint")] if self.window.width >= 64 else row
