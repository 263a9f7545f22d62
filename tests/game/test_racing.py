"""The rules of a round, as a player meets them."""

import pytest
from helpers import BEND, room

from mousemaze.game.levels import Recipe, level_recipe
from mousemaze.game.race.records import RUNS, level_reached, stars
from mousemaze.game.records.settings import DIFFICULTY
from mousemaze.tui import theme

WINDING = """
    #########
    S..#....E
    ##.#.####
    ##......#
    #########"""


def test_a_wall_and_the_edge_stop_the_mouse(play):
    game = play(BEND, time=30)
    game.press("left", "up", "down")
    game.wait(99)
    assert (game.mouse, game.game.round.moves, game.time_left) == ((1, 0), 0, 30)


@pytest.mark.parametrize("keys", [["right", "down", "up", "left"], "dswa", "DSWA"])
def test_arrows_and_wasd_move_one_tile_and_turn_the_mouse(play, keys):
    game = play()
    for key, tile, face in zip(
        keys, [(1, 1), (2, 1), (1, 1), (1, 0)], [":>", "\\/", "/\\", "<:"], strict=True
    ):
        game.press(key)
        assert game.mouse == tile
        assert face in game.screen


def test_the_mouse_leaves_a_trail(play):
    game = play(look=theme.EMOJI)
    game.walk("rrr")
    assert " . . .🐭##" in game.screen
    assert "🧀" in game.screen
    assert "3 moves" in game.lines[0]


def test_winning(play):
    game = play()
    game.walk("rrlrrddr", pace=0.5)
    game.wait(2)
    assert "You made it!   * * . " in game.screen
    assert "Three stars take 6 moves" in game.screen
    assert "3.5 s and 8 moves; the shortest is 6." in game.screen
    assert "Enter your level  r retry  s save" in game.footer


def test_time_runs_out_with_no_key_pressed_and_the_route_is_shown_only_as_help(play):
    game = play(time=10)
    game.press("right")
    game.wait(4)
    assert "0:06 " in game.lines[0]
    assert "Hurry" not in game.screen
    game.wait(1.5)
    assert "0:05!" in game.lines[0]
    assert "Hurry!" in game.screen
    game.wait(4.5)
    assert "Time is up" in game.screen
    assert " > v" not in game.screen
    game.press("enter")
    assert game.mouse == (1, 0)
    assert "helped" not in game.lines[0]
    game.press("right")
    game.wait(10)
    game.press("v")
    assert ":> > v##" in game.screen
    game.press("esc", "enter")
    assert "helped" in game.lines[0]


def test_a_late_move_cannot_win(play):
    game = play("S.E", time=5)
    game.press("right")
    game.now += 5
    game.press("right")
    assert "Time is up" in game.screen
    assert game.mouse == (0, 1)


@pytest.mark.parametrize("key", ["p", "?", "e", "l", "ctrl+s", "q", "r", "n", "m", "v", "b"])
def test_the_clock_stops_away_from_the_round_and_esc_comes_back(play, key):
    game = play(time=30)
    game.press("right", key)
    game.wait(100)
    game.press("esc")
    game.wait(1)
    assert (game.mouse, game.time_left, game.app.finished) == ((1, 1), 29, False)
    assert game.game.round.helped == (key in "vb")


def test_pause_veils_the_maze_even_behind_a_prompt(play):
    game = play()
    game.press("right", "p")
    assert "Paused" in game.screen
    assert "##" not in game.screen
    game.press("s")
    assert "Save as" in game.screen
    assert "##" not in game.screen


@pytest.mark.parametrize("keys", [["q"], ["ctrl+s"], ["r"], ["ctrl+s", "enter"]])
def test_the_maze_is_veiled_whenever_a_question_stops_the_clock(play, keys):
    game = play()
    game.press(*keys)
    assert "##" in game.board
    game = play()
    game.press("right", *keys)
    assert "##" not in game.board
    assert "Paused" in game.board


def test_only_mid_round_do_quit_retry_and_new_ask_first(play):
    game = play()
    game.press("right", "r", "r", "d", "n")
    assert game.mouse == (1, 1)
    game.press("r", "y")
    assert game.mouse == (1, 0)
    game.press("n")
    assert "Level 1" in game.screen
    game.press("right", "q")
    assert not game.app.finished
    game.press("Y")
    assert game.app.finished


def test_a_maze_with_no_route_says_so_before_the_clock_starts(play):
    assert "no route" in play("S.#E").screen


def test_the_result_ignores_a_held_key_but_not_a_later_press(play):
    game = play("S . E")
    game.press("s", "s")
    game.now += 1.2
    for _ in range(60):
        game.press("s")
        game.now += 0.03
    assert "You made it" in game.screen
    assert "Save as" not in game.screen
    game.now += 0.5
    game.press("s")
    assert "Save as" in game.screen


def test_an_input_method_gets_a_hint(play):
    game = play()
    game.press("我")
    assert "input method" in game.screen


def test_a_large_maze_scrolls_and_points_at_the_exit(play):
    game = play(room(30, 200))
    assert "->" in game.screen
    assert "EX" not in game.board
    game.walk("r" * 199)
    assert ":>" in game.screen
    assert "|v" in game.screen
    game.walk("d" * 28)
    assert "EX" in game.screen
    assert "|v" not in game.screen


def test_a_window_too_small_stops_the_clock_until_the_next_key(play):
    game = play(time=30)
    game.press("right")
    game.app.resize(3, 18)
    game.press("right")
    game.wait(100)
    assert "too small" in game.screen
    game.app.resize(24, 80)
    game.wait(100)
    game.press("right")
    game.wait(1)
    assert (game.mouse, game.time_left) == ((1, 2), 29)


