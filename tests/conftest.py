import os
import subprocess

import pytest
from helpers import PROGRAM
from hypothesis import HealthCheck, settings
from scenario import Scenario

from mousemaze.text.language import use_language

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Each test has its own folder, home and records, and speaks English."""
    for name in list(os.environ):
        if name.startswith("LC_") or name in ("NO_COLOR", "LINES", "COLUMNS"):
            monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / ".data"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    yield
    use_language("en")


@pytest.fixture
def cli():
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
def play():
    """Start a game in this process, with a clock that only the test moves."""
    scenarios = []

    def start(*args, **options):
        scenarios.append(Scenario(*args, **options))
        return scenarios[-1]

    yield start
    for scenario in scenarios:
        scenario.game.close()
