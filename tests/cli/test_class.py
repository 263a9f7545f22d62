"""`check MAZES CLASS`: a folder in, and a gradebook and feedback out."""

import csv
import json
import os
from pathlib import Path

import pytest
from helpers import BEND, link, maze_of

from mousemaze import save
from mousemaze.answers.judge import Judge

RIGHT = "(1,0) (1,1) (1,2) (1,3) (2,3) (3,3) (3,4)"
WRONG = "(1,0) (1,1) (1,2) (2,2) (3,2) (3,3) (3,4)"
NONE = "没有通路"
CODE = "#include <stdio.h>\nint main() { int a[] = {1, 2}; }\n"
COPY = "5 5\r\n1,1,1,1,1\r\n0,0,0,0,1\r\n1,0,1,0,1\r\n1,0,0,0,0\r\n1,1,1,1,1\r\n1 0\r\n3 4\r\n"
ZIP = b"PK\3\4\x14\0\0\0"


@pytest.fixture(autouse=True)
def mazes():
    Path("mazes").mkdir()
    save(maze_of(BEND), "mazes/maze1.txt")
    save(maze_of("#####  S...#  #####  #...E  #####"), "mazes/maze10.txt")


def hand_in(files):
    for name, content in files.items():
        path = Path("class", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


@pytest.fixture
def marked(cli):
    """Each student's JSON line for one maze."""

    def run(files, maze="maze1"):
        hand_in(files)
        rows = map(json.loads, cli("check", "mazes", "class", "--json").stdout.splitlines())
        return {row["student"]: row for row in rows if row["maze"] == maze}

    return run


def verdicts(rows):
    return {student: row["verdict"] for student, row in rows.items()}


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("maze1.txt", "right"),
        ("张三maze1_out.txt", "right"),
        ("lab/deep/MAZE1.out", "right"),
        ("Maze1/output.txt", "right"),
        ("maze1/Debug/out", "right"),
        ("ｍａｚｅ１.txt", "right"),
        ("maze10/maze1.txt", "right"),
        ("maze1/maze10.txt", "missing"),
        ("maze10.txt", "missing"),
        ("maze1b.txt", "missing"),
        ("maze11.txt", "missing"),
        ("amaze1.txt", "missing"),
        ("out.txt", "missing"),
        ("maze1 and maze10.txt", "review"),
    ],
)
def test_an_answer_belongs_to_the_maze_that_it_is_named_for(marked, name, verdict):
    assert verdicts(marked({f"张三/{name}": RIGHT})) == {"张三": verdict}


@pytest.mark.parametrize(
    ("maze", "file", "verdict"),
    [
        ("迷宫1", "2023001迷宫1结果.txt", "right"),
        ("迷宫", "迷宫2.txt", "missing"),
        ("maze10-b", "maze10-b.txt", "right"),
    ],
)
def test_other_names_of_mazes(marked, maze, file, verdict):
    os.rename("mazes/maze1.txt", f"mazes/{maze}.txt")
    assert verdicts(marked({f"a/{file}": RIGHT}, maze)) == {"a": verdict}


def test_with_one_maze_any_answer_belongs_to_it(marked):
    os.remove("mazes/maze10.txt")
    files = {"a/out.txt": RIGHT, "a/README.txt": "Run it", "a/CMakeLists.txt": "x", "b.txt": WRONG}
    assert verdicts(marked(files)) == {"a": "right", "b": "wrong"}


def test_what_is_left_of_a_loose_files_name_is_the_student(marked):
    files = {
        "2023001_maze1.txt": RIGHT,
        "2023001_main.cpp": CODE,
        "maze1-李四.txt": WRONG,
        "张三maze1_out.txt": RIGHT,
        "张三maze10.txt": NONE,
        "张三丰.zip": ZIP,
        "2023_王五_maze1.txt": RIGHT,
        "2023_王五/maze10.txt": NONE,
        "maze1.txt": COPY,
        ".DS_Store": "x",
        "__MACOSX/._a": "x",
    }
    assert verdicts(marked(files)) == {
        "2023_王五": "right",
        "2023001": "right",
        "张三": "right",
        "张三丰": "missing",
        "李四": "wrong",
    }


