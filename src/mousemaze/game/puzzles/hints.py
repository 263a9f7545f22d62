"""Help with a puzzle: its rules in a sentence, and the way on from where the player stands."""

from bisect import bisect_left
from functools import cache, partial
from typing import NamedTuple

from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Task
from mousemaze.game.player import Player
from mousemaze.game.puzzles.idea import few_false_steps, key_move
from mousemaze.game.puzzles.rules import Puzzle, State, move_name, states_along
from mousemaze.game.puzzles.solver import TooLarge, solve
from mousemaze.game.round import Hint, News
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import as_sentence, listed, move_count

_HINTED_MOVES = 3
_TOO_NEAR_TO_SHOW = 2  # moves from the key position
_OF_ICE = later("On ice you slide until something stops you.")
_OF_BOXES = later("You can push a box, but never pull it.")
_OF_THE_PUPPY = later("The puppy takes two steps towards you: across if it can, else up or down.")
# For the puzzles that each teach one rule.
_TIPS = {
    1: _OF_ICE,
    2: later("A wall stops a slide, and so does plain floor."),
    11: _OF_BOXES,
    12: later("A box that is pushed on to ice slides too."),
    13: later("A box stops a slide. To push it, stand beside it first."),
    14: later("After a push you stand still, even on ice."),
    22: later("The puppy never goes round a wall. It only ever steps nearer."),
    23: later("When you wait, the puppy still takes its two steps."),
    31: later("A box stops the puppy as a wall does."),
    33: later("The puppy never slides, and it stops a box that does."),
}


def tips_for(puzzle: Puzzle, number: int | None) -> list[str]:
    """The puppy's rule always matters. Any puzzle from elsewhere may be the player's first."""
    if number in _TIPS:
        return [tr(_TIPS[number])]
    if puzzle.start.puppy:
        return [tr(_OF_THE_PUPPY)]
    return [] if number else [tr(_OF_BOXES if puzzle.start.boxes else _OF_ICE)]


def goal_in_words(puzzle: Puzzle) -> str:
    """It also explains the letters, which stand in for a figure where there is no room for it."""
    letters = [tr("m mouse")]
    if puzzle.start.boxes:
        letters.append(tr("b box"))
    if puzzle.start.puppy:
        letters.append(tr("d puppy"))
    return tr("Get everything to its faint figure at once ({letters}).", letters=listed(letters))


def hint_in_words(moves: str) -> str:
    return tr("Next: {moves}.", moves=listed(list(map(move_name, moves))))


class WayOn(NamedTuple):
    undo: int  # the moves to take back before there is a solution
    moves: str = ""  # a shortest one, if there are none to take back
    moves_to_the_key: int = 0  # none if the key position has been passed
    key: State | None = None


def way_on(puzzle: Puzzle, states: list[State], poll: Poll) -> WayOn:
    @cache
    def solution(undo: int) -> str:
        state = states[-1 - undo]
        return "" if state.is_caught else solve(puzzle._replace(start=state), poll) or ""

    if not (moves := solution(0)):
        # Whatever led to a state with a solution has one too, so halving finds the last such state.
        return WayOn(bisect_left(range(len(states)), True, key=lambda undo: bool(solution(undo))))
    # From here, since the player may have left the shortest way from the start.
    rest = puzzle._replace(start=states[-1])
    few = few_false_steps(puzzle, len(solution(len(states) - 1)), poll)
    count = key_move(rest, moves, few, poll)
    return WayOn(0, moves, count, list(states_along(rest, moves))[count] if count else None)


class Hints:
    """They come in steps: first where to get to, and only then the moves."""

    def __init__(self, puzzle: Puzzle, states: list[State], player: Player) -> None:
        """`states` is the attempt's own history, which changes as it is played."""
        self._puzzle, self._states, self._player = puzzle, states, player
        self.key: State | None = None  # the key position, once it has been shown
        self.moves = ""  # those that were hinted and are still ahead
        self._search: Task[WayOn] | None = None  # from where the player stands

    @property
    def key_ahead(self) -> State | None:
        return self.key if self.key and self.key not in self._states else None

    @property
    def is_searching(self) -> bool:
        return bool(self._search and not self._search.done)

    def follow(self, move: str | None) -> None:
        """None is for moves that were taken back."""
        self.moves = self.moves[1:] if move and self.moves.startswith(move) else ""
        if self._search:
            self._search.cancel()

    def give(self, finder: RouteFinder) -> Hint | None:
        """None while it is searched for."""
        if not self._search or self._search.is_cancelled:
            self._search = finder.start("hint", partial(way_on, self._puzzle, list(self._states)))
        if not self._search.done:
            return None
        try:
            way = self._search.result()
        except TooLarge as error:
            return Hint((as_sentence(error.cause), "warning"))
        if way.undo == len(self._states):
            return Hint((tr("There is no solution."), "bad"))
        return Hint(self._lost(way.undo) if way.undo else self._next_step(way), is_help=True)

    def _lost(self, undo: int) -> News:
        advice = tr(
            "There is no way on from here. Undo {moves} with {key}.",
            moves=move_count(undo),
            key=self._player.key("u"),
        )
        return advice, "warning"

    def _next_step(self, way: WayOn) -> News:
        if self.key_ahead:
            self.key = way.key  # The shortest way from here may lead through another.
        elif way.moves_to_the_key > _TOO_NEAR_TO_SHOW:
            self.key, self.moves = way.key, ""
            return goal_in_words(self._puzzle), "good"
        self.moves = way.moves[:_HINTED_MOVES]
        return hint_in_words(self.moves), "good"
