"""The installed program in a real pseudo-terminal."""

import os
import re
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest

from mousemaze.game.records.file import data_folder

pytest.importorskip("termios", reason="needs a POSIX terminal")

import termios

from helpers import PROGRAM, maze_of, room

from mousemaze import load, save, shortest_route
from mousemaze.game.chase.stages import make_stage
from mousemaze.game.levels import level_recipe

WIN = "dddssd"


def modes(terminal):
    return termios.tcgetattr(terminal.child.child_fd)


def test_plain_mousemaze_opens_on_the_current_level(start):
    game = start()
    game.see("Level 1", "Get the mouse to the cheese", "? help")
    game.press("i")
    game.see("--difficulty")
    seed = int(re.search(r"seed (\d+)", game.text)[1])
    steps = shortest_route(level_recipe(1, seed).build()).steps
    game.press("i", steps.translate(str.maketrans("rdlu", "dsaw")))
    game.see("You made it")
    game.press("q")
    assert game.exit_status() == 0
    start().see("Level 2")


def test_a_seed_alone_gives_a_maze_that_fits_the_window(start):
    start("play", "--seed", 9, size=(30, 100)).see("25x49", "🧀")


def test_hitting_a_wall_and_winning(start):
    game = start("bend")
    game.press("up", "right", "up", "up")
    game.see("1 move")
    game.press("right", "right", "down", "down", "right", "sssss")
    game.see("You made it", "6 moves; the shortest is 6")
    game.press("r")
    game.see("0 moves")


def test_a_dash_is_seen_to_run_and_keys_wait_for_it(start):
    save(maze_of("S" + "." * 20 + " " + "#" * 19 + ".# " + "#" * 19 + "E#"), "hall")
    game = start("hall")
    game.see("0 moves")
    game.press("\x1b[1;2C", "ss")
    game.until(lambda: re.search(r" ([2-9]|1[0-8]) moves", game.text))
    game.see("You made it", "21 moves")


def test_blocks_are_used_until_the_terminal_says_that_they_are_wide(start):
    for answer, env, sign in (
        ("", {}, "▀"),
        ("\x1b[2;2R", {"LANGUAGE": "zh"}, "▀"),
        ("\x1b[2;3R", {}, "_|"),
        ("", {"NO_COLOR": "1"}, "_|"),
    ):
        game = start("--level", 5, **env)
        game.see("Tab")
        assert ("▀\x1b[6n".encode() in game.output) == ("NO_COLOR" not in env)
        game.press(answer, "\t")
        game.see(sign * 2 if sign == "▀" else sign)


def test_a_chase_starts_from_the_command_line(start):
    game = start("--chase", "--seed", 7)
    game.see("Stage 1", "🍪")
    game.press(shortest_route(make_stage(7, 1)[0]).steps.translate(str.maketrans("rdlu", "dsaw")))
    game.see("Stage 2", "Score 100")


def test_losing(start):
    game = start("play", "bend", "--time", 0.3)
    game.press("right")
    game.see("Time is up", "try again")


def test_editing_saving_and_loading(start):
    game = start("edit", "new maze", "--rows", 5, "--cols", 6)
    game.see("Editor", "Solvable in 7 moves")
    game.press("up", "e", "down", " ", "down", "e")
    game.see("No route")
    game.press("u", "s", "enter")
    game.see("Saved new maze")
    assert load("new maze") == maze_of("###### S.#..# #.#..# #....E ######")
    game.press("l", "tiny", "enter")
    game.see("Tiny")


def test_clicking_and_dragging(start):
    game = start("edit", "--rows", 7, "--cols", 7, "--ascii")
    game.see("Solvable")
    y, line = next((y, line) for y, line in enumerate(game.text.split("\n"), 1) if "O__O" in line)
    x = line.index("O__O") + 1 + 4 * 3  # Tiles are drawn at twice their size.
    game.press(f"\x1b[<0;{x};{y}M\x1b[<32;{x};{y + 8}M\x1b[<0;{x};{y + 8}m")
    game.see("No route")
    game.press("ctrl+c")
    game.exit_status()
    assert game.output.rfind(b"\x1b[?1002l") > game.output.rfind(b"\x1b[?1002h") > 0


