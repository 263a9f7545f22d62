"""The route browser and watch mode."""

import pytest
from helpers import room

from mousemaze.game.background.workers import workers_allowed
from mousemaze.solve.searches import WATCHED

FORKED = """
    #######
    S.....#
    #.#.###
    #.....E
    #######"""


def test_the_browser_turns_through_the_routes_shortest_first(play):
    game = play("S.. ... .E.")
    game.press("v")
    game.until("Route 1 of 10 - 3 moves")
    assert "right 1, down 2" in game.screen
    assert ":> v" in game.screen
    game.press(*"n" * 20)
    assert "Route 10 of 10 - 7 moves" in game.screen
    assert "last route" in game.screen
    game.press("left")
    assert "Route 9 of 10" in game.screen


def test_the_browser_says_when_there_is_no_route(play):
    game = play("S#E")
    game.press("v", "n", "down")
    assert "No route" in game.screen


@pytest.mark.slow
def test_the_browser_follows_a_route_through_a_large_room(play):
    game = play(room(150))
    game.press("v", "n", "n")
    game.until("Route 3 of over a trillion")
    game.press(*["down"] * 59)
    assert "EX" in game.screen


def test_watching_backtracking_step_by_step(play):
    game = play(FORKED)
    game.press("b", *["right"] * 5)
    forward = game.screen
    assert "Go right: push (1, 5)." in forward
    assert " o o o o o:>##" in forward
    game.press("right", "right")
    assert "Dead end: pop, back to (1, 3)." in game.screen
    assert "<: x x##" in game.screen
    assert [line.strip()[-6:] for line in game.lines[1:4]] == ["ck top", "(1, 3)", "(1, 2)"]
    game.press("left", "left")
    assert game.screen == forward


def test_watch_plays_pauses_and_changes_speed(play):
    game = play(room(20))
    game.press("b")
    game.wait(1)
    assert "step 8 of" in game.screen
    game.press("+")
    game.wait(0.5)
    assert "step 16 of" in game.screen
    game.press(" ")
    game.wait(1)
    assert "step 16 of" in game.screen


def test_one_key_switches_search_with_both_totals_side_by_side(play):
    game = play(FORKED)
    game.press("b", "n", "end")
    assert "Queue head" in game.screen
    assert "Found the exit!" in game.screen
    assert "Backtracking: 11 visited, 8 moves   Breadth-first: 14 visited, 8 moves" in game.screen


def test_breadth_first_search_is_told_step_by_step(play):
    game = play(FORKED)
    game.press("b", "n")
    for story in ("(1, 0); queue 1", "(1, 1); queue 2", "(1, 2); queue 1", "(2, 1); queue 1"):
        game.press("right")
        assert f"Take {story} new." in game.screen
    assert [line.strip()[-6:] for line in game.lines[1:4]] == ["e head", "(1, 3)", "(3, 1)"]


def test_watch_mode_visits_every_search_in_the_table(play):
    game = play(FORKED)
    game.press("b")
    for search in (*WATCHED, WATCHED[0]):
        assert search.title in game.lines[0]
        assert search.store.value in game.lines[1]
        game.press("n")


def test_a_large_search_can_be_watched_while_it_is_still_being_recorded(play):
    game = play(room(150))
    with workers_allowed(False):
        game.press("b", "n", "end")
        assert "step 0 of 0+" in game.lines[0]
        assert "Start at (0, 0)" in game.screen
    game.until("Found the exit!")
    game.until("Backtracking: 299 visited")
    assert "step 22,500 of 22,500 " in game.lines[0]


def test_the_editor_counts_again_after_a_look_at_the_routes(play):
    game = play()
    game.edit("v", "esc")
    game.until("Routes: 2.")


def watching_all_routes(play, maze=FORKED, **options):
    game = play(maze, **options)
    game.press("b", *"nnnn")
    return game


def test_all_routes_takes_its_marks_back_and_counts_each_route(play):
    game = watching_all_routes(play)
    game.press(*["right"] * 7)
    assert "Pop (1, 4), and take its mark back." in game.screen
    assert " o o o<:    ##" in game.screen
    assert "routes: 0" in game.lines[0]
    game.press(*["right"] * 5)
    assert "That is route 1, of 8 moves." in game.screen
    assert "routes: 1" in game.lines[0]
    assert " > > > v" in game.screen
    game.press("end")
    assert "every way has been tried" in game.screen
    assert "All routes: 2" in game.screen
    assert " o" not in game.board.replace("top", "").split("The stack")[0]


def test_playing_lingers_on_a_route(play):
    game = watching_all_routes(play)
    for _ in range(12 + 4):
        game.wait(1 / 8)
    assert "That is route 1" in game.screen
    game.wait(1)
    assert "That is route 1" not in game.screen


def test_all_routes_stops_at_its_limit(play):
    game = watching_all_routes(play, room(9))
    game.press("end")
    assert "Stopped at the limit of 20,000 steps." in game.screen
    assert "All routes: at least" in game.screen


def test_a_key_changes_the_order_of_directions(play):
    game = play(FORKED)
    game.press("b", "end", "d")
    assert "order URDL" in game.lines[0]
    assert "It tries up, right, down, left." in game.screen
    game.press("d", "right", "right")
    assert "Go down: push (2, 1)." in game.screen
    game.press("end")
    assert "Backtracking: 9 visited" not in game.screen
    game.press(*"d" * 22)
    assert "order RDLU" in game.lines[0]


@pytest.mark.parametrize(("maze", "zoom"), [(FORKED, 1), (FORKED, 2), (FORKED, 3), (room(150), 1)])
def test_the_rulers_meet_at_the_mouse(play, maze, zoom):
    game = play(maze, zoom=zoom)
    game.press("b", " ")
    game.until("of 298" if maze is not FORKED else "step")
    game.press(*["right"] * 4)
    row, col = (1, 4) if maze is FORKED else (0, 4)
    top = next(line for line in game.lines[1:] if " 3 " in line)
    beside = next(line for line in game.lines[2:] if line.split()[:1] == [str(row)] and line != top)
    place = game.app.window.board.focus_place
    gutter = len(str(game.game.maze.rows - 1)) + 1
    assert top.index(f" {col}") + 1 - gutter - place[1] == zoom
    assert game.lines.index(beside) - 2 - place[0] == (zoom - 1) // 2


def test_rulers_never_push_a_maze_out_of_view(play):
    game = play(room(21, 9))
    game.press("b")
    assert game.app.window.board.shows_all
    assert "1 2 3" not in game.screen
