"""Exit statuses, and what is said on standard error."""

import contextlib
import sys
import threading
import time
from collections.abc import Iterator

from mousemaze.text.language import tr
from mousemaze.text.width import printable, width

SOLVED, NO_ROUTE, BAD_INPUT, NOT_EXACT = range(4)

_QUIET_SECONDS, _TICK_SECONDS = 0.5, 0.2


def tell(message: str) -> None:
    with contextlib.suppress(OSError):
        print(f"mousemaze: {printable(message)}", file=sys.stderr)


@contextlib.contextmanager
def progress(activity: str, limit: float | None = None) -> Iterator[None]:
    """On a terminal, show the seconds go by while the block runs long, and then wipe the line."""
    if not sys.stderr.isatty():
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


def _tick(activity: str, limit: float | None, over: threading.Event) -> None:
    started, line = time.monotonic(), ""
    with contextlib.suppress(OSError):
        while not over.wait(_TICK_SECONDS if line else _QUIET_SECONDS):
            line = f"{activity} " + tr("{n} s", n=int(time.monotonic() - started))
            line += " " + tr("(limit {n} s)", n=f"{limit:g}") if limit else ""
            print("\r" + line, end="", file=sys.stderr, flush=True)
        if line:
            print("\r" + " " * (width(line) + 2), end="\r", file=sys.stderr, flush=True)
