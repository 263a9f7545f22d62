"""Picking a level or a puzzle, with the stars won on each."""

from collections.abc import Callable

from mousemaze.game.game import Game
from mousemaze.game.levels import LAST_GROWING_LEVEL, LEVELS_IN_A_GROUP, level_recipe
from mousemaze.game.puzzles.collection import (
    GROUPS,
    LAST_PUZZLE,
    PUZZLES_IN_A_GROUP,
    open_puzzles,
    shipped,
    solved,
)
from mousemaze.maze import DELTAS
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import move_count
from mousemaze.text.width import pad
from mousemaze.tui.modes.base import Close, Next, Passing, Say
from mousemaze.tui.paint import Tile, paint
from mousemaze.tui.rows import Row, middle
from mousemaze.tui.theme import ALARM, PALETTES
from mousemaze.tui.window import Window

_ENTRY_COLUMNS, _NAME_COLUMNS = 8, 14


class Levels:
    title, per_row, per_group = later("Levels"), LEVELS_IN_A_GROUP, LEVELS_IN_A_GROUP

    def __init__(self, game: Game) -> None:
        bests, level = game.records.bests, game.working_copy.level
        self.stars, self._reached = bests.stars, bests.level
        self.last = max(LAST_GROWING_LEVEL, bests.level, *bests.stars)
        self.suggested = min(
            level + game.working_copy.is_cleared if level else bests.level, self.last
        )
        beside_a_win = {won + step for won in bests.stars for step in (0, 1)}
        self.open = {*range(1, bests.level + 1), *beside_a_win, level}

    def group(self, index: int) -> tuple[str, Tile]:
        return PALETTES[index % ALARM].name, Tile(f"wall {index % ALARM}", ways="d")

    def caption(self, level: int) -> str:
        recipe = level_recipe(level, 0)
        return tr("Level {n}: {size} tiles.", n=level, size=f"{recipe.rows}x{recipe.cols}")

    def refusal(self) -> str:
        return tr("Win level {n} to open the next one.", n=self._reached)


class Puzzles:
    title, per_row, per_group = later("Puzzles"), PUZZLES_IN_A_GROUP // 2, PUZZLES_IN_A_GROUP
    last = LAST_PUZZLE

    def __init__(self, game: Game) -> None:
        self._wins, waiting = solved(game.records.bests), open_puzzles(game.records.bests)
        self.stars = {number: win.stars for number, win in self._wins.items()}
        self.suggested = min(waiting, default=LAST_PUZZLE)
        self.open = {*self._wins, *waiting}

    def group(self, index: int) -> tuple[str, Tile]:
        return GROUPS[index], Tile(
            "floor" if index in (1, 2) else "ice", ("ice", "box", "puppy", "puppy")[index]
        )

    def caption(self, number: int) -> str:
        name, win = f"{number}. {tr(shipped()[number - 1].title)}", self._wins.get(number)
        return (
            f"{name}   {tr('Your best is {moves}.', moves=move_count(win.moves))}"
            if win and win.stars
            else name
        )

    def refusal(self) -> str:
        return tr("Solve any open puzzle to open the next one.")


class Picker(Passing):
    def __init__(
        self, game: Game, window: Window, choices: Levels | Puzzles, start: Callable[[int], Next]
    ) -> None:
        super().__init__(game, window)
        self._choices, self._start, self._picked = choices, start, choices.suggested

    def pick(self, direction: str) -> None:
        down, right = DELTAS[direction]
        picked = self._picked + down * self._choices.per_row + right
        self._picked = max(1, min(picked, self._choices.last))

    def accept(self) -> Next:
        if self._picked not in self._choices.open:
            return Say(self._choices.refusal())
        return [Close(), lambda: self._start(self._picked)]

    def body(self, height: int) -> list[Row]:
        choices = self._choices
        total = f"{self.window.look.sign('star')} {sum(choices.stars.values())}/{3 * choices.last}"
        gap = height >= 12  # a blank line above each group
        room = max(
            1, (height - 2) * choices.per_group // (choices.per_group + gap * choices.per_row)
        )
        skipped = max(0, (self._picked - 1) // choices.per_row + 1 - room)
        rows: list[Row] = [[(tr(choices.title), "strong"), (f"   {total}", "warning")]]
        for first in range(0, choices.last, choices.per_row)[skipped : skipped + room]:
            rows += [[]] * (gap and first % choices.per_group == 0) + [self._row(first)]
        return middle(rows, height, self.window.width)

    def _row(self, before: int) -> Row:
        choices = self._choices
        entries = range(before + 1, min(before + choices.per_row, choices.last) + 1)
        row = [span for number in entries for span in self._entry(number)]
        if self.window.width < 4 + _NAME_COLUMNS + choices.per_row * _ENTRY_COLUMNS:
            return row
        if before % choices.per_group:
            return [(" " * (2 + _NAME_COLUMNS), "plain"), *row]
        name, tile = choices.group(before // choices.per_group)
        (swatch,) = paint(tile, 1, self.window.look)
        return [*swatch, (pad(" " + tr(name), _NAME_COLUMNS), "plain"), *row]

    def _entry(self, number: int) -> Row:
        is_open, is_picked = number in self._choices.open, number == self._picked
        earned = self._choices.stars.get(number, 0)
        label = f"{'>' if is_picked else ' '}{number:>2} "
        stars = self.window.look.stars(earned) if is_open else ""
        return [
            (label, "chosen" if is_picked else "strong" if is_open else "faint"),
            (pad(stars, _ENTRY_COLUMNS - len(label)), "warning" if earned else "faint"),
        ]

    def status(self, notices: list[Row]) -> list[Row]:
        return notices or self.window.lines(self._choices.caption(self._picked))
