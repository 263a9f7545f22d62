"""The example for students is a whole way to play, which one line plugs in."""

import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from helpers import ROOT

from examples.crumbs import pantry
from mousemaze import shortest_route
from mousemaze.game.view import View

PLUG_IN = f"""
import sys; sys.path.append({str(ROOT)!r})
from examples.crumbs import Crumbs
from mousemaze.game.ways import WAYS
WAYS.append(Crumbs())
"""


def keys_along(*tiles):
    maze = pantry(7).document.maze
    legs = (shortest_route(maze.with_ends(here, [there])).steps for here, there in pairwise(tiles))
    return "".join(legs).translate(str.maketrans("rdlu", "dsaw"))


def test_it_is_played_saved_resumed_and_recorded(start, cli):
    first = keys_along((1, 0), (1, 3))
    rest = keys_along((1, 3), (7, 3), (1, 7), (1, 11), (7, 7), (7, 11), (7, 14))
    game = start.with_script(PLUG_IN, "--crumbs", "--seed", 7)
    game.see("Crumbs to gather: 6.")
    game.press(first, "ctrl+s", "pantry", "enter")
    game.see("Saved pantry")
    assert "\nway: crumbs 7\n" in Path("pantry").read_text()
    again = start.with_script(PLUG_IN, "pantry")
    again.see(f"{len(first)} moves", "Crumbs")
    again.press(rest)
    again.see("Not a crumb left!")
    again.press("esc")
    again.see(record := f"Every crumb in {len(first + rest)} moves")
    again.press("k")
    again.see("Crumbs to gather: 6.")
    again.press("q")
    assert again.exit_status() == 0
    assert cli("scores").stderr == ""  # Without the way, its record is no damage.
    script = PLUG_IN + "import runpy; runpy.run_module('mousemaze')"
    scores = subprocess.run(
        [sys.executable, "-c", script, "scores"], capture_output=True, text=True
    )
    assert record in scores.stdout


def test_the_architecture_page_names_all_that_it_defines():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    source = (ROOT / "examples/crumbs.py").read_text(encoding="utf-8")
    names = re.findall(r"^(?:class | {4}def )([A-Za-z]\w+)", source, re.M)
    assert [name for name in names if f"`{name}`" not in page] == []


def test_a_thing_with_no_sprite_is_an_error(play, monkeypatch):
    monkeypatch.setattr(View, "pieces", lambda self, now: {(1, 2): "teapot"})
    with pytest.raises(LookupError, match="'teapot' has no sprite"):
        play().app.frame()
