"""The records file, in every version."""

import os
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from helpers import ROOT

from mousemaze.files.disk import claim
from mousemaze.game.chase.rules import BEST_CHASE, BestChase
from mousemaze.game.daily.diary import RUN_OF_DAYS
from mousemaze.game.opening import carried_on
from mousemaze.game.player import Player
from mousemaze.game.puzzles.collection import solved
from mousemaze.game.puzzles.records import GRADED, KEPT, SOLVED, Solved
from mousemaze.game.race.records import RUNS, STARS, TOLD, Run, level_reached
from mousemaze.game.records.file import data_folder
from mousemaze.game.records.settings import DIFFICULTY, STEERING
from mousemaze.game.referee import LOST
from mousemaze.game.ways import open_records

FROZEN = (ROOT / "tests/frozen/records-v1.txt").read_text(encoding="utf-8")


def run(number, moves=2, seconds=1.0):
    when = f"2031-05-17T20:{number // 60 % 60:02}:{number % 60:02}"
    gaps = ",".join(["10"] * moves)
    return Run(f"{number:016}", "normal", when, moves, 2, seconds, "x", "r" * moves, gaps)


def records_file(text):
    path = Path(data_folder(), "records.txt")
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_format_version_1_still_opens():
    records_file(FROZEN)
    records = open_records()
    assert (level_reached(records), records.get(DIFFICULTY), records.problem) == (
        4,
        "hard",
        None,
    )
    assert list(records.all(RUNS).values()) == [
        Run(
            "0123456789abcdef",
            "hard",
            "2031-05-17T20:15:00",
            3,
            3,
            1.25,
            "迷宫.txt",
            "rrd",
            "0,60,65",
        ),
        Run("fedcba9876543210", "easy", "2031-05-16T08:00:00", 30, 20, 9.5, "--level 1 --seed 7"),
    ]


def test_version_1_gains_the_stars_of_its_runs_and_loses_nothing():
    path = records_file(FROZEN)
    before = open_records().all(RUNS)
    assert path.read_text("utf-8") == FROZEN
    open_records().add(LOST.of(1, "7"))
    assert path.read_text("utf-8").startswith("mousemaze-records 5\n")
    assert open_records().all(STARS) == {1: 2}
    assert open_records().all(RUNS) == before


def test_format_version_2_still_opens():
    records_file((ROOT / "tests/frozen/records-v2.txt").read_text(encoding="utf-8"))
    bests = open_records()
    assert (level_reached(bests), bests.get(DIFFICULTY), bests.all(STARS)) == (
        4,
        "easy",
        {1: 3, 2: 1, 20: 2},
    )
    assert (bests.all(RUN_OF_DAYS), bests.get(BEST_CHASE)) == (
        {date(2031, 5, 17): 6},
        BestChase(930, 9, -42),
    )
    assert [best.gaps for best in bests.all(RUNS).values()] == ["0,60,65"]


def test_fewer_moves_then_less_time_is_the_best():
    records = open_records()
    for attempt in (run(1, 4, 1), run(1, 2, 9), run(1, 2, 8), run(1, 3, 1)):
        records.add(RUNS.of(attempt, attempt.key))
    assert list(open_records().all(RUNS).values()) == [run(1, 2, 8)]


def test_no_record_is_dropped_and_only_old_ghosts_of_generated_mazes_go():
    names = ["mine.txt", "--level 3 --seed 1"]
    runs = [run(n, moves=2500)._replace(name=names[n % 2]) for n in range(600)]
    records = open_records()
    records.add(LOST.of(0, "0"))
    records.add(
        *(RUNS.of(best, best.key) for best in runs), *(LOST.of(n, str(n)) for n in range(600))
    )
    with records.stored_in_the_background():  # as a game does, which first tidies the file
        pass
    kept = open_records()
    assert len(kept.all(RUNS)) == len(kept.all(LOST)) == 600
    assert all(kept.all(RUNS)[own.key] == own for own in runs[::2])
    assert kept.all(RUNS)[runs[599].key].steps
    assert not kept.all(RUNS)[runs[1].key].steps


def test_games_running_at_once_lose_no_record():
    script = (
        "import sys; from mousemaze.game.ways import open_records\n"
        "from mousemaze.game.race.records import RUNS, Run\n"
        "records = open_records()\n"
        "for n in range(25):\n"
        "    key = f'{sys.argv[1]}{n:015}'\n"
        "    run = Run(key, 'easy', '2031-05-17T20:15:00', 2, 2, 1.0, 'x')\n"
        "    records.add(RUNS.of(run, run.key))\n"
    )
    games = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "abc"]
    assert [game.wait() for game in games] == [0, 0, 0]
    assert len(open_records().all(RUNS)) == 75


@pytest.mark.parametrize(
    ("damaged", "saved"),
    [
        (FROZEN[:-20], 1),
        ("\0\0\0", 0),
        (FROZEN.replace("0,60", "0,,"), 1),
        (FROZEN.replace("0,60", "0," + "9" * 400), 1),
    ],
    ids=["cut off", "zeros", "no gap", "endless gap"],
)
def test_a_damaged_file_is_set_aside_and_its_good_lines_kept(play, damaged, saved):
    path = records_file(damaged)
    game = play()
    assert "damaged" in game.screen
    (aside,) = path.parent.glob("*.damaged-*")
    assert aside.read_text(encoding="utf-8") == damaged
    game.win()
    assert len(open_records().all(RUNS)) == saved + 1