def test_a_loose_answer_with_no_name_is_not_dropped(marked):
    assert verdicts(marked({"maze1.txt": RIGHT})) == {"maze1.txt": "right"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("maze1.cpp", WRONG),
        ("maze1.PY", WRONG),
        ("maze1_code.txt", CODE),
        ("maze1", b"\x7fELF\2\1\1\0"),
        ("maze1.out", b"\xcf\xfa\xed\xfe\7\0"),
        ("maze1.docx", ZIP),
        ("maze1.unknown", ZIP),
        ("maze1.md", WRONG),
        ("maze1_report.txt", "It works."),
        (".maze1.txt", WRONG),
        (".git/maze1.txt", WRONG),
        ("maze1.txt", COPY),
        ("maze1.in", COPY.encode("utf-16")),
    ],
)
def test_some_files_are_never_answers(marked, name, content):
    files = {f"a/{name}": content, f"b/{name}": content, "b/out_maze1.txt": RIGHT}
    assert verdicts(marked(files)) == {"a": "missing", "b": "right"}


def test_a_copy_of_any_of_the_mazes_is_no_answer(marked):
    copy = Path("mazes/maze10.txt").read_text().encode("utf-16")
    assert verdicts(marked({"a/maze1/in.txt": copy, "a/maze1/out.txt": RIGHT})) == {"a": "right"}


@pytest.mark.parametrize("ending", ["-1", "No path", "Segmentation fault"])
def test_an_echo_with_anything_after_it_is_an_answer(marked, ending):
    assert marked({"a/maze1.txt": COPY + ending})["a"]["verdict"] != "missing"


def test_missing_names_what_might_have_been_meant(marked):
    Path("class/empty").mkdir(parents=True)
    files = {"a/all.zip": ZIP, "a/maze1.png": ZIP, "a/maze10.png": ZIP, "a/x.c": CODE}
    rows = marked(files | {"a/out/1.txt": RIGHT, "b/main.c": CODE})
    assert {student: row["problem"] for student, row in rows.items()} == {
        "a": "no answer; it may be in out/1.txt, all.zip, maze1.png",
        "b": "no answer, only code or the maze: main.c",
        "empty": "no answer was handed in",
    }


def test_nothing_chooses_between_two_answers(marked):
    files = {"a/maze1.txt": RIGHT, "a/old/maze1.txt": WRONG}
    rows = marked(files | {"b/maze1.txt": RIGHT, "b/maze1 again.txt": "RRRDDR"})
    assert verdicts(rows) == {"a": "review", "b": "right"}
    assert rows["a"]["problem"].endswith("maze1.txt (right), old/maze1.txt (wrong)")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_any_encoding(marked, encoding):
    files = {"a/maze10.txt": f"{NONE}！\r\n".encode(encoding)}
    assert verdicts(marked(files, "maze10")) == {"a": "right"}


def test_an_odd_file_spoils_no_other_mark(marked, monkeypatch):
    mark = Judge.mark
    monkeypatch.setattr(Judge, "mark", lambda self, data: mark(self, data) if data else 1 / 0)
    files = {"a/maze1.txt": "", "b/maze1.txt": b"\0\1\2\xff" * 99, "c/maze1.txt": RIGHT}
    hand_in(files)
    if hasattr(os, "mkfifo"):  # To read one would be to wait for ever.
        os.mkfifo("class/c/maze1.pipe")
    assert verdicts(marked(files)) == {"a": "unreadable", "b": "unreadable", "c": "right"}


def test_names_that_are_not_in_the_systems_encoding_stay_apart(cli, monkeypatch):
    """As Linux lists them, after unpacking an archive from a Chinese Windows."""
    names = [f"{name}.zip".encode("gbk").decode("utf-8", "surrogateescape") for name in "张李"]
    monkeypatch.setattr("mousemaze.cli.check.roll.names_in", lambda folder: names)
    rows = cli("check", "mazes", "class", "--csv").stdout.splitlines()[1:]
    assert len({row.split(",")[0] for row in rows}) == 2


