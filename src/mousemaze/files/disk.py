"""Reading with a limit, and writing so that a failure leaves the old file whole.

A name that the user typed stays a string, because `Path` would drop the slash from `folder/`.
"""

import contextlib
import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from mousemaze.maze import MazeError
from mousemaze.text.language import later, tr

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

MAX_MEGABYTES = 32
_PIECE = 2**16
_LOCK_PATIENCE = 3.0  # seconds

_CAUSES = {
    errno.ENOENT: later("no such file or folder"),
    errno.ENOTDIR: later("no such file or folder"),
    errno.EACCES: later("permission denied"),
    errno.EPERM: later("permission denied"),
    errno.EISDIR: later("that is a folder, not a file"),
    errno.ENOSPC: later("the disk is full"),
    errno.EROFS: later("the disk is read-only"),
    errno.ENAMETOOLONG: later("the name is too long"),
}


def describe(error: OSError | ValueError) -> str:
    """Why the system refused. A ValueError is its answer to a name that it cannot encode."""
    if isinstance(error, ValueError):
        return tr("that is not a usable file name")
    if error.errno in _CAUSES:
        return tr(_CAUSES[error.errno])
    return error.strerror or str(error)


def read_stream(stream: BinaryIO) -> bytes:
    """All of a stream, unless it is too long; an endless one is not read to its end."""
    pieces, size = [], 0
    while piece := stream.read(_PIECE):
        pieces.append(piece)
        size += len(piece)
        if size > MAX_MEGABYTES * 2**20:
            raise MazeError(tr("the file is larger than {n} MB", n=MAX_MEGABYTES))
        if len(piece) < _PIECE and stream.isatty():  # Another read would wait for the keyboard.
            break
    return b"".join(pieces)


def read_file(path: str) -> bytes:
    try:
        _refuse_folder(path)
        with open(path, "rb") as file:
            return read_stream(file)
    except MazeError:
        raise
    except (OSError, ValueError) as error:
        raise MazeError(describe(error)) from None


def write_file(path: str, text: str) -> None:
    """Replace the file in one step: a reader sees all of the old text or all of the new."""
    data = text.encode("utf-8", "replace")
    try:
        _refuse_folder(path)
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # A pipe or a device must not be replaced.
                device.write(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise MazeError(describe(error)) from None


def _refuse_folder(path: str) -> None:
    # Windows would only say "permission denied".
    if os.path.isdir(path) or path.endswith(("/", os.sep)):
        raise OSError(errno.EISDIR, "")


def _replace(path: Path, data: bytes) -> None:
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "")
    draft = path.with_name(f".mousemaze-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes out. The system lets go of the lock if this one dies."""
    with path.open("ab") as file:
        give_up = time.monotonic() + _LOCK_PATIENCE
        while True:
            try:
                _try_lock(file.fileno())
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() > give_up:
                    raise MazeError(tr("another game is holding the file")) from None
                time.sleep(0.005)
        yield


def _try_lock(descriptor: int) -> None:
    if sys.platform == "win32":
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
