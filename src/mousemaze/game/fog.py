"""How much of the maze the fog leaves in sight."""

from mousemaze.maze import DELTAS, Maze, Pos

SIGHT = 12  # tiles, along a straight corridor


class Fog:
    def __init__(self) -> None:
        self.in_sight: set[Pos] = set()
        self.seen: set[Pos] = set()

    def look(self, maze: Maze, mouse: Pos) -> None:
        """See down each corridor to its end, and the tiles on both sides of it."""
        self.in_sight = set()
        for down, right in DELTAS.values():
            row, col = mouse
            for _ in range(SIGHT):
                row, col = row + down, col + right
                self.in_sight.update(((row, col), (row + right, col + down)))
                self.in_sight.add((row - right, col - down))
                if not maze.is_open((row, col)):
                    break
        self.in_sight.add(mouse)
        self.seen |= self.in_sight
