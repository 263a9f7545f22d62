"""The menu, which is also the pause screen."""

from datetime import date

from mousemaze.game.game import Game
from mousemaze.game.puzzles.collection import LAST_PUZZLE, solved
from mousemaze.text.language import tr
from mousemaze.text.width import pad
from mousemaze.tui.modes.base import Mode, Next, Press
from mousemaze.tui.paint import Tile
from mousemaze.tui.rows import Row, middle
from mousemaze.tui.scales import Zoom
from mousemaze.tui.window import Window

_NAME_COLUMNS, _DETAIL_COLUMNS = 10, 30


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
        puzzles = tr("Ice, boxes and a puppy")
        if wins := solved(bests).values():
            puzzles = f"{len(wins)}/{LAST_PUZZLE}   {star} {sum(win.stars for win in wins)}"
        return [
            ("p", tr("Resume"), ""),
            ("g", tr("Levels"), f"{reached}   {star} {sum(bests.stars.values())}"),
            ("z", tr("Puzzles"), puzzles),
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
        if height >= 2 * len(rows) + 4:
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
