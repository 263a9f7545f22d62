"""Generated puzzles of each difficulty."""

import re
import time
from itertools import cycle

import pytest
from helpers import ROOT, tries
from scenario import MONDAY, easy_seven, solved

from mousemaze.files.code import write_code
from mousemaze.files.native import read_bare_grid, read_native, written_grid
from mousemaze.game.daily.book import puzzle_of_day
from mousemaze.game.opening import carried_on
from mousemaze.game.player import Player
from mousemaze.game.puzzles import stock
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.game.puzzles.grades import GRADES, false_steps, shuttles
from mousemaze.game.puzzles.idea import passes_the_sieve
from mousemaze.game.puzzles.maker import make_puzzle
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.puzzles.solver import solve
from mousemaze.game.puzzles.stock import READY, Ready
from mousemaze.game.ways import open_records
from mousemaze.solve.grid import no_poll


def measured(document):
    puzzle = puzzle_of(document.maze, document.pieces)
    par = len(solve(puzzle))
    return sorted(false_steps(puzzle, par, no_poll, seed) for seed in range(9))[4]


def test_false_steps_are_the_positions_looked_at_in_vain():
    assert measured(read_bare_grid("S~~....\n######.\nE......\n")) == 0
    # The box stands in the shortest walk, and pushing it leads nowhere.
    assert measured(read_bare_grid(".SO..E\n.####.\n......\n")) > 2


@pytest.mark.parametrize(("grid", "count"), [("S~~..E", 3), ("S....E", 0)])
def test_going_to_and_fro_counts_against_a_board_with_ice(grid, count):
    document = read_bare_grid(grid + "\n")
    assert shuttles(puzzle_of(document.maze, document.pieces), "rl.rr") == count


@pytest.mark.parametrize(
    ("grid", "lacking"),
    [("S~~.E", 2), ("SO...\n###E#", 1), ("##..\nSO..\n###.\n##E.\n###.", 0), ("E.S#D", 0)],
)
def test_with_no_puppy_a_normal_puzzle_must_steer_its_box(grid, lacking):
    document = read_bare_grid(grid + "\n")
    puzzle = puzzle_of(document.maze, document.pieces)
    assert GRADES["normal"].pushes_lacking(puzzle, solve(puzzle)) == lacking


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "grade"), [(16, "hard"), (205, "normal")])
def test_a_chore_is_passed_over(seed, grade):
    """One climb comes upon a board that shuttles ten times, and the other a box in a corridor."""
    document = make_puzzle(seed, grade)
    puzzle = puzzle_of(document.maze, document.pieces)
    assert shuttles(puzzle, solve(puzzle)) <= 6
    assert GRADES[grade].pushes_lacking(puzzle, solve(puzzle)) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("grade", "least", "most"), [("easy", 9, 40), ("normal", 40, 100), ("hard", 105, 600)]
)
def test_a_difficulty_holds_and_a_seed_gives_the_same_in_every_release(
    installed, grade, least, most
):
    frozen = (ROOT / f"tests/frozen/puzzle-seed-7-{grade}.txt").read_text()
    words = "generate", "--puzzle", "--seed", 7, "--difficulty", grade
    assert installed(*words, PYTHONHASHSEED="random").stdout == frozen
    others = [make_puzzle(seed, grade) for seed in range(1, tries(3))]
    assert all(least <= measured(each) <= most for each in [read_native(frozen), *others])


DULL, GOOD = shipped_puzzle(4).document, puzzle_of_day(MONDAY)


@pytest.fixture
def maker(monkeypatch):
    """Seeds come in turn, and only every third gives a puzzle with an idea. It lists those made."""
    made, seeds = [], cycle(range(1, 4))

    def make(seed, difficulty, poll):
        made.append((seed, difficulty))
        return GOOD if seed == 3 else DULL

    monkeypatch.setattr(stock, "fresh_seed", lambda: next(seeds))
    monkeypatch.setattr(stock, "make_puzzle", make)
    return made