def test_a_link_to_anothers_work_is_not_followed(marked):
    hand_in({"a/maze1.txt": RIGHT, "b/x.c": CODE})
    link("class/b/maze1.txt", "class/a/maze1.txt")
    link("class/b/theirs", "class/a")
    link("class/a/loop", "class/a")
    rows = marked({})
    assert verdicts(rows) == {"a": "right", "b": "missing"}
    assert rows["b"]["problem"] == "no answer; it may be in maze1.txt, theirs"


def test_the_json_has_todays_keys_and_two_more(cli, marked):
    row = marked({"a/maze1.txt": RIGHT})["a"]
    alone = json.loads(cli("check", "mazes/maze1.txt", row["file"], "--json").stdout)
    assert row == alone | {"student": "a", "maze": "maze1"}


CLASS = {
    "张三/maze1.txt": RIGHT,
    "张三/maze10.txt": NONE,
    "007/maze1.txt": WRONG,
    "007/maze10.txt": RIGHT,
    "=1+1/maze1.txt": RIGHT[:-6],
}


def test_the_table_and_its_totals(cli):
    hand_in(CLASS)
    result = cli("check", "mazes", "class")
    assert result.returncode == 2
    assert result.stdout.splitlines() == [
        "Student  maze1   maze10   Number right  Problems",
        "007      wrong   wrong    0             maze1: it goes through the wall at (2, 2)"
        " | maze10: it goes through the wall at (2, 3)",
        "=1+1     review  missing  0             maze1: the exit is left out"
        " | maze10: no answer was handed in",
        "张三     right   right    2",
        "",
        "maze1: 1 right, 1 wrong, 1 to review, 0 unreadable.",
        "maze10: 1 right, 1 wrong, 0 to review, 0 unreadable, 1 missing.",
        "--allow exit-left-out would settle 1 of those to review.",
        "",
        "The commonest faults:",
        "   2  going through a wall, or out of the maze",
    ]


@pytest.mark.parametrize(
    ("language", "headings"),
    [
        ("en", "Student,maze1,maze10,Number right,Problems"),
        ("zh", "学生,maze1,maze10,答对题数,问题"),
    ],
)
def test_the_gradebook(cli, language, headings):
    hand_in(CLASS | {"TRUE/x.c": CODE, "3月5日/x.c": CODE})
    cli("check", "mazes", "class", "--csv", "-o", "marks.csv", "--lang", language)
    first, *lines = Path("marks.csv").read_text(encoding="utf-8").splitlines()
    assert first == "\ufeff" + headings
    assert [(row[0], row[3]) for row in csv.reader(lines)] == [
        ("'3月5日", "0"),
        ("'007", "0"),
        ("'=1+1", "0"),
        ("'TRUE", "0"),
        ("张三", "2"),
    ]


def test_feedback_has_the_verdict_the_reading_and_the_fault_drawn(cli):
    hand_in({"007/maze1.txt": WRONG, "other/maze1.txt": RIGHT})
    cli("check", "mazes", "class", "--feedback", "new/notes")
    assert sorted(os.listdir("new/notes")) == ["007.txt", "other.txt"]
    assert Path("new/notes/007.txt").read_bytes().decode().split("\r\n") == [
        "\ufeff007: 0 of 2 right.",
        "",
        "== maze1 ==",
        "Your file: maze1.txt",
        "Wrong: it goes through the wall at (2, 2).",
        "Read as: coordinate pairs, row first, from 0.",
        "",
        "##########",
        " S o o  ##",
        "##  XX  ##",
        "##   o o E",
        "##########",
        "",
        "o is the route, and X is the fault.",
        "",
        "== maze10 ==",
        "Missing: no answer was handed in.",
        "",
    ]


def test_a_missed_route_is_drawn_and_in_chinese_at_full_width(cli):
    hand_in({"a/maze1.txt": RIGHT})
    cli("check", "mazes", "class", "--all", "--feedback", "notes", "--lang", "zh")
    text = Path("notes/a.txt").read_text(encoding="utf-8")
    assert "共 2 条路径，只找到 1 条" in text
    assert "＃＃＃＃＃\nＳｏ\u3000\u3000＃\n＃ｏ＃\u3000＃\n＃ｏｏｏＥ\n" in text


