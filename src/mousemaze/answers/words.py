"""The words that students' programs print, in English and Chinese."""

import re

_WORDS = {"r": "right east", "d": "down south", "l": "left west", "u": "up north"}
_SIGNS = {"r": "右东→➡⇒", "d": "下南↓⬇⇓", "l": "左西←⬅⇐", "u": "上北↑⬆⇑"}
DIRECTION_OF_WORD = {word: way for way, words in _WORDS.items() for word in words.split()}
DIRECTION_OF_WORD |= {sign: way for way, signs in _SIGNS.items() for sign in signs}
DIRECTION_WORDS = (
    rf"\b(?:{'|'.join(' '.join(_WORDS.values()).split())})\b|[{''.join(_SIGNS.values())}]"
)

END_WORDS = r"\b(?:start|entrance|entry|begin|exit|end|goal|finish|target)\b|入口|出口|起点|终点"
ROUTE_WORDS = re.compile(
    r"path|route|solution|result|answer|moves|路径|路线|通路|走法|结果|答案|步", re.I
)
_LOG_WORDS = re.compile(
    r"\b(?:push|pop|visit|explor|backtrack|back to|dead end|tr(?:y|ied)|[de][en]queue)"
    r"|[入出进退弹压][栈队]|访问|回退|退回|回溯|试探|死路",
    re.I,
)
SHORTEST = re.compile("short|最短", re.I)

_NEGATION = re.compile(
    r"\b(?:no|not|none|never|cannot|unable|fail\w*|without)\b|n't|[没无不未]|失败", re.I
)
_GETTING_OUT = re.compile(
    r"\b(?:path|route|way|solution|answer|exit|end|goal|destination|target|through|out)s?\b"
    r"|solv|reach|escape|cross|travers|leave|[路解通达径]|出[口去]|走出|终点|走不出",
    re.I,
)
_NO_ROUTE_IN_A_WORD = re.compile(
    r"trapped|un(?:solvable|reachable)|impossible|^\s*(?:no|none|-1|false|\[\]|not found)[.!]?\s*$",
    re.I,
)


def denies_a_route(line: str) -> bool:
    """A negation or a failure, beside a word about getting out."""
    is_aside = re.search(
        r"(?i)not (?:the |a )?(?:shortest|only|optimal|unique)|不(?:是|一定|唯一)|不同", line
    )
    is_denial = _NEGATION.search(line) and _GETTING_OUT.search(line) and not is_aside
    return bool(is_denial or _NO_ROUTE_IN_A_WORD.search(line))


# After words that there is no route, any of these leaves it unclear what the program meant.
RETRACTIONS = re.compile(
    r"found(?<!not found)|solved(?<!be solved)|success|escaped|成功|(?<![没未有不能法])找到"
    r"|fault|traceback|exception|abort|core dumped",
    re.I,
)
# A line with one of these is a prompt, a condition or a mishap, and states no result.
NO_RESULT = re.compile(
    r"\b(?:if|means|enter|input|invalid|error|max|longest|gave up|stuck|more|other|legend"
    r"|file|memory)\b"
    r"|\?|请|如果|若|表示|文件|输入|内存|分配|最长|其他|更多",
    re.I,
)
LENGTH_WORDS = re.compile(
    r"length|steps?|moves?|distance|shortest|long|cost|长度|步|距离|最短", re.I
)
TILE_WORDS = re.compile(r"tiles|cells|nodes|squares|格|[结节]点|个点", re.I)
COUNT_WORDS = re.compile(
    r"routes|paths|solutions|at least|(?<!\d)条|(?<![第\d])\d+ ?条|路径数|路径总数|至少", re.I
)


# A number beside one of these measures the search or the clock, or numbers a step.
NOT_A_LENGTH = re.compile(
    r"(?i)\d\s*(?:[mun]?s\b|(?:milli|micro)?sec|min|%|[毫微]?秒)|\b(?:step|move) ?#?\d|\btime\b"
    r"|[用耗]时|search|explor|visit|expand|iterat|attempt|搜索|探索|尝试|访问|第"
)


def is_log(line: str) -> bool:
    """Whether it tells of the search's workings, and not of the route that was found."""
    return bool(_LOG_WORDS.search(line)) and not re.search("(?i)path|route|路径|路线", line)
