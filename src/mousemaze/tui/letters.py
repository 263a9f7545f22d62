"""The four letters that steer, and where a command goes whose letter is among them."""

import re
from unicodedata import normalize

from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.width import printable
from mousemaze.tui.events import by_place

USUAL = "wasd"
_NAMED = {"vim": "khjl"}
_ARROWS = "up", "left", "down", "right"
# A command that loses its letter takes the first of these that is free wherever it is used.
_SECOND_CHOICES, _SPARE = {"h": "t"}, "xftojkawdh13579"

Commands = dict[str, dict[type, set[str]]]  # letter -> each mode that has it -> that mode's keys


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
    def __init__(self, letters: str, commands: Commands) -> None:
        self.are_usual, self._commands = letters == USUAL, commands
        self.in_a_word = "hjkl" if letters == _NAMED["vim"] else letters
        self.shown = " ".join(self.in_a_word if letters == _NAMED["vim"] else letters.upper())
        self._arrows = dict(zip(letters, _ARROWS, strict=True))
        self._by_place = {by_place(key): way for key, way in self._arrows.items() if key.isalpha()}
        self.moved: dict[str, str] = {}  # from a command's own letter to its new one
        for lost in sorted(filter(self.arrow, commands)):
            taken = {*letters, *map(by_place, letters), *self.moved.values()}
            taken.update(*commands[lost].values())
            choices = _SECOND_CHOICES.get(lost, "") + _SPARE
            self.moved[lost] = next(each for each in choices if each not in taken)

    def arrow(self, key: str) -> str | None:
        """The arrow that a letter stands for."""
        typed = normalize("NFKC", key).lower()
        return self._arrows.get(typed) or self._by_place.get(by_place(typed))

    def moved_in(self, mode: type) -> dict[str, str]:
        """Elsewhere the same letter may be another command's, which stays where it is."""
        return {own: new for own, new in self.moved.items() if mode in self._commands[own]}