def test_each_student_has_a_file_that_windows_allows(cli):
    hand_in({"CON_maze1.txt": RIGHT, "li_maze1.txt": RIGHT, "Li/maze1.txt": WRONG})
    hand_in({"x" * 70 + "1_maze1.txt": RIGHT, "x" * 70 + "2_maze1.txt": RIGHT})
    cli("check", "mazes", "class", "--feedback", "notes")
    names = {"_CON.txt", "Li.txt", "li (2).txt", "x" * 60 + ".txt", "x" * 60 + " (2).txt"}
    assert set(os.listdir("notes")) == names


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("mazes class --feedback class", "is being read"),
        ("mazes class --feedback class/张三/notes", "is being read"),
        ("mazes class --feedback mazes", "is being read"),
        ("mazes class --csv -o class/marks.csv", "is being read"),
        ("mazes class --csv -o mazes/maze1.txt", "is being read"),
        ("mazes class --csv -o 007.txt --feedback .", "in the way"),
        ("mazes class --feedback a-file", "needs a folder"),
        ("mazes/maze1.txt class --feedback notes", "name a folder of mazes"),
        ("mazes class/007 class/张三", "ANSWER is one folder"),
        ("nowhere class --feedback notes", "nowhere: no such file or folder"),
        ("mazes nowhere", "nowhere: no such file or folder"),
        ("class mazes", "has no mazes in it"),
        ("mazes mazes", "has no students in it"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(cli, words, cause):
    hand_in(CLASS)
    Path("a-file").touch()
    before = snapshot()
    result = cli("check", *words.split())
    assert result.returncode == 2
    assert cause in result.stderr
    assert snapshot() == before


def test_a_students_folder_may_be_a_link_and_is_then_part_of_the_class(cli, marked):
    Path("class").mkdir()
    Path("elsewhere").mkdir()
    link("class/a", "elsewhere")
    assert verdicts(marked({"a/maze1.txt": RIGHT})) == {"a": "right"}
    assert "is being read" in cli("check", "mazes", "class", "--feedback", "elsewhere").stderr


def test_feedback_is_not_written_through_a_link(cli):
    hand_in(CLASS)
    Path("notes").mkdir()
    link("notes/张三.txt", "class/张三/maze1.txt")
    before = snapshot()
    assert "in the way" in cli("check", "mazes", "class", "--feedback", "notes").stderr
    assert snapshot() == before


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("odd.txt", "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n", "--guess"),
        ("odd.txt", "Hello", "odd.txt: "),
        ("MAZE1.dat", "S.\n.E\n", "the same name"),
    ],
)
def test_a_maze_in_doubt_stops_the_run_and_is_named(cli, name, text, cause):
    hand_in(CLASS)
    Path("mazes", name).write_text(text)
    result = cli("check", "mazes", "class", "--feedback", "notes")
    assert name in result.stderr
    assert cause in result.stderr
    assert not result.stdout
    assert not Path("notes").exists()


def test_the_mazes_may_lie_in_the_class(cli):
    hand_in({"a/maze1.txt": RIGHT, "a/maze10.txt": NONE})
    os.rename("mazes", "class/mazes")
    assert cli("check", "class/mazes", "class").returncode == 0


def test_a_script_replaces_old_feedback(cli):
    hand_in(CLASS)
    Path("notes").mkdir()
    Path("notes/007.txt").write_text("old")
    cli("check", "mazes", "class", "--feedback", "notes")
    assert "0 of 2" in Path("notes/007.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(("reply", "is_kept"), [("n", True), ("y", False)])
def test_a_person_is_asked_once(start, reply, is_kept):
    hand_in(CLASS)
    Path("notes").mkdir()
    for name in ("007", "张三"):
        Path(f"notes/{name}.txt").write_text("old")
    terminal = start("check", "mazes", "class", "--feedback", "notes")
    terminal.see("and 1 more exist")
    terminal.press(reply, "\r")
    terminal.exit_status()
    assert (Path("notes/007.txt").read_bytes() == b"old") == is_kept


def test_a_long_run_shows_progress(start):
    hand_in(CLASS)
    slow = "import time; from mousemaze.answers.judge import Judge; mark = Judge.mark\n"
    slow += "Judge.mark = lambda *args: time.sleep(0.5) or mark(*args)"
    start.with_script(slow, "check", "mazes", "class").see("Marked 1 of 3")
