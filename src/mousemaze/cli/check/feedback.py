"""A text file for each student, to hand back."""

import os
import re
from collections.abc import Iterator
from itertools import count

from mousemaze.cli.check import sheets
from mousemaze.cli.check.results import Result, number_right
from mousemaze.cli.output import agrees, can_ask, naming, write_output
from mousemaze.files.disk import NO_FILE_ON_WINDOWS, describe
from mousemaze.maze import MazeError
from mousemaze.text.language import speaks_chinese, tr
from mousemaze.text.width import printable

_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\0-\x1f\x7f]')
_MOST_CHARACTERS = 60  # of a name; a Chinese one takes three bytes each, of 255
# A Chinese Notepad's font is proportional, so only full-width characters line up in it.
_FULL_WIDTH_TILES = "\u3000＃ｏＳＥＸＸ"


def files_for(students: list[str], folder: str, gradebook: str | None) -> dict[str, str]:
    """Names that Windows allows, and that differ there too, where letter case is ignored."""
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise MazeError(tr("{name} is a file, and --feedback needs a folder", name=folder))
    files, taken = {}, set()
    for student in students:
        stem = _NOT_IN_A_NAME.sub("_", student)[:_MOST_CHARACTERS]
        stem = "_" + stem if NO_FILE_ON_WINDOWS.fullmatch(stem) else stem
        names = (f"{stem}.txt" if n == 1 else f"{stem} ({n}).txt" for n in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        files[student] = path = os.path.join(folder, name)
        is_odd = os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path))
        if is_odd or (gradebook and os.path.realpath(path) == os.path.realpath(gradebook)):
            raise MazeError(tr("{name} is in the way of a student's feedback", name=path))
    return files


def may_write(paths: list[str]) -> bool:
    """As with -o, a person is asked and a script is not. One question does for them all."""
    existing = [path for path in paths if os.path.exists(path)]
    if not (existing and can_ask()):
        return True
    name = printable(existing[0])
    if len(existing) == 1:
        return agrees(tr("{name} exists. Overwrite it?", name=name))
    return agrees(tr("{name} and {n} more exist. Overwrite them?", name=name, n=len(existing) - 1))


def write(path: str, student: str, results: list[Result]) -> None:
    """Any Notepad can read UTF-8 that has a byte-order mark and Windows' line ends."""
    with naming(folder := os.path.dirname(path)):
        try:
            os.makedirs(folder, exist_ok=True)
        except (OSError, ValueError) as error:
            raise MazeError(describe(error)) from None
    text = "".join(printable(line) + "\r\n" for line in _lines(student, results))
    write_output(path, text.encode("utf-8-sig"))


def _lines(student: str, results: list[Result]) -> Iterator[str]:
    right = number_right(results)
    yield tr("{student}: {n} of {all} right.", student=student, n=right, all=len(results))
    tiles = _FULL_WIDTH_TILES if speaks_chinese() else sheets.TILES
    for result in results:
        yield from ["", f"== {result.maze.name} =="]
        if not result.file:
            yield from sheets.in_words(result.marked.verdict)
        for name, marked in result.answers.items():
            yield from [] if result.file else [""]
            yield tr("Your file: {name}", name=name)
            yield from sheets.in_words(marked.verdict)
            yield from sheets.fault_drawn(result.maze.maze, marked, tiles)
