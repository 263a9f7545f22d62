"""The parts of the Windows console that are plain data. scripts/wine_check.py runs the rest."""

import os
import struct

import pyte
import pytest

from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.text.language import use_language
from mousemaze.tui import theme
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


@pytest.mark.parametrize(
    ("records", "may_be"),
    [
        (typed("x" * 15), False),
        (typed("x" * 16), True),
        ([key(RIGHT), *typed("x" * 16)], True),
        ([*typed("x" * 16), key(RIGHT), *typed("x")], False),
    ],
)
def test_the_rest_of_a_paste_is_waited_for_only_after_a_run_of_text(records, may_be):
    reader = InputRecords()
    reader.feed(b"".join(records))
    assert reader.may_be_in_a_paste == may_be
