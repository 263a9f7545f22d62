"""The game as the screen sees it: keys in, a frame out. No terminal is needed to drive it."""

import time
from collections.abc import Callable

from mousemaze.game.game import Game
from mousemaze.text.language import tr
from mousemaze.tui.chrome import footer
from mousemaze.tui.events import Click
from mousemaze.tui.keys import keymap_of
from mousemaze.tui.modes.base import BUSY, Close, Hold, Mode, Next, Open, Quit, Restart, Say
from mousemaze.tui.modes.confirm import Confirm
from mousemaze.tui.modes.play import Play
from mousemaze.tui.modes.result import Result
from mousemaze.tui.rows import Row, centred, clip_row
from mousemaze.tui.theme import Look
from mousemaze.tui.window import Window, footer_lines

_IDLE_SECONDS = 1.0


class App:
    """A stack of modes. The bottom one is Play or Result, and the top one gets the keys."""

    def __init__(self, game: Game, look: Look, clock: Callable[[], float] = time.monotonic) -> None:
        self.game, self._clock = game, clock
        self.window = Window(look, clock())
        self.modes: list[Mode] = [Play(game, self.window)]
        self.finished = False
        self._notices: list[Say] = []  # shown until the next key
        self.tick()

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    def carry_out(self, wanted: Next) -> None:
        match wanted:
            case list():
                for each in wanted:
                    self.carry_out(each)
            case Open(mode, replacing):
                while replacing and isinstance(self.mode, replacing):
                    self.modes.pop().closed()
                self.modes.append(mode)
            case Close():
                self.modes.pop().closed()
            case Restart():
                while self.modes:
                    self.modes.pop().closed()
                self.modes.append(Play(self.game, self.window))
            case Say():
                self._notices.append(wanted)
            case Hold():
                self.window.hold(True)
            case Quit():
                self.finished = True
            case None:
                pass
            case _:
                self.carry_out(wanted())

    def resize(self, height: int, width: int) -> None:
        self.window.resize(height, width)
        if self.window.too_small:
            self.hold()

    def hold(self) -> None:
        self.window.hold(True)
        self.tick()

    def press(self, key: str | Click) -> None:
        self.tick()
        mode, too_small = self.mode, self.window.too_small
        if key == "ctrl+c":
            self.finished = True
        elif too_small and key not in ("q", "Q") and not isinstance(mode, Confirm):
            return  # Nobody can see what a key would do.
        elif isinstance(key, Click):
            self._notices = [] if mode.wants_clicks else self._notices
            self.carry_out(mode.click(key))
        elif not mode.ignores(key):
            self._notices = []
            self.window.hold(too_small)
            self.carry_out(keymap_of(mode).press(mode, key))
        self.tick()

    def tick(self) -> None:
        game, window = self.game, self.window
        window.set_time(self._clock())
        game.tick(window.now)
        wanted = Result if game.round.outcome else Play
        if not isinstance(self.modes[0], wanted):
            self.modes[0] = wanted(game, window)
            if len(self.modes) == 1:
                self._notices = []
        self.carry_out(self.mode.tick())
        game.round.let_clock_run(self.mode.clock_runs and not window.held, window.now)
        if problem := game.records.take_problem():
            self.carry_out(Say(problem))

    def wake_in(self) -> float:
        """Seconds until the frame may change with no key pressed."""
        return min(self.mode.wake_in(), BUSY if self.game.survey.busy else _IDLE_SECONDS)

    def frame(self) -> list[Row]:
        height, width = self.window.height, self.window.width
        if self.window.too_small:
            rows = centred([(tr("Window too small"), "warning")], height, width)
        else:
            rows = self._full_frame()
        return [clip_row(row, width) for row in (rows + [[]] * height)[:height]]

    def _full_frame(self) -> list[Row]:
        window, mode = self.window, self.mode
        keys = footer(keymap_of(mode).labels(mode), window.width, footer_lines(window.height))
        room = window.height - 1 - len(keys)
        notices = [row for said in self._notices for row in window.lines(said.text, said.style)]
        status = mode.status(notices)[-(room - 1) :] or [[]]
        room -= len(status)
        # A question leaves the header and the body to the mode below it.
        top_down = self.modes[::-1]
        header = next(row for each in top_down if (row := each.header()) is not None)
        body = next(rows for each in top_down if (rows := each.body(room)) is not None)
        return [header, *(body + [[]] * room)[:room], *status, *keys]
