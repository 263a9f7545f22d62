"""One sitting: the maze that is open, the round being played in it, and what comes next."""

from dataclasses import replace
from typing import NamedTuple

from mousemaze.files.code import write_code
from mousemaze.files.disk import write_file
from mousemaze.files.document import Document
from mousemaze.files.keys import Fields
from mousemaze.files.native import write_native
from mousemaze.files.pictures import kind_of_file
from mousemaze.game.background.playback import Playback
from mousemaze.game.background.route_browser import RouteBrowser
from mousemaze.game.background.route_finder import RouteFinder
from mousemaze.game.background.workers import Workers
from mousemaze.game.maze_to_play import MazeFile, MazeToPlay, Progress
from mousemaze.game.player import Player
from mousemaze.game.records.settings import BOOKMARK, DIFFICULTY
from mousemaze.game.referee import Help, Referee
from mousemaze.game.round import Act, News, Outcome, Round, Setting
from mousemaze.game.view import View
from mousemaze.game.way import Unfinished
from mousemaze.game.ways import named_by, way_for
from mousemaze.game.working_copy import Version, WorkingCopy
from mousemaze.maze import Maze
from mousemaze.text.language import tr


class _BeforeEditing(NamedTuple):
    """How things stood when the editor opened, so that undoing every edit can restore them."""

    version: Version
    view: View[Round]


