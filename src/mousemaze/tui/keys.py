"""The one key table. Dispatch, the footer and the help screen all read it.

Within a mode the order is the order of importance: a narrow footer drops keys from the end.
Labels are translated when shown.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from mousemaze.game.editor import BOX, ICE, PUPPY, WALLS
from mousemaze.game.round import Act
from mousemaze.game.view import Offer
from mousemaze.game.way import Way
from mousemaze.game.ways import WAYS
from mousemaze.text.language import later, tr
from mousemaze.tui import commands
from mousemaze.tui.chrome import Label
from mousemaze.tui.events import ARROW_KEYS, SHIFTED_ARROWS
from mousemaze.tui.letters import Commands
from mousemaze.tui.modes.base import Mode, Next, Open
from mousemaze.tui.modes.days import Days
from mousemaze.tui.modes.edit import PICTURES, Edit
from mousemaze.tui.modes.ending import Ending
from mousemaze.tui.modes.help import Help
from mousemaze.tui.modes.load import Busy, LoadPrompt, Recover, Settle
from mousemaze.tui.modes.menu import Build, Choices, Learn, Menu
from mousemaze.tui.modes.picker import Picker
from mousemaze.tui.modes.play import Play
from mousemaze.tui.modes.prompts import Confirm, PathPrompt, Prompt, SavePrompt, ValuePrompt
from mousemaze.tui.modes.routes import Routes
from mousemaze.tui.modes.share import Share
from mousemaze.tui.modes.solution import Solution
from mousemaze.tui.modes.under_way import UnderWay
from mousemaze.tui.modes.watch import Watch
from mousemaze.tui.paint import Tile

M = TypeVar("M", bound=Mode, contravariant=True)
V = TypeVar("V")


@dataclass(frozen=True)
class Binding(Generic[M]):
    shown: str
    keys: Mapping[str, Callable[[M], Next]]
    label: str | Callable[[M], str]  # for the footer; empty leaves it out
    help: str | Callable[[M], str] = ""  # for the page of help; empty leaves the key to the manual
    when: Callable[[M], bool] = lambda mode: True  # either shows it
    offer: Offer | None = None  # if the footer shows it only for a way to play that offers it
    is_pinned: bool = False  # even the narrowest footer shows it
    picture: Tile | None = None

    def only(self, when: Callable[[M], bool]) -> "Binding[M]":
        return replace(self, when=when)

    def help_in(self, mode: M) -> str:
        return self.help if isinstance(self.help, str) else self.help(mode)

    def label_in(self, mode: M) -> str:
        if self.offer and self.offer not in mode.game.view.offers:
            return ""
        return self.label if isinstance(self.label, str) else self.label(mode)


def bind(
    shown: str,
    keys: list[str],
    action: Callable[[M], Next],
    label: str | Callable[[M], str],
    help: str | Callable[[M], str] = "",
) -> Binding[M]:
    """Keys that all do the same."""
    return Binding(shown, dict.fromkeys(keys, action), label, help)


def bind_each(
    shown: str,
    values: Mapping[str, V],
    action: Callable[[M, V], Next],
    label: str | Callable[[M], str],
    help: str = "",
) -> Binding[M]:
    """Keys that each give `action` a value of their own, such as a direction."""

    def with_value(value: V) -> Callable[[M], Next]:
        return lambda mode: action(mode, value)

    return Binding(shown, {key: with_value(value) for key, value in values.items()}, label, help)


class Keymap(NamedTuple, Generic[M]):
    mode: type[M]
    title: str  # of its help, and in the manual; empty if its footer has room for all its keys
    bindings: list[Binding[M]]

    def press(self, mode: M, key: str) -> Next:
        # Caps Lock changes nothing, and nor does Shift on an arrow unless it has a binding.
        for name in (key.lower(), key.removeprefix("shift+")):
            for binding in self.bindings:
                if action := binding.keys.get(name):
                    return action(mode)
        return mode.other_key(key)

    def labels(self, mode: M) -> tuple[list[Label], list[Label]]:
        """Those that the footer may drop, and those that it may not."""
        labels: tuple[list[Label], list[Label]] = [], []
        for binding in self.bindings:
            if (words := binding.label_in(mode)) and binding.when(mode):
                label = Label(tr(mode.shown(binding.shown)), tr(words), binding.picture)
                labels[binding.is_pinned].append(label)
        return labels


def _show_help(mode: Mode) -> Next:
    keymap, letters = keymap_of(mode), mode.window.letters.shown
    labels = [
        Label(tr(mode.shown(binding.shown)), tr(binding.help_in(mode), letters=letters))
        for binding in keymap.bindings
        if binding.help and binding.when(mode)
    ]
    return Open(Help(mode.game, mode.window, tr(keymap.title), labels))


def _allows(act: Act) -> Callable[[Mode], bool]:
    return lambda mode: not mode.game.refusal(act)


def _can_undo(mode: Mode) -> bool:
    return Offer.UNDO in mode.game.view.offers


def _what_space_does(mode: Mode) -> str:
    return later("wait for one move") if _can_undo(mode) else later("run to the next junction")


def _piece(key: str, symbol: str, label: str, help: str) -> Binding[Edit]:
    return replace(
        bind_each(key, {key: symbol}, Edit.toggle, label, help), picture=PICTURES[symbol]
    )


@cache
def _key_of(way: Way) -> Binding[Any]:
    return bind_each(way.key, {way.key: way}, commands.play_way, "", way.key_help)


def _leads_on(mode: Mode) -> bool:
    return not (mode.game.round.result and mode.game.round.result.invites_retry)


def _onward(mode: Mode) -> str:
    return mode.game.view.onward_label()


def _has_another_view(mode: Mode) -> bool:
    return mode.window.board.in_overview or not mode.window.board.shows_all


def _has_more_to_see(mode: Mode) -> bool:
    return mode.window.board.in_overview and not mode.window.board.shows_all


def _other_view(mode: Mode) -> str:
    return later("close up") if mode.window.board.in_overview else later("overview")


def _unlabelled(*bindings: Binding[Mode]) -> list[Binding[Mode]]:
    """Keys that only the help shows."""
    return [replace(binding, label="") for binding in bindings]


def _unlisted(*bindings: Binding[Mode]) -> list[Binding[Mode]]:
    """Keys that only the manual shows."""
    return [replace(binding, label="", help="") for binding in bindings]


# fmt: off
_SAVE = bind("s", ["s", "ctrl+s"], commands.save, "save", "save to a file")
_CTRL_SAVE = bind("Ctrl+S", ["ctrl+s"], commands.save, "save", "save to a file")
_LOAD = bind("l", ["l"], commands.load, "load", "load a file or a sample")
_QUIT = bind("q", ["q"], commands.quit_game, "quit", "quit; Ctrl+C quits without asking")
_HELP = replace(bind("?", ["?", "f1"], _show_help, "help"), is_pinned=True)
_EDIT = bind("e", ["e"], commands.edit, "edit", "edit the maze").only(_allows(Act.EDIT))
_ROUTES = bind("v", ["v"], commands.routes, "", "see every route, shortest first"
               ).only(_allows(Act.EXPLORE))
_WATCH = bind("b", ["b"], commands.watch, "", "watch backtracking, or a puzzle's solution")
_RETRY = bind("r", ["r"], commands.retry, "retry", "start again")
_NEW = bind("n", ["n"], commands.new_maze, _onward, "go on to another")
_REPLAY = bind("i", ["i", "="], commands.share, "", "share: a code, and the command that plays it")
_COPY = bind("y", ["y"], commands.copy_line, "copy", "send the daily's line to the clipboard"
             ).only(lambda mode: bool(mode.line_to_post()))
_DIFFICULTY = bind("m", ["m"], commands.difficulty, "difficulty", "easy, normal, or hard with fog"
                   ).only(_allows(Act.CHANGE_DIFFICULTY))
_WAYS_IN_PLAY = [_key_of(way) for way in WAYS if way.has_key_in_play]
_OVERVIEW = bind("Tab", ["tab"], commands.switch_view, _other_view, "see the whole of a large maze"
                 ).only(_has_another_view)
_LOOK = bind_each("z", {"z": None}, commands.pan, "look around", "look round a large maze"
                  ).only(_has_more_to_see)
_PAN = bind_each("Home/End", {"home": "l", "end": "r", "pageup": "u", "pagedown": "d"},
                 commands.pan, "")
_BACK = bind("Esc", ["esc"], Mode.close, "back")
_CANCEL = replace(_BACK, label="cancel")
_COMPLETE = bind("Tab", ["tab"], PathPrompt.complete, "complete")
_CLEAR = bind("Ctrl+U", ["ctrl+u"], Prompt.clear, "clear")
_ERASE = bind("Backspace", ["backspace"], Prompt.erase, "")
_MENU = replace(bind("Esc", ["esc", "p"], commands.menu, "menu",
                     "pause, and choose another way to play"), is_pinned=True)
_SPEED_KEYS = {"+": 1, "=": 1, "up": 1, "-": -1, "down": -1}
_CHOOSING: list[Binding[Choices]] = [
    bind("Enter", ["enter", " "], Choices.accept, "choose", "choose; or press an entry's letter"),
    bind_each(later("Down/Up"), {"down": 1, "up": -1}, Choices.pick, ""),
]

_PLAYING = Keymap(Play, later("Playing"), [
    bind_each(later("Arrows"), ARROW_KEYS, Play.steer, "move",
              "move, with the arrows or {letters}"),
    bind(later("Space"), [" "], Play.dash, lambda mode: mode.game.view.space_label,
         _what_space_does),
    bind_each(later("Shift+arrow"), SHIFTED_ARROWS, Play.dash, "", "dash that way"
              ).only(lambda mode: not _can_undo(mode)),
    bind("u", ["u"], Play.undo, later("undo"), "take back a move").only(_can_undo),
    bind("y", ["y"], Play.redo, "", "make that move again").only(_can_undo),
    replace(_RETRY, label="restart", offer=Offer.RESTART),
    replace(bind("h", ["h"], Play.ask_for_hint, "hint",
                 "get a hint; the round then counts as helped"), offer=Offer.HINT),
    replace(_NEW, label="days", offer=Offer.CALENDAR),
    replace(_SAVE, shown="Ctrl+S"), _EDIT, _LOAD,
    bind("Enter", ["enter"], Play.follow_the_reminder, ""),
    *_unlabelled(_OVERVIEW, _LOOK, _DIFFICULTY, _ROUTES, _WATCH, _REPLAY, _QUIT),
    *_unlisted(_PAN, *_WAYS_IN_PLAY),
    _MENU, _HELP,
])
_EDITING = Keymap(Edit, later("Editing"), [
    _piece("e", WALLS, later("wall"), later("add or remove a wall, and make it the brush")),
    _piece("c", ICE, later("ice"), later("the same for ice")),
    _piece("k", BOX, later("box"), later("the same for a box")),
    _piece("g", PUPPY, later("puppy"), later("put the puppy here, or remove it")),
    bind_each(later("Space"), {" ": None}, Edit.toggle, "brush",
              "use the brush here; or click and drag"),
    _SAVE,
    bind("Esc", ["esc"], lambda mode: mode.close(), "play", "return to play"),
    bind_each(later("Arrows"), ARROW_KEYS, Edit.move, ""),
    bind_each(later("Shift+arrow"), SHIFTED_ARROWS, Edit.draw, "draw",
              "draw with the brush; into what it lays, erase"),
    bind("u", ["u"], Edit.undo, "undo", "undo; y redoes"),
    bind("=", ["="], commands.share, "share", "share it as a code"),
    bind("y", ["y"], Edit.redo, ""),
    bind("i", ["i"], Edit.place_entrance, "entrance", "move the entrance here"),
    bind("x", ["x"], Edit.toggle_exit, "exit", "add or remove an exit here"),
    bind("p", ["p"], Edit.switch_pen, Edit.pen_label,
         "put the pen down or lift it; then the arrows draw"),
    bind("r", ["r"], Edit.ask_to_resize, "resize", "resize the maze, keeping what fits"),
    bind("m", ["m"], Edit.switch_shifting, "", "shift the whole drawing with the arrows"),
    bind("f", ["f"], Edit.fill, "", "fill the inside with wall, to carve from"),
    bind("o", ["o"], Edit.swap, "", "swap wall and floor"),
    bind("t", ["t"], Edit.ask_for_time, "", "set the time limit").only(_allows(Act.SET_TIME)),
    bind("n", ["n"], Edit.ask_for_new_maze, "", "start a new maze on a blank grid"),
    replace(_LOAD, help=""), _OVERVIEW, *_unlisted(_ROUTES, _WATCH, _LOOK, _QUIT),
    bind_each("PgUp/PgDn", {"pageup": "u", "pagedown": "d"}, Edit.jump, ""),
    bind_each("Home/End", {"home": "l", "end": "r"}, Edit.jump, ""),
    _HELP,
])
_BROWSING = Keymap(Routes, later("Browsing routes"), [
    bind(later("Right/n"), ["right", "n", " "], Routes.next_route, "next", "the next route"),
    bind("Esc", ["esc", "v"], Mode.close, "back", "back"),
    bind(later("Left/p"), ["left", "p"], Routes.previous_route, "previous", "the previous route"),
    bind_each(later("Down/Up"), {"down": 1, "up": -1}, Routes.follow, "follow",
              "follow the route, which scrolls a large maze"),
    _OVERVIEW, _LOOK, *_unlisted(_PAN, _CTRL_SAVE, _LOAD, _QUIT), _HELP,
])
_WATCHING = Keymap(Watch, later("Watching the search"), [
    bind(later("Space"), [" ", "p"], Watch.play_or_pause, "play/pause", "play/pause"),
    bind("Esc", ["esc", "b"], Mode.close, "back", "back"),
    bind_each(later("Right/Left"), {"right": 1, "left": -1}, Watch.step, "step",
              "one step forward or back"),
    bind("n", ["n"], Watch.next_search, "other search", "switch to the next search"),
    bind_each("+/-", _SPEED_KEYS, Watch.change_speed, "speed", "faster or slower"),
    bind("d", ["d"], Watch.next_order, "order", "try the directions in another order"),
    bind_each("Home/End", {"home": False, "end": True}, Watch.jump, "",
              "the first or the last step"),
    _OVERVIEW, *_unlisted(_LOOK, _CTRL_SAVE, _LOAD, _QUIT), _HELP,
])
_WATCHING_A_SOLUTION = Keymap(Solution, later("Watching a solution"), [
    bind(later("Space"), [" ", "p"], Solution.play_or_pause, "play/pause", "play/pause"),
    bind("Esc", ["esc", "b"], Mode.close, "back", "back"),
    bind("n", ["n"], Solution.switch, Solution.other_label,
         "your own best, or a shortest, after which a win earns no stars"
         ).only(Solution.has_another),
    bind_each(later("Right/Left"), {"right": 1, "left": -1}, Solution.step, "step",
              "one step forward or back"),
    bind_each("+/-", _SPEED_KEYS, Solution.change_speed, "speed", "faster or slower"),
    bind_each("Home/End", {"home": False, "end": True}, Solution.jump, "",
              "the first or the last step"),
    _OVERVIEW, *_unlisted(_CTRL_SAVE, _QUIT), _HELP,
])
_IN_THE_MENU = Keymap(Menu, later("In the menu"), [
    *_CHOOSING,
    bind("p", ["p", "esc"], Mode.close, ""),
    *map(_key_of, WAYS),
    bind("o", ["o"], commands.ask_what_to_build, ""),
    bind("t", ["t"], commands.learn, ""),
    _SAVE, _RETRY, _NEW, _EDIT, _DIFFICULTY, _REPLAY, *_unlisted(_LOAD, _QUIT, _ROUTES, _WATCH),
    _HELP,
])
_AFTER_A_ROUND = Keymap(Ending, later("After a round"), [
    _COPY,
    bind("Enter", ["enter"], Ending.go_on, Ending.next_step, "go on, or after a loss try again"),
    *(replace(_key_of(way), label=way.title, help="").only(Ending.offers_other_ways)
      for way in WAYS if way.is_offered_to_newcomers),
    replace(_WATCH, label="watch", offer=Offer.SOLUTION),
    bind("u", ["u"], Ending.undo, "undo", "step back into the solution").only(_can_undo),
    _RETRY.only(_leads_on), replace(_REPLAY, label="share", offer=Offer.SHARE), _SAVE,
    *_unlabelled(_NEW, _EDIT, _LOAD, _ROUTES, _OVERVIEW, _DIFFICULTY, _QUIT),
    *_unlisted(_PAN, *(_key_of(way) for way in WAYS
                       if way.has_key_in_play and not way.is_offered_to_newcomers)),
    _MENU, _HELP,
])
_QUIET_SAVE = _unlisted(_CTRL_SAVE)
_BUILDING = Keymap(Build, "", [
    *_CHOOSING, bind_each("m/p", {"m": False, "p": True}, commands.build, ""), _BACK, *_QUIET_SAVE,
])
_PICKING_A_DAY = Keymap(Days, "", [
    bind("Enter", ["enter", " "], Days.accept, Days.next_step), _COPY,
    bind("Esc", ["esc", "q"], Mode.close, "back"),
    bind_each(later("Arrows"), {"right": 1, "left": -1, "down": 7, "up": -7}, Days.pick,
              "another day"),
    bind_each("PgUp/PgDn", {"pageup": -28, "pagedown": 28}, Days.pick, ""),
    *_QUIET_SAVE,
])
_SHARING = Keymap(Share, "", [bind("Esc", ["esc", "i", "=", "enter", "q"], Mode.close, "back"),
                              _COPY, *_QUIET_SAVE])
_LEARNING = Keymap(Learn, "", [
    *_CHOOSING, bind_each("v/b", {"v": Routes, "b": Watch}, commands.learn_by, ""), _BACK,
    *_QUIET_SAVE,
])
_PICKING = Keymap(Picker, "", [
    bind("Enter", ["enter", " "], Picker.accept, "play"),
    bind("Esc", ["esc", "g", "q"], Mode.close, "back"),
    bind_each(later("Arrows"), ARROW_KEYS, Picker.pick, "pick"),
    Binding[Picker]("u", {"u": commands.list_those_under_way}, "under way"
                    ).only(Picker.has_unfinished),
    *_QUIET_SAVE,
])
_GOING_ON = Keymap(UnderWay, "", [
    bind("Enter", ["enter", " "], UnderWay.accept, "play"),
    bind("x", ["x", "backspace"], UnderWay.ask_to_discard, "discard"),
    bind("Esc", ["esc", "q"], Mode.close, "back"),
    bind_each(later("Down/Up"), {"down": 1, "up": -1}, UnderWay.pick, "pick"),
    *_QUIET_SAVE,
])
_SAVING = Keymap(SavePrompt, "", [
    bind("Enter", ["enter", "ctrl+s"], SavePrompt.accept, "save"),
    _CANCEL, _COMPLETE, _CLEAR, _ERASE,
])
_LOADING = Keymap(LoadPrompt, "", [
    bind("Enter", ["enter"], LoadPrompt.accept, "load"),
    _CANCEL,
    bind_each(later("Down/Up"), {"down": 1, "up": -1}, LoadPrompt.pick, "pick"),
    _COMPLETE, _CLEAR, _ERASE, *_QUIET_SAVE,
])
_SETTING_A_VALUE = Keymap(ValuePrompt, "", [
    bind("Enter", ["enter"], ValuePrompt.accept, "set"),
    _CANCEL, _CLEAR, _ERASE, *_QUIET_SAVE,
])
_CONFIRMING = Keymap(Confirm, "", [
    bind("y", ["y"], Confirm.accept, "yes"),
    bind("n/Esc", ["n", "esc"], Mode.close, "no"),
    *_QUIET_SAVE,
])
_RECOVERING = Keymap(Recover, "", [
    bind("y", ["y"], Recover.accept, "recover"),
    bind("n", ["n"], Recover.decline, "discard"),
    bind("Esc", ["esc"], Mode.close, "ask next time"),
    _QUIT,
])
_SETTLING = Keymap(Settle, "", [
    bind("Enter", ["enter", "esc"], Settle.accept, "play"),
    bind("o", ["o"], Settle.show_other, "other reading").only(Settle.has_other),
    bind_each(later("Arrows"), ARROW_KEYS, Edit.move, "move"),
    bind("i", ["i"], Edit.place_entrance, "entrance"),
    bind("x", ["x"], Settle.place_exit, "exit"),
    _OVERVIEW, _LOAD, _QUIT,
])
_WAITING = Keymap(Busy, "", [_CANCEL, _QUIT])
_READING_HELP = Keymap(Help, "", [
    bind("Esc", ["esc", "?", "f1", "q", "enter", " "], Mode.close, "back"),
    bind_each(later("Down/Up"), {"down": 1, "up": -1}, Help.scroll, "scroll").only(Help.can_scroll),
    *_QUIET_SAVE,
])

KEYMAPS: tuple[Keymap[Any], ...] = (
    _PLAYING, _EDITING, _BROWSING, _WATCHING, _IN_THE_MENU, _AFTER_A_ROUND,
    _PICKING, _SAVING, _LOADING, _SETTING_A_VALUE, _CONFIRMING, _RECOVERING, _WAITING,
    _SETTLING, _READING_HELP, _BUILDING, _LEARNING, _PICKING_A_DAY, _SHARING, _GOING_ON,
    _WATCHING_A_SOLUTION,
)
# fmt: on


def _commands_of_play() -> Commands:
    """Each by its letter, with every mode that has it, and all the keys of that mode."""
    commands: Commands = {}
    for binding in (each for each in _PLAYING.bindings if len(each.shown) == 1):
        letter, commands[binding.shown] = binding.shown, {}
        for keymap in KEYMAPS:
            actions = {key: act for each in keymap.bindings for key, act in each.keys.items()}
            if actions.get(letter) is binding.keys[letter]:
                commands[letter][keymap.mode] = set(actions)
    return commands


COMMANDS_OF_PLAY = _commands_of_play()


def keymap_of(mode: Mode) -> Keymap[Any]:
    return next(keymap for keymap in KEYMAPS if keymap.mode is type(mode))
