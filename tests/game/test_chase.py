"""The chase: its stages, its crumbs and its cat."""

from functools import cache
from itertools import pairwise, product
from pathlib import Path
from random import Random

import pytest
from helpers import maze_of, mazes, tries
from hypothesis import given, settings
from hypothesis import strategies as st

from mousemaze import Route, shortest_route
from mousemaze.files.document import Document, maze_id
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Workers
from mousemaze.game.chase.cat import Ground
from mousemaze.game.chase.rules import BEST_CHASE, Chase
from mousemaze.game.chase.stages import (
    Carried,
    Stage,
    as_a_stage,
    enter_stage,
    first_stage,
    fitting_chase_seed,
    fresh_chase,
    make_stage,
    seconds_added,
)
from mousemaze.game.clock import DASH_SPEED
from mousemaze.game.maze_to_play import MazeToPlay
from mousemaze.game.opening import load_file
from mousemaze.game.player import Player
from mousemaze.game.round import Outcome, Setting
from mousemaze.game.timed_round import hinted_steps
from mousemaze.game.ways import open_records
from mousemaze.game.working_copy import WorkingCopy
from mousemaze.maze import OPPOSITE, beside

WORKERS = Workers()
HALL = "S" + "." * 20 + "E"
RING = "#.....###### S.###......E #.....######"


def stage(picture, cat=None, crumbs=(), number=3, lives=3):
    maze = maze_of(picture)
    return as_a_stage(Document(maze), Stage(7, number, 0, cat, crumbs, lives), Carried(30))


@cache
def finder_of(maze):
    return RouteFinder(maze, WORKERS)


def outcome(maze, cat, steps):
    """By the game's own rules."""
    working_copy = WorkingCopy(MazeToPlay(Document(maze)))
    setting = Setting(working_copy, finder_of(maze), Player(open_records(Path("none"))))
    played = Chase(setting, Stage(1, 3, 0, cat), Carried(30))
    for step in steps:
        played.move(step, 0)
    return played.outcome


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_every_stage_can_be_won_and_a_held_key_does_not_carry_over(seed):
    last_step = None
    for number in range(1, 13):
        maze, cat, crumbs = make_stage(seed, number)
        route = shortest_route(maze)
        steps = Ground(maze).escape(maze.start, cat, 0, 10**5) if cat else route.steps
        assert (cat is not None) == (number >= 3)
        assert maze.rows <= 19
        assert maze.cols <= 39
        assert outcome(maze, cat, steps) is Outcome.WON
        assert len(steps) < DASH_SPEED * seconds_added(number)
        assert crumbs
        assert not set(crumbs) & set(route.path)
        assert all(map(maze.is_open, crumbs))
        assert not last_step or not maze.is_open(beside(maze.start, last_step))
        last_step = steps[-1]


def test_stages_vary_and_a_seed_gives_the_same_ones_in_every_release():
    stages = [make_stage(7, number) for number in range(1, 9)]
    assert len({maze.start for maze, _, _ in stages}) >= 6
    assert (maze_id(stages[5][0]), *stages[5][1:]) == (
        "b575a1ccd2600670",
        (9, 9),
        ((7, 9), (3, 6), (17, 11), (5, 1)),
    )
    assert all(a > b for a, b in pairwise(map(seconds_added, range(1, 40))))


@settings(max_examples=tries(40))
@given(mazes(smallest=2, largest=3), st.integers(0, 8))
def test_the_escape_is_as_short_as_brute_force_finds(maze, place):
    floor = [t for t in product(range(3), repeat=2) if maze.is_open(t) and t != maze.start]
    cat = floor[place % len(floor)]
    walks = ("".join(steps) for n in range(1, 5) for steps in product("rdlu", repeat=n))
    best = next((steps for steps in walks if outcome(maze, cat, steps) is Outcome.WON), None)
    steps = Ground(maze).escape(maze.start, cat, 0, 10**5)
    assert len(steps) == len(best) if best else steps is None or len(steps) > 4


def test_the_cat_takes_three_steps_to_four_and_only_when_the_mouse_moves(play):
    game = play(stage(HALL, cat=(0, 20)))
    game.wait(5)
    game.press("up")
    assert game.game.round.stage.cat == (0, 20)
    assert "CC" in game.board
    game.walk("rlrlrlrl")
    assert game.game.round.stage.cat == (0, 14)


def test_a_dash_stops_short_of_the_cat_but_can_flee_from_it(play):
    game = play(stage(HALL, cat=(0, 20)))
    game.dash()
    assert game.game.round.stage.cat[1] - game.mouse[1] in (3, 4)
    game.dash()
    game.dash()
    assert "too near" in game.screen
    game.dash("shift+left")
    assert game.mouse == (0, 0)
    assert not game.game.round.outcome