class Game:
    # The constructor sets these by opening the first maze.
    working_copy: WorkingCopy
    view: View[Round]
    saved_moment: tuple[Round, object] | None  # the round and move that a file already holds

    def __init__(
        self,
        player: Player,
        to_play: MazeToPlay,
        difficulty: str | None = None,
        time_limit: float | None = None,
    ) -> None:
        """`time_limit` holds for every maze of this sitting."""
        self.player, self.records, self._time_limit = player, player.records, time_limit
        self._chosen_difficulty = difficulty or self.records.get(DIFFICULTY) or "normal"
        self.referee = Referee(self.records)
        self.workers = Workers()
        self.route_finder = RouteFinder(to_play.document.maze, self.workers)
        self._news: list[News] = []
        self._place = self.records.get(BOOKMARK) or ""
        self._hint_wanted_in: Maze | None = None
        self._open(to_play)

    @property
    def round(self) -> Round:
        return self.view.round

    def open(self, to_play: MazeToPlay) -> None:
        self.round.leave()
        self._open(to_play)

    def _open(self, to_play: MazeToPlay) -> None:
        self.working_copy = WorkingCopy(to_play)
        # Rounds that an edit ended, for undo to bring back.
        self._set_aside: dict[Version, View[Round]] = {}
        self.difficulty = to_play.difficulty or self._chosen_difficulty
        self._update_route_finder()
        self._begin(to_play.progress)
        if to_play.is_unsaved:
            self.note_help(Help.EDIT)

    def retry(self) -> None:
        self.round.leave()
        if to_play := self.round.again():
            self._open(to_play)
        else:
            self._begin({})

    def discard(self, unfinished: Unfinished) -> None:
        """If it is the round in hand, that starts again."""
        bookmark, in_hand = unfinished.bookmark(), self.round.bookmark()
        unfinished.discard()
        way, words = named_by(bookmark.way)
        if way:
            way.note_discarded(words, unfinished, self.player)
        if in_hand and (in_hand.code, self.round.moves) == (bookmark.code, unfinished.moves):
            self.retry()

    def _begin(self, saved: Progress) -> None:
        self._new_round(saved)
        self._hint_wanted_in = None
        is_in_a_file = self.working_copy.source and not self.working_copy.to_play.is_recovered
        self.saved_moment = (self.round, self.round.moment) if is_in_a_file else None
        self._before = _BeforeEditing(self.working_copy.version, self.view)

    def _new_round(self, saved: Progress) -> None:
        opened = self.working_copy
        self.view = way_for(opened).begin(
            Setting(opened, self.route_finder, self.player, self.difficulty, self.time_limit)
        )
        if saved and (left_out := self.round.resume(saved)):
            opened.protect_source()
            self.tell(left_out)
        self.referee.admit(self.round, is_resumed=bool(saved))

    def close(self) -> None:
        self.workers.close()

    @property
    def maze(self) -> Maze:
        return self.working_copy.document.maze

    @property
    def time_limit(self) -> float | None:
        """The sitting's limit beats the file's, but not one that has been set in the editor."""
        own = self.working_copy.document.time_limit
        is_edited = own != self.working_copy.to_play.document.time_limit
        return own if is_edited else self._time_limit or own

    @property
    def has_unsaved_edits(self) -> bool:
        return self.working_copy.has_unsaved_edits

    def set_difficulty(self, difficulty: str) -> None:
        self.difficulty = self._chosen_difficulty = difficulty
        self.records.add(DIFFICULTY.of(difficulty))
        self.retry()

    def refusal(self, act: Act) -> str:
        """Why the round in hand does not allow it. Empty if it does."""
        return tr(self.round.refusals.get(act, ""))

    def browse_routes(self) -> RouteBrowser:
        self.note_help(Help.ANSWER)
        return RouteBrowser(self.maze, self.workers)

    def watch_search(self) -> Playback:
        self.note_help(Help.ANSWER)
        return Playback(self.maze, self.workers)

    def note_help(self, kind: Help) -> None:
        self.referee.note(self.round, kind)

    def ask_for_hint(self) -> None:
        """The answer comes as news, at once or when a large maze has been searched."""
        self._hint_wanted_in = self.maze

    @property
    def is_seeking_a_hint(self) -> bool:
        return self._hint_wanted_in is self.maze and not self.round.outcome  # An edit drops it.

    def take_news(self) -> list[News]:
        """What the player has yet to be told."""
        news, self._news = self._news, []
        return news + [(problem, "warning") for problem in [self.records.take_problem()] if problem]

    def tell(self, news: News) -> None:
        self._news.append(news)

    def tick(self, now: float) -> None:
        """Catch up with the clock and with any search that has finished."""
        played = self.round
        played.catch_up(now)
        if self.is_seeking_a_hint and (hint := played.give_hint(now)):
            self._hint_wanted_in = None
            self.tell(hint.news)
            if hint.is_help:
                self.note_help(Help.HINT)
                played.catch_up(now)  # It is on record before it is on screen.
        self._note_the_place()
        if played.outcome and not played.result:
            if played.outcome is not Outcome.WON:
                self.referee.note_loss(played)
            if to_play := played.conclude(now):
                self._open(to_play)

    def _note_the_place(self) -> None:
        """For the next start. Another game may run beside this one, so only a change is noted."""
        if (place := str(self.round.bookmark() or "")) != self._place:
            self._place = place
            self.records.add(BOOKMARK.of(place))

    def document(self, now: float) -> Document:
        """Everything that a file needs to come back to this moment."""
        opened, way = self.working_copy, way_for(self.working_copy)
        if not (progress := self.round.saved(now)):
            return opened.for_a_file(Fields())
        values = Fields.of(progress, way.saved_keys)
        return opened.for_a_file(Fields({"way": opened.description or way.name, **values.texts}))

    @property
    def is_at_stake(self) -> bool:
        """Whether leaving the round would lose it."""
        return self.round.under_way and self.round.bookmark() is None

    @property
    def moves_to_beat(self) -> int:
        """Those of a win with no help, and otherwise 0."""
        played = self.round
        return played.moves if played.outcome is Outcome.WON and not played.helped else 0

    def code(self) -> str:
        return write_code(replace(self.working_copy.document, to_beat=self.moves_to_beat))

    def save(self, path: str, now: float) -> None:
        kind_of_file(path, ())
        write_file(path, write_native(document := self.document(now)))
        if self.working_copy.has_outdated_ghost:
            text = tr("The ghost is left out: it ran before your edits. Undo them to keep it.")
            self.tell((text, "warning"))
        self.saved_moment = self.round, self.round.moment
        self.working_copy.mark_saved(MazeFile.of(path))
        if not (self.round.started or document.saved):  # The builder's first run now counts.
            self.retry()

    @property
    def would_editing_help(self) -> bool:
        return self.round.is_racing and not self.round.helped

    def begin_editing(self) -> None:
        if self.round.is_racing:  # It shows the maze with the clock stopped.
            self.note_help(Help.EDIT)
        self._before = _BeforeEditing(self.working_copy.version, self.view)

    def edit(self, document: Document, same_step: bool = False) -> None:
        if document != self.working_copy.document:
            self.working_copy.change(document, same_step)
            self._follow_edit()

    def start_drawing(self, document: Document) -> None:
        self.working_copy.start_drawing(document)
        self._follow_edit()

    def undo(self) -> None:
        self.working_copy.undo()
        self._follow_edit()

    def redo(self) -> None:
        self.working_copy.redo()
        self._follow_edit()

    def _follow_edit(self) -> None:
        """The round goes on in the new walls if it can, and otherwise starts again."""
        self._update_route_finder()
        before, version = self._before, self.working_copy.version
        if version != before.version:
            # It stays helped if the edit is undone.
            self.referee.note(before.view.round, Help.EDIT)
        if version == before.version or _can_go_on(before, version):
            self._set_aside.pop(before.version, None)
            self._go_on(before.view)
            return
        if before.view.round.under_way and before.version not in self._set_aside:
            self._set_aside[before.version] = before.view
            text = tr("The round starts again. Undo the edit to get your moves back.")
            self.tell((text, "plain"))
        if self._set_aside and version in self._set_aside:
            self._go_on(self._set_aside.pop(version))
            self._before = _BeforeEditing(version, self.view)
        else:
            self._new_round({})
            self.note_help(Help.EDIT)

    def _go_on(self, view: View[Round]) -> None:
        self.view = view
        self.round.continue_in(self.route_finder)

    def _update_route_finder(self) -> None:
        if self.route_finder.maze is not self.maze:
            self.route_finder.cancel()
            self.route_finder = RouteFinder(self.maze, self.workers)


def _can_go_on(before: _BeforeEditing, version: Version) -> bool:
    (old_drawing, old), (drawing, new), played = before.version, version, before.view.round
    return (
        played.is_racing
        and not new.pieces
        and (drawing, new.maze.start, new.time_limit)
        == (old_drawing, old.maze.start, old.time_limit)
        and new.maze.is_open(played.mouse)
        and not new.maze.is_exit(played.mouse)
    )
