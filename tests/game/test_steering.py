"""Dashes that take time, keys typed meanwhile, and turns after a held key."""

import re
from itertools import combinations, product
from random import Random
from string import ascii_lowercase

import pytest
from helpers import text_of
from scenario import ARROWS

from mousemaze import shortest_route
from mousemaze.game.levels import level_recipe
from mousemaze.game.opening import pasted
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.game.puzzles.rules import puzzle_of
from mousemaze.game.puzzles.solver import solve
from mousemaze.tui.keys import COMMANDS_OF_PLAY
from mousemaze.tui.letters import Letters, parse_letters

HALL = "S" + "." * 31 + " " + "#" * 30 + ".# " + "#" * 30 + "E#"
TURNING = "S......# ####.### ####...E"


def test_a_dash_runs_at_15_tiles_a_second_on_the_clock(play):
    game = play(HALL, time=30)
    game.press(" ")
    game.wait(0.99)
    assert game.mouse == (0, 15)
    assert game.app.wake_in() < 0.07
    game.dash("left")
    assert game.mouse == (0, 29)
    assert game.time_left == pytest.approx(28, abs=0.02)


def test_keys_typed_during_a_dash_are_kept_in_order(play):
    game = play(HALL)
    game.dash(" ", "right", "left", "down", "ctrl+s", *"mine", "enter")
    assert game.mouse == (1, 30)
    assert "Saved mine" in game.screen


def test_a_dash_can_be_paused_and_goes_on_afterwards(play):
    game = play(HALL)
    game.press(" ", "down", "p")
    game.wait(99)
    assert "Paused" in game.screen
    assert game.mouse == (0, 1)
    game.dash("p")
    assert game.mouse == (1, 30)


def test_keys_that_waited_for_a_dash_do_not_outlive_it(play):
    game = play(HALL)
    game.press(" ", "right", "p", "r", "y")
    game.wait(9)
    assert game.mouse == (0, 0)


def test_a_dash_cannot_outrun_the_clock(play):
    game = play("S" + "." * 30 + "E", time=1)
    game.press(" ")
    game.wait(60)
    assert "Time is up" in game.screen
    assert game.mouse[1] in (15, 16)


def test_a_held_space_does_not_go_on_dashing_after_it_is_let_go(play):
    game = play(HALL)
    for _ in range(30):
        game.press(" ")
        game.wait(0.03)
    game.wait(9)
    assert game.mouse == (0, 30)


def test_shift_and_an_arrow_dash_but_a_capital_moves_one_tile(play):
    game = play(HALL)
    game.dash("D", "shift+up")
    assert game.mouse == (0, 1)
    game.dash("shift+right", "shift+down")
    assert "You made it" in game.screen


@pytest.mark.parametrize(("tiles", "mouse"), [(2, (0, 2)), (3, (1, 4)), (5, (1, 4)), (6, (0, 6))])
def test_after_a_held_key_a_turn_may_be_one_tile_early_or_late(play, tiles, mouse):
    game = play(TURNING)
    game.walk("r" * tiles, pace=0.03)
    game.press("down")
    assert game.mouse == mouse


@pytest.mark.parametrize("pace", [0.11, 0.18])
def test_a_key_that_repeats_slowly_is_held_too(play, pace):
    game = play(TURNING)
    game.walk("rrrrr", pace)
    game.press("down")
    assert game.mouse == (1, 4)


def test_quick_but_uneven_taps_are_not_a_held_key(play):
    game = play(TURNING)
    for pace in (0.12, 0.17, 0.13, 0.16, 0.14):
        game.walk("r", pace)
    game.press("down")
    assert game.mouse == (0, 5)


@pytest.mark.parametrize(("pace", "pause"), [(0.2, 0), (0, 0), (0.03, 0.5)])
def test_a_tapped_key_into_a_wall_does_nothing(play, pace, pause):
    game = play(TURNING)
    game.walk("rrr", pace)
    game.wait(pause)
    game.press("down")
    assert game.mouse == (0, 3)


@pytest.mark.parametrize("keys", ["выцф", "ВЫЦФ", "ｄｓｗａ", "6284"])
def test_keys_go_by_their_place_except_in_a_prompt(play, keys):
    game = play()
    for key, tile in zip(keys, [(1, 1), (2, 1), (1, 1), (1, 0)], strict=True):
        game.press(key)
        assert game.mouse == tile
    game.press("？")
    assert "Playing" in game.lines[0]
    game.press("esc", "д", *keys)
    assert f"Load: {keys}" in game.screen


