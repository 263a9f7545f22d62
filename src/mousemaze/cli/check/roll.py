"""A class's folder: who is in it, and which maze each of their files answers."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from mousemaze.cli.check.handed_in import (
    Kind,
    SetMaze,
    files_in,
    in_natural_order,
    is_inside,
    is_litter,
    kind_of,
)
from mousemaze.files.disk import names_in

# Chinese puts no space between words, so its characters end a word of letters and digits.
_LETTER = r"[^\W_㐀-鿿]"
# These say what a file is, and not whose.
_NO_NAME = re.compile(
    rf"(?i)(?<!{_LETTER})(?:out(?:put)?|results?|answers?|main|code|report)(?!{_LETTER})"
    r"|的?(?:运行|输出|实验)?(?:结果|输出|答案|报告|截图|源?代码)"
)
_GAP = r"[\s_.,，、()（）+—-]"


class HandedIn(NamedTuple):
    path: str
    name: str  # within the student's folder
    kind: Kind
    mazes: list[SetMaze]  # those that it is named for

    def may_be_for(self, maze: SetMaze) -> bool:
        return not self.mazes or maze in self.mazes


class Student(NamedTuple):
    name: str
    entries: list[str]  # their folder, or their loose files

    def files(self, mazes: Sequence[SetMaze]) -> Iterator[HandedIn]:
        for entry in self.entries:
            for path in files_in(entry, follows_links=False):
                parts = os.path.relpath(path, os.path.dirname(entry)).split(os.sep)
                # A link could lead to someone else's work.
                kind = kind_of(path, entry, mazes) if is_inside(path, entry) else Kind.PACKED
                named = next(filter(None, (_named_in(part, mazes) for part in parts[::-1])), [])
                own = list(mazes) if len(mazes) == 1 else [mazes[at] for at in named]
                yield HandedIn(path, "/".join(parts[1:] or parts), kind, own)


def students_in(folder: str, mazes: Sequence[SetMaze]) -> list[Student]:
    entries: dict[str, list[str]] = defaultdict(list)
    for name in names_in(folder):
        path = os.path.join(folder, name)
        if is_litter(name) or any(is_inside(os.path.dirname(each.path), path) for each in mazes):
            continue
        if os.path.isdir(path):
            entries[normalize("NFC", name)].append(path)
        elif owner := _owner_of(name, mazes):
            entries[owner].append(path)
        elif kind_of(path, folder, mazes) is not Kind.NO_ANSWER:  # Nameless, but somebody's.
            entries[name].append(path)
    # Names that are not in the system's encoding would all show as the same row of ?.
    return [
        Student(name.encode("utf-8", "backslashreplace").decode(), entries[name])
        for name in sorted(entries, key=in_natural_order)
    ]


def _owner_of(file: str, mazes: Sequence[SetMaze]) -> str:
    """What is left of a loose file's name."""
    stem = normalize("NFKC", re.sub(r"(?i)(?:\.(?:tar|txt))?\.[a-z7]\w{0,4}$", "", file))
    for at in _named_in(stem, mazes):
        stem = _as_a_word(mazes[at].name).sub("\0", stem)
    pieces = _NO_NAME.sub("\0", stem).split("\0")
    trimmed = (re.sub(f"^{_GAP}+|{_GAP}+$", "", piece) for piece in pieces)
    return "_".join(filter(None, trimmed)) if len(pieces) > 1 else stem


def _named_in(name: str, mazes: Sequence[SetMaze]) -> list[int]:
    """The places of the mazes, longest name first. `lab-shut` does not also name `lab`."""
    name, found = normalize("NFKC", name), []
    for at in sorted(range(len(mazes)), key=lambda at: -len(mazes[at].name)):
        name, times = _as_a_word(mazes[at].name).subn("\0", name)
        if times:
            found.append(at)
    return found


def _as_a_word(name: str) -> re.Pattern[str]:
    name = normalize("NFKC", name)
    before = f"(?<!{_LETTER})" if re.match(_LETTER, name[0]) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, name[-1]) else r"(?!\d)"
    return re.compile(before + re.escape(name) + after, re.I)
