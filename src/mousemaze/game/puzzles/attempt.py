"""A puzzle being played. Its history is a list of states, so undo has no limit."""

import time
from dataclasses import replace
from functools import cached_property, partial

from mousemaze.files.code import write_code
from mousemaze.files.document import Saved
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Task
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.puzzles import bookmark
from mousemaze.game.puzzles.collection import Made, new_puzzle, next_puzzle, numbers, puzzle_id
from mousemaze.game.puzzles.hints import hint_in_words, way_on
from mousemaze.game.puzzles.motion import Frames, frames_between
from mousemaze.game.puzzles.records import KEPT, LATEST, Kept, Latest
from mousemaze.game.puzzles.rules import WAIT, State, after, puppy_step, puzzle_of
from mousemaze.game.puzzles.solver import TooLarge, solve
from mousemaze.game.puzzles.wins import record_win
from mousemaze.game.round import (
    Act,
    Hint,
    News,
    Outcome,
    Round,
    Setting,
)
from mousemaze.game.steering import Repeats
from mousemaze.maze import Pos
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import as_sentence, move_count

_PATIENCE = 5.0  # seconds
_SECONDS_UNKEPT = 0.5  # so that a run of quick keys is written down once
_HINTED_MOVES = 3


class Attempt(Round):
    refusals = {
        Act.EXPLORE: later("That works only in a plain maze, such as a level."),
        Act.CHANGE_DIFFICULTY: later("A puzzle has only one difficulty."),
        Act.SET_TIME: later("A puzzle has no clock."),
    }

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        pieces, setup = self.working_copy.document.pieces, self.working_copy.to_play.setup
        self.puzzle, self._id = puzzle_of(self.maze, pieces), puzzle_id(self.maze, pieces)
        self.number = numbers().get(self._id)  # if it is one of those that ship
        self.made = setup if isinstance(setup, Made) and not self.working_copy.is_edited else None
        self._states = [self.puzzle.start]
        self._played: list[str] = []
        self._undone: list[str] = []  # the moves that redo would make, the next one last
        self._before_restart = ""
        self._changes = 0
        self.frames: Frames = []  # of the last move
        self._hinting: tuple[int, Task[tuple[int, str]]] | None = None
        self.solution = self.finder.start("puzzle", partial(solve, self.puzzle))
        self.keep_at: float | None = None  # when the moves are next written down
        if not self.working_copy.has_unsaved_edits:
            self._take_up(self._kept)
            self._make_the_next()
        self._noted = self._stamp  # as it was when they were last written down

    def _take_up(self, kept: Kept) -> None:
        self._replay(kept.played)
        self._undone, self.helped = list(kept.undone), kept.is_helped

    def _make_the_next(self) -> None:
        made = self.made
        if made and not (made.day or made.following):
            made.following = self.finder.start_ahead(
                "next puzzle", partial(new_puzzle, None, made.difficulty)
            )
            if made.difficulty:
                self.records.add(
                    LATEST.of(Latest(time.time_ns(), made.seed, self._id), made.difficulty)
                )

    @property
    def is_at_stake(self) -> bool:
        """Its moves are kept in the records."""
        return False

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def subject(self) -> str:
        return self._id

    @property
    def moment(self) -> int:
        return self._changes

    def tiles_the_puppy_left(self) -> list[Pos]:
        """In the last move, in order."""
        before, state = self._states[-2:][0], self.state
        if not before.puppy or before.puppy == state.puppy:
            return []
        halfway = puppy_step(self.puzzle, state.boxes, before.puppy, state.mouse)
        return [before.puppy] if halfway == state.puppy else [before.puppy, halfway]

    # Moves

    def steer(self, direction: str, repeats: Repeats, now: float) -> News | None:
        """Every key counts, however fast it comes. Undo is the cure for one too many."""
        if self.outcome or self.state.is_caught:
            return None
        self.facing = self.facing if direction == WAIT else direction
        before, state = self.state, after(self.puzzle, self.state, direction)
        if state:
            self._play(direction, state)
            self.frames = frames_between(self.puzzle, before, state, now)
        return None

    def dash(self, direction: str | None, repeats: Repeats, now: float) -> News | None:
        return self.steer(direction or WAIT, repeats, now)

    def _play(self, move: str, state: State) -> None:
        self._states.append(state)
        self._played.append(move)
        if self._undone and self._undone.pop() != move:
            self._undone.clear()
        self.hint = self.hint[1:] if self.hint.startswith(move) else ""
        self._follow_state()

    def _replay(self, moves: str) -> None:
        """As far as they can be made: a saved file may have been changed by hand."""
        for move in moves:
            if (
                self.outcome
                or self.state.is_caught
                or not (state := after(self.puzzle, self.state, move))
            ):
                break
            self._play(move, state)
            self.facing = self.facing if move == WAIT else move

    def _follow_state(self) -> None:
        self.mouse, self.moves, self.frames = self.state.mouse, len(self._played), []
        self.started = bool(self._played)
        self._changes += 1
        if self.mouse in self.puzzle.exits and not self.state.is_caught:
            self.outcome = Outcome.WON

    def _take_back(self, count: int) -> None:
        kept = self.moves - count
        del self._states[kept + 1 :]
        self._undone += reversed(self._played[kept:])
        del self._played[kept:]
        self.hint = ""
        self._follow_state()

    def undo(self) -> News | None:
        """Just after a restart, it is the restart that is undone. A win can be undone too."""
        self._record_a_win()
        self.outcome = self.result = None
        if self._before_restart and not self._played:
            self._replay(self._before_restart)
        elif self._played:
            self._take_back(1)
        self._before_restart = ""
        return (
            None
            if self._played or not self._undone
            else (tr("This is the start. y redoes."), "plain")
        )

    def redo(self) -> News | None:
        self._replay("".join(self._undone[-1:]))
        return None

    def rewind(self) -> bool:
        if not self.outcome:
            self._before_restart = "".join(self._played) or self._before_restart
            self._take_back(self.moves)
        return not self.outcome

    # Help

    def give_hint(self, now: float) -> Hint | None:
        if not self._hinting or self._hinting[0] != self._changes or self._hinting[1].is_cancelled:
            search = partial(way_on, self.puzzle, list(self._states))
            self._hinting = self._changes, self.finder.start("hint", search)
        if not self._hinting[1].done:
            return None
        try:
            undo, moves = self._hinting[1].result()
        except TooLarge as error:
            return Hint((as_sentence(error.cause), "warning"))
        if undo > self.moves:
            return Hint((tr("There is no solution."), "bad"))
        if undo:
            return Hint(
                (
                    tr(
                        "There is no way on from here. Undo {moves} with u.", moves=move_count(undo)
                    ),
                    "warning",
                ),
                True,
            )
        self.hint = moves[:_HINTED_MOVES]
        return Hint((hint_in_words(self.hint), "good"), True)

    @property
    def is_searching(self) -> bool:
        return not self.solution.done or bool(self._hinting and not self._hinting[1].done)

    # Keeping, saving and editing

    @property
    def _kept(self) -> Kept:
        return self.records.bests.get(KEPT, self._id) or Kept()

    @property
    def _as_it_stands(self) -> tuple[bool, str, str]:
        """A win wipes the slate, so that a retry starts clean."""
        return (
            (False, "", "")
            if self.outcome
            else (self.helped, "".join(self._played), "".join(self._undone))
        )

    @property
    def _stamp(self) -> tuple[int, bool, bool]:
        """It changes whenever there may be something new to keep."""
        return self._changes, self.helped, self.working_copy.has_unsaved_edits

    def catch_up(self, now: float) -> None:
        if self._noted != self._stamp and self.keep_at is None:
            self.keep_at = now + _SECONDS_UNKEPT
        if self.keep_at is not None and now >= self.keep_at:
            self._keep()

    def _keep(self) -> None:
        """An edited puzzle that is in no file is the recovery file's to keep."""
        is_new = self._noted != self._stamp and self._as_it_stands != self._kept[1:]
        self.keep_at, self._noted = None, self._stamp
        if is_new and not self.working_copy.has_unsaved_edits:
            when = max(time.time_ns(), self._kept.when + 1)
            self.records.add(KEPT.of(Kept(when, *self._as_it_stands), self._id))

    def mark_helped(self) -> None:
        super().mark_helped()
        self._keep()

    @cached_property
    def _code(self) -> str:
        return write_code(replace(self.working_copy.document, to_beat=self.working_copy.to_beat))

    def bookmark(self) -> str:
        if self.working_copy.has_unsaved_edits:
            return ""
        if self.outcome:
            return "puzzle " + bookmark.after_a_win(self.number, self.made)
        return "puzzle " + bookmark.in_hand(self.number, self.made, self._code)

    def resume(self, saved: Saved) -> News | None:
        """The file's moves. Those that were kept stay so, until the player moves again."""
        had_moves = self.started
        self.helped |= saved.get("helped", False)
        self._take_back(self.moves)
        self._replay(saved["played"])
        if had_moves and not self.working_copy.to_play.is_recovered:
            self._noted = self._stamp
        if self.moves == len(saved["played"]):
            return None
        return tr("Only {n} of the saved moves fit this puzzle.", n=self.moves), "warning"

    def saved(self, now: float) -> Saved:
        return {"helped": self.helped, "played": "".join(self._played)} if self.under_way else {}

    def is_worth_resuming(self, now: float) -> bool:
        return False

    def continue_in(self, finder: RouteFinder) -> None:
        """Only once every edit has been undone."""
        self.finder = finder
        if self.solution.is_cancelled:
            self.solution = finder.start("puzzle", partial(solve, self.puzzle))

    # The end

    def par(self) -> int | None:
        try:
            return len(self.solution.answer() or "") or None
        except TooLarge:
            return None

    def conclude(self, now: float) -> None:
        is_moving = any(until > now for until, _ in self.frames)
        if not (is_moving or self.is_searching):  # The last slide has been seen, and par is known.
            self._record()

    def leave(self) -> None:
        self._record_a_win()
        self._keep()

    def _record_a_win(self) -> None:
        if self.outcome and not self.result:  # A quick key must not cost the win.
            self.solution.wait(_PATIENCE)
            self._record()

    def _record(self) -> None:
        self.result = record_win(self, self._id, self.par(), self.made)
        self._keep()

    def onward(self) -> MazeToPlay:
        if not self.made:
            return next_puzzle(self.records.bests, self.number or 0)
        if following := self.made.following:
            following.join()
        return (following and following.answer()) or new_puzzle(None, self.made.difficulty)
