"""The parts of the Windows console that are plain data. scripts/wine_check.py runs the rest."""

import inspect
import os
import struct
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import pyte
import pytest
from helpers import PROGRAM

from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.text.language import use_language
from mousemaze.tui import theme
from mousemaze.tui.app import App
from mousemaze.tui.events import Click, Paste
from mousemaze.tui.terminals.vt_screen import VtScreen
from mousemaze.tui.terminals.windows_input import InputRecords

RIGHT, DELETE, SHIFT_KEY, ALT_KEY = 0x27, 0x2E, 0x10, 0x12
SHIFT, ALT, ALT_GR = 0x10, 0x02, 0x09


def key(code=0, char="\0", held=0, repeats=1, is_down=True):
    return struct.pack("<HxxiHHHHI", 1, is_down, repeats, code, 0, ord(char), held)


def pointer(x, buttons, flags=0):
    return struct.pack("<HxxhhIII", 2, x, 3, buttons, 0, flags)


def typed(text):
    return [key(char=char, is_down=is_down) for char in text for is_down in (True, False)]


@pytest.mark.parametrize(
    ("records", "events"),
    [
        ([key(SHIFT_KEY, held=SHIFT), key(RIGHT, held=SHIFT, repeats=300)], ["shift+right"] * 300),
        (
            [key(RIGHT), key(RIGHT, is_down=False), key(0x36, "6", SHIFT), key(DELETE)],
            ["right", "6"],
        ),
        (typed("\x13\x03\x08\r\x1b迷"), ["ctrl+s", "ctrl+c", "backspace", "enter", "esc", "迷"]),
        ([key(0x1B)], ["esc"]),
        (typed("\ud83d\udc2d"), ["🐭"]),
        ([key(char="q", held=ALT), key(char="@", held=ALT_GR)], ["@"]),
        ([key(ALT_KEY, held=ALT), key(ALT_KEY, "é", is_down=False)], ["é"]),
        (
            [
                pointer(1, 0, 1),
                pointer(1, 1),
                pointer(2, 1, 1),
                pointer(2, 0x780000, 4),
                pointer(3, 1, 1),
                pointer(3, 0),
            ],
            [
                Click("press", 3, 1),
                Click("drag", 3, 2),
                Click("drag", 3, 3),
                Click("release", 3, 3),
            ],
        ),
        ([pointer(1, 2), pointer(2, 2, 1)], []),
        ([*typed("#####\rS...E\r#####"), key(RIGHT)], [Paste("#####\nS...E\n#####"), "right"]),
        (typed("wasd" * 9), list("wasd" * 9)),
    ],
    ids=[
        "dashes",
        "no Shift",
        "controls",
        "a bare Esc",
        "two halves",
        "Alt",
        "by number",
        "a drag",
        "right button",
        "a paste",
        "a burst",
    ],
)
def test_records_become_keys_however_they_are_cut(records, events):
    reader = InputRecords()
    for record in records:
        reader.feed(record)
    assert reader.take() == events


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_vt_sequences_draw_each_frame_as_it_is(play, monkeypatch, capsys, no_colour):
    monkeypatch.setattr(os, "get_terminal_size", lambda: (80, 24))
    monkeypatch.setenv("NO_COLOR", no_colour)
    use_language("zh")
    game, screen = play(shipped_puzzle(34), look=theme.BLOCKS, zoom=5), VtScreen()
    stream = pyte.Stream(shown := pyte.Screen(80, 24))
    game.until("10")
    screen.enter()
    for pressed in ("left", "?", "esc", "e", "esc", "esc"):
        game.press(pressed)
        screen.draw(frame := game.app.frame(), None)
        stream.feed(capsys.readouterr().out)
        cells = [[shown.buffer[y][x] for x in range(80)] for y in range(24)]
        drawn = ["".join(cell.data for cell in row).rstrip() for row in cells]
        assert drawn == ["".join(text for text, _ in row).rstrip() for row in frame]
    assert all(cell.bg == "default" for row in cells for cell in row) == bool(no_colour)
    screen.leave()
    assert "\x1b[?25h\x1b[?1049l" in capsys.readouterr().out


