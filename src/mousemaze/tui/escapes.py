"""From what a terminal sends to the names in the key table.

The sequences are read here, not through terminfo, because terminfo leaves unknown ones to arrive
as stray letters, which would steer the mouse, and does not report dragging everywhere.
"""

import re

from mousemaze.tui.events import ARROW_KEYS, Click

ESCAPE = "\x1b"
CLICKS_ON, CLICKS_OFF = "\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l"

_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", ESCAPE: "esc"}
_CONTROLS |= {"\x7f": "backspace", "\x08": "backspace"}
_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_LETTER |= {"P": "f1", "M": "enter"}
_BY_NUMBER = {"1": "home", "7": "home", "4": "end", "8": "end", "5": "pageup", "6": "pagedown"}
_BY_NUMBER |= {"11": "f1"}

# What curses on Windows reports. In VS Code and under Wine the arrows are the four keypad codes.
WINDOWS_CODES = {
    259: "up", 258: "down", 260: "left", 261: "right",
    450: "up", 456: "down", 452: "left", 454: "right",
    262: "home", 449: "home", 358: "end", 455: "end",
    339: "pageup", 451: "pageup", 338: "pagedown", 457: "pagedown",
    547: "shift+up", 548: "shift+down", 391: "shift+left", 400: "shift+right",
    459: "enter", 263: "backspace", 265: "f1", 465: "+", 464: "-",
}  # fmt: skip

_SEQUENCE = re.compile(
    r"(?s)\x1b(?:\[<(?P<button>\d{1,5});(?P<x>\d{1,5});(?P<y>\d{1,5})(?P<state>[Mm])"
    r"|\[M(?P<old_click>...)"
    r"|\[\[[A-E]"  # a function key of the Linux console
    r"|(?:\[(?![M\[])|O)(?P<number>\d*)(?P<modifier>[0-?]*)(?P<letter>[@-~$]))"
)
_UNFINISHED = re.compile(r"(?s)\x1b(?:[\[O][0-?]*|\[M.{0,2}|\[\[)?\Z")


def key_name(char: str) -> str:
    if char in _CONTROLS:
        return _CONTROLS[char]
    return "ctrl+" + chr(ord(char) + 96) if char < " " else char


def is_unfinished(text: str) -> bool:
    """Whether `text` ends in what may be the Esc key, or the start of a longer sequence."""
    return bool(_UNFINISHED.search(text[-32:]))


def parse_keys(text: str) -> list[str | Click]:
    keys: list[str | Click | None] = []
    at = 0
    while at < len(text):
        match = _SEQUENCE.match(text, at) if text[at] == ESCAPE else None
        keys.append(_sequence_key(match) if match else key_name(text[at]))
        at = match.end() if match else at + 1
    return [key for key in keys if key is not None]


def _sequence_key(match: re.Match[str]) -> str | Click | None:
    if match["state"]:
        released = match["state"] == "m"
        return _click(int(match["button"]), int(match["x"]), int(match["y"]), released)
    if match["old_click"]:
        button, x, y = (ord(char) - 32 for char in match["old_click"])
        return _click(0 if button == 3 else button, x, y, released=button == 3)
    if match["letter"] == "~":
        return _BY_NUMBER.get(match["number"])
    if match["letter"] in ("a", "b", "c", "d"):  # rxvt's Shift+arrow and Ctrl+arrow
        return "shift+" * ("[" in match[0]) + _BY_LETTER[match["letter"].upper()]
    name = _BY_LETTER.get(match["letter"])
    return f"shift+{name}" if name in ARROW_KEYS and match["modifier"] == ";2" else name


def _click(button: int, x: int, y: int, released: bool) -> Click | None:
    kind = {0: "press", 32: "drag"}.get(button)  # the left button only
    return Click("release" if released else kind, y - 1, x - 1) if kind else None
