"""Play the game under Wine, with Windows' own CPython, in both ways of drawing.

    python scripts/wine_check.py [FOLDER]
    python scripts/wine_check.py [FOLDER] --tests [PYTEST OPTIONS]    the test suite instead

Needs wine, tmux and micromamba on PATH. The first run puts about 1.6 GB in FOLDER (build/wine by
default), which later runs reuse.
"""

import json
import os
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_NAMED = [word for word in sys.argv[1:2] if word != "--tests"]
FOLDER = Path(_NAMED[0] if _NAMED else ROOT / "build" / "wine").resolve()
PATIENCE = 300  # seconds; only a failure waits this long
PYTHON = FOLDER / "winpy" / "python.exe"
WINE = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",
    "LANG": "C.UTF-8",
}

# Wine's console delivers no key until it has been peeked at once. It accepts VT mode but does not
# interpret it, so those bytes go past it to tmux. It has no pointer, so clicks come from a file.
LAUNCHER = """
import atexit, ctypes, os, pathlib, runpy, sys, threading, time
from ctypes import byref, c_ulong, c_void_p, create_string_buffer
from mousemaze.tui.terminals import windows
console = ctypes.windll.kernel32
console.CreateFileW.restype = console.GetStdHandle.restype = c_void_p
keyboard = c_void_p(console.CreateFileW("CONIN$", 0xC0000000, 3, None, 3, 0, None))
display = c_void_p(console.GetStdHandle(-11))
console.PeekConsoleInputW(keyboard, create_string_buffer(32), 1, byref(c_ulong()))
os.environ["LOCALAPPDATA"] = os.getcwd()

if os.environ["DRAWING"] == "vt":
    # Wine's console is a classic one, whatever it inherits.
    os.environ["WT_SESSION"] = "1"
    if not os.path.exists("classic"):
        windows._is_in_a_modern_terminal = lambda: True
    sys.modules["_curses"] = None
    sys.stdout = open("Z:" + os.environ["PANE"], "w", encoding="utf-8", buffering=2**20)
else:
    set_mode = windows.set_mode
    is_vt = lambda handle, mode: handle.value == display.value and mode & 4
    windows.set_mode = lambda handle, mode: not is_vt(handle, mode) and set_mode(handle, mode)

def modes():
    return [windows._mode_of(handle) for handle in (keyboard, display)]

def send(records=pathlib.Path("records")):
    while not records.exists():
        time.sleep(0.1)
    data = records.read_bytes()
    records.unlink()
    console.WriteConsoleInputW(keyboard, data, len(data) // 20, byref(c_ulong()))

if os.path.exists("hidden"):  # as a program leaves it that sets no extended flags
    windows.set_mode(keyboard, 0x07)
before = [0xE7, modes()[1]] if os.path.exists("hidden") else modes()
atexit.register(lambda: pathlib.Path("restored").write_text(str(modes() == before)))
pathlib.Path("pid").write_text(str(os.getpid()))
threading.Thread(target=send, daemon=True).start()
runpy.run_module("mousemaze")
"""
COPY = """
import ctypes
kernel, user = ctypes.windll.kernel32, ctypes.windll.user32
kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = ctypes.c_void_p
text = "mousemaze 1\\r\\ntitle: From the clipboard\\r\\nS..\\r\\n##E\\0".encode("utf-16-le")
memory = ctypes.c_void_p(kernel.GlobalAlloc(2, len(text)))
ctypes.memmove(kernel.GlobalLock(memory), text, len(text))
kernel.GlobalUnlock(memory)
assert user.OpenClipboard(None) and user.EmptyClipboard() and user.SetClipboardData(13, memory)
user.CloseClipboard()
"""
HELD_OPEN = """
import pathlib, threading
from mousemaze.game.race.records import LEVEL
from mousemaze.game.ways import open_records
records = open_records(pathlib.Path("held"))
records.add(LEVEL.of(2))
records.path.write_text("mousemaze-records 4\\n")  # so that it is replaced, and not added to
threading.Timer(0.5, records.path.open().close).start()
records.add(LEVEL.of(7))
print(records.problem, open_records(pathlib.Path("held")).get(LEVEL))
"""


