"""Promises about the project as a whole: its layers, its public names, its docs and its wheel."""

import ast
import doctest
import inspect
import os
import re
import shlex
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest
from helpers import ROOT
from messages import SOURCE
from packaging.requirements import Requirement

import mousemaze
from mousemaze.cli.main import COMMANDS
from mousemaze.game.ways import WAYS
from mousemaze.reader.read import read_document
from mousemaze.tui.keys import KEYMAPS

LAYERS = [
    {"text"},
    {"maze"},
    {"solve"},
    {"generation", "files"},
    {"earlier"},
    {"reader"},
    {"answers", "figures"},
    {"storage"},
    {"game"},
    {"tui"},
    {"cli"},
]
DOCS = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.slow
def test_imports_run_one_way():
    rank = {name: index for index, layer in enumerate(LAYERS) for name in layer}
    for path in SOURCE.rglob("*.py"):
        own = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        used = {name.split(".")[1] for name in imports(path) if name.startswith("mousemaze.")}
        used.discard("__version__")
        if own in rank:
            assert all(rank[name] < rank[own] for name in used - {own}), path
        assert ("curses" in imports(path)) == (path.name in ("posix.py", "curses_screen.py"))


def import_order(package):
    """Raises CycleError at any circle, also one through a late or a type-only import."""
    modules = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts): path
        for path in package.rglob("*.py")
    }
    graph = {name: set(imports(path)) & set(modules) for name, path in modules.items()}
    return list(TopologicalSorter(graph).static_order())


def test_no_modules_import_each_other_in_a_circle(tmp_path):
    order = import_order(SOURCE)
    assert order.index("mousemaze.tui.modes.play") < order.index("mousemaze.tui.app")
    (circle := tmp_path / "circle").mkdir()
    (circle / "one.py").write_text("if TYPE_CHECKING:\n    from circle.two import Two")
    (circle / "two.py").write_text("def late():\n    from circle import one")
    with pytest.raises(CycleError):
        import_order(circle)


def test_the_public_functions_keep_their_names_and_arguments():
    def arguments(name):
        parameters = inspect.signature(getattr(mousemaze, name)).parameters.values()
        return " ".join("*" * (p.kind is p.KEYWORD_ONLY) + p.name for p in parameters)

    assert {name: arguments(name) for name in mousemaze.__all__} == {
        "Maze": "grid start exits",
        "MazeError": "cause line column",
        "Route": "start steps",
        "RouteCount": "routes exact",
        "backtracking_route": "maze directions",
        "check_route": "maze answer *shortest *all *all_and_shortest *strict *allow *length "
        "*diagonal *base *directions",
        "loads": "text *start *exits *walls *on_note *pick *guess",
        "search_steps": "maze method directions",
        "count_routes": "maze *timeout",
        "generate": "rows cols *seed *algorithm *loops",
        "iter_routes": "maze *shortest_first",
        "load": "path *start *exits *walls *on_note *pick *guess",
        "save": "maze path",
        "shortest_route": "maze directions",
    }


def test_the_api_page_names_everything_and_its_examples_run():
    assert all(f"`{name}" in doc("api.md") for name in mousemaze.__all__)
    examples = doctest.DocTestParser().get_doctest(doc("api.md").replace("```", ""), {}, "", "", 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted
    assert not result.failed


def test_the_documented_keys_are_those_of_the_key_table():
    for keymap in filter(lambda keymap: keymap.title, KEYMAPS):
        table = doc("playing.md").split(f"### {keymap.title}\n")[1].split("\n#")[0]
        assert set(re.findall(r"`([^`]+)`", table)) == {
            binding.shown for binding in keymap.bindings
        }


def test_no_key_does_two_things():
    for keymap in KEYMAPS:
        keys = [key for binding in keymap.bindings for key in binding.keys]
        assert len(keys) == len(set(keys))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_documented(cli, command):
    options = set(re.findall(r"--[a-z]+", cli(command, "--help").stdout))
    assert options
    assert options <= set(re.findall(r"--[a-z]+", doc("commands.md")))


def test_the_documented_commands_print_what_is_shown(cli):
    text = "".join(page.read_text(encoding="utf-8") for page in DOCS)
    examples = re.findall(r"^\$ mousemaze (.*)\n((?:[^$`].*\n|\n)*)", text, re.M)
    assert examples
    for words, shown in examples:
        assert cli(*shlex.split(words)).stdout.startswith(shown.split("...\n")[0].rstrip()), words


def test_the_documented_files_open():
    examples = re.findall(r"```maze\n(.*?)```", doc("files.md") + doc("format.md"), re.S)
    assert len(examples) >= 8
    assert all(mousemaze.shortest_route(read_document(text.encode()).maze) for text in examples)


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path)
    # -S hides the installed copy, so that only the wheel's files can answer.
    path = os.pathsep.join([str(tmp_path), sysconfig.get_path("platlib")])
    command = [sys.executable, "-S", "-m", "mousemaze", "paths", "tiny", "--count"]
    assert (
        subprocess.run(
            command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": path}
        ).stdout
        == "2\n"
    )


