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
NO_ROUTE = re.compile(
    r"\bno (?:valid |possible |feasible |such )?(?:path|route|way|solution|exit|answer)"
    r"|(?:path|route|solution|exit)s? (?:was |is |could )?(?:not|never) (?:be )?"
    r"(?:found|exist|possible|reachable)"
    r"|(?:path|route|solution)s? does ?n[o']t exist"
    r"|trapped|unsolvable|unreachable|impossible|not solvable"
    r"|(?:can ?not|can't|could ?not|couldn't|unable to|failed to) (?:be )?"
    r"(?:find|reach|solve|escape|get out)"
    r"|^\s*(?:no|none|-1|false|\[\])[.!]?\s*$"
    r"|无解|走不[通出]|(?:没有?|无|不存在|找不到|未找到|没有?找到)(?:任何|可行的?|可以?走的?|一条)?"
    r"(?:通路|路径|路线|出路|出口|解|路)"
    r"|(?:无法|不能|不可)(?:从.{0,20})?(?:到达|走出|通过|走通)|不可达|(?:路径|通路)不存在",
    re.I | re.M,
)
# After words that there is no route, any of these leaves it unclear what the program meant.
RETRACTIONS = re.compile(
    r"found(?<!not found)|solved(?<!be solved)|success|escaped|成功|(?<![没未有不])找到"
    r"|fault|traceback|exception|abort|core dumped",
    re.I,
)
# A line with one of these is a prompt, a condition or a failure, and states no result.
NO_RESULT = re.compile(
    r"\b(?:if|means|enter|input|invalid|error|max|longest|gave up|stuck|more|other|legend)\b"
    r"|\?|请|如果|若|表示|失败|最长|其他|更多",
    re.I,
)
LENGTH_WORDS = re.compile(
    r"length|steps?|moves?|distance|shortest|long|cost|长度|步|距离|最短", re.I
)
TILE_WORDS = re.compile(r"tiles|cells|nodes|squares|格|[结节]点|个点", re.I)
COUNT_WORDS = re.compile(
    r"routes|paths|solutions|at least|(?<!\d)条|(?<![第\d])\d+ ?条|路径数|路径总数|至少", re.I
)


def is_log(line: str) -> bool:
    """Whether it tells of the search's workings, and not of the route that was found."""
    return bool(_LOG_WORDS.search(line)) and not re.search("(?i)path|route|路径|路线", line)
