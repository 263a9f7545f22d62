"""From a Windows console's INPUT_RECORDs to the names in the key table."""

import re
import struct
from collections.abc import Iterable
from itertools import groupby, takewhile

from mousemaze.tui.events import ARROW_KEYS, Click, Event, Paste
from mousemaze.tui.terminals.escapes import key_name

RECORD_SIZE = 20
_KEY, _POINTER, _NEW_SIZE = 1, 2, 4
_KEY_RECORD = struct.Struct("<4xiHH2xHI")  # is down, repeats, virtual key, character, modifiers
_POINTER_RECORD = struct.Struct("<4xhhI4xI")  # x, y, buttons, flags
_ALT, _CTRL, _SHIFT = 0x03, 0x0C, 0x10
_WHEELS, _LEFT_BUTTON = 0x0C, 0x01
_ALT_KEY, _INSERT = 0x12, 0x2D
_NAMES = {0x21: "pageup", 0x22: "pagedown", 0x23: "end", 0x24: "home", 0x70: "f1"}
_NAMES |= {0x25: "left", 0x26: "up", 0x27: "right", 0x28: "down"}
_NAMES |= {0x1B: "esc"}  # Wine sends it with no character.
_HIGH_SURROGATES = range(0xD800, 0xDC00)
_CLICKS = {(False, True): "press", (True, True): "drag", (True, False): "release"}
# Whatever a player might type in one burst while steering: letters, a dash, and the number pad.
_STEERING = re.compile(r"[^\W\d_一-龥]|[\s2468]")
_TELLING = 5000  # characters, which hold a line end of even the widest maze
_AS_TEXT = {"enter": "\n", "tab": "\t"}


class InputRecords:
    def __init__(self) -> None:
        self._events: list[Event] = []
        self._half_a_character = ""
        self._is_pressed = self.is_resized = False

    def feed(self, data: bytes) -> None:
        for at in range(0, len(data), RECORD_SIZE):
            if data[at] == _KEY:
                self._add_key(*_KEY_RECORD.unpack_from(data, at))
            elif data[at] == _POINTER:
                self._add_click(*_POINTER_RECORD.unpack_from(data, at))
            self.is_resized |= data[at] == _NEW_SIZE

    @property
    def may_be_in_a_paste(self) -> bool:
        """If so, the rest of it is worth waiting for."""
        return _is_a_paste(_text_of(takewhile(_is_text, self._events[:-_TELLING:-1]))[::-1])

    def take(self) -> list[Event]:
        events: list[Event] = []
        for is_text, group in groupby(self._events, _is_text):
            run = list(group)
            if is_text and _is_a_paste((text := _text_of(run))[:_TELLING]):
                run = [Paste(text)]
            events += run
        self._events, self.is_resized = [], False
        return events

    def _add_key(self, is_down: int, repeats: int, key: int, unit: int, modifiers: int) -> None:
        # A character that is typed as Alt and a number comes when Alt is let go.
        if not (is_down or (key == _ALT_KEY and unit)):
            return
        if unit in _HIGH_SURROGATES:
            self._half_a_character = chr(unit)
            return
        if unit:
            pair, self._half_a_character = self._half_a_character + chr(unit), ""
            name = key_name(pair.encode("utf-16", "surrogatepass").decode("utf-16", "replace")[-1])
        else:
            name = _NAMES.get(key, "")
        if key == _INSERT and modifiers & _SHIFT:
            name = "ctrl+v"
        if name in ARROW_KEYS and modifiers & _SHIFT:
            name = f"shift+{name}"
        # AltGr is both Alt and Ctrl.
        is_with_alt = is_down and unit and modifiers & _ALT and not modifiers & _CTRL
        if name and not is_with_alt:
            self._events += [name] * max(1, repeats)

    def _add_click(self, x: int, y: int, buttons: int, flags: int) -> None:
        if not flags & _WHEELS:
            was_pressed, self._is_pressed = self._is_pressed, bool(buttons & _LEFT_BUTTON)
            if kind := _CLICKS.get((was_pressed, self._is_pressed)):
                self._events.append(Click(kind, y, x))


def _is_text(event: Event) -> bool:
    return isinstance(event, str) and (len(event) == 1 or event in _AS_TEXT)


def _text_of(keys: Iterable[Event]) -> str:
    return "".join(_AS_TEXT.get(key, key) for key in map(str, keys))


def _is_a_paste(text: str) -> bool:
    """The console does not mark one, so it must be what nobody types between two frames."""
    lines, signs = text.split(), _STEERING.sub("", text)
    if "\n" in text.strip():
        is_a_grid = len(lines) > 2 and len(set(map(len, lines))) == 1 and len(lines[0]) > 2
        if len(signs) > 1 or (is_a_grid and len(set(text)) > 2):
            return True
    if "mmz1" in text or (len(signs) > 3 and len(set(signs)) > 1 and signs.isascii()):
        return True
    return len(text) >= 16 and len(set(text)) >= 9  # such as a sentence
