"""A round in one line of the records, from which it can be opened again at once."""

import json
from typing import NamedTuple

from mousemaze.game.maze_to_play import MazeFile


class Bookmark(NamedTuple):
    """Where a saved file has a description and a grid, this has a description and a code."""

    way: str = ""
    code: str = ""  # Without one, the way to play must find the maze from its words.
    title: str = ""
    name: str = ""
    file: MazeFile | None = None

    def __str__(self) -> str:
        facts = {"code": self.code, "title": self.title, "name": self.name}
        given = {name: value for name, value in facts.items() if value}
        file = {"file": self.file.stored()} if self.file else {}
        return f"{self.way} {json.dumps(given | file)}" if self.code else self.way

    @classmethod
    def read(cls, line: str) -> "Bookmark":
        """What makes no sense is left out, since the records can be changed by hand."""
        way, brace, rest = line.partition(" {")
        try:
            facts = json.loads(brace + rest)
            code, title, name = (str(facts.get(each, "")) for each in ("code", "title", "name"))
            return cls(way, code, title, name, MazeFile.from_stored(facts.get("file")))
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
            return cls(way)
