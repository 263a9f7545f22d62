"""The line to post: how a day's first win went, with nothing that gives the puzzle away."""

from datetime import date

from mousemaze.game.daily.book import label_of
from mousemaze.game.daily.diary import CAUGHT, HINTED, RESTARTED, SHOWN, WON, Streaks, story_of
from mousemaze.game.player import Player
from mousemaze.text.language import tr
from mousemaze.text.phrases import move_count

_MARKS = {
    RESTARTED: ("[x]", "🧱"),
    CAUGHT: ("[!]", "🐶"),
    HINTED: ("[?]", "💡"),
    SHOWN: ("[oo]", "👀"),
    WON: ("[ok]", "🧀"),
}
_MOST_MARKS, _MARKS_AT_EACH_END = 10, 4


def line_of(player: Player, day: date, in_emoji: bool) -> str:
    """Empty until that day's puzzle has been won."""
    if not (story := story_of(player.records, day)):
        return ""
    marks = [_MARKS[end][in_emoji] for end in story.marks]
    if len(marks) > _MOST_MARKS:
        marks[_MARKS_AT_EACH_END:-_MARKS_AT_EACH_END] = ["..."]
    parts = [
        tr("{moves}, par {par}", moves=move_count(story.moves), par=story.par),
        tr("1 try") if story.tries == 1 else tr("{n} tries", n=story.tries),
    ]
    if story.hints:
        parts.append(tr("1 hint") if story.hints == 1 else tr("{n} hints", n=story.hints))
    if SHOWN in story.marks:
        parts.append(tr("saw the solution"))
    if streak := Streaks(player).up_to(day.toordinal()):
        parts.append(tr("streak {n}", n=streak))
    elif story.is_late:
        parts.append(tr("late"))
    if story.best < story.moves:
        parts.append(tr("later {moves}", moves=move_count(story.best)))
    mouse, between = ("🐭", " · ") if in_emoji else ("", " - ")
    return f"mousemaze {label_of(day)} {mouse}{''.join(marks)} {between.join(parts)}"
