"""One line says what a round is, and what earlier versions stored is put into that form."""

import re
import shutil
from datetime import datetime
from pathlib import Path

import pytest
from helpers import ROOT
from scenario import MONDAY, begun, easy_seven, folder, left_by, solved

from mousemaze import MazeError, shortest_route
from mousemaze.files.doubts import Overrides
from mousemaze.game.chase.rules import BEST_CHASE
from mousemaze.game.chase.stages import first_stage
from mousemaze.game.daily.diary import Streaks
from mousemaze.game.levels import level_recipe
from mousemaze.game.opening import carried_on, load_bytes, load_file, name_of, under_way
from mousemaze.game.player import Player
from mousemaze.game.puzzles.collection import shipped_puzzle
from mousemaze.game.puzzles.records import SOLVED
from mousemaze.game.puzzles.stock import Made, seeded_puzzle
from mousemaze.game.race.records import RUNS, STARS
from mousemaze.game.race.rules import generated
from mousemaze.game.records.file import data_folder
from mousemaze.game.recovery import Recovery
from mousemaze.game.ways import open_records

pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")

FROZEN = ROOT / "tests/frozen"
ROUND = "mouse: 0,1\nmoves: 1\ntime-left: 9\ntrail: r\n"


def opened(text):
    return load_bytes(text.encode(), Overrides())


@pytest.mark.parametrize(
    ("make", "way"),
    [
        (lambda: level_recipe(2, 5), "race --level 2 --seed 5"),
        (lambda: "S...E", "race"),
        (lambda: first_stage(7), "chase 7"),
        (lambda: shipped_puzzle(11), "puzzle number 11"),
        (lambda: MONDAY, "daily 2027-03-01"),
        (easy_seven, "puzzle seed 7 easy"),
    ],
)
def test_a_saved_round_says_what_it_is_and_comes_back_as_that(play, make, way):
    game = play(make())
    is_puzzle = way.startswith(("puzzle", "daily"))
    begun(game) if is_puzzle else game.walk(shortest_route(game.game.maze).steps[:2])
    game.press("ctrl+s", *"saved", "enter")
    assert f"\nway: {way}\n" in Path("saved").read_text()
    again = play(load_file("saved"))
    assert again.mouse == game.mouse
    assert again.game.view.command() == game.game.view.command()
    again.press("ctrl+s", *"twice", "enter")
    assert Path("twice").read_text() == Path("saved").read_text()


def test_a_seed_that_does_not_give_the_puzzle_is_not_believed(play):
    game = play(opened("mousemaze 4\nway: puzzle seed 7 easy\nplayed: r\nS.~.E\n"))
    assert game.game.round.moves == 1
    assert game.game.view.command() == ""


@pytest.mark.parametrize(
    ("header", "line", "cause"),
    [
        ("moves: 3\n", 2, "needs mouse"),
        ("way: race\n", 2, "needs mouse"),
        (ROUND.replace("0,1", "0,2"), 2, r"the mouse at \(0, 2\) is not on plain floor"),
        (ROUND.replace("9", "nine"), 4, "'nine' is no value for time-left"),
        (ROUND + "moves: 2\n", 6, "'moves' is unknown or repeated"),
        (ROUND + "way: race\ncat: 0,0\n", 7, "'cat' is unknown"),
        (ROUND + "way: race --level\n", 6, "no value for way"),
        (ROUND + "way: race --level 0\n", 6, "no value for way"),
        (ROUND + "way: chase seven\n", 6, "no value for way"),
        (ROUND + "way: chase 7\ncat: 0,2\n", 7, "on a wall"),
        (ROUND + "chase: 7 3\n", 6, "no value for chase"),
    ],
)
def test_a_round_that_cannot_go_on_is_refused_at_its_line(header, line, cause):
    with pytest.raises(MazeError, match=cause) as refusal:
        opened(f"mousemaze 4\n{header}S.#.E\n")
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("way", "note"), [("kart 3", "no way to play called 'kart'"), ("puzzle", "Left out")]
)
def test_a_round_that_no_way_can_play_leaves_its_maze(way, note):
    to_play = opened(f"mousemaze 4\nway: {way}\nplayed: r\nS..E\n")
    assert note in to_play.document.notes[0]
    assert not to_play.document.native


@pytest.mark.parametrize(
    ("name", "moves", "header", "command"),
    [
        ("level", 12, "0:41 .* Level 2  hard", "--level 2 --seed 5 --difficulty hard"),
        ("chase", 3, "1:11 .* Score 200 .* Stage 3", "--chase --seed 7"),
        ("puzzle", 3, "helped  Puzzle 15", "--puzzle 15"),
        ("daily-maze", 5, "0:46 ", "--rows 19 --cols 39 --seed 20261230"),
        ("daily-puzzle", 5, "5 moves .* Daily 2026-12-30", "--daily --date 2026-12-30"),
    ],
)
def test_a_round_of_each_way_that_2_0_saved_opens_whole(play, name, moves, header, command):
    to_play = load_file(str(FROZEN / f"saved-2.0-{name}.txt"))
    game = play(to_play)
    assert to_play.document.notes == ()
    assert game.game.round.moves == moves
    assert re.search(header, game.lines[0])
    assert command in game.game.view.command()