@pytest.mark.parametrize(
    ("rights", "grade", "seed"), [(0, "easy", 1), (1, "normal", 3), (2, "hard", 3)]
)
def test_the_game_passes_over_seeds_with_no_idea_except_on_easy(play, maker, rights, grade, seed):
    game = play(shipped_puzzle(1))
    game.press("esc", "z", *["down"] * 8, *["right"] * rights, "enter")
    assert game.game.view.command() == f"mousemaze --puzzle --seed {seed} --difficulty {grade}"


def test_generate_sieves_a_seed_that_it_chooses(cli, maker):
    assert written_grid(GOOD) in cli("generate", "--puzzle", "--difficulty", "hard").stdout


@pytest.mark.restocks
def test_the_next_of_each_is_made_meanwhile_and_kept_for_the_next_start(play, maker):
    game = solved(play(easy_seven()))
    game.game.workers.counts.start("after it", lambda poll: None).result()
    assert [ready.seed for ready in open_records().all(READY).values()] == [1, 3, 3]
    game.game.close()
    maker.clear()
    to_play = carried_on(Player(open_records()))
    assert to_play.way == "puzzle seed 1 easy"
    assert written_grid(to_play.document) == written_grid(DULL)
    assert maker == []
    assert open_records().get(READY, "easy") == Ready()


def test_one_that_is_ready_opens_once_and_the_picker_counts_those_solved(play, maker):
    open_records().add(READY.of(Ready(77, write_code(GOOD)), "easy"))
    game = solved(play(easy_seven()))
    game.press("enter")
    assert "--seed 77 " in game.game.view.command()
    game.press("n")
    assert "--seed 1 " in game.game.view.command()
    game.press("esc", "z")
    assert re.search(r">easy 1 solved +normal 0 solved +hard 0 solved", game.screen)


def test_the_wait_shows_its_progress_and_esc_ends_the_work(play, monkeypatch):
    def dull(seed, difficulty, poll):
        time.sleep(0.01)
        poll()
        return DULL

    monkeypatch.setattr(stock, "make_puzzle", dull)
    game = play(shipped_puzzle(1))
    game.is_patient = False
    game.press("esc", "z", *["down"] * 8, "right", "enter")
    game.wait(3)
    assert re.search(r"Looking for a good puzzle: try \d+\.\.\. 3 s", game.screen)
    game.press("esc")
    assert game.game.workers.loads.start("after it", lambda poll: None).wait(20)
    assert game.game.player.progress == ""
    assert "Puzzle 1" in game.lines[0]


def test_at_the_start_too_the_wait_is_on_screen_and_can_be_given_up(start):
    never = "from mousemaze.game.puzzles import stock; stock.passes_the_sieve = lambda *args: False"
    game = start.with_script(never, "--puzzle", "--difficulty", "hard")
    game.see("Looking for a good puzzle", "Esc cancel")
    assert "Level" not in game.text
    game.press("esc")
    game.see("Level 1")
    assert "hard" not in game.text


@pytest.mark.slow
def test_a_real_one_passes_the_sieve(monkeypatch):
    monkeypatch.setattr(stock, "fresh_seed", iter(range(1, 99)).__next__)
    seed, document = stock.good_puzzle("normal")
    assert passes_the_sieve(puzzle_of(document.maze, document.pieces))
    assert document.title == f"normal puzzle, seed {seed}"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--date 2025-03-03", "--date needs --daily"),
        ("--puzzle --date 2025-03-03", "--date needs --daily"),
        ("--daily --date 2999-01-01", "cannot be later"),
        ("--daily --date 3/3/25", "is written as"),
        ("--daily --difficulty easy", "--difficulty"),
        ("--daily --puzzle 3", "--puzzle"),
        ("--daily --puzzle --difficulty easy", "--difficulty"),
        ("--puzzle 3 --difficulty easy", "--difficulty"),
        ("generate --difficulty easy", "needs --puzzle"),
    ],
)
def test_options_that_do_not_go_together_are_refused(cli, words, cause):
    result = cli(*words.split())
    assert result.returncode == 2
    assert cause in result.stderr
