"""The input loop: draw once, wait, and apply every key that came."""

import contextlib
import os
import signal
import sys
from types import FrameType

from mousemaze.game.worker import workers_allowed
from mousemaze.tui.app import App
from mousemaze.tui.terminal import Terminal, open_terminal

# How long a key can wait for a worker thread to give way. Python's default is 5 ms.
_SWITCH_INTERVAL = 0.0002


def run(app: App) -> None:
    """Play until the player quits or the terminal goes away."""
    sys.setswitchinterval(_SWITCH_INTERVAL)
    stops = _catch_signals()
    terminal = open_terminal()
    try:
        with contextlib.suppress(EOFError), workers_allowed(False):
            while not app.finished:
                if stops:
                    stops.clear()
                    _suspend(app, terminal)
                _turn(app, terminal)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl+C must not spoil the clean-up.
        terminal.leave()


def _turn(app: App, terminal: Terminal) -> None:
    app.resize(*terminal.size())
    # Asked before the frame is made, so as not to sleep through an answer that comes meanwhile.
    was_waiting = app.wake_in()
    app.tick()
    terminal.report_clicks(app.mode.wants_clicks)
    terminal.draw(app.frame())
    seconds = min(was_waiting, app.wake_in())
    with workers_allowed(True):
        first = terminal.wait_for_input(seconds)
    for key in terminal.keys_from(first):
        if not app.finished:
            app.press(key)


def _catch_signals() -> list[int]:
    """Leave tidily when told to. The list that is returned collects each Ctrl+Z."""
    stops: list[int] = []

    def leave(number: int, frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, leave)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, leave)
        signal.signal(signal.SIGQUIT, leave)
        signal.signal(signal.SIGTSTP, lambda number, frame: stops.append(number))
    return stops


def _suspend(app: App, terminal: Terminal) -> None:
    if sys.platform != "win32":
        app.hold()
        terminal.leave()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        terminal.enter()
