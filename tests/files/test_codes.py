"""A puzzle or small maze as one word."""

import re
from base64 import b32decode
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from helpers import ROOT, text_of, tries

from mousemaze import MazeError, generate, load, loads
from mousemaze.files.code import codes_in, read_code, write_code
from mousemaze.files.document import Document
from mousemaze.files.native import read_bare_grid, written_grid
from mousemaze.game.puzzles.collection import shipped, shipped_puzzle
from mousemaze.tui.events import Paste

FROZEN = (ROOT / "tests/frozen/code-v1.txt").read_text().strip()  # puzzle 11, with 7 to beat


def on_screen(game):
    return "".join(game.board.partition("mmz")[1:]).replace("\n", "").strip()


def test_each_of_the_forty_is_one_short_word_that_comes_back_whole():
    for document in shipped():
        code = write_code(document)
        assert re.fullmatch("[a-z0-9]{1,120}", code)
        assert written_grid(read_code(code)) == written_grid(document)


def test_any_board_comes_back_whole():
    chance = Random(1)
    for _ in range(tries(300)):
        rows, cols = chance.randint(1, 9), chance.randint(3, 9)
        tiles = [*"SED", *chance.choices("#.~OE", [4, 4, 4, 1, 1], k=rows * cols - 3)]
        chance.shuffle(tiles)
        grid = "".join("".join(tiles[at : at + cols]) + "\n" for at in range(0, len(tiles), cols))
        document = replace(read_bare_grid(grid), to_beat=chance.randrange(999))
        again = read_code(write_code(document))
        assert (written_grid(again), again.to_beat) == (grid.strip(), document.to_beat)


def test_format_version_1_still_opens():
    document = read_code(FROZEN)
    assert written_grid(document) == written_grid(shipped()[10])
    assert document.to_beat == 7
    assert write_code(document) == FROZEN


@pytest.mark.parametrize(
    "message",
    [
        "Try this: {}. I took 7!",
        "试试这个：{}，我用了七步",
        "`{}`\r\nthanks",
        "{}\nsee you",
        "\ufeff{}",
    ],
)
@pytest.mark.parametrize("spelt", [str, str.upper, lambda code: f"{code[:20]}\n  {code[20:]}"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
def test_a_code_is_found_in_a_message(message, spelt, encoding):
    maze = generate(7, 9, seed=1)
    text = message.format(spelt(write_code(Document(maze))))
    Path("message.txt").write_bytes(text.encode(encoding))
    assert loads(text) == load("message.txt") == maze


def test_two_codes_in_a_message_are_a_real_doubt_but_a_quoted_one_is_not():
    mazes = [generate(5, 7, seed=seed) for seed in (1, 2)]
    first, second = (write_code(Document(maze)) for maze in mazes)
    with pytest.raises(MazeError, match="2 mazes, at lines 1, 2"):
        loads(f"{first}\n{second}\n")
    assert loads(f"{first}\n{second}\n", pick=2) == mazes[1]
    assert loads(f"Li 15:03\n> {first}\nWu 15:04\n{first}\nok\n") == mazes[0]
    assert loads(first, start=(1, 1)).start == (1, 1)


def test_no_damaged_or_cut_code_gives_another_board():
    board, cut = read_code(FROZEN), [FROZEN[:end] for end in range(5, len(FROZEN))]
    for at in range(4, len(FROZEN)):
        for other in ("", "a", "7", "8", FROZEN[at] * 2):
            cut.append(FROZEN[:at] + other + FROZEN[at + 1 :])
    refusals = 0
    for code in cut:
        try:
            assert read_code(code) == board
        except MazeError as error:
            refusals += "damaged or cut short" in str(error)
    assert refusals > 0.9 * len(cut)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (FROZEN[:-9], "damaged or cut short"),
        ("mmz2" + FROZEN[4:], "please upgrade"),
        ("mmz1" + "a" * 20_000, "too long"),
    ],
    ids=["cut", "newer", "oversize"],
)
def test_a_refusal_names_the_cause_and_does_not_repeat_the_code(cli, code, cause):
    result = cli("solve", code)
    assert result.returncode == 2
    assert cause in result.stderr
    assert len(result.stderr) < 200


def test_a_large_maze_has_no_code(play):
    with pytest.raises(MazeError, match="at most 100 tiles a side"):
        write_code(Document(maze := generate(5, 101, seed=1)))
    (game := play(maze)).press("i")
    assert "at most 100 tiles a side" in game.screen


def test_every_command_takes_a_code_as_its_file(cli):
    code = cli("convert", "tiny", "--to", "code").stdout.strip()
    Path("answer.txt").write_text(cli("solve", "tiny", "--format", "letters").stdout)
    for command, *rest in (["solve"], ["paths"], ["convert", "--to", "digits"]):
        assert cli(command, code, *rest).stdout == cli(command, "tiny", *rest).stdout
    assert cli("check", code, "answer.txt").returncode == 0
    assert "5 moves" in cli("solve", FROZEN).stdout


@pytest.mark.parametrize("command", ["play", "edit"])
def test_the_game_and_the_editor_take_a_code(start, command):
    start(command, FROZEN).see("Solvable in 5" if command == "edit" else "to beat 7")


def test_a_maze_that_only_mentions_a_code_is_read_as_itself():
    assert loads(f"; like {FROZEN}\n" + text_of("##### #S.E# #####")).cols == 5