def test_ctrl_s_saves_a_round_that_resumes(start):
    game = start("bend", "--time", 100)
    game.see("0 moves")
    game.press("dd", "ctrl+s", "存档 1", "enter")
    game.see("Saved 存档 1")
    resumed = start("存档 1")
    resumed.see("Paused", "2 moves", "1:40")
    resumed.press("enter", "dssd")
    resumed.see("You made it", "6 moves")


def test_resizing_to_one_cell_and_back(start):
    game = start("bend")
    game.press("d")
    game.see("1 move")
    drawn = len(game.output)
    game.resize(1, 1)
    game.until(lambda: b"\x1b[J" in game.output[drawn:])  # It has cleared the screen to redraw.
    game.resize(2, 18)
    game.see("too small")
    game.resize(24, 80)
    game.see("Paused", "clock is stopped")
    game.press(WIN[1:])
    game.see("You made it")


@pytest.mark.parametrize(
    ("how", "status"), [("qy", 0), ("ctrl+c", 130), (signal.SIGTERM, 143)], ids=str
)
def test_leaving_restores_the_terminal(start, how, status):
    game = start("bend")
    game.press("d")
    game.see("1 move")
    assert not modes(game)[3] & termios.ICANON
    game.press(how) if isinstance(how, str) else game.child.kill(how)
    assert game.exit_status() == status
    assert modes(game)[0] & termios.IXON
    assert modes(game)[3] & termios.ICANON
    assert b"\x1b[?1049l" in game.output


@pytest.fixture
def shell(start):
    shell = start("--norc", "-i", program=shutil.which("bash"), PS1="ready> ", HISTFILE="")
    shell.see("ready>")
    return shell


@pytest.mark.parametrize("command", ["{}", 'sh -c "{}; true"'], ids=["alone", "in a wrapper"])
@pytest.mark.slow
def test_ctrl_z_stops_the_clock_and_fg_redraws(shell, command):
    shell.press(command.format(f"'{PROGRAM}' bend --time 1.5"), "enter")
    shell.see("0 moves")
    shell.press("d")
    shell.see("1 move")
    shell.press("ctrl+z")
    shell.see("Stopped")
    shell.press("clear; sleep 1.6; fg", "enter")
    shell.see("Paused", "clock is stopped")
    shell.press("ctrl+s")
    shell.see("Save as")
    shell.press("ctrl+c")


def test_a_stopped_game_can_be_killed_and_leaves_its_copy(shell):
    shell.press(f"'{PROGRAM}' edit bend", "enter")
    shell.see("Editor")
    shell.press("right", "right", "e")
    shell.see("bend*")
    shell.press("ctrl+z")
    shell.see("Stopped")
    shell.press("kill %1; while kill -0 %1; do sleep 0.1; jobs; done; clear; echo gone$?", "enter")
    shell.see("gone0")
    assert list(data_folder().glob("recovery/*.txt"))


def test_leftover_keys_do_not_reach_the_shell(shell):
    shell.press(f"'{PROGRAM}' bend; clear; echo over$?", "enter")
    shell.see("0 moves")
    shell.press("qdddd")
    shell.see("over0", "ready>")
    assert "dddd" not in shell.text


def test_a_maze_can_be_piped_into_the_game(shell):
    shell.press(f"cat bend | '{PROGRAM}' -", "enter")
    shell.see("0 moves")
    shell.press(WIN)
    shell.see("You made it")
    shell.press("q")


