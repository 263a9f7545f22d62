"""Steering the mouse."""

from mousemaze.game.game import Game
from mousemaze.game.round import News
from mousemaze.game.steering import Repeats
from mousemaze.text.language import tr
from mousemaze.tui.events import by_place
from mousemaze.tui.modes.base import Later, Mode, Next, Say
from mousemaze.tui.paint import ARROWS
from mousemaze.tui.rows import Row
from mousemaze.tui.theme import ALARM
from mousemaze.tui.window import Window


class Play(Mode):
    clock_runs = letters_steer = mutes_the_wheel = True

    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._repeats = Repeats()
        self._has_moved = False  # at the last steering key
        self._reminder: tuple[list[str], Later, object] | None = None

    def remind(self, sentences: list[str], act: Later) -> None:
        """It shows until the first move, and until then Enter acts on it."""
        self._reminder = sentences, act, self.game.round.moment

    def tick(self) -> None:
        if self._reminder and self._reminder[2] != self.game.round.moment:
            self._reminder = None

    def follow_the_reminder(self) -> Next:
        return self._reminder[1] if self._reminder else None

    def shown(self, key: str) -> str:
        letters = self.window.letters
        if key == "Arrows" and not letters.are_usual:  # They are remembered, perhaps from long ago.
            return letters.in_a_word
        return super().shown(key)

    def steer(self, direction: str) -> Next:
        played, before = self.game.round, self.game.round.moment
        news = played.steer(direction, self._repeats, self.window.now)
        self._has_moved = played.moment != before
        return self._told(news)

    def remark_on(self, key: str) -> Next:
        """Someone whose first letter runs into a wall may have meant its other use."""
        window, letter = self.window, by_place(key).lower()
        if window.knows_the_letters or not window.letters.arrow(key):
            return None
        window.knows_the_letters = self._has_moved or letter == "s"
        if letter == "s" and not self._has_moved:
            return Say(tr("S steers here. Ctrl+S saves while steering."), "plain")
        return None

    def dash(self, direction: str | None = None) -> Next:
        return self._told(self.game.round.dash(direction, self._repeats, self.window.now))

    def undo(self) -> Next:
        return self._told(self.game.round.undo())

    def redo(self) -> Next:
        return self._told(self.game.round.redo())

    def _told(self, news: News | None) -> Next:
        return news and Say(*news)

    def other_key(self, key: str) -> Next:
        if key.lower() not in tuple("jkwad"):
            return super().other_key(key)
        text = tr(
            "Steer with the arrows, or {letters}. The option --keys changes those.",
            letters=self.window.letters.shown,
        )
        return Say(text, "plain")

    def ask_for_hint(self) -> None:
        self._reminder = None
        self.game.ask_for_hint()

    def wake_in(self) -> float:
        return self.game.view.wake_in(self.window.now)

    @property
    def _is_nearly_up(self) -> bool:
        clock = self.game.view.clock(self.window.now)
        return bool(clock and clock.is_nearly_up)

    def body(self, height: int) -> list[Row]:
        scene = self.round_scene()._replace(faint=self.game.view.goal())
        arrows, trail = self.game.view.hint_arrows(), scene.floor
        if arrows:
            scene = scene._replace(floor=lambda tile: ARROWS.get(arrows.get(tile)) or trail(tile))
        if self._is_nearly_up:
            scene = scene._replace(palette=ALARM)
        return self.window.draw(scene, height)

    def status(self, notices: list[Row]) -> list[Row]:
        played, lines = self.game.round, self.window.lines
        if obstacle := self.game.view.obstacle():
            return notices or lines(*obstacle)
        if self.game.is_seeking_a_hint:
            return notices + lines(tr("Looking for a route..."), "faint")
        if notices or (played.under_way and self.window.held):
            return notices
        if self._is_nearly_up:
            return lines(tr("Hurry!"), "bad")
        if self._reminder:
            return self.window.lines_that_fit(self._reminder[0], "key")
        advice, tone = self.game.view.advice(self.window.icons)
        if not (played.started or self.window.board.shows_all):
            if self.window.board.in_overview:
                advice.insert(0, tr("There is more: {key} looks around.", key=self.shown("z")))
            else:
                advice.insert(1, tr("Tab shows an overview."))
        return self.window.lines_that_fit(advice, tone) if advice else []
