"""A terminal on Linux or macOS."""

import contextlib
import curses
import os
import select
import sys
import termios
import time

from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.tui.events import Event
from mousemaze.tui.terminals import escapes
from mousemaze.tui.terminals.base import Terminal
from mousemaze.tui.terminals.curses_screen import CursesScreen
from mousemaze.tui.theme import Look, choose_look, is_bare_console

_ESCAPE_DELAY = 0.09  # Long enough for a slow link, and too short for a player to feel.
_TERMINFO_FOLDERS = "/etc/terminfo", "/lib/terminfo", "/usr/share/terminfo", "/usr/lib/terminfo"
_MOST_INPUT_AT_ONCE = 4096
_PASTE_PATIENCE = 5.0  # seconds of silence, after which a paste's closing mark is given up
_EARLY_RETURNS_AT_HANG_UP = 50


class PosixTerminal(Terminal):
    screen: CursesScreen

    def __init__(self) -> None:
        _check_terminal_type()
        self._decoder = escapes.Decoder(sys.getfilesystemencoding())
        self.screen = CursesScreen()
        self.can_copy = not is_bare_console()  # It might print the request instead.
        self._clicks, self._early_returns = False, 0
        self._first: int | None = None  # the byte that ended the wait

    def enter(self) -> None:
        self.is_ours = True
        self.screen.enter()
        curses.cbreak()
        settings = termios.tcgetattr(0)
        settings[0] &= ~termios.IXON  # Ctrl+S would freeze the screen.
        # Ctrl+Z comes as a key, so that the terminal is restored before anything is stopped.
        settings[6][termios.VSUSP] = bytes([os.fpathconf(0, "PC_VDISABLE")])
        termios.tcsetattr(0, termios.TCSANOW, settings)
        curses.def_prog_mode()
        os.write(1, escapes.PASTES_ON.encode())

    def leave(self) -> None:
        self.is_ours = False
        with contextlib.suppress(curses.error, OSError):
            os.write(1, escapes.PASTES_OFF.encode())
            self.report_clicks(False)
        self.screen.leave()

    def choose_look(self, ascii_only: bool) -> Look:
        if (look := choose_look(ascii_only)).blocks:
            os.write(1, escapes.ASK_BLOCK_WIDTH.encode())
        return look

    def report_clicks(self, wanted: bool) -> None:
        if wanted != self._clicks and curses.tigetstr("kmous"):
            self._clicks = wanted
            os.write(1, (escapes.CLICKS_ON if wanted else escapes.CLICKS_OFF).encode())

    def copy(self, text: str) -> None:
        os.write(1, escapes.to_the_clipboard(text).encode())

    def wait(self, seconds: float) -> None:
        started = time.monotonic()
        self._first = self._read(seconds)
        is_early = self._first is None and time.monotonic() - started < seconds / 4
        self._early_returns = self._early_returns + 1 if is_early else 0
        if self._early_returns > _EARLY_RETURNS_AT_HANG_UP:
            raise EOFError

    def _read(self, seconds: float) -> int | None:
        self.screen.window.timeout(round(1000 * seconds + 0.49))
        code = self.screen.window.getch()
        return None if code == -1 else code

    def events(self) -> list[Event]:
        decoder, code, count = self._decoder, self._first, 0
        while code is not None:
            if code < 256:  # The others report a new size, which every frame reads anyway.
                decoder.feed(bytes([code]))
            self._read_paste()
            if (count := count + 1) >= _MOST_INPUT_AT_ONCE and not decoder.is_in_sequence:
                break
            code = self._read(_ESCAPE_DELAY if decoder.is_in_sequence else 0)
        return decoder.take(time.monotonic())

    def _read_paste(self) -> None:
        """In large pieces, because a pasted maze can be megabytes long."""
        while self._decoder.is_in_paste:
            ready = select.select([0], [], [], _PASTE_PATIENCE)[0]
            if data := ready and os.read(0, 2**16):
                self._decoder.feed(data)
            else:
                self._decoder.end_paste()


def _check_terminal_type() -> None:
    """initscr would end the process with a message of its own."""
    name = os.environ.get("TERM", "")
    # A Python that was built elsewhere may not know where this system keeps its terminfo.
    os.environ["TERMINFO_DIRS"] = ":".join(
        [os.environ.get("TERMINFO_DIRS", ""), *_TERMINFO_FOLDERS]
    )
    # A terminal that is too new to have an entry speaks as xterm does.
    for entry in (name, "xterm-256color", "xterm") if name else ("dumb",):
        os.environ["TERM"] = entry
        try:
            curses.setupterm()
        except curses.error:
            continue
        if curses.tigetstr("cup"):
            return
        cause = tr(
            "TERM='{name}' cannot show the game; use a full terminal, or set TERM=xterm", name=name
        )
        raise MazeError(cause)
    raise MazeError(
        tr("no terminfo database was found; install ncurses-base, or set TERMINFO_DIRS")
    )