def test_the_code_that_2_0_made_of_a_win_opens(play):
    game = play(load_file(str(FROZEN / "code-2.0.txt")))
    assert re.search("to beat 5 .* Puzzle 11", game.lines[0])


def test_the_recovery_files_of_2_0_open_for_the_same_start():
    folder().mkdir(parents=True)
    for name in ("edits", "chase"):
        shutil.copy(FROZEN / f"recovery-2.0-{name}.txt", folder())
    assert Recovery(folder()).find(generated(level_recipe(1, 8))) is None
    edits = Recovery(folder()).find(generated(level_recipe(1, 7)))
    assert edits.caption == "Level 1"
    assert edits.to_play.document.maze == level_recipe(1, 7).build().with_wall((1, 2))
    chase = Recovery(folder()).find(None).to_play
    assert chase.setup.stage[:2] == (7, 3)
    assert chase.progress["trail"] == "rrrr"


def test_a_recovery_file_is_found_by_what_its_round_was_opened_as(play):
    game = play(level_recipe(1, 7))
    game.edit("right", "right", "k")
    left_by(game).lock.close()
    assert Recovery(folder()).find(generated(level_recipe(1, 8))) is None
    assert Recovery(folder()).find(generated(level_recipe(1, 7))).to_play.document.pieces


@pytest.fixture
def records_of_2_0():
    data_folder().mkdir(parents=True)
    shutil.copy(FROZEN / "records-2.0.txt", data_folder() / "records.txt")
    with open_records().stored_in_the_background():  # which writes them in today's form
        pass
    return open_records()


def test_the_records_of_2_0_open_whole(play, records_of_2_0):
    records = records_of_2_0
    assert Streaks(Player(records, lambda: datetime(2026, 12, 31))).current == 2
    assert records.problem is None
    assert [len(records.all(kind)) for kind in (RUNS, STARS, SOLVED)] == [3, 1, 3]
    assert records.get(BEST_CHASE) == (200, 3, 7)
    assert "tries\t2026-12-30\t1\n" in records.path.read_text()
    assert [(name_of(each.bookmark()), each.moves) for each in under_way(Player(records))] == [
        ("Daily 2026-12-30", 5),
        ("normal, seed 7", 3),
        ("easy, seed 7", 4),
        ("15. Twins", 3),
    ]
    assert re.search("5 moves .* Daily", play(carried_on(Player(records))).lines[0])


@pytest.mark.slow
def test_moves_that_2_0_could_not_name_come_back_with_their_puzzle(play, records_of_2_0):
    game = play(seeded_puzzle(Made(3, "easy")))
    assert game.game.round.moves == 2
    assert name_of(under_way(Player(open_records()))[0].bookmark()) == "easy, seed 3"
    solved(game)
    assert len(under_way(Player(open_records()))) == 4


def test_a_maze_file_of_version_4_still_opens(play):
    game = play(load_file(str(FROZEN / "maze-v4.txt")))
    assert re.search("4 moves .* helped  Daily #60", game.lines[0])


def test_a_recovery_file_of_version_2_still_opens():
    folder().mkdir(parents=True)
    shutil.copy(FROZEN / "recovery-v2.txt", folder())
    assert Recovery(folder()).find(generated(level_recipe(1, 7))).to_play.progress["moves"] == 12


def test_records_of_version_5_still_open(play):
    data_folder().mkdir(parents=True)
    shutil.copy(FROZEN / "records-v5.txt", data_folder() / "records.txt")
    game = play(carried_on(Player(open_records())))
    assert game.game.records.problem is None
    assert re.search("3 moves .* Endless  easy", game.lines[0])
    game.press("n")
    assert "--seed 45531 " in game.game.view.command()
    game.press("esc", "d")
    assert "#60 [x][?][ok] 14 moves, par 14 - 2 tries - 1 hint - streak 1" in game.screen
    game.press("enter", "b")
    assert re.search("Your best +move 0 of 14", game.lines[0])


def test_convert_passes_no_control_character_of_a_saved_round_on(cli):
    text = "mousemaze 4\nway: race\t--level 1\nmouse: 1,1\x1b]0;x\x07\n\n#####\n#S.E#\n#####\n"
    Path("saved.txt").write_text(text)
    assert "\nway: race --level 1\nmouse: 1,1?]0;x?\n" in cli("convert", "saved.txt").stdout