def test_a_new_size_is_noted_until_the_events_are_taken():
    reader = InputRecords()
    reader.feed(key(RIGHT))
    assert not reader.is_resized
    reader.feed(struct.pack("<Hxxhh12x", 4, 100, 30) + key(RIGHT))
    assert reader.is_resized
    reader.take()
    assert not reader.is_resized


def events_of(*records):
    reader = InputRecords()
    reader.feed(b"".join(records))
    return reader.take()


@pytest.mark.parametrize(
    "text",
    [
        "0 0 1\r1 0 0\r1 1 0\r",
        "01\r00",
        "000\r000\r000",
        "#####\r....#\r#.#..\r#####",
        "S.\r.E",
        "WWWW\rSOOE\rWWWW",
        "墙墙墙\r路路路",
        "⬛⬛⬛\r⬜⬜⬜",
        "0\t1\r0\t0",
        "[[0,1],[0,0]]",
        "mmz1adda",
        "have a look at this, would you",
    ],
)
def test_a_paste_is_never_played_as_keys(text):
    assert events_of(*typed(text)) == [Paste(text.replace("\r", "\n"))]


@pytest.mark.parametrize(
    "text",
    [
        "wasd wasd wasd wasd wasd",
        "ddss dd\rddssaw d\r",
        "ddd\rddd\rddd",
        "6662228\r66224",
        "hjkl HJKL ddd",
        "цфывцфывцфывцфывцфыв",
        "lab1\r",
        "迷宫存档",
        "uuuuurdsdsaw u\r",
    ],
)
def test_fast_typing_is_never_taken_for_a_paste(text):
    assert len(events_of(*typed(text))) == len(text)


@pytest.mark.parametrize("char", "d +0.#\r")
@pytest.mark.parametrize("is_folded", [False, True])
def test_nor_is_a_held_key(char, is_folded):
    """The console may fold the repeats into one record."""
    records = [key(char=char, repeats=40)] if is_folded else [key(char=char)] * 40
    reader = InputRecords()
    reader.feed(b"".join(records))
    assert not reader.may_be_in_a_paste
    assert len(reader.take()) == 40


def test_a_pasted_maze_opens_and_makes_no_move(play):
    game = play("S..E")
    for event in events_of(*typed("0 0 0 0\r1 1 1 0\r0 0 0 0\r")):
        game.app.press(event)
    while game.game.maze.rows == 1 and "Reading" in game.screen:
        time.sleep(0.01)
    assert (game.game.maze.rows, game.game.maze.cols) == (3, 4)
    assert "0 moves" in game.lines[0]


def test_shift_and_insert_is_the_key_that_pastes():
    assert events_of(key(0x2D, held=SHIFT), key(0x2D)) == ["ctrl+v"]


@pytest.mark.parametrize(
    ("records", "may_be"),
    [
        (typed("wasd" * 9), False),
        (typed("#" * 2049 + "\r.."), True),
        ([key(RIGHT), *typed("0 1\r0")], True),
        ([*typed("0 1\r0"), key(RIGHT), *typed("x")], False),
    ],
)
def test_the_rest_of_a_paste_is_waited_for_only_after_its_start(records, may_be):
    reader = InputRecords()
    reader.feed(b"".join(records))
    assert reader.may_be_in_a_paste == may_be


def test_a_large_frame_goes_out_in_writes_that_the_console_takes_whole(monkeypatch):
    written = []
    monkeypatch.setattr(os, "get_terminal_size", lambda: (400, 100))
    monkeypatch.setattr("sys.stdout", SimpleNamespace(write=written.append, flush=lambda: None))
    VtScreen().draw([[("🐭" * 200, "plain")]] * 100, None)
    assert "".join(written).count("🐭") == 200 * 100
    assert max(len(text.encode("utf-16-le")) // 2 for text in written) <= 16_383


def test_keys_are_timed_by_the_finest_clock():
    assert inspect.signature(App).parameters["clock"].default is time.perf_counter


@pytest.mark.parametrize("words", [["generate", "-o", "old.txt"], ["tiny"]])
def test_the_null_device_is_no_terminal(words):
    Path("old.txt").write_text("old")
    with open(os.devnull, "r+b") as null:
        status = subprocess.run([PROGRAM, *words], stdin=null, stdout=null, stderr=null, timeout=60)
    assert status.returncode == (0 if "-o" in words else 2)
    assert (Path("old.txt").read_text() == "old") == ("-o" not in words)
