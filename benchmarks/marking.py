"""How the time to mark a class grows with its size."""

import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.feel import PROGRAM
from benchmarks.table import Table, span
from mousemaze import generate, iter_routes, save

_MAZES = {f"maze{seed}": generate(11, 17, seed=seed, loops=60) for seed in (1, 2, 3)}


def _seconds_for(students: int) -> float:
    """Every third student lacks a route. Each hands in code too, and gets feedback."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mazes").mkdir()
        for name, maze in _MAZES.items():
            save(maze, Path(folder, "mazes", f"{name}.txt"))
            routes = [" ".join(map(str, route.path)) for route in iter_routes(maze)]
            for student in range(students):
                own = Path(folder, "class", f"{student:07}")
                own.mkdir(parents=True, exist_ok=True)
                own.joinpath("main.cpp").write_text("int main() {}")
                listed = routes if student % 3 else routes[1:]
                own.joinpath(f"{name}.txt").write_text("".join(f"Path: {r}\n" for r in listed))
        words = "check mazes class --all --csv -o marks.csv --feedback notes"
        started = time.perf_counter()
        subprocess.run([PROGRAM, *words.split()], cwd=folder, capture_output=True)
        seconds = time.perf_counter() - started
        if Path(folder, "marks.csv").read_text("utf-8").count("right,right,right") < students // 2:
            raise SystemExit("the class was not marked rightly")
        return seconds


def report() -> bool:
    table = Table("Work", "Figure", "Against", "Ratio", "Target")
    few, many = (min(_seconds_for(students) for _ in range(3)) for students in (20, 200))
    cells = span(many), f"20 students {span(few)}", f"{many / few:.1f}x", "at most about 12x"
    table.row("Mark 200 students on 3 mazes", *cells, met=many <= 12 * few)
    return table.all_met
