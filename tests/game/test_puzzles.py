"""The puzzles' rules, their solver and maker, and the forty that ship."""

import json
from itertools import product

import pytest
from helpers import ROOT, text_of, tries
from hypothesis import given, settings
from hypothesis import strategies as st

from mousemaze import MazeError, load, loads
from mousemaze.files.document import Pieces
from mousemaze.files.names import samples
from mousemaze.files.native import read_native, write_native, written_grid
from mousemaze.game.puzzles import solver
from mousemaze.game.puzzles.collection import shipped
from mousemaze.game.puzzles.maker import make_puzzle, tiles_in_use
from mousemaze.game.puzzles.rules import MOVES, after, puzzle_of
from mousemaze.game.puzzles.solver import TooLarge, solve
from mousemaze.storage import read_any


def puzzle(picture):
    document = read_native(text_of(picture))
    return puzzle_of(document.maze, document.pieces)


@pytest.mark.parametrize(
    ("picture", "moves", "mouse", "boxes", "puppy"),
    [
        ("S~~.~E", "r", (0, 3), [], None),
        ("S~~#E", "r", (0, 2), [], None),
        ("S~E~", "r", (0, 2), [], None),
        ("S~~O.E", "r", (0, 2), [(0, 3)], None),
        ("SO~~..E", "r", (0, 1), [(0, 4)], None),
        ("SO~~E", "r", (0, 1), [(0, 3)], None),
        ("SO~~OE", "r", (0, 1), [(0, 3), (0, 4)], None),
        ("SO~~DE", "r", (0, 1), [(0, 3)], (0, 4)),
        ("SO~#E", "rr", None, [], None),
        ("SOE", "r", None, [], None),
        ("SOO.E", "r", None, [], None),
        ("S#E", "r", None, [], None),
        ("ES~~~D", "r", (0, 5), [], (0, 5)),
        ("ES.~~D", ".", (0, 1), [], (0, 3)),
        ("ES.D", "l", (0, 0), [], (0, 3)),
        ("S.ED", ".", (0, 0), [], (0, 1)),
        ("S..ED", "r", (0, 1), [], (0, 2)),
        ("S#E.D", ".", (0, 0), [], (0, 2)),
        ("S.. ... E.D", ".", (0, 0), [], (2, 0)),
        ("S.. ... E#D", ".", (0, 0), [], (1, 1)),
        ("S#D ... E..", ".", (0, 0), [], (0, 2)),
    ],
)
def test_one_rule_at_a_time(picture, moves, mouse, boxes, puppy):
    state = (board := puzzle(picture)).start
    for move in moves:
        state = after(board, state, move)
    assert state == (mouse and (mouse, frozenset(boxes), puppy))


def test_a_slide_cannot_pass_through_the_puppy():
    board = puzzle("S~~~~~~E")
    assert after(board, board.start._replace(puppy=(0, 2)), "r").is_caught


def test_the_puppy_on_an_exit_is_no_win():
    board = puzzle("S~ED ####")
    assert solve(board) == "r"
    assert solve(board._replace(start=board.start._replace(puppy=(0, 2)))) is None


@settings(max_examples=tries(60))
@given(st.lists(st.sampled_from("..~~#"), min_size=12, max_size=12), st.permutations(range(12)))
def test_the_solution_is_as_short_as_brute_force_finds(tiles, places):
    for place, piece in zip(places, "SEOD", strict=False):
        tiles[place] = piece
    board = puzzle(" ".join("".join(tiles[at : at + 4]) for at in (0, 4, 8)))

    def wins(moves):
        state = board.start
        for move in moves:
            if not (state := after(board, state, move)) or state.is_caught:
                return False
        return state.mouse in board.exits

    fewest = next((n for n in range(1, 6) if any(map(wins, product(MOVES, repeat=n)))), None)
    solution = solve(board)
    assert solution is None or wins(solution)
    assert len(solution) == fewest if fewest else solution is None or len(solution) > 5


def assert_is_tidy(document):
    board = puzzle_of(document.maze, document.pieces)
    par, symbols = len(solve(board)), document.pieces.symbols
    assert symbols
    assert tiles_in_use(board) == board.floor
    for kind in set(symbols.values()):
        others = Pieces.of({tile: symbol for tile, symbol in symbols.items() if symbol != kind})
        assert len(solve(puzzle_of(document.maze, others)) or "") != par
    assert document.maze.rows <= 10
    assert document.maze.cols <= 19
    return par


