"""From what a terminal sends to the names in the key table.

The sequences are read here, not through terminfo, because terminfo leaves unknown ones to arrive
as stray letters, which would steer the mouse, and does not report dragging everywhere.
"""

import codecs
import re
from base64 import b64encode

from mousemaze.files.disk import MAX_MEGABYTES
from mousemaze.tui.events import ARROW_KEYS, BlockWidth, Click, Event, Paste

ESCAPE = "\x1b"
CLICKS_ON, CLICKS_OFF = "\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l"
PASTES_ON, PASTES_OFF = "\x1b[?2004h", "\x1b[?2004l"
# Print a block at the start of the second line, and ask where the cursor is then. On the first
# line the answer could be mistaken for a function key.
ASK_BLOCK_WIDTH = "\x1b7\x1b[2;1H▀\x1b[6n\x1b[2;1H  \x1b8"
_TAIL_PATIENCE = 1.0  # seconds in which the rest of a broken sequence may still come
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_MOST_PASTED = MAX_MEGABYTES * 2**20

_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", ESCAPE: "esc"}
_CONTROLS |= {"\x7f": "backspace", "\x08": "backspace"}
_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_LETTER |= {"P": "f1", "M": "enter"}
# What the number pad sends after Esc O, when the terminal is in application mode.
_KEYPAD = dict(zip("jklmnopqrstuvwxyX", "*+,-./0123456789=", strict=True))
_BY_NUMBER = {"1": "home", "7": "home", "4": "end", "8": "end", "5": "pageup", "6": "pagedown"}
_BY_NUMBER |= {"11": "f1"}

_SEQUENCE = re.compile(
    r"(?s)\x1b(?:\[<(?P<button>\d{1,5});(?P<x>\d{1,5});(?P<y>\d{1,5})(?P<state>[Mm])"
    r"|\[M(?P<old_click>...)"
    r"|\[\[[A-E]"  # a function key of the Linux console
    r"|(?:\[(?![M\[])|O)(?P<number>\d*)(?P<modifier>[0-?]*)(?P<letter>[@-~$])"
    r"|(?=\x1b[\[O])"  # Alt with a key that sends a sequence, which is then taken without Alt
    r"|[^\x1b])"  # Alt with any other key
)
_UNFINISHED = re.compile(r"(?s)\x1b(?:[\[O][0-?]*|\[M.{0,2}|\[\[)?\Z")


def to_the_clipboard(text: str) -> str:
    """OSC 52."""
    return f"\x1b]52;c;{b64encode(text.encode()).decode()}\x07"


def key_name(char: str) -> str:
    if char in _CONTROLS:
        return _CONTROLS[char]
    return "ctrl+" + chr(ord(char) + 96) if char < " " else char


def is_unfinished(text: str) -> bool:
    """Whether `text` ends in what may be the Esc key, or the start of a longer sequence."""
    return bool(_UNFINISHED.search(text[-32:]))


def parse_keys(text: str) -> list[Event]:
    keys: list[Event | None] = []
    at = 0
    while at < len(text):
        match = _SEQUENCE.match(text, at) if text[at] == ESCAPE else None
        keys.append(_sequence_key(match) if match else key_name(text[at]))
        at = match.end() if match else at + 1
    return [key for key in keys if key is not None]


def _sequence_key(match: re.Match[str]) -> Event | None:
    if match["state"]:
        released = match["state"] == "m"
        return _click(int(match["button"]), int(match["x"]), int(match["y"]), released)
    if match["old_click"]:
        button, x, y = (ord(char) - 32 for char in match["old_click"])
        return _click(0 if button == 3 else button, x, y, released=button == 3)
    if match["letter"] is None:
        return None
    if answer := re.fullmatch(r"\x1b\[2;(\d)R", match[0]):
        return BlockWidth(int(answer[1]) - 1)
    if match["letter"] == "~":
        return _BY_NUMBER.get(match["number"])
    if match["letter"] in ("a", "b", "c", "d"):  # rxvt's Shift+arrow and Ctrl+arrow
        return ("shift+" if "[" in match[0] else "") + _BY_LETTER[match["letter"].upper()]
    if match[0][1] == "O" and match["letter"] in _KEYPAD:
        return _KEYPAD[match["letter"]]
    name = _BY_LETTER.get(match["letter"])
    return f"shift+{name}" if name in ARROW_KEYS and match["modifier"] == ";2" else name


def _click(button: int, x: int, y: int, released: bool) -> Click | None:
    kind = {0: "press", 32: "drag"}.get(button & ~0b11100)  # the left button, with any modifiers
    return Click("release" if released else kind, y - 1, x - 1) if kind else None


class Decoder:
    """Bytes in, as they come; keys, clicks and pastes out."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._characters = codecs.getincrementaldecoder(encoding)("replace")
        self._typed = bytearray()
        self._paste: bytearray | None = None
        self._events: list[Event] = []
        self._broken, self._broken_at = "", 0.0  # the start of a sequence whose end did not come

    @property
    def is_in_paste(self) -> bool:
        return self._paste is not None

    @property
    def is_in_sequence(self) -> bool:
        return is_unfinished(self._typed[-32:].decode("latin-1"))

    def feed(self, data: bytes) -> None:
        while data:
            buffer = self._typed if self._paste is None else self._paste
            mark = _PASTE_START if self._paste is None else _PASTE_END
            searched = max(0, len(buffer) - len(mark))
            buffer += data
            if (at := buffer.find(mark, searched)) < 0:
                del buffer[_MOST_PASTED : -len(mark)]  # Too long for a maze already.
                return
            data = bytes(buffer[at + len(mark) :])
            del buffer[at:]
            if self._paste is None:
                self._flush_keys()
                self._paste = bytearray()
            else:
                self.end_paste()

    def end_paste(self) -> None:
        if self._paste is not None:
            is_whole = len(self._paste) <= _MOST_PASTED
            self._events.append(
                Paste(self._paste.decode(self._encoding, "replace") if is_whole else "")
            )
            self._paste = None

    def take(self, now: float) -> list[Event]:
        """Call it when the bytes have stopped coming."""
        if self._typed:
            self._drop_broken_sequences(now)
        self._flush_keys()
        events, self._events = self._events, []
        return events

    def _drop_broken_sequences(self, now: float) -> None:
        """A slow link can cut a sequence in two. Neither half may be taken for letters."""
        head, text = self._broken, self._typed.decode("latin-1")
        if head and now - self._broken_at < _TAIL_PATIENCE and (head + text)[1] in "[O":
            whole = None if _UNFINISHED.match(head + text) else _SEQUENCE.match(head + text)
            text = text[max(0, whole.end() - len(head)) :] if whole else head + text
        end = _UNFINISHED.search(text[-32:])
        self._broken = end[0] if end else ""
        if self._broken != ESCAPE:  # That alone is the Esc key.
            text = text.removesuffix(self._broken)
        self._typed[:], self._broken_at = text.encode("latin-1"), now

    def _flush_keys(self) -> None:
        # The three bytes of an old-style click are numbers, which need not be valid text.
        for index, piece in enumerate(re.split(rb"(?s)(\x1b\[M...)", self._typed)):
            text = piece.decode("latin-1") if index % 2 else self._characters.decode(piece)
            self._events += parse_keys(text)
        self._typed.clear()
