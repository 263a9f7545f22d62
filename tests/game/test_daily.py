"""The player's day: open, play, post, return."""

import re
from base64 import b64encode
from datetime import date, timedelta
from pathlib import Path

import pytest
from scenario import MONDAY, begun, hinted, solved

from mousemaze.files.code import write_code
from mousemaze.files.native import written_grid
from mousemaze.game.daily.book import book, puzzle_of_day
from mousemaze.game.daily.diary import OPENED, RUN_OF_DAYS, WON, Streaks, write_down
from mousemaze.game.opening import carried_on, load_file
from mousemaze.game.player import Player
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.game.puzzles.rules import MOVES, after, puzzle_of
from mousemaze.game.puzzles.solver import solve
from mousemaze.game.ways import open_records
from mousemaze.text.language import tr, use_language
from mousemaze.text.width import width
from mousemaze.tui import commands, theme
from mousemaze.tui.events import Paste

DAY = timedelta(1)
PUZZLE = puzzle_of(puzzle_of_day(MONDAY).maze, puzzle_of_day(MONDAY).pieces)
PAR = len(SOLUTION := solve(PUZZLE))
AT_PAR = f"{PAR} moves, par {PAR}"
ON_MONDAY = """
from datetime import date
from mousemaze.game.player import Player
Player.today = date(2027, 3, 1)
"""


def line(game):
    return game.game.view.line_to_post(False)


def streaks(game):
    both = Streaks(game.game.player)
    return both.current, both.best


def won_on(play, *days_ago):
    game = play()
    for days in days_ago:
        game.today = MONDAY - days * DAY
        write_down(game.game.player, game.today, OPENED)
        write_down(game.game.player, game.today, WON, 20, 20)
    game.today = MONDAY
    return game


def plain_start(play, today):
    game = play(carried_on(Player(open_records())), today=today)
    commands.remind(game.app.mode)
    return game


def is_a_detour(first_move):
    state = after(PUZZLE, PUZZLE.start, first_move)
    return state and not state.is_caught and len(solve(PUZZLE._replace(start=state)) or "") >= PAR


def day_with_a_first_move_into_the_puppy():
    for day in book():
        puzzle = puzzle_of((document := puzzle_of_day(day)).maze, document.pieces)
        for move in MOVES:
            if (state := after(puzzle, puzzle.start, move)) and state.is_caught:
                return day, move
    raise AssertionError


def test_the_menu_opens_todays_puzzle_and_the_result_has_its_line(play):
    game = play(look=theme.EMOJI)
    game.press("esc", "d")
    assert "Daily #60" in game.lines[0]
    assert f" mousemaze #60 🐭🧀 {AT_PAR} · 1 try · streak 1 " in solved(game).screen


def test_each_try_has_a_mark_and_they_are_kept_across_quitting(play):
    begun(play(MONDAY), 3).press("r", "r")
    game = begun(play(MONDAY), 7)
    game.press(*"uuuu", "y", "y")  # only a second thought
    begun(game, 1).press(*"uuuuu")
    hinted(play(MONDAY))
    game = solved(play(MONDAY))
    assert line(game) == f"mousemaze #60 [x][x][?][ok] {AT_PAR} - 4 tries - 1 hint - streak 1"


def test_being_caught_ends_a_try_once_however_it_is_taken_back(play):
    day, move = day_with_a_first_move_into_the_puppy()
    game = play(day, today=day)
    for way_back in "ur":
        game.walk(move)
        game.press(way_back)
    assert "[!][!][ok]" in line(solved(game))


def discard_the_newest(game):
    game.press("esc", "z", "u", "x", "y")


@pytest.mark.parametrize("is_in_hand", [True, False])
def test_discarding_its_moves_ends_a_try(play, is_in_hand):
    game = begun(play(MONDAY), 3)
    discard_the_newest(game if is_in_hand else play())
    assert f" [x][ok] {AT_PAR} - 2 tries" in line(solved(play(MONDAY)))


def test_discarding_a_try_that_has_ended_adds_no_mark(play):
    day, move = day_with_a_first_move_into_the_puppy()
    play(day, today=day).walk(move)
    discard_the_newest(play(today=day))
    game = begun(play(day, today=day), 2)
    game.press("r")
    discard_the_newest(play(today=day))
    assert " [!][x][ok] " in line(solved(play(day, today=day)))


def test_hints_in_a_row_are_one_mark_and_each_is_counted_once(play):
    game = begun(play(MONDAY), PAR - 3)
    hinted(begun(hinted(hinted(game)), 1))
    assert f"[?][ok] {AT_PAR} - 2 tries - 2 hints" in line(solved(game))


def test_a_hint_before_the_first_move_is_no_try(play):
    assert f"[?][ok] {AT_PAR} - 1 try - 1 hint" in line(solved(hinted(play(MONDAY))))


def test_many_tries_are_shortened(play):
    game = play(MONDAY)
    for _ in range(30):
        begun(game, 1).press("r")
    assert f" [x][x][x][x]...[x][x][x][ok] {AT_PAR} - 31 tries" in line(solved(game))


