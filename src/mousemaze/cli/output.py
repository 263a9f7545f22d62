"""Where a command's words go: its exit status, standard error, and the file that `-o` names."""

import contextlib
import os
import sys
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mousemaze.files.console import is_terminal
from mousemaze.files.disk import expand_home, write_file
from mousemaze.files.doubts import Question
from mousemaze.files.names import find_file, is_given_code, samples
from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import printable, width

SOLVED, NO_ROUTE, BAD_INPUT, NOT_EXACT = range(4)

_QUIET_SECONDS, _TICK_SECONDS = 0.5, 0.2


def tell(*lines: str) -> None:
    with contextlib.suppress(OSError):
        print("mousemaze: " + "\n".join(map(printable, lines)), file=sys.stderr)


@contextlib.contextmanager
def progress(activity: str | Callable[[], str], limit: float | None = None) -> Iterator[None]:
    """On a terminal, show the seconds go by while the block runs long, and then wipe the line."""
    if not is_terminal(sys.stderr):
        yield
        return
    over = threading.Event()
    ticker = threading.Thread(target=_tick, args=(activity, limit, over), daemon=True)
    sys.stdout.flush()
    ticker.start()
    try:
        yield
    finally:
        over.set()
        ticker.join()


def _tick(activity: str | Callable[[], str], limit: float | None, over: threading.Event) -> None:
    started, line = time.monotonic(), ""
    with contextlib.suppress(OSError):
        while not over.wait(_TICK_SECONDS if line else _QUIET_SECONDS):
            doing = activity if isinstance(activity, str) else activity()
            line = f"{doing} " + tr("{n} s", n=int(time.monotonic() - started))
            line += " " + tr("(limit {n} s)", n=f"{limit:g}") if limit else ""
            print("\r" + line, end="", file=sys.stderr, flush=True)
        if line:
            print("\r" + " " * (width(line) + 2), end="\r", file=sys.stderr, flush=True)


def output_path(options: Namespace) -> str | None:
    return None if options.output in (None, "-") else expand_home(options.output)


def write_output(path: str, content: str | bytes) -> None:
    with naming(path):
        write_file(path, content)


def may_write(path: str, options: Namespace) -> bool:
    """A person is asked before a file is replaced. A script is not, as nobody could answer."""
    if not os.path.isfile(path):
        return True
    if can_ask():
        return agrees(tr("{name} exists. Overwrite it?", name=printable(path)))
    refuse_to_replace(getattr(options, "file", ""), path)
    return True


def can_ask() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stderr)


def agrees(question: str) -> bool:
    print(question, "(y/n) ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def refuse_to_replace(file_read: str, path: str) -> None:
    """Standard input may be that very file, as in `solve - -o m.txt < m.txt`."""
    try:
        source = os.fstat(0) if file_read == "-" else os.stat(find_file(file_read))
        is_same = os.path.isfile(path) and os.path.samestat(source, os.stat(path))
    except (OSError, ValueError):
        return
    if is_same:
        raise MazeError(tr("{name} is the file being read; choose another name", name=path))


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Put the file's name in front of any error about it."""
    try:
        yield
    except MazeError as error:
        if is_given_code(file):
            raise
        message = f"{tr('standard input') if file == '-' else printable(file)}: {error}"
        if file.isalpha() and not os.path.exists(find_file(file)):
            message += " " + tr("(the samples are {names})", names=", ".join(samples()))
        raise (Question if isinstance(error, Question) else MazeError)(message) from None
