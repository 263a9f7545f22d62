"""Whether a stream is a terminal, with a person at it."""

import sys
from typing import IO, Any

if sys.platform == "win32":
    import ctypes
    import msvcrt


def is_terminal(stream: IO[Any] | None) -> bool:
    return stream is not None and stream.isatty() and is_console(stream.fileno())


def is_console(descriptor: int) -> bool:
    """Of one that passes `isatty`. On Windows NUL does, and so does any other device."""
    if sys.platform == "win32":
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True