def test_a_replay_never_washes_a_hint_out(play):
    game = solved(hinted(play(MONDAY)))
    first = line(game)
    game.press("r")
    begun(game, 2).press("r")
    assert line(solved(game)) == first
    assert "1 hint" in game.screen


def test_help_that_came_with_a_file_is_named_too(play):
    Path("sent").write_text(
        f"mousemaze 3\nhelped: yes\nplayed: {SOLUTION[0]}\n{written_grid(puzzle_of_day(MONDAY))}\n"
    )
    assert "1 hint" in line(solved(play(load_file("sent"))))


def test_a_shorter_win_stands_beside_the_first(play):
    game = play(MONDAY)
    game.walk(next(move for move in MOVES if is_a_detour(move)))
    longer = solved(game).game.round.moves
    game.press("r")
    assert f"] {longer} moves, par {PAR} - 1 try" in line(solved(game))
    assert line(game).endswith(f"streak 1 - later {PAR} moves")


@pytest.mark.parametrize(
    ("opened", "won", "ending"),
    [
        (0, 0, "1 try - streak 1"),
        (0, 1, "1 try - streak 1"),
        (0, 2, "1 try - late"),
        (1, 1, "1 try - late"),
        (-1, -1, "1 try"),
    ],
    ids=["on the day", "across midnight", "left too long", "begun late", "a day early"],
)
def test_when_a_win_counts(play, opened, won, ending):
    begun(play(MONDAY, today=MONDAY + opened * DAY))
    game = play(MONDAY, today=MONDAY + opened * DAY)
    game.today = MONDAY + won * DAY
    assert line(solved(game)).endswith(ending)
    assert streaks(game)[0] == ("streak" in ending)


def test_a_streak_lives_until_a_whole_day_is_missed(play):
    game = won_on(play, 0, 1, 3, 4, 5)
    assert streaks(game) == (2, 3)
    game.today += DAY
    assert streaks(game) == (2, 3)
    game.today += DAY
    assert streaks(game) == (0, 3)


def test_a_win_with_the_clock_a_year_ahead_counts_for_nothing_until_then(play):
    game = won_on(play, 2, 1, -366, -367, -368, -369, 0)
    assert streaks(game) == (3, 3)
    game.today += 366 * DAY
    assert streaks(game) == (1, 3)


def test_a_streak_from_an_earlier_version_carries_on_whole(play):
    open_records().add(RUN_OF_DAYS.of(11, MONDAY - DAY))
    game = solved(play(MONDAY))
    assert line(game).endswith("streak 12")
    game.press("enter", "left")
    assert "Won in an earlier version" in game.screen
    assert "Solved 12  At par 1  No hint 1" in game.screen


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "labels"),
    [(date(2026, 12, 31), ["2026-12-31", "#1"]), (date(2028, 12, 31), ["#731", "2029-01-01"])],
)
def test_a_streak_runs_across_each_end_of_the_book(play, first, labels):
    for days, label in enumerate(labels):
        game = play(today=first + days * DAY)
        game.press("esc", "d")
        assert re.fullmatch(f"mousemaze {label} .* streak {days + 1}", line(solved(game)))


def test_it_is_known_by_a_friends_code_and_through_a_saved_file(play):
    game = play()
    game.press(Paste(f"try this {book()[MONDAY]}"))
    begun(game).press("ctrl+s", "enter")
    assert "way: daily 2027-03-01" in Path("daily-2027-03-01.txt").read_text()
    assert line(solved(play(load_file("daily-2027-03-01.txt")))).endswith("streak 1")


@pytest.mark.slow
def test_outside_the_book_todays_code_is_known_too(play):
    game = play(today=(day := date(2026, 12, 21)))
    game.press(Paste(write_code(puzzle_of_day(day))))
    assert "Daily 2026-12-21" in game.lines[0]


def test_a_file_that_only_claims_a_day_is_a_plain_puzzle(play):
    Path("claim").write_text("mousemaze 4\nway: daily 2027-03-01\nS~E\n")
    assert line(solved(play(load_file("claim")))) == ""


def test_an_edited_daily_is_no_daily_and_no_daily_counts_as_a_new_puzzle(play):
    game = solved(play(MONDAY))
    game.press("esc", "z")
    assert game.screen.count(" 0 solved") == 3
    game.press("esc", "esc", "e", "e", "esc")
    assert "#60" not in game.lines[0]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("look", [theme.ASCII, theme.BLOCKS])
@pytest.mark.parametrize("keys", [[], ["i"], ["enter"], ["r", "esc", "d"]])
def test_the_whole_line_can_be_seen_and_copied_in_a_small_window(play, keys, look, language):
    use_language(language)
    game = solved(hinted(play(MONDAY, size=(12, 40), look=look)))
    posted = game.game.view.line_to_post(look.emoji)
    game.press(*keys)
    assert "".join(posted.split()) in "".join(game.screen.split())
    assert f"y {tr('copy')}" in game.footer
    assert max(map(width, game.lines)) <= 40
    game.press("y")
    assert game.app.to_copy == posted


