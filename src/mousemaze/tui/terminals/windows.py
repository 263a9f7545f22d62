"""A Windows console. Keys and clicks always come from its own records."""

import ctypes
import sys
from ctypes import byref, c_ulong, c_void_p

from mousemaze.tui.events import Event, Paste
from mousemaze.tui.terminals.base import Screen, Terminal
from mousemaze.tui.terminals.escapes import to_the_clipboard
from mousemaze.tui.terminals.vt_screen import VtScreen
from mousemaze.tui.terminals.windows_input import RECORD_SIZE, InputRecords
from mousemaze.tui.theme import ASCII, BLOCKS, EMOJI, Look, colour_wanted

assert sys.platform == "win32"  # for mypy, which reads no further on other systems

import msvcrt  # noqa: E402

_kernel, _user = ctypes.WinDLL("kernel32"), ctypes.WinDLL("user32")
_kernel.GetConsoleWindow.restype = _kernel.GlobalLock.restype = c_void_p
_user.GetClipboardData.restype = c_void_p

# The flags of SetConsoleMode. With none of the others, Ctrl+C and Ctrl+S arrive as keys.
_WINDOW_INPUT, _MOUSE_INPUT = 0x08, 0x10
_INSERT_MODE, _QUICK_EDIT, _EXTENDED_FLAGS = 0x20, 0x40, 0x80
_PROCESSED_OUTPUT, _VT_PROCESSING = 0x01, 0x04
_UNICODE_TEXT = 13  # a format of the clipboard
_MOST_RECORDS_AT_ONCE = 4096
_PASTE_PATIENCE = 0.03  # seconds between two pieces of one paste


class WindowsTerminal(Terminal):
    def __init__(self) -> None:
        self._keyboard, self._display = (c_void_p(msvcrt.get_osfhandle(fd)) for fd in (0, 1))
        self._keyboard_mode, self._display_mode = map(_mode_of, (self._keyboard, self._display))
        if not self._keyboard_mode & _EXTENDED_FLAGS:  # It then hides two settings, on by default.
            self._keyboard_mode |= _EXTENDED_FLAGS | _QUICK_EDIT | _INSERT_MODE
        self._records, self._clicks = InputRecords(), False
        self._takes_vt = set_mode(self._display, _PROCESSED_OUTPUT | _VT_PROCESSING)
        self.can_copy = self._takes_vt
        self.screen = VtScreen() if self._takes_vt else _curses_screen()

    def enter(self) -> None:
        self.is_ours = True
        self.screen.enter()
        self._set_keyboard_mode()

    def leave(self) -> None:
        self.is_ours = False
        try:
            self.screen.leave()
        finally:
            _kernel.FlushConsoleInputBuffer(self._keyboard)  # They must not reach the shell.
            set_mode(self._keyboard, self._keyboard_mode)
            set_mode(self._display, self._display_mode)

    def choose_look(self, ascii_only: bool) -> Look:
        """The classic console's fonts lack emoji and stars, and some draw blocks double width."""
        if ascii_only or not (self._takes_vt and _is_in_a_modern_terminal()):
            return ASCII
        return BLOCKS if colour_wanted() else EMOJI

    def report_clicks(self, wanted: bool) -> None:
        if wanted != self._clicks:
            self._clicks = wanted
            self._set_keyboard_mode()

    def _set_keyboard_mode(self) -> None:
        """Quick Edit takes the pointer for selecting text, so only one of the two can be on."""
        pointer = _MOUSE_INPUT if self._clicks else self._keyboard_mode & _QUICK_EDIT
        set_mode(self._keyboard, _EXTENDED_FLAGS | _WINDOW_INPUT | pointer)

    def copy(self, text: str) -> None:
        print(to_the_clipboard(text), end="", flush=True)

    def wait(self, seconds: float) -> None:
        _kernel.WaitForSingleObject(self._keyboard, round(1000 * seconds + 0.49))

    def events(self) -> list[Event]:
        while self._read():
            if self._records.may_be_in_a_paste:
                self.wait(_PASTE_PATIENCE)
        if self._records.is_resized:
            self.screen.note_resize()
        # In our mode the classic console leaves its key for pasting to us.
        return [Paste(_clipboard()) if key == "ctrl+v" else key for key in self._records.take()]

    def _read(self) -> bool:
        count = c_ulong()
        if not _kernel.GetNumberOfConsoleInputEvents(self._keyboard, byref(count)):
            raise EOFError
        if wanted := min(count.value, _MOST_RECORDS_AT_ONCE):
            records = ctypes.create_string_buffer(wanted * RECORD_SIZE)
            _kernel.ReadConsoleInputW(self._keyboard, records, wanted, byref(count))
            self._records.feed(records.raw[: count.value * RECORD_SIZE])
        return bool(wanted)


def _clipboard() -> str:
    if not _user.OpenClipboard(None):
        return ""
    try:
        data = c_void_p(_user.GetClipboardData(_UNICODE_TEXT))
        if not (address := _kernel.GlobalLock(data)):
            return ""
        text = ctypes.wstring_at(address)
        _kernel.GlobalUnlock(data)
        return text
    finally:
        _user.CloseClipboard()


def _curses_screen() -> Screen:
    from mousemaze.tui.terminals.curses_screen import WindowsCursesScreen

    return WindowsCursesScreen()


def _mode_of(handle: c_void_p) -> int:
    _kernel.GetConsoleMode(handle, byref(mode := c_ulong()))
    return mode.value


def set_mode(handle: c_void_p, mode: int) -> bool:
    return bool(_kernel.SetConsoleMode(handle, mode))


def _is_in_a_modern_terminal() -> bool:
    """By its window's class. WT_SESSION can be unset in it, and set in a console that it starts."""
    name = ctypes.create_unicode_buffer(64)
    _user.GetClassNameW(c_void_p(_kernel.GetConsoleWindow()), name, len(name))
    return name.value == "PseudoConsoleWindow"
