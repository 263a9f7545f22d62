"""The files that were handed in, and which of them can be answers."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from mousemaze.answers.judge import Judge, Marked
from mousemaze.answers.printed.echo import is_only_the_maze
from mousemaze.cli.options import read_standard_input
from mousemaze.files.disk import read_file
from mousemaze.files.pictures import NOT_TEXT
from mousemaze.maze import Maze, MazeError
from mousemaze.reader.decode import decode
from mousemaze.text.language import tr
from mousemaze.text.phrases import first_few

# What file managers and compilers leave behind.
_LITTER = re.compile(
    r"(?i)\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini|__pycache__|CMakeFiles|venv|.*\.tlog"
)
_CODE = re.compile(
    r"(?i).*\.(?:c|cc|cpp|cxx|h|hpp|java|py|pyw|ipynb|js|ts|cs|go|rs|pas|m|sh|bat|cmd|ps1"
    r"|exe|o|obj|class|jar|pyc|dll|pdb|ilk|idb|dev|layout|depend|cbp|dsp|dsw|sln|vcx?proj|filters"
    r"|user|recipe|iml|xml|cmake|ninja|pro|toml|bak)|Makefile.*|CMake.*\.txt|requirements\.txt"
)
_DOCUMENT = re.compile(
    rf"(?i).*\.(?:{'|'.join(NOT_TEXT)}|md|html?|tex|zip|rar|7z|tar|gz|tgz)"
    r"|(?:.*[\W_])?(?:readme|report|licen[cs]e)\b.*|.*(?:报告|说明).*"
)
_A_LINE_OF_CODE = re.compile(
    r"""(?m)^(?:# *include *[<"]|import java\.|public class \w|int main *\(|def \w+\(.*\) *[:-])"""
)
_PROGRAM = (b"\x7fELF", b"MZ\x90", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_PLAINLY_TEXT = (".txt", ".log", ".csv")
_MOST_NAMED = 4


class Kind(Enum):
    ANSWER = "it may be what a program printed"
    PACKED = "an archive, a picture or a document, which may have an answer inside"
    NO_ANSWER = "source code, a program, or a copy of a maze"
    HIDDEN = "not meant to be handed in"


class SetMaze(NamedTuple):
    """A maze that the class was given."""

    name: str
    path: str
    judge: Judge
    words: list[str]  # of its file, which a copy has too, however it was saved

    @property
    def maze(self) -> Maze:
        return self.judge.maze


def in_natural_order(name: str) -> tuple[list[str], str]:
    """A key that sorts maze2 before maze10."""
    return [part.zfill(20) for part in re.findall(r"\d+|\D", name.casefold())], name


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


def is_hidden(path: str, top: str) -> bool:
    """It is litter, or lies in some, below the folder in which it was found."""
    return path != top and any(map(is_litter, os.path.relpath(path, top).split(os.sep)))


def is_inside(path: str, folder: str) -> bool:
    """Or is that folder, once links are followed."""
    path, folder = (os.path.normcase(os.path.realpath(each)) for each in (path, folder))
    return os.path.join(path, "").startswith(os.path.join(folder, ""))


def files_in(top: str, follows_links: bool = True) -> Iterator[str]:
    """At any depth. A folder that is empty, or is not to be listed, stands for itself."""
    waiting, followed = [top], {os.path.realpath(top)}
    while waiting:
        path, names = waiting.pop(), []
        may_list = os.path.isdir(path)
        if may_list and path != top and os.path.islink(path):
            real = os.path.realpath(path)
            may_list = follows_links and real not in followed  # Links may loop.
            followed.add(real)
        with suppress(OSError):
            names = sorted(os.listdir(path), reverse=True) if may_list else []
        waiting += [os.path.join(path, name) for name in names]
        if not names:
            yield path


def kind_of(path: str, top: str, mazes: Sequence[SetMaze]) -> Kind:
    """`top` is the folder in which it was found."""
    name = os.path.basename(path)
    if is_hidden(path, top):
        return Kind.HIDDEN
    if os.path.isdir(path):  # The reason why it cannot be read is worth a row.
        return Kind.HIDDEN if os.access(path, os.R_OK) else Kind.ANSWER
    if _CODE.fullmatch(name):
        return Kind.NO_ANSWER
    if _DOCUMENT.fullmatch(name) or not os.path.isfile(path):  # Reading a pipe would never end.
        return Kind.PACKED
    try:
        return _kind_of_content(read_file(path), mazes)
    except MazeError:
        is_text = name.lower().endswith(_PLAINLY_TEXT)
        return Kind.ANSWER if is_text else Kind.PACKED


def _kind_of_content(data: bytes, mazes: Sequence[SetMaze]) -> Kind:
    if data.startswith(_PROGRAM):
        return Kind.NO_ANSWER
    text = decode(data) if data.strip() else ""
    if _A_LINE_OF_CODE.search(text):
        return Kind.NO_ANSWER
    words = text.split()
    is_copy = text and any(
        words == each.words or is_only_the_maze(text, each.maze) for each in mazes
    )
    return Kind.NO_ANSWER if is_copy else Kind.ANSWER


def mark_file(judge: Judge, path: str) -> Marked:
    try:
        return judge.mark(read_standard_input() if path == "-" else read_file(path))
    except Exception as error:  # Whatever is wrong with one answer must not spoil a class's marks.
        why = str(error) if isinstance(error, MazeError) else repr(error)
        return judge.unmarked("unreadable", why)


def missing(judge: Judge, passed_over: dict[str, Kind]) -> Marked:
    """It names what might have been meant; or failing that, what there is."""

    def named(wanted: Kind) -> list[str]:
        return [name for name, kind in passed_over.items() if kind is wanted]

    meant, others = named(Kind.ANSWER) + named(Kind.PACKED), named(Kind.NO_ANSWER)
    if meant:
        why = tr("no answer; it may be in {files}", files=first_few(meant, _MOST_NAMED))
    elif others:
        why = tr("no answer, only code or the maze: {files}", files=first_few(others, _MOST_NAMED))
    else:
        why = tr("no answer was handed in")
    return judge.unmarked("missing", why)
