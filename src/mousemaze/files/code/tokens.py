"""Source code as comments, strings and nested brackets. One tokeniser serves every language."""

import re
from dataclasses import dataclass, field
from itertools import islice

_MOST_TOKENS = 30_000  # A whole row of a maze is one token, so this is ample.

_STRING = (
    r'"""[\s\S]*?(?:"""|\Z)|' r"'''[\s\S]*?(?:'''|\Z)|`[^`]*+`?"
    r"""|"(?:[^"\\\n]|\\.)*+"?|(?<!\w)'(?:[^'\\\n]|\\.)*+'?"""
)  # fmt: skip
_CHARACTER = r"""(?:'[^\n]'|"[^\n]")"""
# Both patterns first skip ahead in one run, which is far quicker than trying every character.
_COMMENT_OR_STRING = re.compile(
    r"""[^/#"'`]*+(?:"""
    # A # between commas is a tile, and a #define may give a size, so neither is a comment.
    rf"(?P<comment>//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|#(?![ \t]*[,\]}}]|define)[^\n]*)"
    rf"|(?:{_CHARACTER},\s*+)++|{_STRING}|.|\Z)"
)
_TOKEN = re.compile(
    r"""[^\[\](){}"'`]*+(?:"""
    rf"""(?P<row>[\[({{](?:[^\[\](){{}}"'`]++|{_CHARACTER})*+[\])}}])"""
    rf"|(?P<open>[\[({{])|(?P<close>[\])}}])|(?P<string>{_STRING})|.|\Z)"
)


@dataclass
class Token:
    """A string, a row (brackets with only plain cells in them), or a group of other tokens."""

    kind: str
    start: int
    end: int
    inside: list["Token"] = field(default_factory=list)
    is_closed: bool = True


def split_comments(text: str) -> tuple[str, str]:
    """The code alone and the comments alone, with every character left in its place."""
    code, comments, done = [], [], 0
    for found in islice(_COMMENT_OR_STRING.finditer(text), _MOST_TOKENS):
        if comment := found["comment"]:
            before = text[done : found.start("comment")]
            mark = 1 if comment[0] == "#" else 2
            code += [before, _blanked(comment)]
            comments += [_blanked(before), " " * mark + comment[mark:]]
            done = found.end()
    return "".join([*code, text[done:]]), "".join(comments)


def _blanked(text: str) -> str:
    if text.count("\n") > _MOST_TOKENS:  # Only the number of lines matters then.
        return "\n" * text.count("\n") + " " * (len(text) - text.count("\n"))
    return "\n".join(" " * len(line) for line in text.split("\n"))


def groups_in(code: str) -> list[Token]:
    """Every group. The first is the whole file, in which a "close" is one that was never opened."""
    groups = [Token("open", 0, len(code))]
    stack = groups[:]
    for found in islice(_TOKEN.finditer(code), _MOST_TOKENS):
        if found.lastgroup is None:
            continue
        token = Token(found.lastgroup, *found.span(found.lastgroup))
        if token.kind == "close" and len(stack) > 1:
            closed = stack.pop()
            closed.end, closed.is_closed = token.end, True
            continue
        stack[-1].inside.append(token)
        if token.kind == "open":
            token.end, token.is_closed = len(code), False
            stack.append(token)
            groups.append(token)
    return groups
