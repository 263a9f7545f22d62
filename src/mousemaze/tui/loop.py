"""The input loop: draw once, wait, and apply every key that came."""

import contextlib
import os
import signal
import sys
from types import FrameType

from mousemaze.files.disk import describe
from mousemaze.game.background.workers import workers_allowed
from mousemaze.game.recovery import Recovery
from mousemaze.text.language import tr
from mousemaze.tui.app import App
from mousemaze.tui.events import Event
from mousemaze.tui.modes.base import Say
from mousemaze.tui.terminals.base import Terminal

# How long a key can wait for a worker thread to give way. Python's default is 5 ms.
_SWITCH_INTERVAL = 0.0002
_PATIENCE = 5.0  # seconds
if sys.platform == "win32":
    _ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
else:
    _ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


def open_terminal() -> Terminal:
    """Raises ImportError if it needs curses, and this Python has none."""
    if sys.platform == "win32":
        from mousemaze.tui.terminals.windows import WindowsTerminal

        return WindowsTerminal()
    from mousemaze.tui.terminals.posix import PosixTerminal

    return PosixTerminal()


def run(app: App, recovery: Recovery, ascii_only: bool) -> None:
    """Play until the player quits. Any other ending leaves their work to be recovered."""
    sys.setswitchinterval(_SWITCH_INTERVAL)
    stops = _catch_signals()
    terminal = open_terminal()
    with app.game.records.stored_in_the_background():
        try:
            terminal.enter()
            app.window.look = terminal.choose_look(ascii_only)
            app.window.can_copy = terminal.can_copy
            with contextlib.suppress(EOFError), workers_allowed(False):
                while not app.finished:
                    if stops:
                        stops.clear()
                        _suspend(app, terminal)
                    _turn(app, terminal)
                    recovery.keep_up(app.game, app.window.now)
        finally:
            _leave(app, recovery, terminal)


def _leave(app: App, recovery: Recovery, terminal: Terminal) -> None:
    for number in _ENDINGS:  # A second Ctrl+C must not spoil the clean-up.
        signal.signal(number, signal.SIG_IGN)
    try:
        app.game.round.leave()
        recovery.finish(app.game, app.window.now, app.finished and not app.interrupted)
    finally:
        if terminal.is_ours:  # Touching it from the background would stop us again.
            terminal.leave()
            if line := app.game.player.last_line:
                with contextlib.suppress(OSError):  # The terminal may be gone.
                    print(line(app.window.look.emoji), flush=True)


def _turn(app: App, terminal: Terminal) -> None:
    app.resize(*terminal.screen.size())
    # Asked before the frame is made, so as not to sleep through an answer that comes meanwhile.
    was_waiting = app.wake_in()
    app.tick()
    terminal.report_clicks(app.mode.uses_clicks or app.mode.mutes_the_wheel)
    frame = app.frame()
    terminal.screen.draw(frame, app.cursor(frame))
    seconds = min(was_waiting, app.wake_in())
    with workers_allowed(True):
        terminal.wait(seconds)
    look = app.window.look
    for key in terminal.events():
        if key == "ctrl+z":
            _suspend(app, terminal)
        elif not app.finished:
            _press(app, key)
    if app.to_copy:
        terminal.copy(app.to_copy)
        app.to_copy = ""
    if app.window.look != look:  # Blocks that proved wide have left their mess all over it.
        terminal.screen.start_afresh()


def _press(app: App, key: Event) -> None:
    """A key that fails must not end the game, which may hold unsaved work."""
    try:
        app.press(key)
    except Exception as error:
        cause = describe(error) if isinstance(error, OSError) else repr(error)
        app.carry_out(Say(tr("That did not work: {cause}", cause=cause), "bad"))


def _catch_signals() -> list[int]:
    """Leave tidily when told to. The list that is returned collects each request to stop."""
    stops: list[int] = []

    def leave(number: int, frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    for number in _ENDINGS:
        signal.signal(number, leave)
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, lambda number, frame: stops.append(number))
    return stops


def _suspend(app: App, terminal: Terminal) -> None:
    if sys.platform != "win32":
        app.hold()
        app.game.records.refresh().wait(_PATIENCE)  # A stopped game must not hold their lock.
        terminal.leave()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)  # The whole job, since a wrapper may have started us.
        signal.signal(signal.SIGTSTP, handler)
        terminal.enter()
