"""The words that students' programs print, in English and Chinese."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# The words below are in simplified Chinese, so traditional characters are changed first.
# The dotted capital is what a Turkish system makes of the i in "right".
PLAIN_SPELLING = str.maketrans(
    "沒無敗徑線長條數達終點離東棧隊請輸錯İ", "没无败径线长条数达终点离东栈队请输错I"
)

# Directions

_WORDS = {"r": "right east", "d": "down south", "l": "left west", "u": "up north"}
_SIGNS = {"r": "右东→➡⇒", "d": "下南↓⬇⇓", "l": "左西←⬅⇐", "u": "上北↑⬆⇑"}
DIRECTION_OF_WORD = {word: way for way, words in _WORDS.items() for word in words.split()}
DIRECTION_OF_WORD |= {sign: way for way, signs in _SIGNS.items() for sign in signs}
DIRECTION_WORDS = (
    rf"\b(?:{'|'.join(' '.join(_WORDS.values()).split())})\b|[{''.join(_SIGNS.values())}]"
)

# Headings and logs

END_WORDS = r"\b(?:start|entrance|entry|begin|exit|end|goal|finish|target)\b|入口|出口|起点|终点"
ROUTE_WORDS = _any_of("path|route|solution|result|answer|moves", "路径|路线|通路|走法|结果|答案|步")
SHORTEST = _any_of(
    r"(?<!not the )short|fewest|\bmin(?:im(?:um|al))?\b(?<!\d min)|\bmin_?[lsd]|optimal",
    "(?<!不是)最[短少小优]",
)
LONGEST = _any_of(r"longest|\bmax", "最[长多大]")
_PATH = _any_of("path|route", "路径|路线")
ANNOUNCES_A_ROUTE = _any_of(rf"(?:{_PATH.pattern})\W*\d*(?:is|found|为|是|如下)?\W*$")
_LOG_WORDS = _any_of(
    r"\b(?:push|pop|visit|explor|backtrack|back to|dead end|tr(?:y|ied)|[de][en]queue)",
    "[入出进退弹压][栈队]|访问|回退|退回|回溯|试探|死路",
)
# A line with one of these is a prompt, a condition or a mishap, and states no result.
NO_RESULT = _any_of(
    r"\b(?:if|means|enter|input|invalid|error|gave up|stuck|more|other|legend)\b",
    r"\b(?:file|memory)\b|\?",
    "请|如果|若|表示|文件|输入|内存|分配|其他|更多",
)
MISHAP = _any_of(r"\bfault\b|traceback|exception|abort|core dumped|\berror\b", "错误|溢出")
# With its input from a file, a program's prompts run on into what it prints next.
PROMPTS = re.compile(
    r"(?i)^(?:[^:?\d]{0,30}?(?:\b(?:enter|input)\b|请|输入)(?:\([^()]{0,80}\)|[^:?(]){0,80}+[:?] ?"
    r"| ?(?:[a-z]{2}|[一-龥]{2})[a-z一-龥 ,'/()]{0,60}\?(?: ?\(y/n\):?)? ?)++"
)


def is_log(line: str) -> bool:
    """Whether it tells of the search's workings, and not of the route that was found."""
    return bool(_LOG_WORDS.search(line)) and not _PATH.search(line)


# No route

_NEGATION = _any_of(
    r"\b(?:no|not|none|never|cannot|unable|fail\w*|without)\b|n't", "[没无不未]|失败"
)
_GETTING_OUT = _any_of(
    r"\b(?:path|route|way|solution|answer|exit|end|goal|destination|target|through|out)s?\b",
    "solv|reach|escape|cross|travers|leave",
    "[路解通达径]|出[口去]|走出|终点|走不出",
)
_ONLY_QUALIFIES = _any_of(
    "not (?:the |a )?(?:shortest|only|optimal|unique)", "不(?:是|一定|唯一)|不同"
)
_NO_ROUTE_IN_A_WORD = _any_of(
    "trapped|un(?:solvable|reachable)|impossible",
    r"^\s*(?:没有?找到|找不到|未找到)\W*$",
    r"^\s*(?:no|none|-1|false|\[\]|not found)[.!]?\s*$",
)
_PLACE = re.compile(r"\([\d, ]*\)")
# After words that there is no route, any of these leaves it unclear what the program meant.
RETRACTIONS = _any_of(
    "found(?<!not found)|solved(?<!be solved)|success|escaped",
    "成功|(?<![没未有不能法])找到",
    MISHAP.pattern,
)


def denies_a_route(line: str) -> bool:
    """A negation or a failure, in one clause with a word about getting out."""
    return bool(_NO_ROUTE_IN_A_WORD.search(line)) or any(
        _NEGATION.search(clause) and _GETTING_OUT.search(clause)
        for clause in re.split(r"[,;。(]|\. ", _PLACE.sub("", line))
        if not _ONLY_QUALIFIES.search(clause)
    )


# Numbers

MOVE_WORDS = _any_of("steps?|moves?", "步")
SURELY_A_LENGTH = _any_of(
    r"length|\blen\b|distance|long\b", "长度|距离", SHORTEST.pattern, _PATH.pattern
)
LENGTH_WORDS = _any_of(
    r"length|\blen\b|distance|shortest|long|cost", "长度|距离|最短", MOVE_WORDS.pattern
)
FOUND = _any_of("found|listed|shown", "找到|列出")
TILE_WORDS = _any_of(
    "tiles|cells|nodes|squares", r"\d ?个?(?:方?格|[结节]?点)|(?:格子?|点)的?个?数"
)
AT_LEAST = _any_of("at least", "至少")
COUNT_WORDS = _any_of(
    "routes|paths|solutions", r"(?<!\d)条|(?<![第\d])\d+ ?条|路径数|路径总数", AT_LEAST.pattern
)
# Beside several routes this is their number, but beside one it may be a length.
TOTAL = _any_of(r"total (?:path|route|solution|way)\b\W*(?:is )?\d")
# A number beside one of these measures the search or the clock, or numbers a step.
NOT_A_LENGTH = _any_of(
    r"\d\s*(?:[mun]?s\b|(?:milli|micro)?sec|min|%|[毫微]?秒)|\btime\b|[用耗]时",
    "search|explor|visit|expand|iterat|attempt|looked|examin|搜索|探索|尝试|访问",
    r"\b(?:step|move) ?#?\d|第",
    DIRECTION_WORDS,
)
# But a search may be named in a length's label, as in "Breadth-first search, path length: 7".
ENDS_IN_A_LENGTH = _any_of(r"(?:length|长度|route|path)\D{0,20}\d+\W*(?:moves?|steps?|步)?\W*$")
# A number beside one of these is a size, a name or part of a legend.
NOT_A_CLAIM = _any_of(
    r"\b(?:size|rows?|col(?:umn)?s?|width|height|walls?|seed|version|taken out|backed out)\b",
    r"\b(?:maze|case|test|level|example|lab|id|no)\W{0,2}\d",
    r"\d ?[x*×] ?\d|[a-z_]\d|\d[a-z_.]+[a-z]\b",
    "[行列墙号班]|大小|实验|障碍|迷宫\\d",
)