def test_hints_lead_round_the_cat_and_the_whole_chase_is_then_helped(play):
    game = play(stage(RING, cat=(1, 8)))
    assert outcome(game.game.maze, (1, 8), shortest_route(game.game.maze).steps) is Outcome.CAUGHT
    while game.game.round.stage.number == 3:
        game.press("h")
        game.walk(game.game.round.hint)
    game.wait(3)
    game.wait(999)
    assert "sets no record" in game.screen
    assert game.game.records.get(BEST_CHASE) is None


def test_a_crumb_buys_time_once(play):
    game = play(stage("S.E #.#", crumbs=((1, 1),)))
    assert "()" in game.board
    game.walk("rdudu")
    assert game.time_left == 33
    assert "()" not in game.board
    assert "Score 210" in game.lines[0]


def test_time_carries_over_and_the_clock_soon_goes_on_by_itself(play):
    game = play(first_stage(7))
    game.wait(99)
    assert "Stage 1" in game.lines[0]
    assert game.time_left == seconds_added(1)
    game.press(" ")
    game.press("p", "r", "y")
    game.walk(shortest_route(game.game.maze).steps, pace=0.25)
    left = game.time_left
    assert "Stage 2" in game.lines[0]
    assert seconds_added(2) < left < 34 + seconds_added(2)
    game.wait(2)
    game.wait(1)
    assert game.time_left == pytest.approx(left - 1)


def test_the_last_life_ends_it_with_the_score_the_best_and_the_command(play):
    for number, news in ((4, "Your best so far is 300"), (3, "so far is 300"), (5, "It was 300")):
        game = play(stage(HALL, cat=(0, 9), number=number, lives=1))
        game.walk("r" * 9)
        assert "The cat got you" in game.screen
        assert f"Score {100 * (number - 1)}." in game.screen
        assert news in game.screen
        assert ("personal best" in game.screen) == (number == 5)
    assert "Enter new chase" in game.footer
    game.press("i")
    assert "mousemaze --chase --seed 7" in game.screen
    game.press("esc", "r")
    assert "Stage 1" in game.lines[0]
    assert game.game.round.stage.seed == 7


def test_a_chase_is_saved_and_loaded_whole(play):
    game = play(stage(HALL, cat=(0, 20), crumbs=((0, 1), (0, 9))))
    game.walk("rrr", pace=1)
    game.press("ctrl+s", "enter")
    other = play(time=5, difficulty="hard")
    other.press("l", *"maze.txt", "enter")
    assert "Paused" in other.screen
    for each in (game, other):
        each.press("right", "right")
    assert other.lines[:-3] == game.lines[:-3]
    assert other.game.round.stage == game.game.round.stage
    Path("maze.txt").write_text(Path("maze.txt").read_text().replace("cat: 0,17", "cat: 5,5"))
    other.press("l", *"maze.txt", "enter")
    assert "(5, 5) is on a wall" in other.screen


def test_a_key_starts_a_chase_in_which_there_is_no_editing(play):
    game = play()
    game.press("c", "e")
    assert "Stage 1" in game.lines[0]
    assert "cannot be changed" in game.screen
    game.press("g", "enter")
    assert "Level 1" in game.lines[0]


def test_a_look_at_one_stage_marks_the_same_chase_from_its_start(play):
    game = play(stage(HALL))
    game.press("v", "esc", "r")
    assert "Give up this chase?" in game.screen
    game.press("y")
    assert "helped  Stage 1" in game.lines[0]


def test_crumbs_still_score_in_later_stages(play):
    game = play(stage("S..E", crumbs=((0, 1), (0, 2))))
    game.walk("rrr")
    assert "Stage 4" in game.lines[0]
    assert "Score 320" in game.lines[0]


@pytest.mark.parametrize("dawdling", ["", "r", "rl", "rlr", "rlrl", "rlrlr"])
@pytest.mark.parametrize("cat", [(1, 8), (1, 9), (1, 10)])
def test_a_hint_allows_for_when_the_cat_next_rests(play, cat, dawdling):
    game = play(stage(RING, cat=cat))
    game.walk(dawdling)
    played = game.game.round
    best = Ground(played.maze).escape(played.mouse, played.stage.cat, played.moves, 10**5)
    game.press("h")
    assert played.hint == hinted_steps(played.maze, Route(played.mouse, best))


def test_being_caught_costs_a_life_and_starts_the_stage_again_on_the_same_clock(play):
    game = play(stage(HALL, cat=(0, 9), crumbs=((0, 1),)))
    game.walk("r" * 5, pace=1)
    played = game.game.round
    assert (game.mouse, played.stage.cat, played.stage.crumbs) == ((0, 0), (0, 9), ())
    assert "Lives left: 2" in game.screen
    assert "Lives 2  Score 210" in game.lines[0]
    game.wait(1)
    assert game.time_left == 30 + 3 - 6
    assert "=-" in game.lines[0]
    game.press("ctrl+s", "enter")
    assert Path("maze.txt").read_text().startswith("mousemaze 4\n")
    assert load_file("maze.txt").setup.stage.lives == 2
    game.walk("r" * 10)
    assert "The cat got you" in game.screen
    assert "Lives 0" in game.lines[0]


