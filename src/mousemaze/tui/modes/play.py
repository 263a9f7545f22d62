"""Steering the mouse."""

from mousemaze.game.game import Game
from mousemaze.game.steering import Repeats, steer
from mousemaze.maze import Pos, walk
from mousemaze.text.language import tr
from mousemaze.tui.modes.base import Mode, Next, Say
from mousemaze.tui.paint import ARROWS, Tile
from mousemaze.tui.rows import Row
from mousemaze.tui.theme import ALARM
from mousemaze.tui.window import Window


class Play(Mode):
    clock_runs = True

    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._repeats = Repeats()

    def steer(self, direction: str) -> Next:
        if steer(self.game.round, direction, self._repeats, self.window.now):
            return None
        return Say(tr("The cat is near. Tap the key to go on."), "bad")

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
        scene, played = self.round_scene(), self.game.round
        arrows, trail = self._hint_arrows(), scene.floor
        if arrows:
            scene = scene._replace(floor=lambda tile: arrows.get(tile) or trail(tile))
        if played.is_nearly_up(self.window.now):
            scene = scene._replace(palette=ALARM)
        return self.window.draw(scene, height)

    def _hint_arrows(self) -> dict[Pos, Tile]:
        played = self.game.round
        arrows: dict[Pos, Tile] = {}
        for step, tile in zip(played.hint, walk(played.mouse, played.hint), strict=False):
            if tile in arrows:  # Luring the cat can mean turning back. That part comes later.
                break
            arrows[tile] = ARROWS[step]
        return arrows

    def status(self, notices: list[Row]) -> list[Row]:
        played, lines = self.game.round, self.window.lines
        if not played.finder.shortest.done or self.game.is_seeking_a_hint:
            return notices + lines(tr("Looking for a route..."), "faint")
        if played.finder.shortest.result() is None:
            return notices + lines(tr("This maze has no route. Press e to edit it."), "bad")
        if notices or (played.under_way and self.window.held):
            return notices
        if played.is_nearly_up(self.window.now):
            return lines(tr("Hurry!"), "bad")
        advice, tone = played.advice(self.window.icons)
        if not (played.started or self.window.board.shows_all):
            is_more = self.window.board.in_overview
            advice.insert(
                1 - is_more,
                tr("There is more: z looks around.") if is_more else tr("Tab shows an overview."),
            )
        return self.window.lines_that_fit(advice, tone) if advice else []
