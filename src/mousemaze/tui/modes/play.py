"""Steering the mouse, and pausing."""

from dataclasses import replace

from mousemaze.files.document import Stage
from mousemaze.game.chase.rules import CRUMB_SECONDS
from mousemaze.game.chase.stages import FIRST_CAT_STAGE, seconds_added
from mousemaze.game.fog_and_hints import hinted_steps
from mousemaze.game.game import Game
from mousemaze.game.referee import Help
from mousemaze.game.round import HINT_SECONDS, WARNING_SECONDS
from mousemaze.game.steering import Repeats, steer
from mousemaze.maze import Maze, Pos, Route, walk
from mousemaze.text.language import tr
from mousemaze.text.phrases import sentences
from mousemaze.tui import theme
from mousemaze.tui.modes.base import NEVER, Mode, Next, Say
from mousemaze.tui.rows import Row, centred
from mousemaze.tui.theme import Tile
from mousemaze.tui.window import Window

_GHOST_FRAME = 0.1  # seconds; the ghost is redrawn no oftener, to spare the processor
_STAGE_BREATHER = 2.0  # seconds to find the mouse in a new stage, before the clock goes on
_BEFORE_A_ROUND, _DURING_A_ROUND = ("chase", "levels", "quit"), ("hint", "pause")


class Play(Mode):
    clock_runs = True

    def __init__(self, game: Game, window: Window) -> None:
        super().__init__(game, window)
        self._repeats = Repeats()
        self._hint_wanted_in: Maze | None = None
        self._began = window.now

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

    def ask_for_hint(self) -> Next:
        played = self.game.round
        if played.hint:
            return Say(tr("Follow the arrows."), "good")
        if played.time_left(self.window.now) <= HINT_SECONDS:
            return Say(tr("There is no time left for a hint."))
        self._hint_wanted_in = played.maze
        return None

    def tick(self) -> Next:
        played, now = self.game.round, self.window.now
        if played.under_way and not played.started and now >= self._began + _STAGE_BREATHER:
            played.start(now)
        if self._hint_wanted_in is not played.maze:  # An edit drops the question.
            self._hint_wanted_in = None
            return None
        if played.chase and (cat := played.chase.stage.cat):
            steps = played.chase.escape(played.mouse, cat, played.moves)
            return self._give_hint(Route(played.mouse, steps) if steps else None)
        # Asked anew each time: the mouse may move on while a large maze is searched.
        search = self.game.route_finder.way_out(played.mouse)
        return self._give_hint(search.result()) if search.done else None

    def _give_hint(self, route: Route | None) -> Next:
        self._hint_wanted_in = None
        if route is None:
            return Say(tr("There is no way out from here."), "bad")
        self.game.note_help(Help.HINT)
        self.game.round.buy_hint(hinted_steps(self.game.maze, route), self.window.now)
        return Say(tr("Follow the arrows. The hint cost {n} seconds.", n=HINT_SECONDS), "good")

    def wake_in(self) -> float:
        played, now = self.game.round, self.window.now
        if played.under_way and not played.started:
            return max(0, self._began + _STAGE_BREATHER - now)
        if played.stopwatch.since is None:
            return NEVER
        wait = min(played.time_left(now) % 1, max(0, played.next_dash_step_in(now))) + 0.001
        if ghost := self.game.ghost:
            wait = min(wait, max(_GHOST_FRAME, ghost.next_move_in(played.stopwatch.read(now))))
        return wait

    def relabel(self, label: str) -> str:
        hidden = _BEFORE_A_ROUND if self.game.round.under_way else _DURING_A_ROUND
        return "" if label in hidden else super().relabel(label)

    def body(self, height: int) -> list[Row]:
        scene, played, ghost = self.round_scene(), self.game.round, self.game.ghost
        pieces = self._hint_arrows()
        if ghost and played.started:
            tile = ghost.tile(played.stopwatch.read(self.window.now))
            if not played.maze.is_exit(tile) and not (played.fog and tile not in played.fog.seen):
                pieces[tile] = self.window.look.ghost
        return self.window.draw(replace(scene, pieces=pieces | scene.pieces), height)

    def _hint_arrows(self) -> dict[Pos, Tile]:
        played = self.game.round
        arrows: dict[Pos, Tile] = {}
        for step, tile in zip(played.hint, walk(played.mouse, played.hint), strict=False):
            if tile in arrows:  # Luring the cat can mean turning back. That part comes later.
                break
            arrows[tile] = theme.ARROWS[step]
        return arrows

    def status(self, notices: list[Row]) -> list[Row]:
        played, shortest, lines = (
            self.game.round,
            self.game.route_finder.shortest,
            self.window.lines,
        )
        if not shortest.done or self._hint_wanted_in:
            return notices + lines(tr("Looking for a route..."), "faint")
        if shortest.result() is None:
            return notices + lines(tr("This maze has no route. Press e to edit it."), "bad")
        if notices:
            return notices
        if played.started and self.window.held:
            return lines(tr("The clock is stopped until your next key."), "warning")
        if played.started and played.time_left(self.window.now) < WARNING_SECONDS:
            return lines(tr("Hurry!"), "bad")
        if self.game.stage and played.moves < 20:
            return self._fitting(*self._stage_greeting(self.game.stage), style="good")
        return [] if played.started else self._fitting(*self._greeting())

    def _fitting(self, *parts: str, style: str = "plain") -> list[Row]:
        """As many of the sentences as fit on one line, and at least the first."""
        lines = self.window.lines(sentences(*parts), style)
        return (
            lines if len(lines) == 1 or len(parts) == 1 else self._fitting(*parts[:-1], style=style)
        )

    def _greeting(self) -> list[str]:
        look, ghost, board = self.window.look, self.game.ghost, self.window.board
        if ghost is None:
            goal = tr(
                "Get {mouse} to {exit} in time.", mouse=look.mice["r"].text, exit=look.exit.text
            )
        elif ghost.is_own_best:
            goal = tr("Race the ghost of your best run to {exit}.", exit=look.exit.text)
        else:
            goal = tr("Race the ghost that came with this maze to {exit}.", exit=look.exit.text)
        clock = tr("The clock starts when you move.")
        if board.shows_all:
            return [goal, clock]
        if board.in_overview:
            return [tr("There is more: z looks around."), clock]
        return [goal, tr("Tab shows an overview."), clock]

    def _stage_greeting(self, stage: Stage) -> list[str]:
        look = self.window.look
        crumb = tr("Each {crumb} buys {n} seconds.", crumb=look.crumb.text, n=CRUMB_SECONDS)
        if stage.number == 1:
            return [
                tr("Reach {exit} in stage after stage, on one clock.", exit=look.exit.text),
                crumb,
            ]
        cleared = [tr("Cleared! +{n} s.", n=round(seconds_added(stage.number)))]
        cleared = cleared if self.game.round.moves < 3 else []
        if stage.number < FIRST_CAT_STAGE:
            return [*cleared, crumb]
        rule = tr("{cat} takes 3 steps to your 4, by the shortest way to you.", cat=look.cat.text)
        lure = tr("If {cat} is in your way, lead it round a loop.", cat=look.cat.text)
        return [*cleared, rule if stage.number % 2 == FIRST_CAT_STAGE % 2 else lure]


class Pause(Mode):
    def body(self, height: int) -> list[Row]:
        lines = [(tr("Paused"), "strong"), ("", "plain"), (tr("Press p to resume."), "plain")]
        return centred(lines, height, self.window.width)
