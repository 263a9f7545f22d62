"""Picking a level or a puzzle, with the stars won on each."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from mousemaze.game.game import Game
from mousemaze.game.way import Choice, Numbered, Variant
from mousemaze.maze import DELTAS
from mousemaze.text.language import tr
from mousemaze.text.width import pad
from mousemaze.tui.board import Board, Scene
from mousemaze.tui.chrome import heading
from mousemaze.tui.modes.base import Close, Next, Passing, Press, Say
from mousemaze.tui.paint import Tile, paint
from mousemaze.tui.rows import Row, Span, middle, padded
from mousemaze.tui.theme import ALARM, PALETTES
from mousemaze.tui.window import Window

_ENTRY_COLUMNS, _NAME_COLUMNS, _MOST_BOARD_COLUMNS = 9, 14, 70


class Picker(Passing):
    letters_steer = True

    def __init__(
        self,
        game: Game,
        window: Window,
        title: str,
        choices: Numbered,
        variants: Sequence[Variant],
        start: Callable[[Choice], Next],
        has_unfinished: bool,
    ) -> None:
        """The variants stand in a last row, and are picked as if they were more numbers."""
        super().__init__(game, window)
        self._title, self._choices, self._variants, self._start = title, choices, variants, start
        self._picked, self._has_unfinished = choices.suggested, has_unfinished
        self._place_of_the_list = choices.last + len(variants) + 1

    @property
    def _variant(self) -> Variant | None:
        beyond = self._picked - self._choices.last
        return self._variants[beyond - 1] if 0 < beyond <= len(self._variants) else None

    def has_unfinished(self) -> bool:
        return self._has_unfinished

    def pick(self, direction: str) -> None:
        """The list of those under way is a row of its own, below the variants."""
        down, right = DELTAS[direction]
        last = self._place_of_the_list - 1
        if self._picked > last:
            self._picked = last if direction in "lu" else self._picked
        elif self._has_unfinished and self._variant and down > 0:
            self._picked = self._place_of_the_list
        else:
            self._picked = max(1, min(self._picked + down * self._choices.per_row + right, last))

    def accept(self) -> Next:
        if self._picked == self._place_of_the_list:
            return Press("u")
        if not (self._variant or self._picked in self._choices.open):
            return Say(self._choices.refusal)
        choice = self._variant.choice if self._variant else Choice(self._picked)
        return [Close(), lambda: self._start(choice)]

    def header(self) -> Row:
        earned, most = sum(self._choices.stars.values()), 3 * self._choices.last
        return [
            *heading(tr(self._title)),
            (f"  {self.window.look.sign('star')} {earned}/{most}", "warning"),
        ]

    def body(self, height: int) -> list[Row]:
        choices = self._choices
        has_board = choices.board and height >= 18 and self.window.width >= 80
        rows = self._list_and_board(height - 4) if has_board else self._list(height)
        if self._variants:
            rows += [[], self._variants_row()]
        if self._has_unfinished:
            rows.append(self._last_row())
        at = next(y for y, row in enumerate(rows) if any(style == "chosen" for _, style in row))
        return middle(rows[max(0, at + 1 - height) :][:height], height, self.window.width)

    def _list(self, height: int) -> list[Row]:
        choices, rows = self._choices, list[Row]()
        for first in range(0, choices.last, choices.per_row):
            if first and first % choices.per_group == 0 and height >= 12:
                rows.append([])
            rows.append(self._row(first))
        return rows

    def _list_and_board(self, height: int) -> list[Row]:
        """Each group's name goes above it, to leave room at the side."""
        choices, listed = self._choices, list[Row]()
        for first in range(0, choices.last, choices.per_row):
            if first % choices.per_group == 0:
                listed += [[]] if first and height >= 16 else []
                listed.append([("  ", "plain"), *self._name_of_group(first)])
            listed.append([(" ", "plain"), *self._entries(first)])
        edge = 1 + choices.per_row * _ENTRY_COLUMNS
        room = min(self.window.width - edge, _MOST_BOARD_COLUMNS)
        listed = [[]] * ((height - len(listed)) // 2) + listed
        listed += [[]] * (height - len(listed))
        sides = zip_longest(listed, self._board(height, room), fillvalue=list[Span]())
        return [padded([*padded(left, edge), *right], edge + room) for left, right in sides]

    def _board(self, height: int, columns: int) -> list[Row]:
        if not (self._choices.board and self._picked in self._choices.open):
            return []
        shown = self._choices.board(self._picked)
        things = dict.fromkeys(shown.pieces.boxes, "box") | {shown.maze.start: "mouse r"}
        things |= {shown.pieces.puppy: "puppy"} if shown.pieces.puppy else {}
        scene = Scene(shown.maze, shown.maze.start, things, lambda tile: None)._replace(
            ice=shown.pieces.ice, is_chequered=True, mutes_walls=True, hides_buried_walls=True
        )
        return Board().draw(scene, self.window.look, height, columns, height)

    def _last_row(self) -> Row:
        is_picked = self._picked == self._place_of_the_list
        return [
            (" " * (2 + _NAME_COLUMNS) if self.window.width >= 72 else "", "plain"),
            (f"{'>' if is_picked else ' '}{tr('Under way')} ", "chosen" if is_picked else "strong"),
            self._mark(True),
        ]

    def _variants_row(self) -> Row:
        is_wide = self.window.width >= 72
        row = [(pad("   " + tr("Endless"), 2 + _NAME_COLUMNS), "plain")] if is_wide else []
        for each in self._variants:
            is_picked = each is self._variant
            row.append(
                (f"{'>' if is_picked else ' '}{each.name} ", "chosen" if is_picked else "strong")
            )
            row += [(each.detail if is_wide else "", "faint"), self._mark(False)]
        return row

    def _entries(self, before: int) -> Row:
        last = min(before + self._choices.per_row, self._choices.last)
        return [span for number in range(before + 1, last + 1) for span in self._entry(number)]

    def _row(self, before: int) -> Row:
        choices, row = self._choices, self._entries(before)
        if self.window.width < 4 + _NAME_COLUMNS + choices.per_row * _ENTRY_COLUMNS:
            return row
        if before % choices.per_group:
            return [(" " * (2 + _NAME_COLUMNS), "plain"), *row]
        return [*self._name_of_group(before), *row]

    def _name_of_group(self, before: int) -> Row:
        name, tile = self._group(before // self._choices.per_group)
        (swatch,) = paint(tile, 1, self.window.look)
        return [*swatch, (pad(" " + tr(name), _NAME_COLUMNS), "plain")]

    def _group(self, index: int) -> tuple[str, Tile]:
        if not self._choices.groups:
            return PALETTES[index % ALARM].name, Tile(f"wall {index % ALARM}", ways="d")
        name, piece = self._choices.groups[index]
        return name, Tile("ice" if piece.endswith("ice") else "floor", piece.split()[0])

    def _entry(self, number: int) -> Row:
        is_open, is_picked = number in self._choices.open, number == self._picked
        earned = self._choices.stars.get(number, 0)
        label = f"{'>' if is_picked else ' '}{number:>2} "
        stars = self.window.look.stars(earned) if is_open else ""
        return [
            (label, "chosen" if is_picked else "strong" if is_open else "faint"),
            (pad(stars, 3), "warning" if earned else "faint"),
            self._mark(number in self._choices.under_way),
        ]

    def _mark(self, is_under_way: bool) -> tuple[str, str]:
        return pad(self.window.look.sign("under way") if is_under_way else "", 2), "key"

    def status(self, notices: list[Row]) -> list[Row]:
        if self._picked == self._place_of_the_list:
            return notices or self.window.lines(tr("Every puzzle that you left unfinished."))
        if self._variant:
            return notices or self.window.lines(tr("Make a new one."))
        if self._picked not in self._choices.open:
            return notices or self.window.lines(self._choices.refusal, "faint")
        return notices or self.window.lines(self._choices.caption(self._picked))
