"""What the screen shows of a puzzle."""

from collections.abc import Mapping

from mousemaze.game.puzzles.attempt import Attempt
from mousemaze.game.puzzles.collection import PUZZLES_IN_A_GROUP, shipped
from mousemaze.game.puzzles.hints import goal_in_words, hint_in_words, tips_for
from mousemaze.game.puzzles.motion import things_in
from mousemaze.game.puzzles.rules import WAIT, State
from mousemaze.game.puzzles.solver import TooLarge
from mousemaze.game.round import News, catch
from mousemaze.game.view import Icons, Offer, View
from mousemaze.maze import Pos, beside
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import as_sentence, difficulty_name, move_count

_SCENERY = 0, 2, 1, 4  # for each group


class AttemptView(View[Attempt]):
    space_label = later("wait")
    offers = Offer.UNDO | Offer.RESTART | Offer.HINT | Offer.SHARE | Offer.SOLUTION
    is_a_board = True

    def pieces(self, now: float) -> dict[Pos, str]:
        moving = (state for until, state in self.round.frames if until > now)
        if on_the_way := next(moving, None):
            return self._things(on_the_way)
        state, left = self.round.state, self.round.tiles_the_puppy_left()
        paws = {tile: "paw" for tile in left if tile not in self.round.puzzle.exits}
        if state.is_caught:
            boxes = dict.fromkeys(state.boxes, "box")
            return paws | boxes | catch("puppy", left[-1] if left else state.mouse, self.round)
        return paws | self._things(state)

    def pieces_in_editor(self) -> dict[Pos, str]:
        return self._things(self.round.puzzle.start)

    def _things(self, state: State) -> dict[Pos, str]:
        return things_in(state, self.round.facing)

    def goal(self) -> dict[Pos, str]:
        key = self.round.hints.key_ahead
        return things_in(key, "d") if key else {}

    def trail(self) -> Mapping[Pos, str]:
        return {self.round.maze.start: ""}  # There is none, and no need to mark the entrance.

    def hint_arrows(self) -> dict[Pos, str]:
        return {
            beside(self.round.mouse, move): move
            for move in self.round.hints.moves[:1]
            if move != WAIT
        }

    def scenery(self) -> int:
        return _SCENERY[((self.round.number or 1) - 1) // PUZZLES_IN_A_GROUP]

    def wake_in(self, now: float) -> float:
        ends = [until - now for until, _ in self.round.frames if until > now]
        return min([*ends, 0.05 if self.round.is_searching else float("inf")])

    def tally(self) -> str:
        return (
            f"{move_count(self.round.moves)}   {tr('par {n}', n=self.round.par() or '?')}"
            + self._to_beat()
        )

    def names(self) -> list[str]:
        opened = self.round.working_copy
        if number := self.round.number:
            return [tr("Puzzle {n}", n=number), tr(shipped()[number - 1].title)]
        if made := self.round.made:
            name = tr("Endless")
            return [name, difficulty_name(made.difficulty)] if made.difficulty else [name]
        return [self._marked_if_unsaved(opened.title or opened.name or tr("Puzzle"))]

    def advice(self, icons: Icons) -> tuple[list[str], str]:
        attempt, state = self.round, self.round.state
        if state.is_caught:
            return [
                tr(
                    "The puppy got you! Press {key} to take that move back.",
                    key=attempt.player.key("u"),
                )
            ], "bad"
        if attempt.hints.moves:
            give_up = tr("To give up and watch, press {key}.", key=attempt.player.key("b"))
            return [hint_in_words(attempt.hints.moves), give_up], "good"
        if attempt.hints.key_ahead:
            return [goal_in_words(attempt.puzzle)], "good"
        if state == attempt.hints.key:
            return [tr("This is the key position. Now for the cheese.")], "good"
        if state.puppy in attempt.puzzle.exits:
            return [tr("The puppy is standing on the cheese.")], "warning"
        return tips_for(attempt.puzzle, attempt.number), "plain"

    def obstacle(self) -> News | None:
        verdict = self.verdict()
        return verdict if verdict[1] == "bad" and not self.round.state.is_caught else None

    def verdict(self) -> News:
        if not self.round.solution.done:
            return tr("Looking for a solution..."), "faint"
        try:
            solution = self.round.solution.result()
        except TooLarge as error:
            return as_sentence(error.cause), "warning"
        if solution is None:
            return tr("There is no solution."), "bad"
        return tr("Solvable in {moves}.", moves=move_count(len(solution))), "good"

    def onward_label(self) -> str:
        return later("next puzzle")

    def command(self) -> str:
        if not (made := self.round.made):
            return f"mousemaze --puzzle {self.round.number}" if self.round.number else ""
        grade = f" --difficulty {made.difficulty}" if made.difficulty else ""
        return f"mousemaze --puzzle --seed {made.seed}{grade}"
