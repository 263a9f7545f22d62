"""The kind of refusal that the user can settle."""

from mousemaze.files.document import Document
from mousemaze.files.doubts import Doubt, Overrides
from mousemaze.maze import MazeError
from mousemaze.text.phrases import as_sentence


class Unclear(MazeError):
    """`others` give readings that do not have the problem. `draft` has stand-ins for the ends."""

    def __init__(
        self,
        problem: MazeError,
        advice: str,
        others: tuple[Overrides, ...] = (),
        draft: Document | None = None,
    ) -> None:
        super().__init__(f"{problem.cause}; {advice}", problem.line, problem.column)
        self.problem = problem
        self.draft = draft
        text = as_sentence(problem.cause)
        self.doubts = [Doubt(text, others=others, is_real=True, is_about_ends=bool(draft))]


class NoMaze(Unclear):
    """It is more likely no maze at all, so only a person who sees it may take a reading of it."""