def run(*command: object) -> bytes:
    words = [str(word) for word in command]
    return subprocess.run(
        words, env=os.environ | WINE, stdin=subprocess.DEVNULL, capture_output=True, check=True
    ).stdout


def set_up() -> None:
    if not PYTHON.exists():
        places = "-r", FOLDER / "mamba", "-p", PYTHON.parent
        run(
            "micromamba",
            "create",
            "-y",
            *places,
            "--platform",
            "win-64",
            "-c",
            "conda-forge",
            "python=3.11",
        )
    pip, wheels = (sys.executable, "-m", "pip"), FOLDER / "wheels"
    shutil.rmtree(wheels, ignore_errors=True)
    windows = "--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needs = project["dependencies"] + project["optional-dependencies"]["test"]
    # pip goes by this system's markers, so those that are for Windows alone must be named.
    needs += ["windows-curses", "colorama", "pip"]
    needs.append("numpy<2")  # Later ones call a function that Wine 8 lacks.
    run(*pip, "download", *windows, "-d", wheels, *needs)
    run(*pip, "wheel", "--no-deps", "-w", wheels, ROOT)
    run("wineboot", "-i")
    (ours,), (its_pip,) = wheels.glob("mousemaze-*"), wheels.glob("pip-*")
    install = "wine", PYTHON, f"Z:{its_pip}/pip", "install", "--no-index", "-f", f"Z:{wheels}"
    run(*install, f"Z:{ours}[test]")
    run(*install, "--force-reinstall", "--no-deps", f"Z:{ours}")
    Path("launch.py").write_text(LAUNCHER)


def tmux(*words: object) -> str:
    return run("tmux", "-u", "-S", "tmux.socket", *words).decode()


def start(*words: str) -> None:
    run_in_the_pane(shlex.join(["wine", str(PYTHON), "launch.py", *words]))


def run_in_the_pane(command: str) -> None:
    Path("restored").unlink(missing_ok=True)
    setting = f"DRAWING={os.environ['DRAWING']} PANE=$(tty)"
    tmux("respawn-pane", "-k", f"{setting} {command}; echo status $?; cat")


def see_it_end() -> None:
    see("status ")
    if Path("restored").read_text() != "True":
        sys.exit("FAILED: the console's modes were not put back")


def press(*keys: str) -> None:
    for key in keys:
        tmux("send-keys", key)
        time.sleep(0.1)


def wait_until(is_so: Callable[[], bool], wanted: object) -> None:
    give_up = time.monotonic() + PATIENCE
    while not is_so():
        if time.monotonic() > give_up:
            sys.exit(f"{screen()}\nFAILED: expected {wanted}")
        time.sleep(0.1)


def screen() -> str:
    return tmux("capture-pane", "-p")


def see(*texts: str) -> None:
    wait_until(lambda: all(map(screen().__contains__, texts)), texts)


def see_no(text: str) -> None:
    wait_until(lambda: text not in screen(), f"no {text}")


def key_record(char: str) -> bytes:
    return b"".join(struct.pack("<HxxiHHHHI", 1, down, 1, 0, 0, ord(char), 0) for down in (1, 0))


def write_records(records: bytes) -> None:
    """The launcher puts them into the console all at once."""
    Path("part").write_bytes(records)
    Path("part").rename("records")


def arrows_and_a_win() -> None:
    start("tiny")
    see("Tiny", "▀" if os.environ["DRAWING"] == "vt" else "()__()")
    press("Right", "Down", "Up", "Left")
    see("4 moves")
    press(
        *["Right"] * 3, "Down", "Down", "Right", "Right", "Down", "Down", "Right", "Right", "Right"
    )
    see("You made it", "the shortest is 12")
    press("q")
    see_it_end()
    start("scores")
    see("tiny", "status 0")


def a_puzzle() -> None:
    start("--puzzle", "1")
    see("First Slide", "par 4")
    press("Right", "Down", "u", "y", "q")
    see_it_end()
    start()
    see("First Slide", "2 moves")
    press("Left", "Up")
    see("Solved!")
    press("q")
    see_it_end()


