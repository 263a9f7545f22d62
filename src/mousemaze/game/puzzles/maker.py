"""New puzzles: change a random board bit by bit, and keep each change that makes it no duller.

The work is counted in states searched and never in seconds, so a seed gives the same puzzle on
any machine.
"""

from itertools import pairwise, product
from math import inf
from random import Random

from mousemaze.files.document import Document, Pieces
from mousemaze.game.puzzles.grades import (
    GRADES,
    MOST_SHUTTLES,
    false_steps,
    shuttles,
    usual_false_steps,
)
from mousemaze.game.puzzles.rules import MOVES, Puzzle, State, after, line, puppy_step, states_along
from mousemaze.game.puzzles.solver import TooLarge, solve
from mousemaze.maze import DIRECTIONS, Maze, Pos, beside
from mousemaze.solve.grid import Poll, no_poll

Board = dict[Pos, str]  # the symbol on each tile that is not wall

PARS = range(20, 61)
# The size inside the border, what is scattered over it, and the pieces that stand on it.
_STYLES = (
    ((7, 13), "#~~~~~", "SE"),
    ((6, 9), "#~~~~.", "SEO"),
    ((6, 10), "#..", "SED"),
    ((6, 9), "#~~..", "SEOD"),
)
_STATES_FOR_A_TRY, _STATES_FOR_A_BOARD, _COST_OF_A_BOARD = 150_000, 600, 25
# With a difficulty the climb goes in stages, and ends after the first that reaches it.
_GRADED_STAGES = 45_000, *[15_000] * 6


def make_puzzle(seed: int, difficulty: str | None = None, poll: Poll = no_poll) -> Document:
    maker = _Maker(seed, difficulty, poll)
    while not (board := maker.one_try()):
        pass
    top, left = (min(tile[axis] for tile in board) - 1 for axis in (0, 1))
    board = {(row - top, col - left): symbol for (row, col), symbol in board.items()}
    rows, cols = (max(tile[axis] for tile in board) + 2 for axis in (0, 1))
    grid = [[(row, col) not in board for col in range(cols)] for row in range(rows)]
    puzzle = _puzzle(board)
    maze = Maze(grid, puzzle.start.mouse, puzzle.exits)
    return Document(maze, title_of(seed, difficulty), pieces=Pieces.of(board))


def title_of(seed: int, difficulty: str | None) -> str:
    return f"{difficulty} puzzle, seed {seed}" if difficulty else f"puzzle, seed {seed}"


def could_be_made(document: Document) -> bool:
    """A quick look, which rules out most puzzles from elsewhere."""
    maze, (rows, cols) = document.maze, max(size for size, _, _ in _STYLES)
    is_small = maze.rows <= rows + 2 and maze.cols <= cols + 2
    is_walled = all(maze.grid[0]) and all(maze.grid[-1])
    return is_small and is_walled and len(document.pieces.boxes) <= len(maze.exits) == 1


def _puzzle(board: Board) -> Puzzle:
    ice, boxes, puppy = Pieces.of(board)
    places = {symbol: tile for tile, symbol in board.items()}
    return Puzzle(frozenset(board), ice, frozenset([places["E"]]), State(places["S"], boxes, puppy))


