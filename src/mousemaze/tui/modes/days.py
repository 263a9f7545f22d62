"""The daily's home: a calendar of the last weeks, from which any day up to today can be picked."""

from collections.abc import Callable
from datetime import date, timedelta

from mousemaze.game.game import Game
from mousemaze.game.way import Calendar, Choice
from mousemaze.text.language import later, tr
from mousemaze.text.width import pad, width
from mousemaze.tui.chrome import heading
from mousemaze.tui.modes.base import Close, Later, Next, Passing
from mousemaze.tui.rows import Row, flow, middle, row_width
from mousemaze.tui.window import Window

_EARLIEST = date(1900, 1, 1)
_MOST_WEEKS, _MONTH_COLUMNS = 6, 5
# Each mark's style, and what the legend calls it.
_MARKS = {
    "star": ("warning", later("solved")),
    "helped": ("warning", later("with a hint")),
    "no streak": ("plain", later("not in the streak")),
    "under way": ("key", later("begun")),
    "not played": ("faint", ""),
}


class Days(Passing):
    letters_steer = True

    def __init__(
        self,
        game: Game,
        window: Window,
        title: str,
        calendar: Calendar,
        picked: date | None,
        start: Callable[[Choice], Next],
        open_again: Later,
    ) -> None:
        super().__init__(game, window)
        self._title, self._calendar, self._start = title, calendar, start
        self._today, self._open_again = game.player.today, open_again
        self._picked = picked or calendar.in_hand or game.player.today
        self._last_week = _monday(game.player.today)  # of those in view
        self.pick(0)

    def tick(self) -> Next:
        """Someone may leave it open overnight."""
        return None if self.game.player.today == self._today else [Close(), self._open_again]

    def pick(self, days: int) -> None:
        self._picked = min(max(self._picked, _EARLIEST) + timedelta(days), self._today)

    def accept(self) -> Next:
        return self._start(Choice(day=self._picked))

    def line_to_post(self) -> str:
        return self._calendar.line(self._picked, self.window.look.emoji)

    def next_step(self) -> str:
        return later("play again") if self.line_to_post() else later("play")

    def header(self) -> Row:
        row, standing = heading(tr(self._title)), self._calendar.standing
        gap = self.window.width - row_width(row) - width(standing) - 1
        return [*row, (" " * max(1, gap), "plain"), (standing, "strong")]

    def body(self, height: int) -> list[Row]:
        """A low window gets fewer weeks, no blank lines, and perhaps no legend."""
        columns, is_roomy = self.window.width, height >= 17
        totals = flow([[(each, "plain")] for each in self._calendar.totals], "  ", columns)
        weeks = self._weeks(max(1, min(_MOST_WEEKS, height - 2 - len(totals))))
        grid = [self._weekdays(), *(self._week(each, each == weeks[0]) for each in weeks)]
        blocks = [[[(self._name(), "strong")]], grid, totals]
        if sum(map(len, blocks)) + len(legend := flow(self._legend(), "  ", columns)) <= height:
            blocks.append(legend)
        rows: list[Row] = []
        for block in blocks:
            rows += [*middle(block, 0, columns), *([[]] if is_roomy else [])]
        return [[] for _ in range((height - len(rows)) // 2)] + rows

    def _name(self) -> str:
        day = self._picked
        weekday = tr("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[
            day.weekday()
        ]
        parts = dict.fromkeys([self._calendar.label(day), str(day), weekday])
        return "  ".join([*parts, tr("today")] if day == self._today else parts)

    def _weeks(self, count: int) -> list[date]:
        """Their Mondays. They scroll only as far as keeps the picked day in view."""
        picked = _monday(self._picked)
        self._last_week = min(max(self._last_week, picked), picked + timedelta(weeks=count - 1))
        return [self._last_week - timedelta(weeks=back) for back in reversed(range(count))]

    @property
    def _day_columns(self) -> int:
        return max(4, min(6, (self.window.width - _MONTH_COLUMNS) // 7))

    def _weekdays(self) -> Row:
        names = tr("Mo Tu We Th Fr Sa Su").split()
        cells = (pad(" " + name, self._day_columns) for name in names)
        return [(" " * _MONTH_COLUMNS + "".join(cells), "faint")]

    def _week(self, monday: date, is_at_the_top: bool) -> Row:
        days = [monday + timedelta(n) for n in range(7)]
        days = [day for day in days if day <= self._today]
        month = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[days[-1].month - 1]
        starts_a_month = any(day.day == 1 for day in days)
        row = [(pad(month if is_at_the_top or starts_a_month else "", _MONTH_COLUMNS), "faint")]
        for day in days:
            mark, is_picked = self._calendar.mark(day), day == self._picked
            row.append(
                (f"{'>' if is_picked else ' '}{day.day:>2}", "chosen" if is_picked else "plain")
            )
            row.append((pad(self.window.look.sign(mark), self._day_columns - 3), _MARKS[mark][0]))
        return row

    def _legend(self) -> list[Row]:
        return [
            [(self.window.look.sign(mark), style), (" " + tr(words), "faint")]
            for mark, (style, words) in _MARKS.items()
            if words
        ]

    def status(self, notices: list[Row]) -> list[Row]:
        """Always two lines or more, so that the calendar stands still."""
        if line := self.line_to_post():
            rows = self.window.lines(line, "strong")
        elif self._calendar.mark(self._picked) == "star":
            rows = self.window.lines(tr("Won in an earlier version, so it has no line."))
        elif self._picked == self._today:
            rows = self.window.lines(tr("Solve it today, for your streak."))
        else:
            rows = self.window.lines(tr("Not solved yet."), "faint")
        rows = rows + notices
        return [[]] * (2 - len(rows)) + rows


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())
