"""A day's puzzle being played: an attempt like any other, which also keeps the day's diary."""

from datetime import date
from functools import partial

from mousemaze.game.bookmark import Bookmark
from mousemaze.game.daily.book import label_of
from mousemaze.game.daily.diary import (
    CAUGHT,
    DIARY,
    HINTED,
    OPENED,
    RESTARTED,
    SHOWN,
    WON,
    story_of,
    write_down,
)
from mousemaze.game.daily.line import line_of
from mousemaze.game.puzzles.attempt import Attempt
from mousemaze.game.puzzles.view import AttemptView
from mousemaze.game.records.settings import BOOKMARK
from mousemaze.game.round import Hint, News, Setting
from mousemaze.game.steering import Repeats
from mousemaze.game.view import Icons, Offer
from mousemaze.text.language import later, tr

_LONG_UNDO = 5  # moves in a row, which end a try as a restart does


class DailyAttempt(Attempt):
    def __init__(self, setting: Setting, day: date) -> None:
        super().__init__(setting)
        self.day, records = day, self.player.records
        self._is_trying = self.started and not self.state.is_caught
        self._undos, self._last_hint = 0, object()
        place = Bookmark.read(records.get(BOOKMARK) or "")
        self._came_from = Bookmark() if place.way == self.working_copy.description else place
        if not records.get(DIARY, day):
            write_down(self.player, day, OPENED)

    @property
    def is_solved(self) -> bool:
        return story_of(self.player.records, self.day) is not None

    def _note(self, what: str) -> None:
        """The story ends with the first win."""
        if not self.is_solved:
            write_down(self.player, self.day, what, max(1, self.moves) if self._is_trying else 0)
        self._is_trying = False

    def steer(self, direction: str, repeats: Repeats, now: float) -> None:
        before = self.moves
        super().steer(direction, repeats, now)
        if self.moves != before:
            self._is_trying, self._undos = True, 0
            if self.state.is_caught:
                self._note(CAUGHT)

    def undo(self) -> News | None:
        before, news = self.moves, super().undo()
        self._undos += self.moves < before
        if self._is_trying and self._undos >= _LONG_UNDO:
            self._note(RESTARTED)
        return news

    def rewind(self) -> bool:
        if self._is_trying and self.under_way:
            self._note(RESTARTED)
        return super().rewind()

    def give_hint(self, now: float) -> Hint | None:
        hint = super().give_hint(now)
        if hint and hint.is_help and (self.state, hint) != self._last_hint:
            self._last_hint = self.state, hint
            self._note(HINTED)
        return hint

    def _note_the_solution_seen(self) -> None:
        super()._note_the_solution_seen()
        if not self._has_noted(SHOWN):
            self._note(SHOWN)

    def _has_noted(self, what: str) -> bool:
        return any(event.what == what for event in self.player.records.get(DIARY, self.day) or ())

    def _record(self) -> None:
        super()._record()
        player, day = self.player, self.day
        story = story_of(player.records, day)
        if self.helped and not (self._has_noted(HINTED) or self._has_noted(SHOWN)):
            self._is_trying = False
            self._note(HINTED)  # The help came with a file, or from the editor.
        if story is None or (self.moves < story.best and not self.helped):
            write_down(player, day, WON, self.moves, self.par() or 0)
        player.last_line = partial(line_of, player, day)

    def bookmark(self) -> Bookmark:
        """Once it is solved, a plain start goes back to what was played before it."""
        is_done = self.outcome or (self.is_solved and not self.started)
        return self._came_from if is_done else super().bookmark()


class DailyView(AttemptView):
    round: DailyAttempt
    offers = AttemptView.offers | Offer.CALENDAR

    def names(self) -> list[str]:
        return [tr("Daily {date}", date=label_of(self.round.day))]

    def advice(self, icons: Icons) -> tuple[list[str], str]:
        attempt = self.round
        if attempt.started or attempt.hints.moves or attempt.hints.key or not attempt.is_solved:
            return super().advice(icons)
        key = self.round.player.key("i")
        return [tr("Solved already: {key} shows your line.", key=key)], "good"

    def watch_question(self) -> str:
        if self.round.is_solved:
            return super().watch_question()
        return tr("Give up and watch a solution? This day will not count for your streak.")

    def line_to_post(self, in_emoji: bool) -> str:
        return line_of(self.round.player, self.round.day, in_emoji)

    def onward_label(self) -> str:
        return later("calendar")

    def command(self) -> str:
        return f"mousemaze --daily --date {self.round.day}"
