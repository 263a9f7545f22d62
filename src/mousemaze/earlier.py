"""What earlier versions stored, put into today's form as it is read.

They had three ways to say what a round is. Each becomes the description that docs/format.md gives.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mousemaze.files.code import read_code
from mousemaze.files.document import puzzle_id
from mousemaze.files.keys import Fields
from mousemaze.files.lines import half_width
from mousemaze.files.native import PIECES, NativeFile
from mousemaze.maze import MazeError

_ROUND_KEYS = {"mouse", "moves", "time-left"}
_TIMED_KEYS = {*_ROUND_KEYS, "time-used", "difficulty", "helped", "trail"}
_KEYS_BY_WAY = {
    "race": {*_TIMED_KEYS, "level", "generated"},
    "chase": {*_TIMED_KEYS, "chase", "lives", "cat", "crumbs"},
    "puzzle": {"helped", "played"},
}
_ONLY_DESCRIBE = {"moves", "time-left", "time-used", "difficulty", "helped"}


def upgraded_maze_file(file: NativeFile) -> NativeFile:
    """Up to version 3 there was no `way` line, and a round was known by its keys."""
    saved = file.saved
    if not saved or "way" in saved.texts:
        return file
    for key in saved.texts:
        if not any(key in keys for keys in _KEYS_BY_WAY.values()):
            raise saved.unknown(key)
    way = _way_of(file)
    kept = _KEYS_BY_WAY.get(way, set())
    unused = [key for key, text in saved.texts.items() if text and key not in kept | _ONLY_DESCRIBE]
    described = _described(way, saved.only(kept.__contains__), file) if way else Fields()
    return file._replace(saved=described, unused=tuple(unused))


def _way_of(file: NativeFile) -> str:
    texts = file.saved.texts
    if any(piece in row for row in file.rows for piece in PIECES):
        return "puzzle" if texts.get("played") else ""
    if _ROUND_KEYS.isdisjoint(texts):
        return ""
    return "chase" if "chase" in texts else "race"


def _described(way: str, saved: Fields, file: NativeFile) -> Fields:
    texts, words = dict(saved.texts), [way]

    def taken(key: str, count: int) -> list[str]:
        if len(parts := half_width(texts.pop(key)).split()) != count:
            raise saved.bad_value(key)
        return parts

    if "chase" in texts:
        seed, texts["stage"], texts["eaten"] = taken("chase", 3)
        words.append(seed)
    if "level" in texts:
        words += ["--level", *taken("level", 1)]
    if "generated" in texts:
        seed, algorithm, loops = taken("generated", 3)
        words.append(f"--rows {len(file.rows)} --cols {len(file.rows[0])} --seed {seed}")
        words.append(f"--algorithm {algorithm} --loops {loops}")
    return Fields({"way": " ".join(words), **texts}, saved.lines)


def upgraded_recovery_facts(facts: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had an `origin`, which for a generated maze was its options."""
    origin = str(facts["origin"])
    return {**facts, "way": f"race {origin}" if origin.startswith("--") else ""}


def upgraded_records(lines: list[str]) -> Iterator[str]:
    """Up to version 4 a puzzle's moves did not say where it came from, but two other lines did."""
    rows = [line.split("\t") for line in lines]
    bookmarks: dict[str, str] = {}
    for row in rows:
        match row:
            case ["latest", difficulty, _, seed, name]:
                bookmarks.setdefault(name, f"puzzle seed {seed} {difficulty}")
            case ["place", place] if place.startswith("puzzle code "):
                code, *made = place.split(" ")[2:]
                row[1] = f"{_made_puzzle(made)} {json.dumps({'code': code})}"
                with suppress(MazeError):
                    document = read_code(code)
                    bookmarks[puzzle_id(document.maze, document.pieces)] = row[1]
    for row in rows:
        match row:
            case ["attempt", name, when, *rest]:
                yield "\t".join(["attempt", name, "0", when, *rest, bookmarks.get(name, "")])
            case ["latest", _, _, _, _]:
                pass
            case _:
                yield "\t".join(row)


def _made_puzzle(words: list[str]) -> str:
    match words:
        case [_, _, day, *_]:
            return f"daily {day}"
        case [seed, "-"]:
            return f"puzzle seed {seed}"
        case [seed, difficulty]:
            return f"puzzle seed {seed} {difficulty}"
    return "puzzle"