def test_dash_follows_the_corridor_to_the_next_junction(play):
    game = play(WINDING)
    game.dash()
    assert (game.mouse, game.game.round.moves) == ((3, 4), 6)
    game.dash()
    assert game.mouse == (3, 7)
    game.dash()  # Out of the dead end there is only one way.
    assert game.mouse == (3, 4)
    game.dash("up", " ")
    assert "You made it" in game.screen


def test_dash_does_not_choose_at_a_fork_nor_circle_for_ever(play):
    game = play("#.## S.#E #.##")
    game.dash(" ", " ")
    assert game.mouse == (1, 1)
    assert "Choose a way" in game.screen
    ring = play("S..#E .#.## ...##")
    ring.dash()
    assert (ring.mouse, ring.game.round.moves) == ((0, 0), 8)


def test_a_dash_runs_straight_across_open_floor_and_stops_at_a_door(play):
    game = play("S........ ......... ######.## ######E##")
    game.dash()
    assert game.mouse == (0, 8)
    game.dash("down", "shift+left")
    assert game.mouse == (1, 6)


def test_a_hint_shows_the_way_from_the_mouse_and_costs_time(play):
    game = play(WINDING, time=8)
    game.walk("rrddrrrrr")
    game.press("h")
    assert "^< < :>" in game.screen
    assert game.time_left == 5
    game.press(*"h" * 30, "left", "h")
    assert game.time_left == 5
    game.press("right", "h", "left", "right", "h")
    assert "no time left" in game.screen
    assert game.time_left == 2


def test_a_hint_reaches_past_the_next_fork(play):
    game = play(
        "#" * 31
        + " S"
        + "." * 29
        + "# "
        + "#" * 20
        + "."
        + "#" * 10
        + " "
        + "#" * 20
        + "." * 10
        + "E"
    )
    game.press("h")
    assert game.game.round.hint == "r" * 20 + "ddrr"


def test_fog_hides_what_the_mouse_has_not_seen_and_keeps_what_it_has(play):
    game = play(WINDING, difficulty="hard")
    seen = game.board.count("##")
    assert ":>    ##        EX" in game.screen
    assert seen == 8
    game.press("e")
    assert game.board.count("##") <= seen + 1
    assert not game.game.round.helped
    game.press("esc")
    game.dash()
    assert " . . .##" in game.screen
    assert seen < game.board.count("##") < 29
    game.edit("up")
    assert game.board.count("##") == 29
    assert game.game.round.helped


def test_a_key_changes_the_difficulty_and_it_is_remembered(play):
    game = play(level_recipe(4, 1))
    limits = {}
    for _ in range(4):
        game.press("m")
        limits[game.game.difficulty] = game.time_left
    assert limits["normal"] < limits["easy"]
    assert limits["normal"] < limits["hard"]
    assert play().game.records.get(DIFFICULTY) == "hard"


@pytest.mark.parametrize(("moves", "count"), [(100, 3), (110, 3), (111, 2), (150, 2), (151, 1)])
def test_stars(moves, count):
    assert stars(moves, 100) == count


def test_a_best_run_is_kept_and_its_ghost_replays_it(play):
    game = play()
    game.walk("rrrddr", pace=1)
    assert "You made it" in game.screen
    assert "personal best" not in game.screen
    game = play()
    assert "ghost" in game.screen
    game.walk("rd")
    game.wait(1.2)
    assert " . .oo  ##" in game.screen
    game.wait(9)
    game.walk("drrr")
    assert "Your best is 6 moves in 5.0 s" in game.screen
    assert "personal" not in game.screen
    game.press("r")
    game.win()
    assert "A new personal best! It was 6 moves in 5.0 s." in game.screen


@pytest.mark.parametrize("keys", [["h"], ["v", "esc"], ["b", "esc"], ["e", "down", "e", "esc"]])
def test_a_helped_round_is_marked_and_sets_no_record(play, keys):
    game = play()
    game.press(*keys)
    assert "helped" in game.lines[0]
    game.win()
    assert "sets no record" in game.screen
    assert not game.game.records.all(RUNS)
    game.press("r")
    game.win()
    assert bool(game.game.records.all(RUNS)) == (keys[0] not in "vb")


def test_winning_leads_to_the_next_level_and_losing_does_not(play):
    game = play(level_recipe(1))
    for level in range(1, 6):
        assert f"Level {level}" in game.lines[0]
        assert ("EX" in game.board) == (level < 5)
        game.win()
        assert "Enter next level" in game.footer
        assert f"Level {level + 1} is open" in game.screen
        game.press("enter")
    game.press("right")
    game.wait(9999)
    game.press("n")
    assert "Level 6" in game.lines[0]
    assert level_reached(play().game.records) == 6


def test_the_result_gives_the_command_that_replays_the_maze(play):
    game = play(Recipe(9, 12, 77, "prim", 12.5), time=45, size=(24, 130))
    game.win()
    assert "--seed" not in game.screen
    game.press("i")
    options = "--rows 9 --cols 12 --seed 77 --algorithm prim --loops 12.5"
    assert f"mousemaze play {options} --difficulty normal --time 45" in game.screen


def test_the_editor_asks_before_it_makes_a_round_helped(play):
    game = play()
    game.press("right", "right", "e")
    assert "counts as help" in game.screen
    game.press("esc")
    assert not game.game.round.helped
    game.press("e", "y", "esc", "e")
    assert game.game.round.helped
    assert "Editor" in game.lines[0]


def test_after_a_maze_from_options_a_new_maze_is_one_of_its_size(play):
    game = play(Recipe(19, 39, 1))
    game.win()
    assert "Enter new maze" in game.footer
    game.press("enter")
    assert "19x39" in game.lines[0]
    (game := play()).win()
    assert "Enter your level" in game.footer
