"""The game as the screen sees it: keys in, a frame out. No terminal is needed to drive it."""

import time
from collections.abc import Callable

from mousemaze.game.game import Game
from mousemaze.game.round import Result
from mousemaze.maze import Pos
from mousemaze.text.language import tr
from mousemaze.tui import commands
from mousemaze.tui.chrome import footer
from mousemaze.tui.events import URGENT_KEYS, BlockWidth, Click, Event, Paste, TypeAhead
from mousemaze.tui.keys import COMMANDS_OF_PLAY, keymap_of
from mousemaze.tui.letters import USUAL, Letters
from mousemaze.tui.modes.base import (
    BUSY,
    Close,
    Copy,
    Hold,
    Mode,
    Next,
    Open,
    Press,
    Quit,
    Restart,
    Say,
)
from mousemaze.tui.modes.ending import Ending
from mousemaze.tui.modes.load import Busy
from mousemaze.tui.modes.play import Play
from mousemaze.tui.modes.prompts import Confirm
from mousemaze.tui.rows import Row, centred, clip_row, row_width
from mousemaze.tui.theme import Look
from mousemaze.tui.window import MIN_HEIGHT, MIN_WIDTH, Window

_IDLE_SECONDS = 1.0


class App:
    """A stack of modes. The bottom one is Play or Ending, and the top one gets the keys."""

    def __init__(
        self,
        game: Game,
        look: Look,
        clock: Callable[[], float] = time.perf_counter,  # Windows' monotonic hides held keys.
        base: int = 0,
        letters: str = USUAL,
    ) -> None:
        self.game, self._clock = game, clock
        self.window = Window(look, clock(), base, Letters(letters, COMMANDS_OF_PLAY))
        game.player.moved_keys = self.window.letters.moved
        self.modes: list[Mode] = [Play(game, self.window)]
        self._shown_result: Result | None = None
        self.finished = self.interrupted = False
        self.to_copy = ""  # until the loop sends it
        self._typed_ahead = TypeAhead()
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
                self._shown_result = None
            case Say():
                self._notices.append(wanted)
            case Press(key):
                self.carry_out(keymap_of(self.mode).press(self.mode, key))
            case Copy(text):
                self.to_copy = text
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

    def press(self, key: Event) -> None:
        self.tick()
        mode, window = self.mode, self.window
        if key == "ctrl+c":
            self.finished = self.interrupted = True
        elif isinstance(key, BlockWidth):
            window.look = window.look._replace(blocks=window.look.blocks and key.columns == 1)
        elif window.too_small and key not in ("q", "Q") and not isinstance(mode, Confirm):
            return  # Nobody can see what a key would do.
        elif isinstance(key, Click):
            self._notices = [] if mode.uses_clicks else self._notices
            self.carry_out(mode.click(key))
        elif isinstance(key, Paste):
            self._notices = []
            self.carry_out(
                mode.paste(key.text) if mode.takes_text else commands.paste(mode, key.text)
            )
        elif (
            isinstance(mode, Play | Busy)
            and self._is_occupied
            and mode.meaning(key).lower() not in URGENT_KEYS
        ):
            self._typed_ahead.keep(key, window.now)
            window.hold(False)
        else:
            self._apply(key)
            if not self._is_occupied:  # What they were waiting for has been given up.
                self._typed_ahead.clear()
        self.tick()

    @property
    def _is_occupied(self) -> bool:
        """Whether keys have to wait, for a dash or for a maze that is on its way."""
        return self.game.round.is_dashing or any(isinstance(mode, Busy) for mode in self.modes)

    def _apply(self, key: str) -> None:
        mode, meaning = self.mode, self.mode.meaning(key)
        if not mode.ignores(key):
            self._notices = []
            self.window.hold(self.window.too_small)
            self.carry_out(keymap_of(mode).press(mode, meaning))
            self.carry_out(mode.remark_on(key))

    def tick(self) -> None:
        self._catch_up()
        while not (self._is_occupied or self.finished) and (key := self._typed_ahead.take()):
            self._apply(key)
            self._catch_up()

    def _catch_up(self) -> None:
        game, window = self.game, self.window
        window.set_time(self._clock())
        before = game.round
        game.tick(window.now)
        is_new_round = game.round is not before
        if is_new_round:
            self._typed_ahead.clear()
        if is_new_round or game.round.result is not self._shown_result:
            result = self._shown_result = game.round.result
            self.modes[0] = Ending(game, window, result) if result else Play(game, window)
            if len(self.modes) == 1:
                self._notices = []
        self.carry_out(self.mode.tick())
        game.round.let_clock_run(self.mode.clock_runs and not window.held, window.now)
        self.carry_out([Say(*news) for news in game.take_news()])

    def wake_in(self) -> float:
        """Seconds until the frame may change with no key pressed."""
        return min(self.mode.wake_in(), BUSY if self.game.route_finder.busy else _IDLE_SECONDS)

    def frame(self) -> list[Row]:
        height, width = self.window.height, self.window.width
        if self.window.too_small:
            needed = tr("needs {size}", size=f"{MIN_WIDTH}x{MIN_HEIGHT}")
            rows = centred([(tr("Window too small"), "warning"), (needed, "plain")], height, width)
        else:
            rows = self._full_frame()
        return [clip_row(row, width) for row in (rows + [[]] * height)[:height]]

    def cursor(self, frame: list[Row]) -> Pos | None:
        """Where a screen reader or an input method should look: a caret, a choice or the mouse."""
        for wanted in ("caret", "chosen"):
            for y, row in enumerate(frame):
                if wanted in (styles := [style for _, style in row]):
                    return y, row_width(row[: styles.index(wanted)])
        place = self.window.board.focus_place
        return place and (place[0] + 1, place[1])

    def _full_frame(self) -> list[Row]:
        window, mode = self.window, self.mode
        lines = window.footer_lines(mode.footer_lines)
        header = [] if mode.needs_the_headers_line() else [self._header()]
        room = window.height - len(header) - lines
        notices = [row for said in self._notices for row in window.lines(said.text, said.style)]
        body = self._body(room - len(mode.status(notices)[-(room - 1) :] or [[]]))
        # Asked again now, because the status and the footer depend on what the board shows.
        status = mode.status(notices)[-(room - 1) :] or [[]]
        keys = footer(*keymap_of(mode).labels(mode), window.look, window.width, lines)
        return [*header, *(body + [[]] * room)[: room - len(status)], *status, *keys]

    def _header(self) -> Row:
        """A question leaves the header and the body to the mode below it."""
        return next(row for each in self.modes[::-1] if (row := each.header()) is not None)

    def _body(self, height: int) -> list[Row]:
        window, is_steering = self.window, self.mode.clock_runs
        for mode in self.modes[::-1]:
            if mode.clock_runs and self.game.view.is_veiled():
                why = tr("The clock is stopped. Press Enter to go on.") if is_steering else ""
                return centred([(tr("Paused"), "strong"), (why, "plain")], height, window.width)
            if (rows := mode.body(height)) is not None:
                return rows
        return []
