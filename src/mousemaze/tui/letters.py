"""The four letters that steer, and where a command goes whose letter is among them."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import printable
from mousemaze.tui.events import by_place

USUAL = "wasd"
_NAMED = {"vim": "khjl"}
_ARROWS = "up", "left", "down", "right"
# A command that loses its letter takes the first of these that is free: a tip, open, and so on.
_SECOND_CHOICES, _SPARE = {"h": "t", "l": "o"}, "xftojkwad"


def parse_letters(text: str) -> str:
    """For up, left, down and right."""
    letters = normalize("NFKC", _NAMED.get(text.lower(), text)).lower()
    is_usable = printable(letters) == letters and not re.search(r"[\s?]", letters)
    if not (is_usable and len(letters) == len(set(letters)) == len(_ARROWS)):
        raise MazeError(
            tr(
                "give wasd, vim, or four different characters for up, left, down and right; "
                "? and the space are taken"
            )
        )
    return letters


class Letters:
    def __init__(self, letters: str = USUAL, commands: Iterable[str] = ()) -> None:
        """`commands` are the letters that have another use while steering."""
        self.are_usual = letters == USUAL
        self.shown = " ".join(letters.upper())
        self._arrows = dict(zip(letters, _ARROWS, strict=True))
        self._by_place = {by_place(key): way for key, way in self._arrows.items() if key.isalpha()}
        self.moved: dict[str, str] = {}  # from a command's own letter to its new one
        taken = {*letters, *map(by_place, letters), *commands}
        for lost in sorted(filter(self.arrow, commands)):
            choices = _SECOND_CHOICES.get(lost, "") + _SPARE
            self.moved[lost] = next(each for each in choices if each not in taken)
            taken.add(self.moved[lost])

    def arrow(self, key: str) -> str | None:
        """The arrow that a letter stands for."""
        typed = normalize("NFKC", key).lower()
        return self._arrows.get(typed) or self._by_place.get(by_place(typed))

    def while_steering(self, key: str) -> str:
        """The key as the key table knows it."""
        commands = {new: own for own, new in self.moved.items()}
        return self.arrow(key) or commands.get(by_place(key).lower(), by_place(key))