@pytest.mark.parametrize("hang_up_signal", ["SIG_DFL", "never"])
def test_the_game_ends_when_its_terminal_closes(start, hang_up_signal):
    block = "signal.pthread_sigmask(signal.SIG_BLOCK, [1])" if hang_up_signal == "never" else ""
    script = f"import runpy, signal\n{block}\nrunpy.run_module('mousemaze')"
    game = start("-c", script, program=sys.executable)
    game.see("0 moves")
    game.child.ptyproc.fileobj.close()
    give_up = time.monotonic() + 10
    while game.child.isalive():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def test_esc_alone_is_a_key(start):
    game = start("bend")
    game.press("e")
    game.see("Editor")
    game.press("esc")
    game.see("Arrows move")


def test_500_keys_at_once_are_all_applied_in_order(start):
    save(maze_of("S" + "." * 249 + " E" + "#" * 249), "long")
    game = start("long")
    game.see("0 moves")
    game.press(*["right"] * 249, *["left"] * 249, "D", "A", "down")
    game.see("You made it", "501 moves")


@pytest.mark.parametrize(
    ("env", "mouse", "coloured"),
    [
        ({"TERM": "vt100"}, ":>", False),
        ({"TERM": "linux"}, ":>", True),
        ({"TERM": "screen-256color"}, "🐭", True),
        ({"NO_COLOR": "1"}, "🐭", False),
        ({"LANG": "C"}, ":>", True),
        ({"LC_ALL": "C"}, ":>", True),
        ({"LC_ALL": "xx_XX.UTF-8"}, ":>", True),
        ({"LINES": "5", "COLUMNS": "5"}, "🐭", True),
    ],
    ids=str,
)
def test_any_terminal_at_40_by_12(start, env, mouse, coloured):
    game = start("bend", size=(12, 40), **env)
    game.see(mouse, "##", "Esc menu")
    game.press(WIN)
    game.see("You made it")
    assert bool(re.search(rb"\x1b\[(?:\d+;)*(?:4[1-6]|48;5;\d+)m", game.output)) == coloured


def test_chinese(start):
    game = start("bend", "--lang", "zh", size=(12, 40))
    game.press(WIN)
    game.see("你成功了")
    start("bend", "--lang", "zh", LC_ALL="C").see("cannot show Chinese", "0 moves")


def test_a_problem_with_the_records_is_in_english_too_where_chinese_cannot_show(start):
    data_folder().mkdir(parents=True)
    (data_folder() / "records.txt").write_text("nonsense\n")
    game = start("bend", "--lang", "zh", size=(24, 200), LC_ALL="C")
    game.see("The records file was damaged")


@pytest.mark.parametrize("name", ["dumb", ""])
def test_a_terminal_that_cannot_draw_is_told_so(start, name):
    game = start(TERM=name)
    assert game.exit_status() == 2
    assert b"set TERM=xterm" in game.output


@pytest.mark.parametrize("name", ["xterm-kitty", "xterm-ghostty", "no-such-terminal"])
def test_a_terminal_with_no_terminfo_entry_plays_as_xterm(start, name):
    start("bend", TERM=name).see("0 moves")


def test_with_no_terminfo_at_all_that_is_named_as_the_cause(start):
    script = "import curses\ndef fail(): raise curses.error\ncurses.setupterm = fail"
    game = start.with_script(script)
    assert game.exit_status() == 2
    assert b"no terminfo database" in game.output


def test_an_arrow_whose_bytes_come_apart_still_moves(start):
    game = start("bend")
    game.see("0 moves")
    for byte in "\x1b[C":
        game.press(byte)
        time.sleep(0.04)
    game.see("1 move")


def test_the_hidden_cursor_follows_the_mouse_and_the_editors_cursor(start):
    game = start("tiny", "--ascii", size=(12, 40))

    def is_on(sign):
        cursor = game.screen.cursor
        return cursor.hidden and game.text.split("\n")[cursor.y][cursor.x :].startswith(sign)

    game.press("d")
    game.until(lambda: "1 move" in game.text and is_on(":>"))
    game.press("e", "y", "right")
    game.until(lambda: is_on("++"))


