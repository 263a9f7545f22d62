"""What to send to a friend, on a page of its own so that it can be selected and copied."""

from mousemaze.maze import MazeError
from mousemaze.text.language import tr
from mousemaze.text.phrases import as_sentence, move_count
from mousemaze.tui.chrome import heading
from mousemaze.tui.modes.base import Passing
from mousemaze.tui.rows import Row


class Share(Passing):
    def header(self) -> Row:
        return heading(tr("Share"))

    def wake_in(self) -> float:
        return self.game.view.wake_in(self.window.now)  # A puzzle's solution may be on its way.

    def body(self, height: int) -> list[Row]:
        """In a low window the blank lines go."""
        rows = self._rows(height)
        return rows if len(rows) <= height else list(filter(None, rows))

    def _rows(self, height: int) -> list[Row]:
        lines, rows = self.window.lines, list[Row]()
        if line := self.line_to_post():
            rows += [[], *lines(tr("Your line to post:")), *lines(line, "strong")]
        if command := self.game.view.command():
            rows += [[], *lines(tr("This command plays it again:")), *lines(command, "strong")]
        try:
            code = self.game.code()
        except MazeError as error:
            return [*rows, [], *lines(as_sentence(error.cause), "faint")]
        rows += [
            [],
            *lines(tr("Send this code to a friend, who can paste it into the game's window.")),
        ]
        if (verdict := self.game.view.verdict()) and verdict[1] == "bad":
            rows += lines(tr("This puzzle has no solution, so your friend cannot win it."), "bad")
        if moves := self.game.moves_to_beat:
            rows += lines(tr("It carries your {moves}, for them to beat.", moves=move_count(moves)))
        if self.game.working_copy.document.time_limit:
            rows += lines(tr("A code cannot hold this maze's time limit. A file can."), "warning")
        columns = self.window.width
        if len(code) < columns:
            return rows + lines(code, "strong")
        if len(list(filter(None, rows))) + len(code) / columns > height:
            advice = tr("It is too long for this window. Save, and use: convert FILE --to code")
            return rows + lines(advice, "warning")
        return rows + [[(code[at : at + columns], "strong")] for at in range(0, len(code), columns)]
