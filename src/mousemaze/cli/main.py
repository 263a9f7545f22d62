"""The `mousemaze` command: run one command, and turn whatever goes wrong into one line."""

import contextlib
import errno
import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable

from mousemaze.cli.arguments import language_asked, parse
from mousemaze.cli.output import BAD_INPUT, tell
from mousemaze.files.disk import describe
from mousemaze.maze import MazeError
from mousemaze.text.language import locale_language, tr, use_language
from mousemaze.text.phrases import count_from

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those two signals
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main() -> int:
    # Most objects live until the command ends, so frequent garbage collection only costs time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _prepare_streams()
    use_language(language_asked(sys.argv[1:]) or locale_language())
    try:
        try:
            options = parse(sys.argv[1:])
            count_from(getattr(options, "base", 0))
            status = _command(options.command)(options)
        finally:
            sys.stdout.flush()
    except MazeError as error:
        tell(str(error))
        return BAD_INPUT
    except MemoryError:
        tell(tr("out of memory"))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would try to flush again on its way out, and complain.
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is how Windows says it.
            return _PIPE_CLOSED
        tell(tr("cannot write the output: {cause}", cause=describe(error)))
        return BAD_INPUT
    return status


def _command(name: str) -> Callable[[Namespace], int]:
    """Only the command in hand is imported, so that a text command never loads the screen."""
    match name:
        case "play" | "edit":
            from mousemaze.cli.play import run
        case "generate" | "convert":
            from mousemaze.cli.write import run
        case "solve":
            from mousemaze.cli.solve import run
        case "check":
            from mousemaze.cli.check import run
        case "paths":
            from mousemaze.cli.paths import run
        case _:
            from mousemaze.cli.scores import run
    return run


def _prepare_streams() -> None:
    """A pipe or a file always gets UTF-8, whatever the system's code page."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before we started.
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
