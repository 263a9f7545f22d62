"""Unsaved work survives every ending but quitting on purpose."""

import errno
import json
import os
import signal
from pathlib import Path

import pytest
from helpers import BEND, ROOT, maze_of
from scenario import folder, left_by

from mousemaze import shortest_route
from mousemaze.game.chase.stages import first_stage
from mousemaze.game.opening import new_file
from mousemaze.game.race.records import RUNS
from mousemaze.game.recovery import Recovery
from mousemaze.game.ways import open_records

pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")


@pytest.mark.parametrize(
    ("steps", "then", "is_kept"),
    [
        ("rr", [], False),
        ("rl" * 6, [], True),
        ("rl" * 6, ["ctrl+s", "enter"], False),
        ("rl" * 6 + "rrrddr", [], False),
    ],
    ids=["hardly begun", "under way", "saved", "won"],
)
def test_only_a_round_worth_resuming_is_kept(play, steps, then, is_kept):
    game = play()
    game.walk(steps)
    game.press(*then)
    assert bool(left_by(game)) == is_kept


def test_only_rounds_make_room_and_each_file_goes_to_one_game(play):
    drawer, runner = play(), play()
    drawer.edit("up", "e")
    runner.walk("rl" * 6)
    folder().mkdir(parents=True)
    (newer := folder() / "newer.txt").write_text("mousemaze-recovery 3\n")
    for game in [drawer] * 12 + [runner] * 15:
        left_by(game)
    offered = [Recovery(folder()).find(None) for _ in range(23)]
    assert [left.to_play.is_unsaved for left in offered[:22]] == [True] * 12 + [False] * 10
    assert len({left.path for left in offered[:22]}) == 22
    assert offered[22] is None
    assert newer.exists()


def test_format_version_1_still_opens_and_a_damaged_file_is_passed_over():
    folder().mkdir(parents=True)
    frozen = (ROOT / "tests/frozen/recovery-v1.txt").read_bytes()
    for cut in (0, 25, 60, len(frozen) - 12):
        (folder() / f"{cut}.txt").write_bytes(frozen[:cut])
    assert Recovery(folder()).find(None) is None
    here = json.dumps(os.path.realpath("/mazes/mine.txt")).encode()  # On Windows it has a drive.
    (folder() / "whole.txt").write_bytes(frozen.replace(b'"/mazes/mine.txt"', here))
    assert Recovery(folder()).find(new_file("another maze", 5, 5)) is None
    to_play = Recovery(folder()).find(new_file("/mazes/mine.txt", 5, 5)).to_play
    assert (to_play.document.maze, to_play.name) == (maze_of(BEND), "mine.txt")
    assert to_play.is_unsaved
    assert to_play.source.stamp == (1700000000000000000, 53)


def edited(start):
    game = start("edit", "bend")
    game.see("Editor")
    game.press("up", "e")
    game.see("bend*", "Routes: 1.")
    return game


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGINT", "SIGKILL"])
def test_edits_come_back_after(start, ending):
    game = edited(start)
    if ending == "SIGKILL":
        game.until(lambda: list(folder().glob("*.txt")))
    game.child.kill(getattr(signal, ending))
    game.exit_status()
    again = start("bend")
    again.see("Recover your unsaved edits to bend", "(y/n)")
    again.press("y")
    again.see("Editor", "bend*", "Routes: 1.")
    again.press("s", "enter", "q")
    assert again.exit_status() == 0
    assert not list(folder().iterdir())
    assert "S.#.#" in Path("bend").read_text()


def test_a_round_comes_back_paused_after_a_crash(start):
    game = start.with_script("from mousemaze.tui.modes.help import Help; Help.body = None", "bend")
    game.see("0 moves")
    game.press("da" * 6, "?")
    game.until(lambda: not game.child.isalive())
    again = start()
    again.see("Recover your round in bend")
    again.press("y")
    again.see("Paused", "12 moves")


def test_a_live_games_work_is_not_offered_and_quitting_leaves_nothing(start):
    game = edited(start)
    game.until(lambda: list(folder().glob("*.txt")))
    start("bend").see("The clock starts")
    game.press("qy")
    assert game.exit_status() == 0
    assert not list(folder().iterdir())


def test_another_maze_does_not_ask_and_no_discards(start):
    game = edited(start)
    game.press("ctrl+c")
    game.exit_status()
    start("tiny").see("The clock starts")
    again = start()
    again.see("Recover")
    again.press("n")
    again.see("The clock starts")
    assert not list(folder().iterdir())


def test_a_round_is_kept_after_ten_seconds_however_few_its_moves(play):
    game = play(time=60)
    game.walk("r")
    game.wait(9)
    assert not left_by(game)
    game.wait(1)
    assert left_by(game).to_play.progress["moves"] == 1


def test_a_later_stage_of_a_chase_is_kept_from_its_first_moment(play):
    game = play(first_stage(7))
    assert not left_by(game)
    game.walk(shortest_route(game.game.maze).steps)
    assert left_by(game).to_play.setup.stage.number == 2


def keep_up(recovery, game):
    game.wait(2)
    recovery.keep_up(game.game, game.now)
    game.game.workers.disk.start("after it", lambda poll: None).result()


def test_the_copy_follows_the_work(play):
    game, recovery = play(time=60), Recovery(folder())
    for moves in (12, 24, 36):
        game.walk("rl" * 6)
        keep_up(recovery, game)
        (copy,) = folder().glob("*.txt")
        assert f"moves: {moves}\n" in copy.read_text()


def test_a_disk_with_no_locks_still_keeps_work_and_records(play, monkeypatch):
    def no_locks(descriptor):
        raise OSError(errno.EINVAL if os.name == "nt" else errno.ENOLCK, "No locks available")

    monkeypatch.setattr("mousemaze.files.disk._try_lock", no_locks)
    game = play()
    game.win()
    assert open_records().all(RUNS)
    assert "cannot be kept" not in game.screen
    game.edit("up", "e")
    assert left_by(game).to_play.is_unsaved


def test_the_player_is_told_once_that_there_is_no_copy(play):
    Path("taken").touch()
    game, recovery, warnings = play(), Recovery(Path("taken/recovery")), 0
    game.edit("up")
    for _ in range(5):
        game.edit("right")
        keep_up(recovery, game)
        warnings += "No safety copy can be kept" in game.screen
    assert warnings == 1


@pytest.mark.parametrize(
    "facts", ['{"origin": "", "file": ["a", true, [1e999, 1]], "name": ""}', "[" * 5000]
)
def test_a_file_with_impossible_facts_is_passed_over(facts):
    folder().mkdir(parents=True)
    (folder() / "odd.txt").write_text(f"mousemaze-recovery 1\n{facts}\nS.E\n")
    assert Recovery(folder()).find(None) is None
