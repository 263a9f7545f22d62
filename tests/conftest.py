import gc
import io
import os
import subprocess
import sys

import pytest
from helpers import BEND, PROGRAM, maze_of, tries
from hypothesis import HealthCheck, is_hypothesis_test, settings
from scenario import Scenario

from mousemaze import save
from mousemaze.cli.main import main
from mousemaze.text.language import speaking, use_language

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=tries(150),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """A test that starts the program, or tries many random cases, is slow without saying so."""
    for item in items:
        if {"installed", "start"} & set(item.fixturenames) or is_hypothesis_test(item.obj):
            item.add_marker("slow")
    gc.freeze()  # Or each collection would look through every test again.
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def compiled_once(tmp_path_factory):
    """The program is started hundreds of times, and should be compiled once, for all workers."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.getbasetemp().parent / "bytecode")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Each test has its own folder, home and records, and speaks English."""
    for name in list(os.environ):
        if name.startswith("LC_") or name in ("LANGUAGE", "NO_COLOR", "LINES", "COLUMNS"):
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / ".data"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    yield
    use_language("en")


@pytest.fixture(autouse=True)
def no_restocking(request, monkeypatch):
    """Making puzzles in the background would slow each test that opens a generated one."""
    if not request.node.get_closest_marker("restocks"):
        monkeypatch.setattr("mousemaze.game.puzzles.attempt.restock", lambda *args: None)


@pytest.fixture
def installed():
    """Run the installed program, and fail on any traceback."""

    def run(*words, stdin="", **env):
        result = subprocess.run(
            [PROGRAM, *map(str, words)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | env,
            timeout=100,
        )
        assert "Traceback" not in result.stderr
        return result

    return run


@pytest.fixture
def cli(monkeypatch):
    """Run a command's `main` in this process, which is ten times quicker than starting it."""

    def run(*words, stdin=""):
        streams = [io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8") for text in (stdin, "", "")]
        with monkeypatch.context() as patch, speaking("en"):
            patch.setattr("sys.argv", ["mousemaze", *map(str, words)])
            for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
                patch.setattr(sys, name, stream)
            patch.setattr("gc.set_threshold", lambda objects: None)
            patch.setattr("gc.freeze", lambda: None)
            try:
                status = main()
            except SystemExit as leaving:  # after --help
                status = leaving.code
        for stream in streams:
            stream.seek(0)
        return subprocess.CompletedProcess(words, status, streams[1].read(), streams[2].read())

    return run


@pytest.fixture
def play():
    """Start a game in this process, with a clock that only the test moves."""
    scenarios = []

    def start(*args, **options):
        scenarios.append(Scenario(*args, **options))
        return scenarios[-1]

    yield start
    for scenario in scenarios:
        scenario.game.close()


@pytest.fixture
def start():
    """Start the installed program in a pseudo-terminal, beside a maze file named bend."""
    pytest.importorskip("termios", reason="needs a POSIX terminal")
    from pseudo_terminal import PseudoTerminal

    save(maze_of(BEND), "bend")
    terminals = []

    def start(*words, **options):
        terminals.append(PseudoTerminal(*words, **options))
        return terminals[-1]

    def with_script(script, *words):
        script += "\nimport runpy; runpy.run_module('mousemaze')"
        return start("-c", script, *words, program=sys.executable)

    start.with_script = with_script
    yield start
    for terminal in terminals:
        terminal.close()
