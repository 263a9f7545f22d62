"""What a program prints to guide its user, and not as a result: a menu, a legend, or rulers."""

import re
from itertools import groupby

from mousemaze.answers.printed.words import DIRECTION_WORDS, SURELY_A_LENGTH, denies_a_route

_ITEM = re.compile(r"(?<!\w)(\d)(?: ?[.、:)\]】>—-]+ ?| )(?=[^\W\d]{2})")  # `1. Load`, `[2] Solve`
_ASKS = r"choice|choose|select|option|选择|选项|序号|编号|命令"
_CHOICE = re.compile(rf"(?i)^[^:]{{0,40}}?(?:{_ASKS})(?:\([^()]{{0,20}}\)|[^:\d]){{0,40}}[:>?]? ?")
_NAMES_A_LENGTH = re.compile(r"(?i)(?:length|长度|步数)(?: is|[为是])?\W*$")
_QUITS = re.compile(r"(?i)\b(?:quit|exit)\W*$|退出|结束")
_A_STEP = re.compile(rf"(?i)\d\W*(?:go |move |[向往])?(?:{DIRECTION_WORDS})")

_SYMBOL = r"""(?<![^\s,;:(一-龥])['"“‘]?(?P<symbol>[^\s一-龥(),:;'"])['"”’]?"""
_MEANING = (
    r"(?P<denial>走不通|不通|不可[通走达]\w?|无法通[过行]|no way|not? (?:through|passable))"
    r"|墙|障碍|通路|路径|路线|可走|(?:wall|floor|path|route)\b"
)
_LEGEND_ENTRY = re.compile(rf"(?i){_SYMBOL} ?(?P<is>[:=—-]+|为|是|is )? ?(?:{_MEANING})")


def without_menus(lines: list[str]) -> list[str]:
    """And without the choices that were typed, which a copy of a terminal shows."""
    kept: list[str] = []
    choices: set[str] = set()
    for are_items, run in groupby(lines, key=_is_menu_items):
        group = list(run)
        numbers = _ITEM.findall("\n".join(group)) if are_items else []
        below = lines[len(kept) + len(group) :][:3] if numbers else []
        is_offered = any(map(_QUITS.search, group)) or any(map(_CHOICE.match, below))
        if len(set(numbers)) > 1 and is_offered:
            choices.update(numbers)
            group = [""] * len(group)
        kept += group
    return _without_choices(kept, choices) if choices else kept


def _is_menu_items(line: str) -> bool:
    """Numbered words, with no other number. Numbered directions are a route."""
    items = _ITEM.findall(line) if len(line) < 200 else []
    return bool(items) and len(items) == sum(map(str.isdigit, line)) and not _A_STEP.search(line)


def _without_choices(lines: list[str], choices: set[str]) -> list[str]:
    kept, is_awaited = [], False
    for line in lines:
        prompt = _prompt_of(line, choices)
        rest = line[len(prompt) :]
        if (prompt or is_awaited) and rest.strip() in choices:
            kept.append("")
        else:
            kept.append(line if _may_be_a_result(prompt) else rest)
        is_awaited = bool(prompt) and not rest.strip()
    return kept


def _prompt_of(line: str, choices: set[str]) -> str:
    """The start of the line, if it asks for a choice and states no number of its own."""
    asks = _CHOICE.match(line)
    if not asks or _NAMES_A_LENGTH.search(asks[0]):
        return ""
    numbers = re.findall(r"\d+", re.sub(r"\(\d ?[-~] ?\d+\)", "", asks[0]))
    return asks[0] if choices.issuperset(numbers) else ""


def _may_be_a_result(prompt: str) -> bool:
    """As in `There are 5 routes to choose from`. A prompt with numbers ends as a question does."""
    has_numbers = any(map(str.isdigit, prompt)) and not prompt.rstrip().endswith(tuple(":>?"))
    return has_numbers or bool(SURELY_A_LENGTH.search(prompt)) or denies_a_route(prompt)


def without_legends(lines: list[str]) -> list[str]:
    """A legend's word for a dead end, as in `@ 走不通`, does not say that there is no route."""
    entries = [entry for line in lines for entry in _LEGEND_ENTRY.finditer(line[:300])]
    is_one_of_several = any(not entry["denial"] for entry in entries)
    legends = {
        entry.string
        for entry in entries
        if entry["denial"]
        and (is_one_of_several or (entry["is"] and not entry["symbol"].isalnum()))
    }
    return [_LEGEND_ENTRY.sub("", line) if line in legends else line for line in lines]


def is_ruler(line: str, cols: int) -> bool:
    """The columns' numbers, of a copy of the maze that may add a border or lack one."""
    digits = "".join(re.findall(r"\d", line))
    for first, count in ((0, cols), (1, cols), (0, cols + 2), (1, cols - 2), (0, cols - 2)):
        numbers = list(map(str, range(first, first + count)))
        if digits in ("".join(numbers), "".join(number[-1] for number in numbers)):
            return count > 3
    return False
