"""What is written reads back, and what is damaged never crashes the reader."""

import errno
import os
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import BEND, ROOT, link, maze_of, mazes, tries
from hypothesis import given, settings
from hypothesis import strategies as st
from notations import WRITERS
from spellings import ART, SAME_MAZE

from mousemaze import Maze, MazeError, generate, load, loads, save, shortest_route
from mousemaze.files.document import Document, Pieces, Replay
from mousemaze.files.doubts import Overrides
from mousemaze.files.keys import Fields
from mousemaze.files.names import samples
from mousemaze.files.native import write_native
from mousemaze.game.chase.stages import Stage
from mousemaze.game.opening import load_bytes
from mousemaze.game.race.records import STARS
from mousemaze.game.ways import from_document, open_records
from mousemaze.reader.read import read_document
from mousemaze.storage import write_as

FROZEN = ROOT / "tests" / "frozen"


@settings(max_examples=tries(500))
@given(mazes(largest=8), st.sampled_from(["native", "digits", "dollar", "csv"]))
def test_every_format_reads_back_or_warns(maze, name):
    warnings = []
    data = write_as(name, Document(maze), warnings.append).encode()
    if "cannot hold" in " ".join(warnings):
        assert read_document(data, Overrides(maze.start, maze.exits, "1$")).maze == maze
        assert name == "dollar" or min(maze.rows, maze.cols) < 3
    else:
        assert loads(data.decode()) == maze


@given(st.integers(5, 20), st.integers(5, 20), st.sampled_from(["digits", "dollar", "csv"]))
def test_a_generated_maze_fits_every_format(rows, cols, name):
    maze = generate(rows, cols, seed=rows * cols)
    assert read_document(write_as(name, Document(maze), pytest.fail).encode()).maze == maze


def test_the_classroom_layouts():
    maze = Document(maze_of("#### S..# #.#E ####"))
    assert write_as("digits", maze, pytest.fail) == "1 1 1 1\n0 0 0 1\n1 0 1 0\n1 1 1 1\n"
    assert write_as("dollar", maze, pytest.fail) == "$ $ $ $ \n* 0 0 $ \n$ 0 1 8 \n$ $ $ $ \n"


@settings(max_examples=tries(50))
@given(
    mazes(), st.text("ab 迷:#\n\x1b", max_size=9), st.floats(0.5, 9999).map(lambda s: round(s, 3))
)
def test_a_saved_round_reads_back(maze, title, seconds):
    progress = Fields({"way": "kart 3 laps", "fuel": "1 2 3", "tyres": "a\nb"})
    text = write_as("native", Document(maze, title, seconds, progress), pytest.fail)
    back = read_document(text.encode())
    assert (back.maze, back.time_limit, back.saved) == (maze, seconds, progress)
    assert back.title == title.replace("\n", "?").replace("\x1b", "?").strip()


def test_format_version_1_still_opens():
    to_play = load_bytes((FROZEN / "maze-v1.txt").read_bytes(), Overrides())
    assert replace(to_play.document, saved=Fields()) == Document(maze_of(BEND), "迷宫 one", 60)
    assert to_play.document.saved.texts["way"] == (
        "race --level 3 --rows 5 --cols 5 --seed 7 --algorithm prim --loops 12.5"
    )
    assert to_play.progress == {
        "mouse": (2, 1),
        "moves": 2,
        "time-left": 41.5,
        "time-used": 18.5,
        "trail": "rd",
        "difficulty": "hard",
        "helped": True,
    }


def test_format_version_2_still_opens():
    to_play = load_bytes((FROZEN / "maze-v2.txt").read_bytes(), Overrides())
    assert to_play.setup.stage == Stage(7, 4, 3, (3, 3), ((3, 1), (1, 3)))
    assert to_play.progress["time-left"] == 41.5
    assert to_play.document.ghost == Replay("rrrddr", "0,20,20,30,20,35")
    assert read_document(write_native(to_play.document).encode()) == to_play.document


@pytest.mark.parametrize(
    ("changes", "version"),
    [
        ({"title": "Plain", "time_limit": 9}, 1),
        ({"ghost": Replay("rrrddr", "0,1,1,1,1,1")}, 2),
        ({"pieces": Pieces(ice=frozenset([(1, 2)]))}, 3),
        ({"saved": Fields({"way": "race"})}, 4),
    ],
)
def test_a_file_gets_the_oldest_version_that_holds_it(changes, version):
    assert write_native(Document(maze_of(BEND), **changes)).startswith(f"mousemaze {version}\n")


def test_a_ghost_that_no_longer_fits_its_maze_is_dropped():
    walled = (FROZEN / "maze-v2.txt").read_bytes().replace(b"S...#", b"S.#.#")
    assert read_document(walled).ghost is None


SEEDS = [text.encode() for text in (*SAME_MAZE.values(), ART)]
SEEDS += [write(generate(7, 9, seed=1)).encode() for write in WRITERS.values()] * 3
SEEDS += [path.read_bytes() for path in sorted(FROZEN.glob("maze-*"))]
SCRAPS = st.binary(max_size=4) | st.text(
    "01238f_│┼()=` \n\t,;#.SE+-|o[]{}\"'$*:/é迷\v\u2003\r", max_size=6
).map(str.encode)


