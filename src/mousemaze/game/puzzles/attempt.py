"""A puzzle being played. Its history is a list of states, so undo has no limit."""

from dataclasses import replace
from functools import cached_property, partial
from threading import Event

from mousemaze.files.code import write_code
from mousemaze.files.document import puzzle_id
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.bookmark import Bookmark
from mousemaze.game.film import Film
from mousemaze.game.maze_to_play import MazeToPlay, Progress
from mousemaze.game.puzzles.collection import description_of, next_puzzle, numbers
from mousemaze.game.puzzles.hints import Hints
from mousemaze.game.puzzles.keeper import Keeper
from mousemaze.game.puzzles.motion import Frames, frames_between
from mousemaze.game.puzzles.playback import film_of
from mousemaze.game.puzzles.records import BEST_WIN
from mousemaze.game.puzzles.rules import WAIT, State, after, puppy_step, puzzle_of
from mousemaze.game.puzzles.solver import TooLarge, solve
from mousemaze.game.puzzles.stock import Made, new_puzzle, restock
from mousemaze.game.puzzles.wins import record_win
from mousemaze.game.round import Act, Hint, News, Outcome, Round, Setting
from mousemaze.game.steering import Repeats
from mousemaze.maze import Pos
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later, tr

_PATIENCE = 5.0  # seconds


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
        self.hints = Hints(self.puzzle, self._states, self.player)
        self.solution = self.finder.start("puzzle", partial(solve, self.puzzle))
        self._keeper = Keeper(self.player.records, self._id)
        self._heard_from_other_windows: Event | None = None  # since the winning move
        if not self.working_copy.has_unsaved_edits:
            self._replay(self._keeper.found.played)
            self._undone = list(self._keeper.found.undone)
        self.helped = self._keeper.is_helped
        if self.made:
            fill = partial(restock, self.player.records, self.made.difficulty)
            self.finder.start_ahead("next puzzles", fill)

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

    def steer(self, direction: str, repeats: Repeats, now: float) -> None:
        """Every key counts, however fast it comes. Undo is the cure for one too many."""
        if self.outcome or self.state.is_caught:
            return
        self.facing = self.facing if direction == WAIT else direction
        before, state = self.state, after(self.puzzle, self.state, direction)
        if state:
            self._play(direction, state)
            self.frames = frames_between(self.puzzle, before, state, now)

    def dash(self, direction: str | None, repeats: Repeats, now: float) -> None:
        self.steer(direction or WAIT, repeats, now)

    def _play(self, move: str, state: State) -> None:
        self._states.append(state)
        self._played.append(move)
        if self._undone and self._undone.pop() != move:
            self._undone.clear()
        self.hints.follow(move)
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
            self._heard_from_other_windows = self.player.records.refresh()

    def _take_back(self, count: int) -> None:
        kept = self.moves - count
        del self._states[kept + 1 :]
        self._undone += reversed(self._played[kept:])
        del self._played[kept:]
        self.hints.follow(None)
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
        if self._played or not self._undone:
            return None
        return tr("This is the start. {key} redoes.", key=self.player.key("y")), "plain"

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
        return self.hints.give(self.finder)

    def film(self, is_own: bool) -> Film | None:
        self._record_a_win()
        if is_own:
            best = self.player.records.get(BEST_WIN, self._id)
            return best and film_of(
                tr("Your best"), self.puzzle, best.moves, self.par(), self.finder
            )
        if not (par := self.par()):
            return None
        self._note_the_solution_seen()
        solution = self.solution.result() or ""
        return film_of(tr("A shortest solution"), self.puzzle, solution, par, self.finder)

    def _note_the_solution_seen(self) -> None:
        """A win stands as it was played, so then it is the next that is helped."""
        if self.result:
            self._keeper.keep(True, "", "", self._in_hand())
        else:
            self.helped = True
            self._keep()

    @property
    def is_searching(self) -> bool:
        if self._heard_from_other_windows and not self._heard_from_other_windows.is_set():
            return True
        return not self.solution.done or self.hints.is_searching

    # Keeping, saving and editing

    def catch_up(self, now: float) -> None:
        self._keep()

    def _keep(self) -> None:
        """An edited puzzle that is in no file is the recovery file's to keep."""
        if not self.result:
            self.helped |= self._keeper.is_helped
        if not (self.outcome or self.working_copy.has_unsaved_edits):
            moves = "".join(self._played), "".join(self._undone)
            self._keeper.keep(self.helped, *moves, self._in_hand())

    @cached_property
    def _code(self) -> str:
        return write_code(replace(self.working_copy.document, to_beat=self.working_copy.to_beat))

    def _in_hand(self) -> Bookmark:
        opened = self.working_copy
        way = opened.description or (description_of(self.number) if self.number else "puzzle")
        return Bookmark(way, self._code, opened.title, opened.name, opened.source)

    def bookmark(self) -> Bookmark:
        if self.working_copy.has_unsaved_edits:
            return Bookmark()
        return self._after_a_win() if self.outcome else self._in_hand()

    def _after_a_win(self) -> Bookmark:
        if self.made and self.made.difficulty:
            return Bookmark(f"puzzle new {self.made.difficulty}")
        return Bookmark(f"puzzle after {self.number or 0}")

    def resume(self, saved: Progress) -> News | None:
        """The file's moves. Those that were kept stay so."""
        had_moves, played = self._keeper.found.has_moves, saved.get("played", "")
        self.helped |= saved.get("helped", False)
        self._take_back(self.moves)
        self._replay(played)
        if had_moves:
            self._keeper.branch_off("".join(self._played), "".join(self._undone))
        if self.moves == len(played):
            return None
        return tr("Only {n} of the saved moves fit this puzzle.", n=self.moves), "warning"

    def saved(self, now: float) -> Progress:
        return {"helped": self.helped, "played": "".join(self._played)} if self.under_way else {}

    def is_worth_resuming(self, now: float) -> bool:
        return False

    def continue_in(self, finder: RouteFinder) -> None:
        """Only once every edit has been undone."""
        super().continue_in(finder)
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
            self.player.records.refresh().wait(_PATIENCE)
            self._record()

    def _record(self) -> None:
        self._keep()  # Another window may have taken a hint.
        self.result = record_win(self, "".join(self._played), self._id, self.par(), self.made)
        self._keeper.wipe()

    def onward(self, poll: Poll) -> MazeToPlay:
        if self.made:
            return new_puzzle(self.player, self.made.difficulty or "normal", poll)
        return next_puzzle(self.player, self.number or 0, poll)
