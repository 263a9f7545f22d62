"""What a reader was unsure of, and what its user can say to settle that."""

import shlex
from dataclasses import dataclass, field
from typing import NamedTuple

from mousemaze.maze import MazeError, Pos
from mousemaze.text.phrases import sentences


@dataclass(frozen=True)
class Overrides:
    """What the user says about a file, which beats what the file says."""

    start: Pos | None = None
    exits: tuple[Pos, ...] = ()
    walls: str = ""
    pick: int | None = None  # which of several mazes in the file, from 1
    base: int = field(default=0, compare=False)  # what messages count rows and columns from

    def index_among(self, total: int) -> int:
        """Of the maze that is picked, from 0. A pick past the last is refused later."""
        return max(0, min(self.pick or 1, total) - 1)

    def as_options(self, guess: bool) -> str:
        """As they are typed on the command line."""
        words = [f"--pick {self.pick}"] if self.pick else []
        if self.walls:
            words.append(f"--walls={shlex.quote(self.walls)}")
        for option, tile in [("--start", self.start), *(("--exit", tile) for tile in self.exits)]:
            if tile:
                words.append(f"{option} {tile[0] + self.base},{tile[1] + self.base}")
        return " ".join([*words, "--guess"] if guess else words)

    def as_keywords(self, guess: bool) -> str:
        """As they are passed to `load`."""
        values: dict[str, object] = {"pick": self.pick, "walls": self.walls, "start": self.start}
        values |= {"exits": list(self.exits), "guess": guess}
        return ", ".join(f"{name}={value!r}" for name, value in values.items() if value)


NO_OVERRIDES = Overrides()


class Doubt(NamedTuple):
    """Something that was assumed. The game words it as a key, the command line as an option.

    It is real if another plausible reading would change the answer. The game then asks, and a
    text command stops. Any other is only a note.
    """

    text: str  # a plain sentence
    advice: str = ""  # a sentence for the command line
    others: tuple[Overrides, ...] = ()  # Each gives another reading.
    is_real: bool = False
    confirmed_by: Overrides = NO_OVERRIDES  # the walls or the pick that state this reading
    is_about_ends: bool = False  # Stating both ends settles it.
    is_likeliest: bool = False  # This reading comes first, even if only another has a route.

    @property
    def note(self) -> str:
        return sentences(self.text, self.advice) if self.advice else self.text


class Question(MazeError):
    """A real doubt, where nobody can be asked with a key. It has a line for each offer."""