@st.composite
def damaged_files(draw):
    data = draw(st.sampled_from(SEEDS))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(SCRAPS) + data[at + draw(st.sampled_from([0, 1, 2, 9, 999])) :]
    return data


@settings(max_examples=tries(1500))
@given(
    damaged_files() | st.lists(SCRAPS).map(b"".join),
    st.sampled_from(
        [Overrides(), Overrides(), Overrides(walls="#1"), Overrides((1, 1), ((1, 2),))]
    ),
)
def test_any_bytes_give_a_maze_or_our_own_error(data, given):
    try:
        assert isinstance(read_document(data, given).maze, Maze)
    except MazeError as error:
        assert str(error).isprintable()


def test_an_svg_is_well_formed_whatever_the_title():
    maze = maze_of(BEND)
    sheet = write_as("svg", Document(maze, '<a>&"\x1b'), pytest.fail, shortest_route(maze))
    root = ElementTree.fromstring(sheet)
    assert root.findtext("{*}title") == '<a>&"?'
    walls, route = root.findall(".//{*}path")
    assert route.get("d") == "M0.5 1.5h3v2h1"
    assert walls.get("d").startswith("M0 0h5v1h-5z M4 1h1v1h-1z")


def test_save_and_load(tmp_path):
    save(maze_of(BEND), tmp_path / "我的 maze")
    assert load("~/我的 maze") == maze_of(BEND)
    Path("digits").write_text("0 0 0\n1 1 0\n")
    notes = []
    assert load("digits", start=[0, 1], on_note=notes.append).start == (0, 1)
    assert notes == ["No exit is marked; guessed (1, 2). If that is wrong, use --exit R,C."]


def test_a_full_disk_leaves_the_old_file_whole(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "")

    Path("maze.txt").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MazeError, match="the disk is full"):
        save(maze_of(BEND), "maze.txt")
    assert os.listdir() == ["maze.txt"]
    assert Path("maze.txt").read_text() == "old"


def test_saving_keeps_the_permissions():
    Path("real").write_text("old")
    Path("real").chmod(0o640)
    before = Path("real").stat().st_mode
    save(maze_of(BEND), "real")
    assert Path("real").stat().st_mode == before


def test_saving_keeps_a_link():
    Path("real").write_text("old")
    link("link", "real")
    save(maze_of(BEND), "link")
    assert Path("link").is_symlink()
    assert load("real") == maze_of(BEND)


@pytest.mark.parametrize(
    ("path", "cause"), [("no/where.txt", "no such file"), (".", "a folder"), ("a\0b", "file name")]
)
def test_a_bad_path_is_named(path, cause):
    with pytest.raises(MazeError, match=cause):
        load(path)
    with pytest.raises(MazeError, match=cause):
        save(maze_of(BEND), path)


def test_the_samples_go_from_tiny_to_larger_than_the_window():
    loaded = [load(name, on_note=pytest.fail) for name in samples()]
    assert len(loaded) >= 6
    for maze in loaded:
        assert all(shortest_route(maze.with_ends(maze.start, [end])) for end in maze.exits)
        border = {(r, c) for r in range(maze.rows) for c in (0, maze.cols - 1)}
        border |= {(r, c) for r in (0, maze.rows - 1) for c in range(maze.cols)}
        assert set(filter(maze.is_open, border)) <= {maze.start, *maze.exits}
    assert loaded[0].rows < 10
    assert loaded[-1].rows > 24


def test_a_comment_above_the_header_stays_text(cli):
    written = cli("convert", "-", stdin="\x1b]0;title\x07\tmine\nmousemaze 1\nS.E\n").stdout
    assert written.startswith("?]0;title?\tmine\nmousemaze 1")


def test_a_level_past_the_last_leaves_records_that_can_be_read(play):
    text = "mousemaze 1\nmouse: 0,0\nmoves: 0\ntime-left: 9\nlevel: 999999\nS.E\n"
    play(load_bytes(text.encode(), Overrides())).win()
    records = open_records()
    assert records.problem is None
    assert records.all(STARS) == {9999: 3}


def test_save_goes_by_the_name_as_convert_does(play):
    maze = maze_of(BEND)
    for name in ("a.svg", "a.png", "a.csv"):
        save(maze, name)
    assert Path("a.svg").read_text().startswith("<?xml")
    assert load("a.png") == maze
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert Path("a.csv").read_text().startswith("1,1,1,1,1\n")
    with pytest.raises(MazeError, match=r"cannot write \.pdf"):
        save(maze, "a.pdf")
    game = play()
    game.press("ctrl+s", *"b.svg", "enter")
    assert "cannot write .svg" in game.screen
    assert not Path("b.svg").exists()


def test_a_chase_of_format_version_3_still_opens():
    document = read_document((FROZEN / "chase-v3.txt").read_bytes())
    assert from_document(document).setup.stage == Stage(7, 3, 2, (0, 4), lives=2)
