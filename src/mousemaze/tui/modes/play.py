"""Steering the mouse, and pausing."""

from dataclasses import replace

from mousemaze.game.game import Game
from mousemaze.game.steering import Repeats, steer
from mousemaze.game.timed_round import WARNING_SECONDS
from mousemaze.maze import Pos, walk
from mousemaze.text.language import tr
from mousemaze.text.phrases import sentences
from mousemaze.tui import theme
from mousemaze.tui.modes.base import Mode, Next, Say
from mousemaze.tui.rows import Row, centred
from mousemaze.tui.theme import Tile
from mousemaze.tui.window import Window


class Play(Mode):
    clock_runs = True

    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._repeats = Repeats()

    def steer(self, direction: str) -> None:
        steer(self.game.round, direction, self._repeats, self.window.now)

    def dash(self) -> Next:
        way = self.game.round.way_to_dash()
        if way is None:
            return Say(tr("Choose a way with an arrow key first."), "plain")
        return self.dash_towards(way)

    def dash_towards(self, direction: str) -> Next:
        played = self.game.round
        if direction in played.ways_on() and not played.is_safe_step(direction):
            return Say(tr("The cat is too near for a dash that way."), "bad")
        played.dash(direction, self.window.now)
        return None

    def other_key(self, key: str) -> Next:
        if key.lower() in ("j", "k"):
            return Say(tr("Steer with the arrows, WASD or the number pad."), "plain")
        return super().other_key(key)

    def ask_for_hint(self) -> None:
        self.game.ask_for_hint()

    def wake_in(self) -> float:
        return self.game.round.wake_in(self.window.now)

    def body(self, height: int) -> list[Row]:
        scene = self.round_scene()
        return self.window.draw(replace(scene, pieces=self._hint_arrows() | scene.pieces), height)

    def _hint_arrows(self) -> dict[Pos, Tile]:
        played = self.game.round
        arrows: dict[Pos, Tile] = {}
        for step, tile in zip(played.hint, walk(played.mouse, played.hint), strict=False):
            if tile in arrows:  # Luring the cat can mean turning back. That part comes later.
                break
            arrows[tile] = theme.ARROWS[step]
        return arrows

    def status(self, notices: list[Row]) -> list[Row]:
        played, lines = self.game.round, self.window.lines
        shortest = played.finder.shortest
        if not shortest.done or self.game.is_seeking_a_hint:
            return notices + lines(tr("Looking for a route..."), "faint")
        if shortest.result() is None:
            return notices + lines(tr("This maze has no route. Press e to edit it."), "bad")
        if notices:
            return notices
        if played.started and self.window.held:
            return lines(tr("The clock is stopped until your next key."), "warning")
        if played.started and played.time_left(self.window.now) < WARNING_SECONDS:
            return lines(tr("Hurry!"), "bad")
        return self._fitting(*advice) if (advice := self._advice()) else []

    def _fitting(self, *parts: str) -> list[Row]:
        """As many of the sentences as fit on one line, and at least the first."""
        lines = self.window.lines(sentences(*parts))
        return lines if len(lines) == 1 or len(parts) == 1 else self._fitting(*parts[:-1])

    def _advice(self) -> list[str]:
        advice, board = self.game.round.advice(self.window.look.icons), self.window.board
        if board.shows_all or self.game.round.started:
            return advice
        if board.in_overview:
            return [tr("There is more: z looks around."), *advice[1:]]
        return [*advice[:1], tr("Tab shows an overview."), *advice[1:]]


class Pause(Mode):
    def body(self, height: int) -> list[Row]:
        lines = [(tr("Paused"), "strong"), ("", "plain"), (tr("Press p to resume."), "plain")]
        return centred(lines, height, self.window.width)
