"""Our own format is exact, and opens as it comes from a chat."""

from pathlib import Path

import pytest
from helpers import maze_of

from mousemaze import Maze, MazeError, loads
from mousemaze.files.document import Document, Replay
from mousemaze.files.doubts import Overrides
from mousemaze.files.keys import STEPS, Fields, Key
from mousemaze.files.native import write_native, written_grid
from mousemaze.storage import read_any

GRID = "#########\n#S.O.~~~#\n######E##\n#########\n"
HEADER = "mousemaze 3\ntitle: Doorstop\n\n"
AS_SENT = {
    "as we write it": HEADER + GRID,
    "with no header": GRID,
    "under an older header": "mousemaze 1\n" + GRID,
    "in lower case": HEADER + GRID.lower(),
    "in a fence": f"```text\n{HEADER}{GRID}```\n",
    "in a fence, with no header": f"Try this:\n\n```\n{GRID}```\n\nI did it in 5.\n",
    "with a remark below": HEADER + GRID + "Have fun!\n",
    "between Chinese remarks": f"试试这个：\n{GRID}加油 :)\n",
    "below a long chat": "and then I said\n" * 30 + HEADER + GRID + ":)\n",
    "indented and double-spaced": "".join(f"    {row}\n\n" for row in GRID.split()),
    "in a spreadsheet": "".join(",".join(row) + "\n" for row in GRID.split()),
    "in source code": f"level = {GRID.split()}\n",
}
AS_TYPED = {"as we write it", "with no header", "under an older header", "in lower case"}


@pytest.mark.parametrize("text", AS_SENT.values(), ids=AS_SENT)
def test_a_puzzle_opens_with_its_pieces_and_no_question(text):
    document = read_any(text.encode())
    assert written_grid(document) + "\n" == GRID
    assert not document.real_doubts


@pytest.mark.parametrize("options", [[], ["--format", "letters"], ["--lang", "zh"]])
def test_a_puzzle_opens_from_its_own_report(cli, options):
    report = cli("solve", "puzzle-11", *options).stdout
    assert cli("solve", "-", *options, stdin=report).stdout == report


@pytest.mark.parametrize(
    ("grid", "line", "column", "named"),
    [
        (GRID.replace("#", "X"), 4, 1, "'X'"),
        (GRID.replace("O", "0"), 5, 4, "'0'"),
        (GRID.replace("O", "B"), 5, 4, "'B'"),
        (GRID.replace(".", " "), 5, 3, "a space"),
        ("".join(" ".join(row) + "\n" for row in GRID.split()), 4, 2, "a space"),
        (GRID[:-10] + "XXXXXXXXX\n", 7, 1, "'X'"),
        (GRID.replace("#", "墙"), 4, 1, "'墙'"),
    ],
)
@pytest.mark.parametrize("walls", ["", "X"])
def test_under_a_header_any_other_symbol_is_refused_by_its_place(grid, line, column, named, walls):
    with pytest.raises(MazeError, match=f"line {line}, column {column}: {named} is no tile"):
        loads(HEADER + grid, walls=walls)


@pytest.mark.parametrize("header", [HEADER, ""])
def test_rows_that_a_remark_cuts_off_are_not_dropped(header):
    with pytest.raises(MazeError, match="breaks into the grid"):
        loads(header + GRID[:30] + "almost there\n" + GRID[30:])


@pytest.mark.parametrize("header", [HEADER, ""])
def test_two_in_one_file_are_a_question(header):
    text = f"{header}{GRID}\n{header}S.~.E\n"
    with pytest.raises(MazeError, match=r"pick=1 .*\n  pick=2 "):
        loads(text)
    assert written_grid(read_any(text.encode(), Overrides(pick=2))) == "S.~.E"


def test_with_its_walls_named_a_bare_grid_is_a_plain_maze():
    assert loads("#####\nSOOOE\n#####\n", walls="#") == maze_of("##### S...E #####")


def opened(play, text):
    Path("file").write_text(text, encoding="utf-8")
    game = play()
    game.press("l", *"file", "enter")
    return game


def test_placing_a_missing_exit_keeps_the_pieces(play):
    game = opened(play, HEADER + GRID.replace("E", "."))
    game.press("down", *["right"] * 5, "x", "enter", "ctrl+s", *"mended", "enter")
    assert Path("mended").read_text().endswith(GRID)


@pytest.mark.parametrize(
    "text",
    [
        AS_SENT["in a fence"],
        AS_SENT["with a remark below"],
        HEADER + GRID.replace("E", "."),
        "mousemaze 3\nplayed: rruu\n" + GRID,
        "mousemaze 3\nmouse: 1,2\nmoves: 1\ntime-left: 9\n" + GRID,
        "mousemaze 2\nghost: rr\nghost-times: 0,9\nS..E\n",
        "mousemaze 1\nmouse: 0,1\nmoves: 1\ntime-left: 9\ntrail: d\nS..E\n",
    ],
    ids=["fence", "remark", "placed end", "moves", "timed puzzle", "ghost", "trail"],
)
def test_a_file_that_was_not_taken_whole_says_so_and_is_not_saved_over_unasked(play, text):
    game = opened(play, text)
    assert any(word in game.screen for word in ("Skipped", "No exit", "Only 2 of", "Left out"))
    game.press("enter", "ctrl+s", *"file", "enter")
    assert "Overwrite it?" in " ".join(game.screen.split())
    assert Path("file").read_text() == text


@pytest.mark.parametrize("name", sorted(AS_TYPED))
def test_any_other_is_saved_over_without_a_question(play, name):
    game = opened(play, AS_SENT[name])
    game.press("ctrl+s", "enter")
    assert "Saved file." in game.screen
    assert Path("file").read_text().endswith(GRID)


def test_no_title_trail_or_ghost_is_too_long_to_keep():
    steps = "rl" * 300_000
    progress = Fields.of({"way": "race", "trail": steps}, {"way": Key(str), "trail": STEPS})
    ghost = Replay(steps + "rr", "1," * 600_001 + "1")
    document = Document(Maze([[0, 0, 0]], (0, 0), (0, 2)), "t" * 300, None, progress, ghost=ghost)
    assert read_any(write_native(document).encode()) == document
