"""Saving loses nothing and changes nothing that it should not, even when things go wrong."""

import errno
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from helpers import BEND, PROGRAM, ROOT, maze_of

from mousemaze import MazeError, load, save
from mousemaze.files import disk
from mousemaze.game.records.file import data_folder


def test_saving_works_after_the_current_folder_is_removed(play, tmp_path):
    os.mkdir("gone")
    os.chdir("gone")
    (tmp_path / "other").write_text("old")
    game = play()
    game.edit("s", "enter", "up", "e")
    with suppress(PermissionError):  # Windows protects a folder that is in use.
        shutil.rmtree(tmp_path / "gone")
    game.press("s", *str(tmp_path / "other"), "enter")
    assert "Overwrite it?" in " ".join(game.screen.split())
    game.press("y")
    assert load(tmp_path / "other") == game.game.maze


def test_a_file_keeps_its_own_time_limit_and_its_comments(play):
    text = "# by 小明\n// lab 3\nmousemaze 1\nsize: 1x3\ntime-limit: 30\n\nS.E\n"
    Path("mine").write_text(text, encoding="utf-8")
    game = play(time=600)
    game.press("l", *"mine", "enter", "ctrl+s", "enter")
    assert game.time_left == 600
    assert Path("mine").read_text(encoding="utf-8") == text
    game.edit("t", "9", "enter", "s", "enter")
    assert game.time_left == 9
    assert "time-limit: 9\n" in Path("mine").read_text(encoding="utf-8")


def test_damaged_records_stay_until_their_replacement_is_written(cli, monkeypatch):
    damaged = (ROOT / "tests/frozen/records-v1.txt").read_bytes()[:-20]
    data_folder().mkdir(parents=True)
    (data_folder() / "records.txt").write_bytes(damaged)

    def disk_is_full(descriptor):
        raise OSError(errno.ENOSPC, "")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_is_full)
        cli("scores")
    assert (data_folder() / "records.txt").read_bytes() == damaged
    assert "Level 4" in cli("scores").stdout
    assert [path.read_bytes() for path in data_folder().glob("*.damaged-*")] == [damaged]


def test_a_save_clears_our_old_drafts_but_no_live_one_and_nobody_elses_file():
    names = [f".mousemaze-{n:012}.tmp" for n in range(3)] + [".mousemaze-notes.tmp"]
    for name in names:
        Path(name).write_text("x")
        os.utime(name, (0, time.time() if name == names[2] else 0))
    with disk.claim(Path(names[1])):
        save(maze_of(BEND), "maze")
    assert sorted(os.listdir()) == [*names[1:], "maze"]


@pytest.mark.parametrize("name", ["nul.txt", "CON", "mazes/Com1.tar.gz", "aux .txt", "what:now"])
def test_windows_device_names_are_refused(monkeypatch, name):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(MazeError, match="Windows does not allow"):
        save(maze_of(BEND), name)


def test_on_windows_a_file_that_is_briefly_held_open_is_still_replaced(monkeypatch):
    refusals, replace = [PermissionError()] * 3, os.replace

    def reluctant(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", reluctant)
    monkeypatch.setattr(sys, "platform", "win32")
    Path("draft").write_text("new")
    disk._rename(Path("draft"), Path("console.txt"))
    assert Path("console.txt").read_text() == "new"


@pytest.mark.parametrize(
    "words", [["solve", "-"], ["convert", "-"], ["check", "tiny", "-", "--csv"]]
)
def test_the_file_on_standard_input_is_not_replaced(words):
    save(maze_of(BEND), "m.txt")
    with open("m.txt") as file:
        result = subprocess.run([PROGRAM, *words, "-o", "m.txt"], stdin=file, capture_output=True)
    assert b"is the file being read" in result.stderr
    assert load("m.txt") == maze_of(BEND)


@pytest.mark.parametrize("edit", ["c", "e"])
def test_a_save_that_leaves_the_ghost_out_says_so(play, edit):
    game = play()
    game.win()
    game.press("r", "e", "right", "right", edit, "s", "enter")
    assert "The ghost is left out" in game.screen
    game.press("u", "s", "enter")
    assert "left out" not in game.screen
    assert "ghost: " in Path("maze.txt").read_text()
