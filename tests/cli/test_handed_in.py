"""A class's answers as they are handed in: folders, patterns, and no maze named."""

import csv
import json
from pathlib import Path

import pytest
from helpers import BEND, maze_of

from mousemaze import save
from mousemaze.answers.judge import Judge

RIGHT = "RRRDDRRDDRRR"


def hand_in(**files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def marks(result):
    rows = map(json.loads, result.stdout.splitlines())
    return {Path(row["file"]).as_posix(): row["problem"] or row["verdict"] for row in rows}


def test_a_folder_stands_for_its_files_and_an_empty_one_gets_a_row(cli):
    hand_in(**{"class/01/lab/out.txt": RIGHT, "class/03.txt": RIGHT, "class/02/.DS_Store": "x"})
    cli("convert", "tiny", "-o", "class/maze.txt")
    assert marks(cli("check", "class/maze.txt", "class", "--json")) == {
        "class/01/lab/out.txt": "right",
        "class/02": "no answer was handed in",
        "class/03.txt": "right",
    }
    assert "out.txt" in cli("check", "tiny", "class/01").stdout


def test_a_folders_other_files_are_passed_over_and_counted(cli):
    code, maze = "int main() {}", cli("convert", "tiny", "--to", "digits").stdout
    hand_in(**{"c/1/main.cpp": code, "c/1/in.txt": maze, "c/1/o.txt": RIGHT, "c/2/a.c": code})
    lines = cli("check", "tiny", "c").stdout.splitlines()
    assert [line.split()[1] for line in lines[1:3]] == ["right", "missing"]
    assert lines[4:] == [
        "Passed over 3 files that are no answers.",
        "1 right, 0 wrong, 0 to review, 0 unreadable, 1 missing.",
    ]
    assert "Passed over 3 files" in cli("check", "tiny", "c", "--json").stderr


def test_an_empty_folder_deeper_down_gets_a_row_unless_it_lies_beside_an_answer(cli):
    hand_in(**{"c/group/1/o.txt": RIGHT})
    for name in ("c/group/2", "c/group/1/Debug", "c/group/1/.git/refs/tags"):
        Path(name).mkdir(parents=True)
    assert list(marks(cli("check", "tiny", "c", "--json"))) == ["c/group/1/o.txt", "c/group/2"]


def test_a_file_that_is_named_outright_is_always_marked(cli):
    hand_in(**{"main.cpp": RIGHT, ".hidden": RIGHT})
    assert cli("check", "tiny", "main.cpp", ".hidden").returncode == 0


@pytest.mark.parametrize("pattern", ["班[1]/*.txt", "~/班[1]/a*.txt", "班?1?/[ab].txt"])
def test_a_pattern_that_the_shell_left_alone(cli, pattern):
    hand_in(**{"班[1]/a.txt": RIGHT})
    assert list(marks(cli("check", "tiny", pattern, "--json")).values()) == ["right"]


def test_a_pattern_that_matches_nothing_is_named(cli):
    result = cli("check", "tiny", "answers/*.out")
    assert result.returncode == 2
    assert "no file matches answers/*.out" in result.stderr


@pytest.mark.parametrize("words", ["solve tiny", "convert tiny --to dollar --route"])
def test_an_answer_is_not_taken_for_the_maze(cli, words):
    hand_in(first=cli(*words.split()).stdout, second=RIGHT)
    result = cli("check", "first", "second")
    assert result.returncode == 2
    assert "Name the maze first" in result.stderr
    assert not result.stdout
    assert cli("check", "first", "second", "--guess").returncode == 0


def test_a_list_of_routes_is_not_traced_to_one_search(cli):
    hand_in(every=cli("paths", "tiny").stdout)
    result = cli("check", "tiny", "every", "--all-and-shortest")
    assert result.returncode == 0
    assert "--method" not in result.stdout


MAZE = maze_of(BEND)


ABOVE = "(1,0) (1,1) (1,2) (1,3) (2,3) (3,3) (3,4)"


BELOW = "(1,0) (1,1) (2,1) (3,1) (3,2) (3,3) (3,4)"


def a_class(**answers):
    save(MAZE, "maze")
    for name, text in answers.items():
        Path(name).write_text(text, encoding="utf-8")
    return ["check", "maze", *(f"./{name}" if name[0] == "-" else name for name in answers)]


def test_an_answer_that_trips_the_checker_spoils_no_other(monkeypatch, cli):
    mark = Judge.mark
    monkeypatch.setattr(Judge, "mark", lambda self, data: mark(self, data) if data else 1 / 0)
    assert cli(*a_class(first="", second=ABOVE)).stdout.endswith(
        "1 right, 0 wrong, 0 to review, 1 unreadable.\n"
    )


def test_the_totals_say_which_allowance_would_settle_how_many(cli):
    words = a_class(whole=ABOVE, short=ABOVE[:-6], too=BELOW[:-6], late=ABOVE[6:], lost="No path")
    marked = cli(*words)
    lines = marked.stdout.splitlines()
    assert [line.split()[1] for line in lines[1:6]] == ["right", *["review"] * 3, "wrong"]
    assert lines[2].endswith("the exit is left out")
    assert marked.returncode == 2
    assert lines[-3:] == [
        "1 right, 1 wrong, 3 to review, 0 unreadable.",
        "--allow exit-left-out would settle 2 of those to review.",
        "--allow entrance-left-out would settle 1 of those to review.",
    ]
    settled = cli(*words, "--allow", "exit-left-out,entrance-left-out")
    assert settled.stdout.endswith("4 right, 1 wrong, 0 to review, 0 unreadable.\n")
    assert cli("check", "maze", "short").stdout.startswith("Review: the exit is left out.")
    assert "choose from entrance-left-out" in cli(*words, "--allow", "exit").stderr


def test_the_gradebook_has_the_columns_of_the_json_and_no_formula(cli):
    words = a_class(
        **{"张三.txt": ABOVE[:-6], "=1+1": ABOVE, "@sum, too": "-1", "007": "6", "1e5": "6"}
    )
    assert cli(*words, "--csv", "-o", "marks.csv").returncode == 2
    text = Path("marks.csv").read_text(encoding="utf-8")
    assert text[0] == "\ufeff"
    assert text == cli(*words, "--csv").stdout
    header, *rows = csv.reader(text[1:].splitlines())
    assert header == list(json.loads(cli(*words, "--json").stdout.splitlines()[0]))
    assert [row[0] for row in rows] == ["张三.txt", "'=1+1", "'@sum, too", "'007", "'1e5"]
    assert rows[0][1:4] + rows[0][5:] == [
        "review",
        "6",
        "6",
        "the exit is left out",
        "exit-left-out",
    ]


@pytest.mark.parametrize("name", ["answer.csv", "maze"])
def test_the_gradebook_never_replaces_what_is_being_read(cli, name):
    words = a_class(**{"answer.csv": ABOVE})
    before = Path(name).read_bytes()
    assert cli(*words, "--csv", "-o", name).returncode == 2
    assert Path(name).read_bytes() == before
