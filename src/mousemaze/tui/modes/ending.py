"""The end of a round. Its card takes the two lines above the keys, and so hides no wall."""

from mousemaze.game.game import Game
from mousemaze.game.round import News, Outcome, Result
from mousemaze.game.ways import WAYS
from mousemaze.maze import OPPOSITE, Pos, beside, walk
from mousemaze.text.language import later, tr
from mousemaze.text.phrases import listed
from mousemaze.text.width import printable, width, wrap
from mousemaze.tui.modes.base import NEVER, Mode, Next, Press
from mousemaze.tui.paint import Tile
from mousemaze.tui.rows import Row, padded, row_width
from mousemaze.tui.theme import painted
from mousemaze.tui.window import Window

# A steering key that comes this soon after the end, or after another ignored one, is taken to be
# meant for the mouse still. The first wait lasts until a player has seen that the round is over.
_FIRST_DEAF_SPELL, _NEXT_DEAF_SPELL = 1.5, 0.25
_SPELL_AFTER_ARROWS = 0.7  # for someone who steers with those, and may well mean to save
# A win is celebrated in beats: two to eat the cheese, and then one for each star.
_BEAT, _BEATS, _FRAME = 0.3, 5, 0.06
_INKS = {"plain": "white", "strong": "white", "good": "green", "warning": "yellow", "key": "pale"}
_MOST_TILES_LIT = 3000


class Ending(Mode):
    def __init__(self, game: Game, window: Window, result: Result) -> None:
        super().__init__(game, window)
        self._result, self._ended = result, window.now
        self._is_won = game.round.outcome is Outcome.WON
        self._deaf_until = window.now + (
            _FIRST_DEAF_SPELL if window.knows_the_letters else _SPELL_AFTER_ARROWS
        )

    def ignores(self, key: str) -> bool:
        if not self.window.letters.arrow(key) or self.window.now >= self._deaf_until:
            return False
        self._deaf_until = max(self._deaf_until, self.window.now + _NEXT_DEAF_SPELL)
        return True

    def go_on(self) -> Next:
        return Press("r" if self._result.invites_retry else "n")

    def undo(self) -> None:
        self.game.round.undo()

    def offers_other_ways(self) -> bool:
        return self._result.offers_other_ways

    def next_step(self) -> str:
        return later("try again") if self._result.invites_retry else self.game.view.onward_label()

    @property
    def _beats(self) -> float:
        return min(_BEATS, (self.window.now - self._ended) / _BEAT) if self._is_won else _BEATS

    def wake_in(self) -> float:
        return _FRAME if self._beats < _BEATS else NEVER

    def body(self, height: int) -> list[Row]:
        scene, played, lit = self.round_scene(), self.game.round, self._lit_tiles()
        trail = scene.floor

        def floor(tile: Pos) -> Tile | None:
            return (
                Tile("floor", "yellow", self.game.view.trail()[tile])
                if tile in lit
                else trail(tile)
            )

        if self._beats < 2:
            scene.pieces[beside(played.mouse, OPPOSITE[played.facing])] = f"mouse {played.facing}"
            scene.pieces[played.mouse] = "exit" if self._beats < 1 else "bitten"
        elif self._is_won:
            scene.pieces[played.mouse] = "mouse glad"
        return self.window.draw(scene._replace(floor=floor), height)

    def _lit_tiles(self) -> set[Pos]:
        """After a win the trail turns to gold, back from the exit."""
        played, steps = self.game.round, self.game.view.steps()
        lit = int(min(len(steps), _MOST_TILES_LIT) * self._beats / _BEATS)
        if not (self._is_won and lit):
            return set()
        return set(walk(played.mouse, (OPPOSITE[step] for step in reversed(steps[-lit:]))))

    def needs_the_headers_line(self) -> bool:
        window = self.window
        lines = window.board.lines_for(
            self.game.maze, window.look, window.board_height, window.width
        )
        return lines == window.board_height

    def status(self, notices: list[Row]) -> list[Row]:
        first, news = self._headline(), list(self._result.lines)
        if news and row_width(first) + width(news[0][0]) < self.window.width:
            first += self._on_the_card(news.pop(0))
        if self.offers_other_ways():
            ways = [f"{tr(way.title)} ({way.key})" for way in WAYS if way.is_offered_to_newcomers]
            news.insert(0, (tr("There is more to try: {ways}.", ways=listed(ways)), "key"))
        if line := self.line_to_post():  # It stands alone, to be copied.
            posted = [
                self._on_the_card((part, "plain")) for part in wrap(line, self.window.width - 2)
            ]
            return [*map(self._filled, [first, *posted]), *notices]
        second: Row = []
        for each in news:
            if not second or row_width(second) + width(each[0]) < self.window.width:
                second += self._on_the_card(each)
        return [self._filled(first), *(notices or [self._filled(second)])]

    def _headline(self) -> Row:
        (words, tone), earned = self._result.headline, self._result.stars
        row = [(f"  {words}  ", f"{tone} badge")]
        if earned == 0:
            row.append((" " + tr("No stars."), painted("white", "card")))
        elif earned:
            arrived = self.window.look.stars(earned)[: max(0, int(self._beats) - 2)]
            row.append((" " + " ".join(arrived).ljust(6), painted("yellow", "card", "bold")))
        return row

    def _on_the_card(self, news: News) -> Row:
        return [(" " + printable(news[0]), painted(_INKS[news[1]], "card"))]

    def _filled(self, row: Row) -> Row:
        return padded(row, self.window.width, painted("white", "card"))