class _Maker:
    def __init__(self, seed: int, difficulty: str | None, poll: Poll) -> None:
        self._grade, self._poll = GRADES[difficulty] if difficulty else None, poll
        self._chance = Random(
            f"puzzle {seed} {difficulty}" if difficulty else f"puzzle {seed}"
        ).random
        self._work = 0
        self._pick_a_style()

    def _pick_a_style(self) -> None:
        styles = [_STYLES[n] for n in self._grade.styles] if self._grade else _STYLES
        (rows, cols), self._ground, self._pieces = styles[self._below(len(styles))]
        self._tiles = list(product(range(rows), range(cols)))

    def _below(self, limit: int) -> int:
        return int(self._chance() * limit)

    def _par(self, board: Board) -> int:
        return len(self._solution(_puzzle(board)))

    def _solution(self, puzzle: Puzzle) -> str:
        """Empty if there is none, or none that a person could be asked to find."""
        self._poll()
        self._work += _COST_OF_A_BOARD
        give_up = self._work + _STATES_FOR_A_BOARD

        def count() -> None:
            self._work += 1
            if self._work > give_up:
                raise TooLarge("")

        try:
            return solve(puzzle, count) or ""
        except TooLarge:
            return ""

    def one_try(self) -> Board | None:
        """None if what it ends with is not good enough."""
        board = self._scattered()
        for stage, states in enumerate(_GRADED_STAGES if self._grade else [_STATES_FOR_A_TRY]):
            board = self._climbed(board, states, stage)
            par = self._par(board)
            if par not in (self._grade.pars if self._grade else PARS):
                continue
            tidy = self._tidied(board, par)
            if Pieces.of(tidy) and self._is_of_its_grade(_puzzle(tidy), par):
                return tidy
            if set(self._pieces) <= set(tidy.values()):
                board = tidy  # Or the climb would go on collecting what tidying removes.
        if self._grade:
            self._pick_a_style()  # Another may reach the difficulty sooner.
        return None

    def _scattered(self) -> Board:
        board = {tile: self._ground[self._below(len(self._ground))] for tile in self._tiles}
        free = list(self._tiles)
        board |= {free.pop(self._below(len(free))): piece for piece in self._pieces}
        return {tile: symbol for tile, symbol in board.items() if symbol != "#"}

    def _climbed(self, board: Board, states: int, stage: int) -> Board:
        best = self._interest(board, stage) if stage else -inf
        self._work = 0
        while self._work < states:
            changed = self._changed(board)
            interest = self._interest(changed, stage)
            if interest >= best - self._chance():  # A small loss may lead somewhere better.
                board, best = changed, interest
        return board

    def _interest(self, board: Board, stage: int) -> float:
        """A difficulty is one more term. Each stage breaks ties anew, so that luck cannot last."""
        puzzle = _puzzle(board)
        if not (solution := self._solution(puzzle)):
            return -inf
        interest, par = _interest(board, puzzle, solution), len(solution)
        if self._grade:
            interest -= self._grade.distance(par, self._false_steps(puzzle, par, stage))
            interest -= 2 * max(0, shuttles(puzzle, solution) - MOST_SHUTTLES / 2)
            interest -= 5 * self._grade.pushes_lacking(puzzle, solution)
        return interest

    def _false_steps(self, puzzle: Puzzle, par: int, seed: int) -> int:
        def count() -> None:
            self._work += 1

        return false_steps(puzzle, par, count, seed)

    def _changed(self, board: Board) -> Board:
        """With new ground on one tile, or with one piece moved there."""
        board, tile = dict(board), self._tiles[self._below(len(self._tiles))]
        if board.get(tile, "#") in self._pieces:
            return board
        if self._below(4) == 0:
            piece = self._pieces[self._below(len(self._pieces))]
            board[next(place for place in board if board[place] == piece)] = self._ground[-1]
            board[tile] = piece
        elif board.pop(tile, "#") == "#" or self._below(2):
            board[tile] = self._ground[1 + self._below(len(self._ground) - 1)]
        return board

    def _tidied(self, board: Board, par: int) -> Board:
        """With nothing that makes no difference."""
        before = None
        while board != before:
            before = board
            for kind in "~OD":
                bare = {tile: "." if symbol == kind else symbol for tile, symbol in board.items()}
                board = bare if self._par(bare) == par else board
            for tile in sorted(board):
                simpler = dict(board)
                if board[tile] in ".~" and _neighbours(board, tile, ".~SEOD") < 2:
                    del simpler[tile]
                elif board[tile] == "~" and not _neighbours(board, tile, "~"):
                    simpler[tile] = "."
                board = simpler if simpler != board and self._par(simpler) == par else board
            used = tiles_in_use(_puzzle(board))
            board = {tile: symbol for tile, symbol in board.items() if tile in used}
        return board

    def _is_of_its_grade(self, puzzle: Puzzle, par: int) -> bool:
        if not self._grade:
            return True
        solved = puzzle, self._solution(puzzle)
        if shuttles(*solved) > MOST_SHUTTLES or self._grade.pushes_lacking(*solved):
            return False
        return usual_false_steps(puzzle, par, no_poll) in self._grade.false_steps


def _neighbours(board: Board, tile: Pos, symbols: str) -> int:
    return sum(board.get(beside(tile, way), "#") in symbols for way in DIRECTIONS)


def _interest(board: Board, puzzle: Puzzle, solution: str) -> float:
    """Each turn away from the cheese counts most. Long walks and ragged shapes count against."""
    ((exit_row, exit_col),), states = puzzle.exits, states_along(puzzle, solution)
    distances = [
        abs(state.mouse[0] - exit_row) + abs(state.mouse[1] - exit_col) for state in states
    ]
    is_away = [False, *(far >= near for near, far in pairwise(distances))]
    turns = sum(now and not earlier for earlier, now in pairwise(is_away))
    specks = sum(_neighbours(board, tile, "~") == 0 for tile in puzzle.ice)
    shores = sum(_neighbours(board, tile, ".") for tile in puzzle.ice)
    coasts = sum(_neighbours(board, tile, "#") for tile in board)
    length = 0.5 * min(len(solution), 24) - 0.1 * len(solution)
    return min(turns, 9) + length - specks - 0.25 * shores - 0.06 * coasts


def tiles_in_use(puzzle: Puzzle) -> set[Pos]:
    """Those that the mouse, a box or the puppy can ever reach."""
    used, states, seen = set(puzzle.exits), [puzzle.start], {puzzle.start}
    for here in states:
        used |= {here.mouse, *here.boxes, here.puppy or here.mouse}
        if here.is_caught or here.mouse in puzzle.exits:
            continue
        for there in filter(None, (after(puzzle, here, move) for move in MOVES)):
            used.update(line(here.mouse, max(there.boxes - here.boxes, default=there.mouse)))
            if here.puppy:
                used.add(puppy_step(puzzle, there.boxes, here.puppy, there.mouse))
            if there not in seen:
                seen.add(there)
                states.append(there)
    return used
