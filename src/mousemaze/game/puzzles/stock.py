"""New puzzles that the game chooses. One of each difficulty is kept ready, in the records."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from mousemaze.files.code import read_code, write_code
from mousemaze.files.document import Document
from mousemaze.game.levels import fresh_seed
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.player import Player
from mousemaze.game.puzzles.grades import GRADES
from mousemaze.game.puzzles.idea import passes_the_sieve
from mousemaze.game.puzzles.maker import make_puzzle, title_of
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.records.kinds import DIFFICULTY_NAME, NUMBER, Kind, the_newer
from mousemaze.game.records.store import Records
from mousemaze.maze import MazeError
from mousemaze.solve.grid import Poll, no_poll
from mousemaze.text.language import tr

_SIEVED = "normal", "hard"  # An easy puzzle seldom has an idea, and needs none.


class Made(NamedTuple):
    """The setup of a puzzle that was generated."""

    seed: int
    difficulty: str | None = None


class Ready(NamedTuple):
    seed: int = 0
    code: str = ""  # empty once it has been taken


READY = Kind[Ready](
    "ready",
    rf"{DIFFICULTY_NAME}\t{NUMBER}\t(\w*)",
    lambda difficulty, seed, code: (difficulty, Ready(int(seed), code)),
    the_newer,
)


def as_made(document: Document, made: Made) -> MazeToPlay:
    way = f"puzzle seed {made.seed} {made.difficulty or ''}".strip()
    return MazeToPlay(document, "puzzle", way=way, setup=made)


def seeded_puzzle(made: Made, poll: Poll = no_poll) -> MazeToPlay:
    return as_made(make_puzzle(made.seed, made.difficulty, poll), made)


def _try_a_seed(difficulty: str | None, poll: Poll) -> tuple[int, Document] | None:
    document = make_puzzle(seed := fresh_seed(), difficulty, poll)
    puzzle = puzzle_of(document.maze, document.pieces)
    return (seed, document) if difficulty not in _SIEVED or passes_the_sieve(puzzle, poll) else None


def good_puzzle(difficulty: str | None, poll: Poll = no_poll) -> tuple[int, Document]:
    """With its seed."""
    while not (found := _try_a_seed(difficulty, poll)):
        pass
    return found


def new_puzzle(player: Player, difficulty: str, poll: Poll) -> MazeToPlay:
    """The one that is ready. If there is none, whichever comes first: its own or the stock's."""
    tries = 0
    try:
        while not (ready := _take(player.records, difficulty)):
            tries += 1
            player.progress = tr("Looking for a good puzzle: try {n}...", n=tries)
            if found := _try_a_seed(difficulty, poll):
                return as_made(found[1], Made(found[0], difficulty))
        return ready
    finally:
        player.progress = ""


def _take(records: Records, difficulty: str) -> MazeToPlay | None:
    seed, code = records.get(READY, difficulty) or Ready()
    if code:
        records.add(READY.of(Ready(), difficulty))
        with suppress(MazeError):  # The records can be changed by hand.
            document = replace(read_code(code), title=title_of(seed, difficulty))
            return as_made(document, Made(seed, difficulty)) if document.pieces else None
    return None


def restock(records: Records, first: str | None, poll: Poll) -> None:
    for difficulty in sorted(GRADES, key=lambda each: each != first):
        if not (records.get(READY, difficulty) or Ready()).code:
            seed, document = good_puzzle(difficulty, poll)
            records.add(READY.of(Ready(seed, write_code(document)), difficulty))
