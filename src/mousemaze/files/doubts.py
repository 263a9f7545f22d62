"""What a reader was unsure of, and what its user can say to settle that."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mousemaze.maze import Maze, MazeError, Pos
from mousemaze.text.phrases import as_sentence, sentences


@dataclass(frozen=True)
class Overrides:
    """What the user says about a file, which beats what the file says."""

    start: Pos | None = None
    exits: tuple[Pos, ...] = ()
    walls: str = ""
    pick: int = 1  # which of several mazes in the file
    base: int = field(default=0, compare=False)  # what messages count rows and columns from


NO_OVERRIDES = Overrides()


class Doubt(NamedTuple):
    """Something that was assumed. The game words it as a key, the command line as an option."""

    text: str  # a plain sentence
    advice: str = ""  # a sentence for the command line
    others: tuple[Overrides, ...] = ()  # Each gives another reading.
    is_real: bool = False  # A person should look. Otherwise it only follows a custom.

    @property
    def note(self) -> str:
        return sentences(self.text, self.advice) if self.advice else self.text


class Unclear(MazeError):
    """A refusal that the user can settle. `draft` has stand-ins for ends that were not found."""

    def __init__(
        self,
        problem: MazeError,
        advice: str,
        others: tuple[Overrides, ...] = (),
        draft: Maze | None = None,
    ) -> None:
        super().__init__(f"{problem.cause}; {advice}", problem.line, problem.column)
        self.problem, self.draft = problem, draft
        self.doubts = [Doubt(as_sentence(problem.cause), others=others, is_real=True)]