@pytest.mark.parametrize("number", range(1, 41))
def test_each_of_the_forty_is_tidy_and_belongs_to_its_group(number):
    document = shipped()[number - 1]
    assert assert_is_tidy(document) <= (10 if number % 10 == 1 else 80)
    assert set(document.pieces.symbols.values()) == set(("~", "~O", "D", "~OD")[(number - 1) // 10])
    assert [each.title for each in shipped()].count(document.title) == 1


@pytest.mark.parametrize("seed", range(tries(3)))
@pytest.mark.slow
def test_a_new_puzzle_is_tidy_and_has_a_par_of_20_to_60(seed):
    assert 20 <= assert_is_tidy(make_puzzle(seed)) <= 60


def test_a_seed_gives_the_same_puzzle_in_every_release(installed):
    frozen = (ROOT / "tests" / "frozen" / "puzzle-seed-7.txt").read_text()
    assert installed("generate", "--puzzle", "--seed", 7, PYTHONHASHSEED="random").stdout == frozen


def test_format_version_3_still_opens():
    document = read_any((ROOT / "tests" / "frozen" / "puzzle-v3.txt").read_bytes())
    assert document.pieces == ({(0, 2), (0, 3)}, {(0, 1)}, (2, 4))
    assert document.saved.texts == {"way": "puzzle", "helped": "yes", "played": "r."}
    assert read_native(write_native(document)) == document


def test_solve_gives_the_solution_also_for_a_plain_maze(cli):
    found = json.loads(cli("solve", "puzzle-1", "--json").stdout)
    assert (found["moves"], found["solution"], found["path"][1]) == (4, "rdlu", [1, 7])
    assert json.loads(cli("solve", "tiny", "--json").stdout)["solution"] == "rrrddrrddrrr"
    assert (
        "Shortest solution: 4 moves\n(2, 2) right" in cli("solve", "puzzle-1", "--base", 1).stdout
    )
    shut = cli("solve", "-", "--json", stdin=text_of("SOE"))
    assert shut.returncode == 1
    assert json.loads(shut.stdout)["solution"] is None
    assert not any(name.startswith("puzzle") for name in samples())


@pytest.mark.parametrize(
    "words",
    [
        "paths puzzle-1",
        "check puzzle-1 -",
        *(f"convert puzzle-1 --to {name}" for name in ("digits", "dollar", "csv", "svg", "png")),
        *(
            f"solve puzzle-1 {more}"
            for more in ("--method dfs", "--trace", "--picture", "-o a.gif")
        ),
        "generate --puzzle --rows 9",
    ],
)
def test_whatever_cannot_honour_the_pieces_refuses(cli, words):
    refused = cli(*words.split())
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "puzzle" in refused.stderr


def test_load_refuses_and_convert_keeps_the_pieces(cli):
    with pytest.raises(MazeError, match="this is a puzzle"):
        load("puzzle-11")
    assert cli("convert", "puzzle-31").stdout.endswith(written_grid(shipped()[30]) + "\n")
    moved = cli("convert", "-", "--start", "0,1", stdin=text_of("s.～od.e")).stdout
    assert moved.startswith("mousemaze 3")
    assert moved.endswith("\n.S~OD.E\n")


@pytest.mark.parametrize(
    ("text", "given", "cause"),
    [
        (text_of("SDDE"), {}, "column 3: a second puppy"),
        (text_of("SO.E"), {"start": (0, 1)}, "cannot share its tile"),
        (text_of("S" + "~" * 100 + "E"), {}, "too large to prove"),
        (text_of("SO.E"), {"walls": "."}, "a piece cannot be wall"),
    ],
)
def test_a_bad_puzzle_is_refused_by_its_cause(text, given, cause):
    with pytest.raises(MazeError, match=cause):
        loads(text, **given)


def test_past_a_limit_it_is_too_large_to_prove(cli, monkeypatch):
    crowded = cli("solve", "-", stdin=text_of("SE" + "O" * 21))
    assert crowded.returncode == 3
    assert "too large to prove" in crowded.stderr
    monkeypatch.setattr(solver, "MAX_STATES", 50)
    with pytest.raises(TooLarge):
        solve(puzzle("S....#E .O.O.## .....##"))