@pytest.mark.parametrize("key", "jk")
def test_vi_keys_get_a_line_that_names_ours(play, key):
    game = play()
    game.press(key)
    assert "Steer with the arrows, or W A S D. The option --keys" in game.screen


PACES = pytest.mark.parametrize(("pace", "wobble"), list(product([0.06, 0.11, 0.16], [0, 0.02])))


def tap(game, keys, pace, wobble):
    chance = Random(1)
    for key in keys:
        game.press(ARROWS.get(key, " "))
        game.wait(pace + chance.uniform(-wobble, wobble))


@PACES
def test_every_tap_of_a_route_counts(play, pace, wobble):
    game = play(level_recipe(5, 1))
    route = shortest_route(game.game.maze)
    tap(game, route.steps, pace, wobble)
    assert "You made it" in game.screen
    assert game.game.round.moves == route.moves


@PACES
def test_every_tap_of_a_dash_counts(play, pace, wobble):
    comb = "S" + "." * 48 + "E " + "#" + "#######." * 6 + "#"
    game = play(comb)
    tap(game, ".....", pace, wobble)
    for _ in range(400):
        game.wait(0.01)
    assert game.mouse == (0, 40)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 41))
def test_every_puzzles_solution_works_at_any_pace(play, number):
    document = shipped_puzzle(number).document
    solution = solve(puzzle_of(document.maze, document.pieces))
    game = play(shipped_puzzle(number))
    for pace in (0.03, 0.15):
        game.press("r")
        tap(game, solution + "lu", pace, 0)
        game.wait(0.5)
        game.until("Solved!")
        assert game.game.round.moves == len(solution)


@pytest.mark.parametrize(
    ("letters", "keys"),
    [("zqsd", "dszq"), (",aoe", "eo,a"), ("vim", "LJKH"), ("ЦФЫВ", "dswa"), ("2468", "8624")],
)
def test_any_four_keys_can_steer_and_the_arrows_still_do(play, letters, keys):
    game = play(letters=parse_letters(letters))
    for key, tile in zip([*keys, "right"], [(1, 1), (2, 1), (1, 1), (1, 0), (1, 1)], strict=True):
        game.press(key)
        assert game.mouse == tile
        assert "helped" not in game.lines[0]


def test_a_command_that_loses_its_letter_gets_another_and_the_screen_says_which(play):
    game = play(shipped_puzzle(1), letters=parse_letters("vim"))
    assert "t hint" in game.footer
    assert game.footer.startswith(" hjkl move")
    game.press("?")
    assert re.search(r" a +load a file", game.screen)
    assert "or h j k l" in game.screen
    game.press("esc", "s")
    assert "Save as" in game.screen
    game.press("esc", "esc")
    assert re.search(r" a +Load", game.screen)
    game.press("a")
    assert "Load:" in game.screen
    game.press("esc", "esc", "t")
    game.until("Next:")


@pytest.mark.parametrize("letters", ["wasd", "uyhe", "ftoh", "zqrn", "xfle"])
def test_no_choice_of_keys_puts_a_command_out_of_reach(play, letters):
    mode = play(letters=letters).app.mode
    assert {mode.meaning(key) for key in ascii_lowercase + "?13579"} >= set(COMMANDS_OF_PLAY)


@pytest.mark.parametrize("keys", [[], ["e"], ["v"], ["b"], ["esc"]])
def test_a_moved_command_has_one_letter_throughout(play, keys):
    game = play(letters=parse_letters("vim"))
    game.press(*keys, "a")
    assert "Load:" in game.screen


def test_another_command_with_the_same_letter_keeps_it(play):
    game = play(letters=parse_letters("ijkl"))
    game.press("e")
    assert "i entrance" in game.screen


def test_any_four_letters_leave_enough_to_spare():
    for letters in combinations(ascii_lowercase, 4):
        moved = Letters("".join(letters), COMMANDS_OF_PLAY).moved
        assert set(letters).isdisjoint(moved.values())


def test_a_first_s_into_a_wall_says_how_to_save(play):
    game = play()
    game.press("s")
    assert "Ctrl+S saves while steering" in game.screen
    game = play()
    game.press("d", "d", "s")
    assert "Ctrl+S saves" not in game.screen


def test_a_sentence_names_the_key_that_a_command_has_moved_to(play):
    game = play(pasted(text_of("E.S....D ########")), letters="ukop")
    game.walk("rr", pace=1)
    assert "Press x to take that move back." in game.screen
