"""The route browser and watch mode."""

import pytest
from helpers import room

from mousemaze.game.background.workers import workers_allowed
from mousemaze.solve.searches import SEARCHES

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
    for search in (*SEARCHES, SEARCHES[0]):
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
