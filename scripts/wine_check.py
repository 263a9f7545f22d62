"""Play the game under Wine, with Windows' own CPython and windows-curses.

    python scripts/wine_check.py [FOLDER]

Needs wine, tmux and micromamba on PATH. The first run puts about 1.6 GB in FOLDER (build/wine by
default), which later runs reuse.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(sys.argv[1] if sys.argv[1:] else ROOT / "build" / "wine").resolve()
PYTHON = FOLDER / "winpy" / "python.exe"
PACKAGES = FOLDER / "winpy" / "Lib" / "site-packages"
WINE = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",
    "LANG": "C.UTF-8",
}

# Wine's console delivers no key until it has been peeked at once. Windows needs no such thing.
LAUNCHER = """
import ctypes, os, runpy
from ctypes import byref, c_ulong, c_void_p, create_string_buffer
console = ctypes.windll.kernel32
console.GetStdHandle.restype = c_void_p
keyboard = c_void_p(console.GetStdHandle(-10))
console.PeekConsoleInputW(keyboard, create_string_buffer(32), 1, byref(c_ulong()))
os.environ["LOCALAPPDATA"] = os.getcwd()
runpy.run_module("mousemaze")
"""


def run(*command: object) -> bytes:
    words = [str(word) for word in command]
    return subprocess.run(
        words, env=os.environ | WINE, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True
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
    shutil.rmtree(PACKAGES / "mousemaze", ignore_errors=True)
    windows = "--platform", "win_amd64", "--python-version", "3.11", "--only-binary", ":all:"
    run(*pip, "download", *windows, "-d", wheels, "windows-curses", "platformdirs")
    run(*pip, "wheel", "--no-deps", "-w", wheels, ROOT)
    for wheel in wheels.glob("*.whl"):
        zipfile.ZipFile(wheel).extractall(PACKAGES)
    run("wineboot", "-i")
    Path("launch.py").write_text(LAUNCHER)


def tmux(*words: object) -> str:
    return run("tmux", "-u", "-S", "tmux.socket", *words).decode()


def start(*words: str) -> None:
    command = shlex.join(["wine", str(PYTHON), "launch.py", *words]) + "; echo status $?; sleep 99"
    tmux("respawn-pane", "-k", command)


def press(*keys: str) -> None:
    for key in keys:
        tmux("send-keys", key)
        time.sleep(0.1)


def see(*texts: str) -> None:
    give_up = time.monotonic() + 30
    while not all(text in (screen := tmux("capture-pane", "-p")) for text in texts):
        if time.monotonic() > give_up:
            sys.exit(f"{screen}\nFAILED: expected {texts}")
        time.sleep(0.1)


def arrows_and_a_win() -> None:
    start("tiny")
    see("Tiny", ":>", "EX")
    press("Right", "Down", "Up", "Left")
    see("4 moves", "<:")
    press(*["Right"] * 3, "Down", "Down", "Right", "Right", "Down", "Down", "Space", "Right")
    see("You made it", "the shortest is 12")
    press("q")
    see("status 0")
    start("scores")
    see("tiny", "status 0")


def saving_and_loading() -> None:
    start("tiny")
    see("Tiny")
    press("d", "d", "C-s", "存档 1x", "BSpace", "Enter")
    see("Saved 存档 1.")
    press("e", "Down", "e")
    see("Editor", "Tiny*", "Solvable in 12 moves")
    press("l", "存", "Tab", "Enter", "y")
    see("Paused", "2 moves")
    press("C-c")
    see("status ")


def chinese() -> None:
    start("--lang", "zh", "tiny", "--time", "99")
    see("一动就开始计时。", " 方向键/WASD 移动  Ctrl+S 保存  空格 冲刺  e 编辑")
    press("Right", "e")
    see(
        " 编辑器  (1, 1)  1:39",
        "可以走通，最短 12 步。",
        " e/空格 墙/路  s 保存  Esc 游戏  方向键 光标",
    )
    press("Escape", "b", "End")
    see("栈顶", "找到出口了！")
    press(
        "Escape",
        "Right",
        "Right",
        "Down",
        "Down",
        "Right",
        "Right",
        "Down",
        "Down",
        "Space",
        "Right",
    )
    see("你成功了！", "走了 12 步；最短 12 步。")
    press("q")
    see("status 0")


def piped_output() -> None:
    program = "wine", PYTHON, "-m", "mousemaze"
    if "最短路径：12 步" not in run(*program, "solve", "tiny", "--lang", "zh").decode():
        sys.exit("FAILED: Chinese did not reach the pipe as UTF-8")
    run(*program, "generate", "--seed", "7", "-o", "迷宫.txt")
    ours = run(sys.executable, "-m", "mousemaze", "generate", "--seed", "7")
    if Path("迷宫.txt").read_bytes() != ours:
        sys.exit("FAILED: one seed gave two mazes")
    if not json.loads(run(*program, "paths", "迷宫.txt", "--count", "--json"))["exact"]:
        sys.exit("FAILED: the count was not exact")


def main() -> None:
    if missing := [tool for tool in ("wine", "tmux", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"Install first: {', '.join(missing)}")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        set_up()
        tmux("-f", os.devnull, "new-session", "-d", "-x", 80, "-y", 25)
        try:
            for check in (arrows_and_a_win, saving_and_loading, chinese, piped_output):
                check()
                print("ok:", check.__name__.replace("_", " "))
        finally:
            tmux("kill-server")


if __name__ == "__main__":
    main()