def test_a_newer_file_is_left_alone(play):
    path = records_file("mousemaze-records 6\nanything\n")
    game = play()
    game.win()
    assert "version 6" in " ".join(game.screen.split())
    assert path.read_text() == "mousemaze-records 6\nanything\n"


def test_an_unwritable_folder_is_mentioned_and_play_goes_on(play):
    os.makedirs(os.path.dirname(data_folder()))
    Path(data_folder()).write_text("a file in the way")
    game = play()
    game.win()
    assert "Records cannot be kept" in game.screen
    assert "You made it" in game.screen
    game.press("r")
    assert "ghost" in game.screen


def test_the_records_stay_where_they_have_always_been(monkeypatch, tmp_path):
    assert data_folder() == tmp_path / ".data/mousemaze"
    for ignored in ("", "relative/folder"):
        for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
            monkeypatch.setenv(name, ignored)
        assert data_folder().is_absolute()
        if sys.platform == "linux":  # The others' defaults are the system's to give.
            assert data_folder() == tmp_path / ".local/share/mousemaze"
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    assert data_folder() == tmp_path / "Local/mousemaze"


def test_format_version_3_still_opens():
    records_file((ROOT / "tests/frozen/records-v3.txt").read_text(encoding="utf-8"))
    records = open_records()
    assert records.problem is None
    assert solved(records) == {1: (2, 5)}
    assert records.get(TOLD)
    assert records.all(LOST) == {"-42": 1936815300000000000}


def test_format_version_4_still_opens():
    records_file((ROOT / "tests/frozen/records-v4.txt").read_text(encoding="utf-8"))
    records = open_records()
    assert records.problem is None
    name, when, bests = "0123456789abcdef", 1936815300000000000, records
    assert bests.all(KEPT) == {name: {"0": (when, False, True, "rd.", "ul", "puzzle seed 7 hard")}}
    assert bests.all(GRADED) == {name: "hard"}
    assert bests.get(STEERING) == "zqsd"
    assert carried_on(Player(bests)).name == "puzzle-12"


@pytest.mark.parametrize("order", [(9, 8), (8, 9)])
def test_at_equal_stars_a_puzzles_fewer_moves_are_kept(order):
    for moves in order:
        open_records().add(SOLVED.of(Solved(2, moves), "0123456789abcdef"))
    assert list(open_records().all(SOLVED).values()) == [(2, 8)]


def test_the_difficulty_that_any_game_chose_last_stays():
    first, second = open_records(), open_records()
    first.add(DIFFICULTY.of("hard"))
    second.add(DIFFICULTY.of("easy"))
    first.add(LOST.of(1, "7"))
    assert open_records().get(DIFFICULTY) == "easy"


def test_news_is_added_to_the_file_and_what_was_there_is_not_written_again():
    (records := open_records()).add(LOST.of(1, "7"))
    before = records.path.stat().st_ino, records.path.read_text()
    records.add(LOST.of(2, "7"))
    assert records.path.stat().st_ino == before[0]
    assert records.path.read_text() == before[1] + "lost\t7\t2\n"
    assert open_records().get(LOST, "7") == 2


def test_a_game_tidies_a_long_file_as_it_starts_and_another_game_follows():
    path = records_file("mousemaze-records 5\n" + "lost\t7\t1\n" * 20_000)
    other = open_records()
    with open_records().stored_in_the_background():
        assert path.read_text() == "mousemaze-records 5\nlost\t7\t1\n"
    open_records().add(*(LOST.of(n, f"{n:020}") for n in range(7000)))  # as long as it was
    other.add(LOST.of(3, "8"))
    assert other.all(LOST) == open_records().all(LOST)
    assert len(other.all(LOST)) == 7002


def test_the_lines_of_a_way_that_is_not_installed_are_kept():
    path = records_file("mousemaze-records 4\nkart\t3 laps\n")
    (records := open_records()).add(LOST.of(1, "7"))
    assert records.problem is None
    assert path.read_text() == "mousemaze-records 5\nkart\t3 laps\nlost\t7\t1\n"


def test_in_the_background_nothing_waits_for_the_file_and_all_is_stored_in_the_end():
    (records := open_records()).add(LOST.of(1, "7"))
    with records.stored_in_the_background():
        with claim(records.path.with_suffix(".txt.lock")):
            records.add(LOST.of(2, "7"))
            is_stored = records.refresh()
            assert records.get(LOST, "7") == 2
            assert not is_stored.is_set()
            assert open_records().get(LOST, "7") == 1
        assert is_stored.wait(20)
        assert open_records().get(LOST, "7") == 2
        records.add(LOST.of(3, "7"))
    assert open_records().get(LOST, "7") == 3
    assert records.problem is None


def test_news_that_could_not_be_stored_is_stored_with_the_next():
    os.makedirs(data_folder().parent)
    data_folder().write_text("a file in the way")
    (records := open_records()).add(LOST.of(1, "7"))
    data_folder().unlink()
    records.add(LOST.of(1, "8"))
    assert open_records().all(LOST) == {"7": 1, "8": 1}


def test_a_line_that_a_crash_cut_short_spoils_no_later_one():
    (records := open_records()).add(LOST.of(1, "7"))
    with records.path.open("a") as file:
        file.write("lost\t8")
    records.add(LOST.of(1, "9"))
    assert open_records().all(LOST) == {"7": 1, "9": 1}
