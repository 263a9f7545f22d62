"""Steering the mouse."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mousemaze.game.round import HINT_SECONDS, WARNING_SECONDS
from mousemaze.game.worker import Job
from mousemaze.maze import Pos, Route, walk
from mousemaze.text.language import tr
from mousemaze.text.phrases import sentences
from mousemaze.tui import theme
from mousemaze.tui.keys import STEERING_KEYS
from mousemaze.tui.modes.base import NEVER, Mode
from mousemaze.tui.rows import Row, Span

if TYPE_CHECKING:
    from mousemaze.tui.app import App

HINT_STEPS = 8
_GHOST_FRAME = 0.1  # seconds; the ghost is redrawn no oftener, to spare the processor


class Play(Mode):
    keys = "play"
    clock_runs = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._hint: dict[Pos, Span] = {}
        self._awaited_hint: Job[Route | None] | None = None
        self._hinted_round = self.game.round

    def on_steer(self, key: str) -> None:
        self.game.round.move(STEERING_KEYS[key], self.app.now)
        self._after_moving()

    def on_dash(self, key: str) -> None:
        if not self.game.round.dash(self.app.now):
            self.app.say(tr("Choose a way with an arrow key first."), "plain")
        self._after_moving()

    def _after_moving(self) -> None:
        # The steps still ahead stay for as long as the mouse follows them.
        tiles, mouse = list(self._hint), self.game.round.mouse
        ahead = tiles[tiles.index(mouse) :] if mouse in tiles else []
        self._hint = {tile: self._hint[tile] for tile in ahead}

    def on_hint(self, key: str) -> None:
        self._hinted_round = played = self.game.round
        if played.time_left(self.app.now) <= HINT_SECONDS:
            self.app.say(tr("There is no time left for a hint."))
        else:
            self._awaited_hint = self.game.survey.way_out(played.mouse)

    def tick(self) -> None:
        played = self.game.round
        if played is not self._hinted_round:  # The maze has been edited since.
            self._hint, self._awaited_hint = {}, None
        if self._awaited_hint:
            # The mouse may have moved on while a large maze was searched.
            self._awaited_hint = job = self.game.survey.way_out(played.mouse)
            if job.done:
                self._awaited_hint = None
                self._give_hint(job.result())

    def _give_hint(self, route: Route | None) -> None:
        if route is None:
            self.app.say(tr("There is no way out from here."), "bad")
            return
        steps = route.steps[: HINT_STEPS + 1]
        tiles = walk(route.start, steps)
        self._hint = {tile: theme.ARROWS[step] for step, tile in zip(steps, tiles, strict=False)}
        self.game.round.pay_for_hint(self.app.now)
        self.app.say(tr("Follow the arrows. The hint cost {n} seconds.", n=HINT_SECONDS), "good")

    def wake_in(self) -> float:
        played, now = self.game.round, self.app.now
        if played.stopwatch.since is None:
            return NEVER
        wait = played.time_left(now) % 1 + 0.001
        if ghost := self.game.ghost:
            wait = min(wait, max(_GHOST_FRAME, ghost.next_move_in(played.stopwatch.read(now))))
        return wait

    def body(self, height: int) -> list[Row]:
        scene, played, ghost = self.round_scene(), self.game.round, self.game.ghost
        pieces = dict(self._hint)
        if ghost and played.started:
            tile = ghost.tile(played.stopwatch.read(self.app.now))
            if not played.maze.is_exit(tile) and not (played.fog and tile not in played.fog.seen):
                pieces[tile] = self.app.look.ghost
        return self.app.draw_scene(scene._replace(pieces=pieces | scene.pieces), height)

    def status(self, notices: list[Row]) -> list[Row]:
        played, shortest = self.game.round, self.game.survey.shortest
        if not shortest.done or self._awaited_hint:
            return notices + self.lines(tr("Looking for a route..."), "faint")
        if shortest.result() is None:
            return notices + self.lines(tr("This maze has no route. Press e to edit it."), "bad")
        if notices:
            return notices
        if not played.started:
            return self._greeting()
        if self.app.held:
            return self.lines(tr("The clock is stopped until your next key."), "warning")
        if played.time_left(self.app.now) < WARNING_SECONDS:
            return self.lines(tr("Hurry!"), "bad")
        return []

    def _greeting(self) -> list[Row]:
        look = self.app.look
        goal = (
            tr("Race the ghost of your best run to {exit}.", exit=look.exit[0])
            if self.game.ghost
            else tr("Get {mouse} to {exit} in time.", mouse=look.mice["r"][0], exit=look.exit[0])
        )
        longer = self.lines(sentences(goal, tr("The clock starts when you move.")))
        return longer if len(longer) == 1 else self.lines(goal)
