"""The puzzles that ship with the game, and which of them a player may open."""

from functools import cache
from pathlib import Path

from mousemaze.files.document import Document, puzzle_id
from mousemaze.files.names import puzzle_samples
from mousemaze.files.native import read_native
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.player import Player
from mousemaze.game.puzzles.records import SOLVED, Solved
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.puzzles.solver import solve
from mousemaze.game.puzzles.stock import new_puzzle
from mousemaze.game.records.store import Records
from mousemaze.solve.grid import Poll
from mousemaze.text.language import later

GROUPS = later("Ice"), later("Boxes"), later("The puppy"), later("All together")
PUZZLES_IN_A_GROUP = 10
LAST_PUZZLE = len(GROUPS) * PUZZLES_IN_A_GROUP
_OPEN_AT_ONCE = 3  # unsolved ones of a group, so that nobody is stuck behind one


@cache
def shipped() -> list[Document]:
    documents = (read_native(Path(path).read_text("utf-8")) for path in puzzle_samples().values())
    return list(filter(None, documents))


@cache
def numbers() -> dict[str, int]:
    """From 1, by their ids."""
    return {puzzle_id(each.maze, each.pieces): number for number, each in enumerate(shipped(), 1)}


@cache
def par_of(number: int) -> int:
    puzzle = shipped()[number - 1]
    return len(solve(puzzle_of(puzzle.maze, puzzle.pieces)) or "")


def solved(records: Records) -> dict[int, Solved]:
    return {number: win for name, number in numbers().items() if (win := records.get(SOLVED, name))}


def open_puzzles(records: Records) -> list[int]:
    """Those that are not solved yet. The last group waits for a win in each of the others."""
    wins = solved(records)
    groups = [
        range(first, first + PUZZLES_IN_A_GROUP)
        for first in range(1, LAST_PUZZLE, PUZZLES_IN_A_GROUP)
    ]
    are_begun = [not wins.keys().isdisjoint(group) for group in groups]
    if not (are_begun[-1] or all(are_begun[:-1])):
        groups.pop()
    waiting = []
    for group, is_begun in zip(groups, are_begun, strict=False):
        waiting += [number for number in group if number not in wins][
            : _OPEN_AT_ONCE if is_begun else 1
        ]
    return waiting


def description_of(number: int) -> str:
    return f"puzzle number {number}"


def shipped_puzzle(number: int) -> MazeToPlay:
    return MazeToPlay(shipped()[number - 1], f"puzzle-{number}", way=description_of(number))


def next_puzzle(player: Player, last: int, poll: Poll) -> MazeToPlay:
    """The next that is open, going round to any that was passed over. After them, a new one."""
    waiting = open_puzzles(player.records)
    if 0 < last < LAST_PUZZLE and last not in waiting and last + 1 not in solved(player.records):
        return shipped_puzzle(last + 1)  # Even if the player has skipped ahead on purpose.
    waiting.sort(key=lambda number: number <= last)
    return shipped_puzzle(waiting[0]) if waiting else new_puzzle(player, "normal", poll)