@pytest.mark.parametrize(("machine", "is_required"), [("AMD64", True), ("ARM64", False)])
def test_windows_curses_is_required_only_where_it_has_a_wheel(machine, is_required):
    required = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (marker,) = (Requirement(line).marker for line in required if "windows-curses" in line)
    system = {"sys_platform": "win32", "python_version": "3.12", "platform_machine": machine}
    assert marker.evaluate(system) == is_required


@pytest.mark.slow
@pytest.mark.parametrize("page", ["assignment.md", "zh.md"])
def test_the_lab_can_be_followed(cli, page):
    lab = re.findall(r"^(mkdir .*|mousemaze (?:generate|\w+ mazes\b)[^#\n]*)", doc(page), re.M)
    assert len(lab) == 8
    for program, *words in map(str.split, lab):
        if program == "mkdir":
            os.mkdir(*words)
            continue
        if words[0] == "check" and not Path("class").exists():
            Path("class/2023001_张三").mkdir(parents=True)
            for maze in Path("mazes").iterdir():
                output = cli("paths", maze).stdout
                Path("class/2023001_张三", f"{maze.stem}_out.txt").write_text(output, "utf-8")
        done = cli(*words)
        assert done.returncode == 0, words
        assert "note:" not in done.stderr, words
    assert Path("marks.csv").read_text("utf-8").splitlines()[1] == "2023001_张三,right,right,2,"
    assert "2 of 2 right" in Path("notes/2023001_张三.txt").read_text("utf-8")
    assert cli("solve", "mazes/maze2.txt").returncode == 1
    assert Path("backtracking.gif").exists()
    maze = mousemaze.load("mazes/maze1.txt")
    assert maze.rows != maze.cols
    backed_out = sum(step == "pop" for step, _ in mousemaze.search_steps(maze))
    facts = mousemaze.count_routes(maze).routes, backed_out
    lengths = mousemaze.backtracking_route(maze).moves, mousemaze.shortest_route(maze).moves
    told = re.search(r"^`maze1.txt` \D+(\d+)\D+(\d+)\D+(\d+)\D+(\d+)", doc(page), re.M)
    assert tuple(map(int, told.groups())) == (*facts, *lengths)


@pytest.mark.parametrize("words", [[], ["tiny"], ["puzzle-3"]])
def test_a_level_or_a_sample_imports_nothing_that_guesses_marks_or_draws_figures(start, words):
    game = start.with_script(
        "import atexit, sys; atexit.register(lambda: open('loaded', 'w').write(str(sys.modules)))",
        *words,
    )
    game.see("Esc menu")
    game.press("q")
    assert game.exit_status() == 0
    loaded = set(re.findall(r"'(?:mousemaze\.)?(\w+)[\w.]*':", Path("loaded").read_text()))
    assert "tui" in loaded
    assert not loaded & {"reader", "answers", "figures", "chardet", "PIL"}


def test_the_changelog_opens_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    headings = re.findall(r"^## (.*)", changelog, re.M)
    assert headings[0].split()[0] == mousemaze.__version__
    assert all(re.fullmatch(r"[\d.]+ \(\d{4}-\d\d-\d\d\)", each) for each in headings)


def test_the_workflow_runs_the_readmes_test_command_on_the_pythons_that_we_claim():
    workflow = (ROOT / ".github/workflows/test.yml").read_text(encoding="utf-8")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    commands = re.findall(r"^ *run: (.*)", workflow, re.M)
    assert len(commands) == 2
    assert all(command in readme for command in commands)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pythons = re.findall(r"Python :: (3\.\d+)", " ".join(project["classifiers"]))
    assert re.findall(r'"(3\.\d+)"', workflow) == [pythons[0], pythons[-1]]
    assert project["requires-python"] == f">={pythons[0]}"


def test_few_files_outside_its_package_name_the_chase():
    naming = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        if path.parent.name != "chase" and "chase" in path.read_text(encoding="utf-8").lower()
    }
    assert naming == {"earlier.py", "game/ways.py", "text/chinese.py"}


def test_the_files_package_knows_no_ways_keys():
    keys = {f'"{key}"' for way in WAYS for key in (way.name, *way.saved_keys)}
    for path in (SOURCE / "files").glob("*.py"):
        assert keys.isdisjoint(re.findall(r'"[\w-]+"', path.read_text(encoding="utf-8"))), path


def test_only_the_player_reads_the_date():
    reading = r"date\.today|datetime\.now"
    readers = [
        path.name for path in SOURCE.rglob("*.py") if re.search(reading, path.read_text("utf-8"))
    ]
    assert readers == ["player.py"]


def test_the_screen_knows_no_one_way_to_play_and_judges_no_help():
    rules = r"mousemaze\.game\.(chase|daily|puzzles|race|referee|timed_round)"
    for path in (SOURCE / "tui").rglob("*.py"):
        assert not any(re.match(rules, name) for name in imports(path)), path


def test_no_test_file_imports_another():
    for path in (ROOT / "tests").rglob("*.py"):
        assert not any(name.startswith("test_") for name in imports(path)), path