def a_daily() -> None:
    code = (ROOT / "mazes" / "puzzles" / "daily.txt").read_text().split()[1]
    solution = json.loads(run(sys.executable, "-m", "mousemaze", "solve", code, "--json"))[
        "solution"
    ]
    start(code)
    see("Daily #1")
    press(*solution.translate(str.maketrans("rdlu.", "dsaw ")))
    see("mousemaze #1 ", "y copy")
    press("y")
    see("Sent to the clipboard" if os.environ["DRAWING"] == "vt" else "no clipboard")
    press("q")
    see_it_end()
    see("mousemaze #1 ")


def saving_and_loading() -> None:
    start("tiny")
    see("Tiny")
    press("d", "d", "C-s", "存档 1x", "BSpace", "Enter")
    see("Saved 存档 1.")
    press("e", "y", "e")
    see("Editor", "Tiny*", "Solvable in")
    press("l", "存", "Tab", "Enter", "y")
    see("Paused", "2 moves")
    press("q", "y")
    see_it_end()


def keys_with_shift_and_ctrl() -> None:
    start("tiny")
    see("Tiny")
    press("C-Right", "6")
    see("2 moves")
    press("S-Right")
    see("7 moves")
    press("q", "y")
    see_it_end()


def shift_is_never_lost() -> None:
    Path("long.txt").unlink(missing_ok=True)
    start("edit", "long.txt", "--rows", "5", "--cols", "310")
    see("(2, 2)")
    tmux("send-keys", "-N", 300, "S-Right")
    see("(2, 302)")
    press("s", "Enter")
    see("Saved")
    if "#" * 301 not in Path("long.txt").read_text().splitlines()[-3]:
        sys.exit("FAILED: some of 300 Shift+Right came as plain steps")
    press("q")
    see_it_end()


def a_drag() -> None:
    start("edit", "--rows", "7", "--cols", "15")
    see("Solvable")
    # Kind, x, y, buttons, modifiers and flags: a press, two moves and a release.
    path = (30, 6, 1, 0), (30, 10, 1, 1), (30, 15, 1, 1), (30, 15, 0, 0)
    records = (struct.pack("<HxxhhIII", 2, x, y, down, 0, moved) for x, y, down, moved in path)
    write_records(b"".join(records))
    see("No route")
    press("q", "y")
    see_it_end()


def device_names() -> None:
    start("tiny")
    see("Tiny")
    for name in ("nul.txt", "CON"):
        press("C-s", name, "Enter")
        see(f"Cannot save {name}: Windows does not allow")
        press("Escape")
        see("Esc menu")
    press("q")
    see_it_end()


def recovery() -> None:
    start("edit", "tiny")
    see("Editor")
    press("e")
    see("tiny*")
    press("C-c")
    see_it_end()
    start()
    see("Recover your unsaved edits to tiny")
    press("y")
    see("Editor", "tiny*")
    press("q", "y")
    see_it_end()


def a_piped_maze() -> None:
    Path("pipe.bat").write_text(
        f"@echo S..E| {'Z:' + str(PYTHON).replace('/', chr(92))} launch.py -"
    )
    run_in_the_pane("wine cmd /c pipe.bat")
    see("0 moves")
    press("d", "d", "d")
    see("You made it")
    press("q")
    see_it_end()


def a_paste() -> None:
    start("tiny")
    see("Tiny")
    write_records(b"".join(key_record(char) for char in "0 0 0\r1 1 0\r0 0 0\r"))
    see_no("Tiny")
    see("0 moves")
    press("d", "d", "s", "s")
    see("You made it", "the shortest is 4")
    press("q")
    see_it_end()


def the_key_that_pastes() -> None:
    Path("copying.py").write_text(COPY + LAUNCHER)
    run_in_the_pane(shlex.join(["wine", str(PYTHON), "copying.py", "tiny"]))
    see("Tiny")
    press("C-v")
    see("From the clipboard")
    press("q")
    see_it_end()


def a_classic_console_with_hidden_modes() -> None:
    for name in ("classic", "hidden"):
        Path(name).touch()
    start("tiny")
    see("Tiny", "()__()")
    press("q")
    see_it_end()
    for name in ("classic", "hidden"):
        Path(name).unlink()


def a_closed_window() -> None:
    """Windows ends the process with no chance to write, so only the last copy is left."""
    start("edit", "tiny")
    see("Editor")
    press("e")
    wait_until(lambda: any(Path("mousemaze").rglob("recovery/*.txt")), "a recovery file")
    run("wine", "taskkill", "/f", "/pid", Path("pid").read_text())
    see("status ")
    start()
    see("Recover your unsaved edits to tiny")
    press("n")
    see("Esc menu")
    press("q")
    see_it_end()


