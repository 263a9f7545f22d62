"""One visit to the editor: a cursor, changes with undo, and what becomes of the round."""

from mousemaze.game.game import Game, Plan
from mousemaze.game.round import Round
from mousemaze.maze import Maze, MazeError, Pos
from mousemaze.text.language import tr


class Editor:
    """A change that is not allowed raises MazeError and changes nothing."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._on_entry = game.plan, game.round, game.win, game.ghost
        self.cursor = game.round.mouse
        self._stroke: tuple[bool, Plan] | None = None

    def move_to(self, tile: Pos) -> None:
        maze = self._game.maze
        self.cursor = min(max(tile[0], 0), maze.rows - 1), min(max(tile[1], 0), maze.cols - 1)

    def toggle_wall(self) -> None:
        maze = self._game.maze
        if self._is_protected(self.cursor):
            raise MazeError(tr("The mouse, the entrance and the exits cannot be walled over."))
        self._change_maze(maze.with_wall(self.cursor, maze.is_open(self.cursor)))

    def start_stroke(self, tile: Pos) -> None:
        """A stroke that starts on floor paints wall, and one that starts on wall clears it."""
        self.move_to(tile)
        self._stroke = self._game.maze.is_open(self.cursor), self._game.plan
        self.drag_to(tile)

    def drag_to(self, tile: Pos) -> None:
        if self._stroke is None:
            return
        wall, before = self._stroke
        origin = self.cursor
        self.move_to(tile)
        maze = self._game.maze
        for painted in _line(origin, self.cursor):
            if maze.is_open(painted) == wall and not self._is_protected(painted):
                maze = maze.with_wall(painted, wall)
        if self._game.plan is before:
            self._change_maze(maze)
        else:  # The whole stroke is one step to undo.
            self._show(self._game.plan._replace(maze=maze))

    def end_stroke(self) -> None:
        self._stroke = None

    def place_entrance(self) -> None:
        maze = self._game.maze
        if maze.is_exit(self.cursor):
            raise MazeError(tr("The entrance cannot share a tile with an exit."))
        self._change_maze(maze.with_wall(self.cursor, False).with_ends(self.cursor, maze.exits))

    def toggle_exit(self) -> None:
        maze = self._game.maze
        if maze.exits == (self.cursor,):
            raise MazeError(tr("A maze needs an exit. Add another before you remove this one."))
        if not maze.is_exit(self.cursor) and self._is_protected(self.cursor):
            raise MazeError(tr("An exit cannot go on the mouse or the entrance."))
        exits = set(maze.exits) ^ {self.cursor}
        self._change_maze(maze.with_wall(self.cursor, False).with_ends(maze.start, exits))

    def set_time_limit(self, seconds: float | None) -> None:
        self._change(self._game.plan._replace(time_limit=seconds))

    def undo(self) -> None:
        if not self._game.undo:
            raise MazeError(tr("There is nothing to undo."))
        self._game.redo.append(self._game.plan)
        self._show(self._game.undo.pop())

    def redo(self) -> None:
        if not self._game.redo:
            raise MazeError(tr("There is nothing to redo."))
        self._game.undo.append(self._game.plan)
        self._show(self._game.redo.pop())

    def _is_protected(self, tile: Pos) -> bool:
        maze = self._game.maze
        return tile in (maze.start, self._game.round.mouse) or maze.is_exit(tile)

    def _change_maze(self, maze: Maze) -> None:
        self._change(self._game.plan._replace(maze=maze))

    def _change(self, plan: Plan) -> None:
        if plan != self._game.plan:
            self._game.undo.append(self._game.plan)
            self._game.redo.clear()
            self._show(plan)

    def _show(self, plan: Plan) -> None:
        """With no change the round is as it was. It goes on in the new walls if it can."""
        game = self._game
        old_plan, old_round = self._on_entry[:2]
        if plan == old_plan:
            game.plan, game.round, game.win, game.ghost = self._on_entry
            return
        maze = plan.maze
        game.plan, game.win, game.ghost = plan, None, None
        old_round.mark_helped()  # Undoing does not unsee what was shown.
        if (
            old_round.under_way
            and (maze.start, plan.time_limit) == (old_plan.maze.start, old_plan.time_limit)
            and maze.is_open(old_round.mouse)
            and not maze.is_exit(old_round.mouse)
        ):
            game.round = old_round.carried_into(maze)
        else:
            game.round = Round(maze, game.difficulty, plan.time_limit)
            game.round.helped = True


def _line(first: Pos, last: Pos) -> list[Pos]:
    """The tiles between two points of a drag, which a fast hand leaves far apart."""
    down, right = last[0] - first[0], last[1] - first[1]
    steps = max(abs(down), abs(right), 1)
    return [
        (first[0] + round(down * step / steps), first[1] + round(right * step / steps))
        for step in range(steps + 1)
    ]
