"""From what a person types to a file: the samples, completion, and the mazes in a folder."""

import os
import shlex
import sys
from contextlib import suppress
from itertools import islice, takewhile
from pathlib import Path

from mousemaze.files.code import is_code
from mousemaze.files.disk import expand_home, read_file
from mousemaze.files.pictures import is_picture

_PACKAGE = Path(__file__).resolve().parent.parent

_MOST_ENTRIES, _MOST_PEEKS = 5000, 300
_MAZE_BYTES = b"01$#.SE%X*@+-|o \t,;\r\n\0" + "█０１■□⬛⬜─│_".encode()


def samples_folder() -> Path:
    folder = _PACKAGE / "samples"
    # In a checkout they have not been copied into the package.
    return folder if folder.is_dir() else _PACKAGE.parent.parent / "mazes"


def samples() -> dict[str, str]:
    """Each sample's path by its name, smallest first. The puzzles would flood such a list."""
    paths = sorted(samples_folder().glob("*.txt"), key=lambda path: path.stat().st_size)
    return {path.stem: str(path) for path in paths}


def puzzle_samples() -> dict[str, str]:
    """Likewise, in the order in which they are played."""
    paths = (samples_folder() / "puzzles").glob("puzzle-*.txt")
    return {path.stem: str(path) for path in sorted(paths, key=lambda p: (len(p.name), p.name))}


def find_file(name: str) -> str:
    """The path that a typed name means: a file of that name, or else the sample."""
    path = expand_home(name)
    if os.path.isfile(path):
        return path
    return (samples() | puzzle_samples()).get(name, path)


def is_given_code(name: str) -> bool:
    """A file of that name comes first."""
    return is_code(name) and not os.path.lexists(name)


def read_named(name: str) -> bytes:
    """The file or the sample of that name, or the name itself if it is a code."""
    return name.encode() if is_given_code(name) else read_file(find_file(name))


def typed_folder(typed: str) -> str:
    """All but the last name, spelt as it was, separator included."""
    return typed.removesuffix(os.path.basename(typed))


def dropped_name(typed: str) -> str:
    """The name of a file that was dragged onto the terminal, which quotes or escapes it."""
    if os.path.lexists(expand_home(typed)):
        return typed
    if sys.platform != "win32" and (typed[:1] in "\"'" or "\\" in typed):
        with suppress(ValueError):  # A quote is not closed, or there are several names.
            (typed,) = shlex.split(typed)
        return typed
    return typed[1:-1] if len(typed) > 2 and typed[0] == typed[-1] and typed[0] in "\"'" else typed


def completions(typed: str) -> list[str]:
    """The paths that start like `typed`, spelt as it was. A folder ends in a separator."""
    if typed == "~":
        return ["~" + os.sep]
    folder, start = typed_folder(typed), os.path.basename(typed)
    return [
        folder + name + (os.sep if os.path.isdir(expand_home(folder + name)) else "")
        for name in _names(folder)
        if name.startswith(start) and (start or not name.startswith("."))
    ]


def shared_start(names: list[str]) -> str:
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(letters[0] for letters in alike)


def nearby_mazes(folder: str) -> list[str]:
    """The files in `folder` that look like mazes at a glance."""
    paths = (folder + name for name in _names(folder) if not name.startswith("."))
    files = (path for path in paths if os.path.isfile(expand_home(path)))
    return [path for path in islice(files, _MOST_PEEKS) if _looks_like_maze(path)]


def _names(folder: str) -> list[str]:
    try:
        with os.scandir(expand_home(folder) or ".") as entries:
            return sorted(entry.name for entry in islice(entries, _MOST_ENTRIES))
    except (OSError, ValueError):
        return []


def _looks_like_maze(path: str) -> bool:
    try:
        with open(expand_home(path), "rb") as file:
            start = file.read(1024)
    except (OSError, ValueError):
        return False
    marks = start.translate(None, b" \t\r\n\0")
    mostly_tiles = 3 * len(marks.translate(None, _MAZE_BYTES)) < len(marks)
    return mostly_tiles or start.startswith(b"mousemaze ") or is_picture(start)


def unused_name(stem: str) -> str:
    """`stem.txt`, or with the first number that makes it the name of no file."""
    name, number = f"{stem}.txt", 1
    while os.path.lexists(name):
        number += 1
        name = f"{stem}-{number}.txt"
    return name