def records_held_open() -> None:
    Path("held.py").write_text(HELD_OPEN)
    if run("wine", PYTHON, "held.py").split() != [b"None", b"7"]:
        sys.exit("FAILED: a win was lost while a reader held the records open")


def chinese() -> None:
    start("--lang", "zh", "tiny", "--time", "99")
    see("一动就开始计时。", " 方向键 移动  空格 冲刺  Ctrl+S 保存  e 编辑")
    press("Escape")
    see("继续", "每日一题")
    press("p", "Right", "e", "y")
    see(" 编辑器 ", "可以走通，最短 12 步。", "s 保存  Esc 开始")
    press("Escape")
    see("方向键 移动")
    press("b", "End")
    see("栈顶", "找到出口了！")
    press(
        "b",
        "Right",
        "Right",
        "Down",
        "Down",
        "Right",
        "Right",
        "Down",
        "Down",
        *["Right"] * 3,
    )
    see("你成功了！", "走了 12 步；最短 12 步。")
    press("q")
    see_it_end()


def piped_output() -> None:
    program = "wine", PYTHON, "-m", "mousemaze"
    if "最短路径：12 步" not in run(*program, "solve", "tiny", "--lang", "zh").decode():
        sys.exit("FAILED: Chinese did not reach the pipe as UTF-8")
    run(*program, "solve", "tiny", "--lang", "zh", "-o", "report.txt")
    if "最短路径：12 步" not in Path("report.txt").read_text(encoding="utf-8"):
        sys.exit("FAILED: -o did not write Chinese as UTF-8")
    run(*program, "generate", "--seed", "7", "-o", "迷宫.txt")
    ours = run(sys.executable, "-m", "mousemaze", "generate", "--seed", "7")
    if Path("迷宫.txt").read_bytes() != ours:
        sys.exit("FAILED: one seed gave two mazes")
    puzzle = "generate", "--puzzle", "--seed", "7", "--difficulty", "hard"
    if run(*program, *puzzle).split() != run(sys.executable, "-m", "mousemaze", *puzzle).split():
        sys.exit("FAILED: one seed gave two puzzles")
    if not json.loads(run(*program, "paths", "迷宫.txt", "--count", "--json"))["exact"]:
        sys.exit("FAILED: the count was not exact")


IN_BOTH_WAYS = (
    arrows_and_a_win,
    a_puzzle,
    a_daily,
    saving_and_loading,
    keys_with_shift_and_ctrl,
    shift_is_never_lost,
    a_drag,
    recovery,
    a_piped_maze,
    chinese,
)
ONCE = (
    a_paste,
    the_key_that_pastes,
    a_classic_console_with_hidden_modes,
    a_closed_window,
    device_names,
    records_held_open,
    piped_output,
)


def run_the_tests(options: list[str]) -> int:
    """Through a pipe, since Wine's Python cannot start with its output in a file."""
    command = ["wine", str(PYTHON), "-m", "pytest", "-rs", "-p", "no:cacheprovider", *options]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | WINE, **streams) as tests:
        shutil.copyfileobj(tests.stdout, sys.stdout.buffer, 80)
    return tests.returncode


def main() -> None:
    if missing := [tool for tool in ("wine", "tmux", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"Install first: {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        set_up()
        if "--tests" in sys.argv:
            sys.exit(run_the_tests(sys.argv[sys.argv.index("--tests") + 1 :]))
        tmux("-f", os.devnull, "new-session", "-d", "-x", 80, "-y", 25)
        try:
            for drawing, checks in (("vt", IN_BOTH_WAYS + ONCE), ("curses", IN_BOTH_WAYS)):
                os.environ["DRAWING"] = drawing
                shutil.rmtree("mousemaze", ignore_errors=True)  # the records
                Path("存档 1").unlink(missing_ok=True)
                for check in checks:
                    check()
                    print(f"ok, by {drawing}:", check.__name__.replace("_", " "))
        finally:
            tmux("kill-server")


if __name__ == "__main__":
    main()
