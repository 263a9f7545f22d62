"""The readings of a file that a person may choose from, likeliest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, islice

from mousemaze.files.document import Document
from mousemaze.files.doubts import Doubt, Overrides
from mousemaze.maze import Maze, MazeError, Route
from mousemaze.reader.read import read_document
from mousemaze.reader.refusals import grids_side_by_side
from mousemaze.reader.unclear import NoMaze, Unclear
from mousemaze.solve.tuned import shortest_route
from mousemaze.text.language import tr
from mousemaze.text.phrases import as_sentence, sentences

_MOST_TRIED, _MOST_RANKED = 200, 6


@dataclass(frozen=True)
class Offer:
    choice: Overrides  # what led to it
    document: Document
    is_draft: bool = False  # Its ends are stand-ins, for a person to move.

    @cached_property
    def route(self) -> Route | None:
        return shortest_route(self.document.maze)

    @property
    def is_1s_from_corner_to_corner(self) -> bool:
        """As in the "rat in a maze" exercise, where most such arrays come from."""
        maze = self.document.maze
        corners = (0, 0), ((maze.rows - 1, maze.cols - 1),)
        return self.document.walls == "'0'" and (maze.start, maze.exits) == corners


class Offers:
    """Raises MazeError if there are none."""

    def __init__(self, data: bytes, given: Overrides) -> None:
        self.data, self.given = data, given
        self.refusal: Unclear | None = None  # if the rules themselves give no reading
        self._rest = self._readings()
        self.first = next(self._rest)  # The rules' own, which need not be the likeliest.
        self.is_sure = not (self.refusal or self.first.document.real_doubts)

    @cached_property
    def _found(self) -> list[Offer]:
        return [self.first, *islice(self._rest, _MOST_RANKED - 1)]

    def for_the_game(self) -> Iterator[Document]:
        """Each has a real doubt unless the file is sure, and then there is only the one."""
        if self.is_sure:
            yield self.first.document
            return
        ranked = self._ranked(self._found)
        asking = Doubt(self._why, others=tuple(each.choice for each in ranked[1:]), is_real=True)
        for each in chain(ranked, self._rest):
            own = [doubt for doubt in each.document.doubts if not self._is_in_why(doubt)]
            yield replace(each.document, doubts=(asking, *sorted(own, key=lambda d: not d.is_real)))

    def for_a_command(self) -> list[Offer]:
        """Raises the refusal, if that says more than the offers would."""
        offers = [each for each in self._found if self.given.pick in (None, each.choice.pick)]
        has_no_maze = isinstance(self.refusal, NoMaze) or all(each.is_draft for each in offers)
        if self.refusal and has_no_maze:
            raise self.refusal
        return self._ranked(offers)

    def likeliest(self) -> Document:
        """With a note on what was in doubt."""
        first = self.first
        # The others take long to find in a large file, and only 0 as wall could beat this.
        may_be_beaten = self.refusal or first.document.walls == "'1'"
        is_best = self.is_sure or (not may_be_beaten and first.route)
        best = first if is_best else self.for_a_command()[0]
        if best is first and not self.refusal:
            return best.document
        brief = best.document.in_brief(best.route, self.given.base)
        guess = Doubt(sentences(self.cause, tr("Guessed: {reading}.", reading=brief)), is_real=True)
        return replace(best.document, doubts=(guess, *best.document.doubts))

    def _ranked(self, offers: list[Offer]) -> list[Offer]:
        def unlikeliness(offer: Offer) -> tuple[bool, ...]:
            is_against_a_pick = self.given.pick not in (None, offer.choice.pick)
            has_route = bool(offer.route or offer.document.pieces)
            is_rats = has_route and offer.is_1s_from_corner_to_corner
            is_likeliest = any(doubt.is_likeliest for doubt in offer.document.doubts)
            return is_against_a_pick, not is_likeliest, not has_route, offer.is_draft, not is_rats

        return sorted(offers, key=unlikeliness) if len(offers) > 1 else offers

    @cached_property
    def cause(self) -> str:
        """Why there is a question."""
        doubts = [] if self.refusal else self.first.document.real_doubts
        texts = [doubt.text for doubt in doubts if not self._is_in_why(doubt)]
        this_one = tr("This is maze {n}.", n=1)  # The offers say which.
        return sentences(self._why, *texts).replace(this_one, "").replace("  ", " ").strip()

    @cached_property
    def _why(self) -> str:
        """What is so of the file, whichever way it is read."""
        if self.refusal:
            problem = self.refusal.problem  # Missing ends have no place worth naming.
            return as_sentence(problem.cause if self.first.is_draft else str(problem))
        if beside := grids_side_by_side(self.data, self.given):
            return as_sentence(str(beside))
        doubts = self.first.document.real_doubts
        has_rival = any(other.walls for doubt in doubts for other in doubt.others)
        return tr("It does not say what is wall.") if has_rival and not self.given.walls else ""

    def _is_in_why(self, doubt: Doubt) -> bool:
        """Or shows in the offer, as a reading's walls and ends do."""
        is_shown = doubt.is_about_ends or doubt.confirmed_by.walls
        return bool(self._why and is_shown)

    def _readings(self) -> Iterator[Offer]:
        """Each doubt names overrides that give other readings, which may have doubts too."""
        choices = [self.given]
        seen: set[Maze] = set()
        for choice in islice(choices, _MOST_TRIED):
            offer, doubts = self._tried(choice)
            choices += [other for each in doubts for other in each.others if other not in choices]
            if offer and offer.document.maze not in seen:
                seen.add(offer.document.maze)
                yield offer
        if self.refusal and not seen:
            raise self.refusal

    def _tried(self, choice: Overrides) -> tuple[Offer | None, Sequence[Doubt]]:
        try:
            document = read_document(self.data, choice)
        except MazeError as error:
            if choice is self.given:
                error = grids_side_by_side(self.data, choice) or error
                if not isinstance(error, Unclear):
                    raise error from None
                self.refusal = error
            if not isinstance(error, Unclear):
                return None, ()
            draft = error.draft and replace(error.draft, doubts=tuple(error.doubts))
            return Offer(choice, draft, is_draft=True) if draft else None, error.doubts
        return Offer(choice, document), document.doubts
