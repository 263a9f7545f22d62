"""The menu, which is also the pause screen, and the level picker."""

from collections.abc import Callable
from datetime import date

from mousemaze.game.game import Game
from mousemaze.game.levels import LAST_GROWING_LEVEL, LEVELS_IN_A_GROUP, group_of, level_recipe
from mousemaze.maze import DELTAS
from mousemaze.text.language import tr
from mousemaze.text.width import pad
from mousemaze.tui.modes.base import Close, Mode, Next, Passing, Press, Say
from mousemaze.tui.paint import Tile
from mousemaze.tui.rows import Row, middle
from mousemaze.tui.scales import Zoom
from mousemaze.tui.theme import ALARM, PALETTES
from mousemaze.tui.window import Window

_NAME_COLUMNS, _DETAIL_COLUMNS, _LEVEL_COLUMNS = 10, 30, 10


class Menu(Mode):
    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._picked = 0

    def _entries(self) -> list[tuple[str, str, str]]:
        """Each has the key that does the same, its name, and how the player stands."""
        bests, star = self.game.records.bests, self.window.look.sign("star")
        reached = tr("Level {n}", n=bests.level)
        chase = (
            tr("Best {score}", score=bests.chase.score) if bests.chase else tr("Run from the cat")
        )
        daily = tr("Today's maze, for everyone")
        if days := bests.days_in_a_row():
            is_done = bests.streak and bests.streak.last_day == date.today()
            daily = tr("Streak {n}, won today", n=days) if is_done else tr("Streak {n}", n=days)
        return [
            ("p", tr("Resume"), ""),
            ("g", tr("Levels"), f"{reached}   {star} {sum(bests.stars.values())}"),
            ("c", tr("Chase"), chase),
            ("d", tr("Daily"), daily),
            ("o", tr("Build"), tr("Draw your own maze")),
            ("l", tr("Load"), tr("A file or a sample")),
            ("q", tr("Quit"), ""),
        ]

    def pick(self, change: int) -> None:
        self._picked = (self._picked + change) % len(self._entries())

    def accept(self) -> Next:
        return Press(self._entries()[self._picked][0])

    def body(self, height: int) -> list[Row]:
        rows: list[Row] = []
        for index, (key, name, detail) in enumerate(self._entries()):
            is_picked = index == self._picked
            rows.append(
                [
                    (f"{'>' if is_picked else ' '} {key} ", "key"),
                    (pad(f" {name}", _NAME_COLUMNS), "chosen" if is_picked else "strong"),
                    (pad(f"  {detail}", _DETAIL_COLUMNS), "plain" if is_picked else "faint"),
                ]
            )
        first = max(0, self._picked + 1 - height)
        rows = rows[first : first + height]
        if height >= 2 * len(rows) + 6:
            rows = [line for row in rows for line in (row, [])][:-1]
        title = self._title(height - len(rows) - 1)
        return middle([*title, *[[]] * bool(title), *rows], height, self.window.width)

    def _title(self, room: int) -> list[Row]:
        """The mouse on its way to the cheese, as large as there is room for."""
        words = [(tr("Paused") if self.game.round.under_way else "mousemaze", "strong")]
        columns, size = 4 + _NAME_COLUMNS + _DETAIL_COLUMNS, min(4, room - 1)
        if size < 1:
            return middle([words], 0, columns)[: max(0, room)]
        trail = [Tile("floor", "ribbon", "lr")] * (columns // (2 * size) - 3)
        tiles = [*trail, Tile("floor", "mouse r"), Tile(), Tile("floor", "exit")]
        return middle([words], 0, 2 * size * len(tiles)) + Zoom(self.window.look, size).draw(
            [tiles]
        )

    def status(self, notices: list[Row]) -> list[Row]:
        command = self.game.round.command
        replay = self.window.lines(tr("Replay: {command}", command=command), "faint")
        return notices or (replay if command and len(replay) == 1 else [])


class Levels(Passing):
    """One row for each group of levels, in the colour of its walls."""

    def __init__(self, game: Game, window: Window, start: Callable[[int], Next]) -> None:
        super().__init__(game, window)
        self._start, self._bests = start, game.records.bests
        self._last = max(LAST_GROWING_LEVEL, self._bests.level, *self._bests.stars)
        level = game.working_copy.level
        suggested = level + game.working_copy.is_cleared if level else self._bests.level
        self._picked = min(suggested, self._last)

    def _is_open(self, level: int) -> bool:
        is_beside_a_win = level in self._bests.stars or level - 1 in self._bests.stars
        return (
            level <= self._bests.level or is_beside_a_win or level == self.game.working_copy.level
        )

    def pick(self, direction: str) -> None:
        down, right = DELTAS[direction]
        self._picked = max(1, min(self._picked + down * LEVELS_IN_A_GROUP + right, self._last))

    def accept(self) -> Next:
        if not self._is_open(self._picked):
            return Say(tr("Win level {n} to open the next one.", n=self._bests.level))
        return [Close(), lambda: self._start(self._picked)]

    def body(self, height: int) -> list[Row]:
        look, groups = self.window.look, range(group_of(self._last) + 1)
        total = f"{look.sign('star')} {sum(self._bests.stars.values())}/{3 * self._last}"
        gap: list[Row] = [[]] * (height >= 12)
        room = max(1, (height - 2) // (1 + len(gap)))
        first = max(0, group_of(self._picked) + 1 - room)
        rows = [line for group in groups[first : first + room] for line in (self._row(group), *gap)]
        title = [(tr("Levels"), "strong"), (f"   {total}", "warning")]
        return middle([title, [], *rows], height, self.window.width)

    def _row(self, group: int) -> Row:
        palette, first = group % ALARM, group * LEVELS_IN_A_GROUP + 1
        levels = range(first, min(first + LEVELS_IN_A_GROUP, self._last + 1))
        row = [span for level in levels for span in self._entry(level)]
        if self.window.width < 20 + LEVELS_IN_A_GROUP * _LEVEL_COLUMNS:
            return row
        (swatch,) = Zoom(self.window.look).draw([[Tile(f"wall {palette}", ways="d")] * 2])
        return [*swatch, (pad(" " + tr(PALETTES[palette].name), 11), "plain"), *row]

    def _entry(self, level: int) -> Row:
        is_open, is_picked = self._is_open(level), level == self._picked
        earned = self._bests.stars.get(level, 0)
        number = f"{'>' if is_picked else ' '}{level:>2} "
        stars = " " + self.window.look.stars(earned) if is_open else ""
        return [
            (number, "chosen" if is_picked else "strong" if is_open else "faint"),
            (pad(stars, _LEVEL_COLUMNS - len(number)), "warning" if earned else "faint"),
        ]

    def status(self, notices: list[Row]) -> list[Row]:
        recipe = level_recipe(self._picked, 0)
        words = tr("Level {n}: {size} tiles.", n=self._picked, size=f"{recipe.rows}x{recipe.cols}")
        return notices or self.window.lines(words, "faint")