def test_a_win_is_sent_with_its_moves_to_beat(play):
    game = play(shipped_puzzle(11))
    game.press("i")
    assert read_code(on_screen(game)).to_beat == 0
    game.press("esc")
    game.walk("rlrrrrd", pace=1)
    game.until("Solved!")
    game.press("i")
    assert on_screen(game) == FROZEN
    assert "your 7 moves" in game.screen
    friend = play()
    friend.press(Paste(f"beat this! {FROZEN} :)"))
    friend.until("par 5   to beat 7")
    friend.walk("rrrrd", pace=1)
    friend.until("You beat the sender's 7!")
    friend.press("r")
    friend.walk("rlrrrrd", pace=1)
    friend.until("You matched the sender's 7.")


def test_a_helped_win_carries_no_moves_and_an_edit_drops_them(play):
    game = play()
    game.press(Paste(FROZEN), "h")
    game.until("Next:")
    game.walk("rrrrd", pace=1)
    game.until("The sender took 7.")
    game.press("i")
    assert read_code(on_screen(game)).to_beat == 0
    game.press("esc")
    game.edit("down", "e", "=")
    assert read_code(on_screen(game)).maze == game.game.maze
    game.press("esc", "esc")
    assert "to beat" not in game.screen


def test_a_damaged_paste_says_so(play):
    (game := play()).press(Paste(f"here: {FROZEN[:-4]}"))
    assert "damaged or cut short" in game.screen


def test_a_board_of_one_row_can_be_pasted(play):
    (game := play()).press(Paste(write_code(read_bare_grid("S~~.E\n"))))
    game.until("par 2")


def two_of_one_size():
    mazes = [generate(5, 7, seed=seed) for seed in (1, 2)]
    return mazes, [write_code(Document(maze)) for maze in mazes]


@pytest.mark.parametrize("column", [5, 8, 12, 20])
def test_two_wrapped_codes_that_start_alike_are_two_mazes(column):
    mazes, codes = two_of_one_size()
    message = "\nand also this:\n".join(f"{code[:column]}\n{code[column:]}" for code in codes)
    with pytest.raises(MazeError, match="2 mazes, at lines 1, 4"):
        loads(message)
    assert [loads(message, pick=n) for n in (1, 2)] == mazes


def test_a_code_that_is_quoted_wrapped_or_in_part_is_one_maze():
    (maze, _), (code, _) = two_of_one_size()
    assert loads(f"> {code[:15]}...\n{code[:9]}\n{code[9:]}\nagain: {code.upper()}\n") == maze


@pytest.mark.parametrize("drawn", ["0 0 0\n1 1 0\n0 0 0\n", "#####\n#S~E#\n#####\n"])
@pytest.mark.parametrize(
    "layout", ["Try this one: {code}\n\n{drawn}", "{drawn}\nor this: {code}\n"]
)
def test_a_code_beside_a_drawing_is_a_question_with_the_code_first(cli, drawn, layout):
    Path("message").write_text(layout.format(code=FROZEN, drawn=drawn))
    assert re.findall(r"^  (--pick \d)", cli("solve", "message").stderr, re.M) == [
        "--pick 1",
        "--pick 2",
    ]
    assert "size: 4x9" in cli("convert", "message", "--guess").stdout
    assert "size: 3x" in cli("convert", "message", "--pick", 2).stdout


def test_a_drawing_of_the_code_or_a_word_like_a_code_raises_no_question():
    (maze, _), (code, _) = two_of_one_size()
    assert loads(f"Here it is: {code}\n\n{maze}\n") == maze
    assert loads(f"Made by mmz1studio\n\n{maze}\n") == maze


@pytest.mark.parametrize("copied", ['"{}"', "'{}'", "`{}`", "{}.", "“{}”。", "({}),"])
def test_a_code_as_an_argument_opens_with_what_was_copied_round_it(cli, copied):
    assert "5 moves" in cli("solve", copied.format(FROZEN)).stdout


def test_a_missing_file_that_is_named_like_a_code_is_missing(cli):
    assert "no such file" in cli("solve", f"{FROZEN}.txt").stderr


def test_a_code_of_very_many_lines_is_decoded_once(monkeypatch):
    decoded = []
    monkeypatch.setattr(
        "mousemaze.files.code.b32decode",
        lambda letters, casefold: decoded.append(letters) or b32decode(letters, casefold),
    )
    with pytest.raises(MazeError, match="damaged"):
        read_code("mmz1a" + "\na" * 49_000)
    assert len(decoded) == 1


def test_letters_that_run_on_from_a_code_are_damage():
    with pytest.raises(MazeError, match="damaged"):
        read_code(FROZEN + "aa")


def test_a_code_far_down_a_long_file_is_not_looked_for():
    assert codes_in(" " * 99_000 + FROZEN) == [(1, FROZEN)]
    assert codes_in(" " * 100_000 + FROZEN) == []


def test_sharing_says_that_the_code_drops_a_time_limit(play):
    game = play()
    game.press("i")
    assert "time limit" not in game.screen
    game.press("esc")
    game.edit("t", "9", "enter", "=")
    assert "cannot hold this maze's time limit" in game.screen


def test_a_damaged_code_that_is_quoted_again_is_still_one_damaged_code():
    cut = FROZEN[:-4]
    assert len(codes_in(f"> {cut.upper()}?\n{cut[:9]}\n{cut[9:]}!")) == 1