def test_the_cat_of_a_loaded_stage_goes_back_to_where_that_stage_began(play):
    game = play(enter_stage(Stage(11111, 5), Carried(99)))
    lair, steps = game.game.round.stage.cat, shortest_route(game.game.maze).steps
    game.walk(steps[:3])
    game.press("ctrl+s", "enter", "l", *"maze.txt", "enter", "enter")
    assert game.game.round.stage.cat != lair
    while game.game.round.stage.lives == 3:
        game.walk(OPPOSITE[game.game.round.facing])
    assert game.game.round.stage.cat == lair


def test_what_lies_far_from_the_route_is_a_cake_and_worth_more(play):
    game = play(stage("S.E " + "#.# " * 9, crumbs=((8, 1), (9, 1))))
    assert game.board.count("$$") == game.board.count("()") == 1
    game.walk("r" + "d" * 9)
    assert game.time_left == 30 + 3 + 6
    assert "Score 240" in game.lines[0]


def test_the_cat_of_a_fresh_chase_blocks_the_shortest_route_by_stage_4():
    for first in range(0, 200, 25):
        maze, cat, _ = make_stage(fitting_chase_seed(range(first, 10**4)), 4)
        assert outcome(maze, cat, shortest_route(maze).steps) is Outcome.CAUGHT
    assert fitting_chase_seed([seed := fresh_chase().setup.stage.seed]) == seed


@pytest.mark.parametrize(("keys", "score"), [([], 310), (["right", "g", "enter", "y"], 310)])
def test_the_score_counts_however_the_chase_ends(play, keys, score):
    game = play(stage("S.E", crumbs=((0, 1),)))
    game.walk("rr")
    game.press(*keys)
    assert open_records().get(BEST_CHASE).score == score


def test_a_crumb_counts_when_the_chase_is_given_up_in_mid_stage(play):
    game = play(stage(HALL, crumbs=((0, 1),)))
    game.press("right", "n", "y")
    assert open_records().get(BEST_CHASE).score == 210


@pytest.mark.parametrize("pace", [0.03, 0.11, 0.18])
def test_a_held_key_stops_short_of_the_cat(play, pace):
    game = play(stage(HALL, cat=(0, 20)))
    game.walk("r", pace=0.5)  # A keyboard pauses before it repeats.
    game.walk("r" * 30, pace)
    assert game.game.round.stage.lives == 3
    assert "The cat is near" in game.screen


def test_the_game_says_when_the_mouse_is_trapped(play):
    assert "Trapped!" in play(stage(HALL, cat=(0, 20))).screen
    assert "Trapped!" not in play(stage(RING, cat=(1, 8))).screen
    assert "Trapped!" not in play(stage("E.S...", cat=(0, 5))).screen


@pytest.mark.parametrize("is_lost", [False, True])
def test_going_back_to_a_save_after_a_loss_is_help_also_in_a_later_sitting(play, is_lost):
    game = play(stage(HALL, cat=(0, 9)))
    game.press("right", "ctrl+s", "enter")
    game.walk("r" * 4 * is_lost)
    assert play(load_file("maze.txt")).game.round.helped == is_lost


def test_help_outlasts_being_caught(play):
    game = play(enter_stage(Stage(11111, 5), Carried(99)))
    game.press("h")
    game.walk(game.game.round.hint[0])
    while game.game.round.stage.lives == 3:
        game.walk(OPPOSITE[game.game.round.facing])
    assert "helped" in game.lines[0]


@pytest.mark.parametrize("pace", [0.06, 0.11, 0.16])
@pytest.mark.parametrize("wobble", [0, 0.02])
def test_no_tap_is_swallowed_however_near_the_cat(play, pace, wobble):
    chance = Random(1)
    for seed in range(tries(3)):
        game = play(enter_stage(Stage(seed, 9), Carried(99)))
        maze, cat = game.game.maze, game.game.round.stage.cat
        for step in Ground(maze).escape(maze.start, cat, 0, 10**5):
            game.walk(step, pace + chance.uniform(-wobble, wobble))
        assert "Stage 10" in game.lines[0]
    game = play(stage(HALL, cat=(0, 20)))
    game.walk("r" * 12, pace)
    assert game.game.round.stage.lives == 2


def test_a_catch_stays_in_view_a_moment_and_holds_up_no_key(play):
    game = play(stage(HALL, cat=(0, 12)))
    while game.game.round.stage.lives == 3:
        game.walk("r", pace=0.3)
    game.press("right")
    assert "xxCC" in game.board
    assert game.mouse == (0, 1)
    game.wait(2)
    assert "xx" not in game.board
