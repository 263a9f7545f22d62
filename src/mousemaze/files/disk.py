"""Reading with a limit, and writing so that a failure leaves the old file whole.

A name that the user typed stays a string, because `Path` would drop the slash from `folder/`.
"""

import contextlib
import errno
import ntpath
import os
import re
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
_LOCK_PATIENCE, _REPLACE_PATIENCE = 3.0, 2.0  # seconds
_DRAFT = re.compile(r"\.mousemaze-[0-9a-f]{12}\.tmp")
_DRAFT_GRACE = 2.0  # seconds; a draft is not locked at the very start and end of its life
# Windows takes these for devices or for streams inside a file, and writes no file.
NO_FILE_ON_WINDOWS = re.compile(
    r"(CON|PRN|AUX|NUL|CON(IN|OUT)\$|(COM|LPT)[1-9¹²³]) *(\..*)?|.*:.*", re.I
)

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
    """Why the system refused. A ValueError is its answer to a name that it cannot encode.

    EINVAL is Windows' to a name with a character such as ? in it.
    """
    if isinstance(error, ValueError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
        return tr("that is not a usable file name")
    if error.errno in _CAUSES:
        return tr(_CAUSES[error.errno])
    return error.strerror or str(error)


def expand_home(path: str) -> str:
    """With `~` spelt out. A name that the system cannot even look up stays as it is."""
    try:
        return os.path.expanduser(path)
    except ValueError:
        return path


def real_path(path: str) -> str:
    """With its links followed. It stays as it is if the current folder is gone."""
    try:
        return os.path.realpath(path)
    except (OSError, ValueError):
        return path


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


def names_in(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError) as error:
        raise MazeError(f"{folder}: {describe(error)}") from None


def write_file(path: str, content: str | bytes) -> None:
    """Replace the file in one step: a reader sees all of the old content or all of the new."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    if sys.platform == "win32" and NO_FILE_ON_WINDOWS.fullmatch(ntpath.basename(path)):
        raise MazeError(tr("Windows does not allow that name for a file"))
    try:
        _refuse_folder(path)
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:  # A pipe or a device must not be replaced.
                device.write(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise MazeError(describe(error)) from None


def append_to_file(path: Path, data: bytes) -> None:
    with path.open("ab") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _refuse_folder(path: str) -> None:
    # Windows would only say "permission denied".
    if os.path.isdir(path) or path.endswith(("/", os.sep)):
        raise OSError(errno.EISDIR, "")


def _replace(path: Path, data: bytes) -> None:
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "")
    _clear_old_drafts(path.parent)
    draft = path.with_name(f".mousemaze-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):  # Some network disks have no locks.
                _try_lock(file.fileno())
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        _rename(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has the file open."""
    give_up = time.monotonic() + _REPLACE_PATIENCE
    while sys.platform == "win32" and time.monotonic() < give_up:
        with contextlib.suppress(PermissionError):
            os.replace(draft, path)
            return
        time.sleep(0.02)
    os.replace(draft, path)


def _clear_old_drafts(folder: Path) -> None:
    """Remove what a killed mousemaze left here. A live one holds a lock on its draft."""
    with contextlib.suppress(OSError):
        for name in filter(_DRAFT.fullmatch, os.listdir(folder)):
            draft = folder / name
            with contextlib.suppress(OSError):
                is_old = draft.is_file() and time.time() - draft.stat().st_mtime > _DRAFT_GRACE
                if is_old and (lock := claim(draft)):
                    lock.close()
                    draft.unlink()


def claim(path: Path) -> BinaryIO | None:
    """The file, locked until it is closed or this process dies. None if another holds it."""
    file = path.open("ab")
    try:
        _try_lock(file.fileno())
    except OSError as error:
        if _is_held(error):  # Otherwise the disk has no locks, and is better used without.
            file.close()
            return None
    return file


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes out, after waiting for any that is in."""
    give_up = time.monotonic() + _LOCK_PATIENCE
    while not (lock := claim(path)):
        if time.monotonic() > give_up:
            raise MazeError(tr("another game is holding the file"))
        time.sleep(0.005)
    with lock:
        yield


def _is_held(error: OSError) -> bool:
    if sys.platform == "win32":  # Wine gives no cause for a lock that is held.
        return error.errno != errno.EINVAL
    return isinstance(error, BlockingIOError | PermissionError)


def _try_lock(descriptor: int) -> None:
    if sys.platform == "win32":
        os.lseek(descriptor, 0, os.SEEK_SET)  # It locks the byte at the file's position.
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