def test_a_python_without_curses_is_told_what_is_missing(start):
    script = "import sys, runpy; sys.modules['_curses'] = None; runpy.run_module('mousemaze')"
    game = start("-c", script, program=sys.executable)
    assert game.exit_status() == 2
    assert b"windows-curses" in game.output


def test_a_long_count_shows_progress_and_ctrl_c_is_clean(start):
    save(room(15), "big")
    count = start("paths", "big", "--count", "--timeout", 999)
    count.see("Counting routes...", "(limit 999 s)")
    count.press("ctrl+c")
    assert count.exit_status() == 130


def test_the_list_does_not_wait_for_a_slow_count(start):
    save(room(15), "big")
    start("paths", "big", "--timeout", 999).see("Still counting", "10. 28 moves")


def test_a_person_is_asked_before_a_file_is_replaced(start):
    Path("mine").write_text("precious")
    command = start("generate", "-o", "mine")
    command.see("Overwrite it?")
    command.press("n", "enter")
    assert command.exit_status() == 2
    assert os.path.getsize("mine") == len("precious")


def test_a_paste_is_never_keys_but_keys_sent_at_once_are(start):
    game = start("edit", "bend")
    game.see("Editor")
    game.press("up", "e", "\x1b[200~many\rq\x1a")
    game.press("y\x1b[201~")
    game.see("paste was ignored", "bend*")
    game.press("\x1b[200~" + "S" + ("." * 300 + "\r.") * 299 + "." * 299 + "E\x1b[201~", "y")
    game.see("300x301")
    game.press("q")
    assert game.exit_status() == 0
    assert game.output.rfind(b"\x1b[?2004l") > game.output.rfind(b"\x1b[?2004h") > 0


def test_an_error_in_a_keys_action_does_not_end_the_game(start):
    script = "from mousemaze.game.editor import Editor; Editor.fill = lambda self: 1 / 0"
    game = start.with_script(script, "edit", "bend")
    game.see("Editor")
    game.press("up", "e", "f")
    game.see("That did not work", "bend*")


def test_a_home_folder_that_the_locale_cannot_spell_gets_a_message(start):
    game = start("bend", LC_ALL="C", PYTHONUTF8="0")
    game.see("0 moves")
    game.press("l", "~迷宫/a", "enter")
    game.see("Cannot load")
    game.press("ctrl+s", "~迷宫/a\t", "enter")
    game.see("Cannot save")


def test_the_wheel_is_reported_while_steering_and_so_is_no_arrow(start):
    game = start("bend", TERM="xterm")
    game.until(lambda: b"\x1b[?1002h" in game.output)
    game.press("d", "\x1b[<65;9;9M", "d")
    game.see("2 moves")
    game.press("dssd")
    game.until(lambda: b"\x1b[?1002l" in game.output)  # A result's text can be selected.


def test_the_steering_keys_are_remembered(start):
    first = start("bend", "--keys", "vim")
    first.see("a load")
    second = start("bend")
    second.press("llljjl")
    second.see("You made it")
    assert start("bend", "--keys", "aab?").exit_status() == 2


@pytest.mark.skipif("zh_CN.gbk" not in os.popen("locale -a").read(), reason="no GBK locale")
def test_a_gbk_terminal_works_even_where_python_assumes_utf8(start):
    game = start("bend", "--lang", "en", LANG="zh_CN.GBK", PYTHONUTF8="1")
    game.see("0 moves")
    game.child.send(b"\x13" + "迷宫".encode("gbk") + b"\r")
    game.see("Saved")
    assert "迷宫".encode("gbk") in os.listdir(b".")
    solved = start("solve", "tiny", LANG="zh_CN.GBK", PYTHONUTF8="1")
    assert solved.exit_status() == 0
    assert "最短".encode("gbk") in solved.output


def test_blocks_that_prove_wide_are_cleared_away(start):
    game = start("bend", TERM="screen-256color")
    game.see("▀")
    game.output = b""
    game.press("\x1b[2;3R")
    game.see("(_)__(_)")
    assert b"\x1b[H\x1b[J" in game.output
