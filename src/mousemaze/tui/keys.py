"""The one key table. Dispatch, the footer and the help screen all read it.

An action is the mode's method `on_<action>`, or else that method of `Commands`. Within a mode the
order is the order of importance: a narrow footer drops keys from the end. Labels are
translated when shown.
"""

from typing import NamedTuple

from mousemaze.text.language import later


class Click(NamedTuple):
    """The pointer at a row and column of the window."""

    kind: str  # "press", "drag" or "release"
    y: int
    x: int


class Binding(NamedTuple):
    shown: str
    keys: tuple[str, ...]
    action: str
    label: str  # for the footer; empty leaves the key to the help screen
    help: str = ""  # for the help screen, where the label is not enough


ARROW_KEYS = {"right": "r", "down": "d", "left": "l", "up": "u"}
STEERING_KEYS = ARROW_KEYS | {"d": "r", "s": "d", "a": "l", "w": "u"}

_SAVE = Binding("s", ("s", "ctrl+s"), "save", "save", "save to a file")
_CTRL_SAVE = _SAVE._replace(shown="Ctrl+S", keys=("ctrl+s",))
_LOAD = Binding("l", ("l",), "load", "load", "load a file or a sample")
_QUIT = Binding("q", ("q",), "quit", "quit", "quit; Ctrl+C quits without asking")
_HELP = Binding("?", ("?", "f1"), "help", "help", "show every key")
_EDIT = Binding("e", ("e",), "edit", "edit", "edit the maze")
_ROUTES = Binding("v", ("v",), "routes", "routes", "see every route, shortest first")
_WATCH = Binding("b", ("b",), "watch", "watch", "watch backtracking search the maze")
_RETRY = Binding("r", ("r",), "retry", "retry", "start this maze again")
_NEW = Binding("n", ("n",), "new_maze", "new maze", "a new maze")
_DIFFICULTY = Binding("m", ("m",), "difficulty", "difficulty", "easy, normal, or hard with fog")
_BACK = Binding("Esc", ("esc",), "close", "back")
_CANCEL = _BACK._replace(label="cancel")
_COMPLETE = Binding("Tab", ("tab",), "complete", "complete")
_CLEAR = Binding("Ctrl+U", ("ctrl+u",), "clear", "clear")
_ERASE = Binding("Backspace", ("backspace",), "erase", "")

KEYS: dict[str, tuple[Binding, ...]] = {
    "play": (
        Binding(later("Arrows/WASD"), tuple(STEERING_KEYS), "steer", "move", "move one tile"),
        _CTRL_SAVE,
        Binding(later("Space"), (" ",), "dash", "dash", "run to the next junction"),
        Binding("p", ("p", "esc"), "pause", "pause"),
        Binding("h", ("h",), "hint", "hint", "show the next steps, at a cost in time"),
        _EDIT, _ROUTES, _LOAD, _QUIT, _WATCH, _NEW, _RETRY, _DIFFICULTY, _HELP,
    ),
    "pause": (
        Binding("p", ("p", "esc", " ", "enter"), "close", "resume"),
        _SAVE, _LOAD, _QUIT, _EDIT, _ROUTES, _WATCH, _RETRY, _NEW, _DIFFICULTY, _HELP,
    ),
    "result": (
        _NEW._replace(keys=("n", "enter"), help="a new maze; after a win, the next level"),
        _RETRY, _SAVE, _QUIT, _ROUTES, _WATCH, _EDIT, _LOAD, _DIFFICULTY, _HELP,
    ),
    "edit": (
        Binding(later("e/Space"), ("e", " "), "toggle", "wall",
                "turn wall to floor and floor to wall; or click and drag"),
        _SAVE,
        Binding("Esc", ("esc",), "close", "play", "return to play"),
        Binding(later("Arrows"), tuple(ARROW_KEYS), "move", "cursor", "move the cursor"),
        Binding("i", ("i",), "entrance", "entrance", "move the entrance here"),
        Binding("x", ("x",), "exit", "exit", "add or remove an exit here"),
        Binding("u", ("u",), "undo", "undo"),
        Binding("y", ("y",), "redo", "redo"),
        Binding("t", ("t",), "time", "time", "set the time limit"),
        _ROUTES, _LOAD, _QUIT,
        Binding("n", ("n",), "blank", "blank", "start a new maze on a blank grid"),
        _WATCH,
        Binding("PgUp/PgDn", ("pageup", "pagedown"), "jump", "", "ten tiles up or down"),
        Binding("Home/End", ("home", "end"), "jump", "", "ten tiles left or right"),
        _HELP,
    ),
    "routes": (
        Binding(later("Right/n"), ("right", "n", " "), "next", "next", "the next route"),
        _BACK._replace(keys=("esc", "v")),
        Binding(later("Left/p"), ("left", "p"), "previous", "previous", "the previous route"),
        Binding(later("Down/Up"), ("down", "up"), "follow", "follow",
                "follow the route, which scrolls a large maze"),
        _CTRL_SAVE, _LOAD, _QUIT, _HELP,
    ),
    "watch": (
        Binding(later("Space"), (" ", "p"), "play", "play/pause"),
        _BACK._replace(keys=("esc", "b")),
        Binding(later("Right/Left"), ("right", "left"), "step", "step", "one step forward or back"),
        Binding("Tab", ("tab",), "switch", "other search",
                "switch between backtracking and breadth-first search"),
        Binding("+/-", ("+", "=", "up", "-", "down"), "speed", "speed", "faster or slower"),
        Binding("Home/End", ("home", "end"), "jump", "first/last", "the first or the last step"),
        _CTRL_SAVE, _LOAD, _QUIT, _HELP,
    ),
    "save": (
        Binding("Enter", ("enter", "ctrl+s"), "accept", "save"),
        _CANCEL, _COMPLETE, _CLEAR, _ERASE,
    ),
    "load": (
        Binding("Enter", ("enter",), "accept", "load"),
        _CANCEL,
        Binding(later("Down/Up"), ("down", "up"), "pick", "pick"),
        _COMPLETE, _CLEAR, _ERASE, _CTRL_SAVE,
    ),
    "time": (Binding("Enter", ("enter",), "accept", "set"), _CANCEL, _CLEAR, _ERASE, _CTRL_SAVE),
    "confirm": (
        Binding("y", ("y",), "accept", "yes"),
        Binding("n/Esc", ("n", "esc"), "close", "no"),
        _CTRL_SAVE, _LOAD,
    ),
    "help": (
        _BACK._replace(keys=("esc", "?", "f1", "q", "enter")),
        Binding(later("Down/Up"), ("down", "up", "pagedown", "pageup", " "), "scroll", "scroll"),
        _CTRL_SAVE, _LOAD,
    ),
}  # fmt: skip

# The modes that the help screen lists. The others show all their keys in the footer.
SECTIONS = {
    "play": later("Playing"),
    "edit": later("Editing"),
    "routes": later("Browsing routes"),
    "watch": later("Watching the search"),
    "pause": later("Paused"),
    "result": later("After a round"),
}


def binding_for(mode: str, key: str) -> Binding | None:
    # Lower case, so that Caps Lock changes nothing.
    return next((binding for binding in KEYS[mode] if key.lower() in binding.keys), None)