def test_the_game_does_not_claim_a_clipboard_that_it_lacks(play):
    game = solved(play(MONDAY))
    game.press("y")
    assert "If it does not paste" in game.screen
    game.app.to_copy, game.app.window.can_copy = "", False
    game.press("y")
    assert "no clipboard" in game.screen
    assert game.app.to_copy == ""


def test_the_calendar_marks_each_day_and_opens_any_earlier_one(play):
    won_on(play, 1, 2)
    solved(hinted(play(MONDAY - 3 * DAY, today=MONDAY - 3 * DAY)))
    solved(play(MONDAY - 4 * DAY))
    begun(play(MONDAY - 5 * DAY))
    game = play(MONDAY, size=(12, 40))
    game.press("n")
    assert "Streak 3, best 3" in game.lines[0]
    assert "   22.  23.  24+  25o  26?  27*  28*" in game.screen
    assert "Solved 4  At par 4  No hint 3" in game.screen
    game.press("right", "down", "left")
    assert "mousemaze #59 [ok] 20 moves" in game.screen
    game.press("pageup", "pageup", "up")
    assert ">27." in game.screen
    game.press("down", "enter")
    assert "Daily #3" in game.lines[0]


def test_a_plain_start_reminds_nobody_who_is_new_or_has_won_today(play):
    assert "daily" not in plain_start(play, MONDAY).screen
    begun(play(shipped_puzzle(15)))
    solved(play(MONDAY))
    assert "daily" not in plain_start(play, MONDAY).screen


def test_the_reminder_leaves_the_puzzle_in_hand_and_one_key_leads_to_todays(play):
    game = begun(play(shipped_puzzle(15)))
    game.press("esc", "d")
    solved(game)
    game = plain_start(play, MONDAY + DAY)
    assert re.search("2 moves .* Puzzle 15", game.lines[0])
    assert game.lines[-2] == " Enter opens today's daily puzzle. Your streak is 1."
    game.press("enter")
    assert "Daily #61" in game.lines[0]


def test_yesterdays_unfinished_puzzle_comes_back_with_word_of_todays(play):
    begun(play(MONDAY))
    assert "Enter opens" not in plain_start(play, MONDAY).screen
    game = plain_start(play, MONDAY + DAY)
    assert "Enter opens" in game.screen
    begun(game).press("enter")
    assert "Daily #60" in game.lines[0]
    assert "Enter opens" not in game.screen


@pytest.mark.parametrize("words", ["--daily", "--daily --puzzle"])
def test_the_installed_game_copies_the_line_and_leaves_it_on_the_terminal(start, words):
    posted = f"mousemaze #60 🐭🧀 {AT_PAR} · 1 try · streak 1"
    game = start.with_script(ON_MONDAY, *words.split())
    game.see("Daily #60")
    game.press(SOLUTION.translate(str.maketrans("rdlu.", "dsaw ")))
    game.see("y copy")
    game.press("y")
    game.until(lambda: b"\x1b]52;c;" + b64encode(posted.encode()) + b"\x07" in game.output)
    game.press("q")
    assert game.exit_status() == 0
    assert game.output.endswith(posted.encode() + b"\r\n")
    start.with_script(ON_MONDAY, "scores").see(posted)
    start.with_script(ON_MONDAY.replace("3, 1", "3, 2")).see("Level 1", "Enter opens")


def test_tomorrow_opens_and_the_day_after_does_not(start):
    start.with_script(ON_MONDAY, "--daily", "--date", "2027-03-02").see("Daily #61")
    start.with_script(ON_MONDAY, "--daily", "--date", "2027-03-03").see("later than 2027-03-02")


def test_watching_the_solution_before_a_win_is_told_and_counts_for_no_streak(play):
    game = play(MONDAY)
    game.game.round.solution.result()
    game.press("b")
    assert "will not count for your streak" in game.screen
    game.press("y", "esc", "b", "y", "esc")
    assert line(solved(game)) == f"mousemaze #60 [oo][ok] {AT_PAR} - 1 try - saw the solution"
    assert streaks(game) == (0, 0)


def test_watching_it_after_the_win_changes_nothing(play):
    first = line(game := solved(play(MONDAY)))
    game.press("b", "n", "esc")
    assert line(game) == first


@pytest.mark.parametrize(("days", "picked"), [(1, "#61  2027-03-02"), (-30, "#30  2027-01-30")])
def test_an_open_calendar_follows_the_date(play, days, picked):
    game = play(MONDAY)
    game.press("n")
    game.today += days * DAY
    assert picked in game.screen


def test_an_earlier_versions_streak_from_a_wrong_clock_counts_for_nothing_yet(play):
    open_records().add(RUN_OF_DAYS.of(5, MONDAY + 365 * DAY))
    assert streaks(won_on(play, 0)) == (1, 1)


def test_a_shorter_win_with_a_hint_is_not_added(play):
    game = play(MONDAY)
    game.walk(next(move for move in MOVES if is_a_detour(move)))
    first = line(solved(game))
    game.press("r")
    assert line(solved(hinted(game))) == first
