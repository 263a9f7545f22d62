"""Steering the mouse."""

from dataclasses import replace

from mousemaze.game.game import Game
from mousemaze.game.referee import Help
from mousemaze.game.round import HINT_SECONDS, WARNING_SECONDS
from mousemaze.game.worker import Task
from mousemaze.maze import Pos, Route, walk
from mousemaze.text.language import tr
from mousemaze.text.phrases import sentences
from mousemaze.tui import theme
from mousemaze.tui.modes.base import NEVER, Mode, Next, Say
from mousemaze.tui.rows import Row, Span
from mousemaze.tui.window import Window

HINT_STEPS = 8
_GHOST_FRAME = 0.1  # seconds; the ghost is redrawn no oftener, to spare the processor


class Play(Mode):
    clock_runs = True

    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._hint: dict[Pos, Span] = {}
        self._awaited_hint: Task[Route | None] | None = None
        self._hinted_maze = game.maze

    def steer(self, direction: str) -> None:
        self.game.round.move(direction, self.window.now)
        self._after_moving()

    def dash(self) -> Next:
        moved = self.game.round.dash(self.window.now)
        self._after_moving()
        return None if moved else Say(tr("Choose a way with an arrow key first."), "plain")

    def _after_moving(self) -> None:
        # The steps still ahead stay for as long as the mouse follows them.
        tiles, mouse = list(self._hint), self.game.round.mouse
        ahead = tiles[tiles.index(mouse) :] if mouse in tiles else []
        self._hint = {tile: self._hint[tile] for tile in ahead}

    def ask_for_hint(self) -> Next:
        played, self._hinted_maze = self.game.round, self.game.maze
        if played.time_left(self.window.now) <= HINT_SECONDS:
            return Say(tr("There is no time left for a hint."))
        self._awaited_hint = self.game.survey.way_out(played.mouse)
        return None

    def tick(self) -> Next:
        played = self.game.round
        if self.game.maze is not self._hinted_maze:  # It has been edited since.
            self._hint, self._awaited_hint = {}, None
        if self._awaited_hint:
            # The mouse may have moved on while a large maze was searched.
            self._awaited_hint = job = self.game.survey.way_out(played.mouse)
            if job.done:
                self._awaited_hint = None
                return self._give_hint(job.result())
        return None

    def _give_hint(self, route: Route | None) -> Next:
        if route is None:
            return Say(tr("There is no way out from here."), "bad")
        steps = route.steps[: HINT_STEPS + 1]
        tiles = walk(route.start, steps)
        self._hint = {tile: theme.ARROWS[step] for step, tile in zip(steps, tiles, strict=False)}
        self.game.note_help(Help.HINT)
        self.game.round.pay_for_hint(self.window.now)
        return Say(tr("Follow the arrows. The hint cost {n} seconds.", n=HINT_SECONDS), "good")

    def wake_in(self) -> float:
        played, now = self.game.round, self.window.now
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
            tile = ghost.tile(played.stopwatch.read(self.window.now))
            if not played.maze.is_exit(tile) and not (played.fog and tile not in played.fog.seen):
                pieces[tile] = self.window.look.ghost
        return self.window.draw(replace(scene, pieces=pieces | scene.pieces), height)

    def status(self, notices: list[Row]) -> list[Row]:
        played, shortest = self.game.round, self.game.survey.shortest
        if not shortest.done or self._awaited_hint:
            return notices + self.window.lines(tr("Looking for a route..."), "faint")
        if shortest.result() is None:
            return notices + self.window.lines(
                tr("This maze has no route. Press e to edit it."), "bad"
            )
        if notices:
            return notices
        if not played.started:
            return self._greeting()
        if self.window.held:
            return self.window.lines(tr("The clock is stopped until your next key."), "warning")
        if played.time_left(self.window.now) < WARNING_SECONDS:
            return self.window.lines(tr("Hurry!"), "bad")
        return []

    def _greeting(self) -> list[Row]:
        look = self.window.look
        goal = (
            tr("Race the ghost of your best run to {exit}.", exit=look.exit[0])
            if self.game.ghost
            else tr("Get {mouse} to {exit} in time.", mouse=look.mice["r"][0], exit=look.exit[0])
        )
        longer = self.window.lines(sentences(goal, tr("The clock starts when you move.")))
        return longer if len(longer) == 1 else self.window.lines(goal)
