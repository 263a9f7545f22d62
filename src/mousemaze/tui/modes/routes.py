"""The route browser."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from mousemaze.game.browser import Browser, Page
from mousemaze.maze import tile_after
from mousemaze.text.language import tr
from mousemaze.text.phrases import direction_name, move_count, straight_runs
from mousemaze.text.width import width
from mousemaze.tui import theme
from mousemaze.tui.modes.base import BUSY, NEVER, Mode
from mousemaze.tui.rows import Row

if TYPE_CHECKING:
    from mousemaze.tui.app import App

_MOVES_PER_KEY = 5


class Routes(Mode):
    keys = "routes"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._browser = Browser(self.game.maze)
        self._followed = 0  # moves along the route

    def closed(self) -> None:
        self._browser.cancel()

    def on_next(self, key: str) -> None:
        browser = self._browser
        browser.turn(1)
        before = browser.page
        browser.tick()
        if before and browser.total == before.number:
            self.app.say(tr("That is the last route."), "plain")

    def on_previous(self, key: str) -> None:
        self._browser.turn(-1)

    def on_follow(self, key: str) -> None:
        if page := self._browser.page:
            moves = _MOVES_PER_KEY if key == "down" else -_MOVES_PER_KEY
            self._followed = max(0, min(page.route.moves, self._followed + moves))

    def tick(self) -> None:
        self._browser.tick()

    def wake_in(self) -> float:
        count = self._browser.count
        return BUSY if self._browser.is_searching or (count and not count.done) else NEVER

    def body(self, height: int) -> list[Row]:
        scene, page = self.round_scene()._replace(fog=None), self._browser.page
        if page:
            scene = scene._replace(
                floor=lambda tile: theme.ARROWS.get(page.signposts.at(tile)), goal=page.route.end
            )
        if page and self._followed:
            steps = page.route.steps[: self._followed]
            here = tile_after(page.route.start, steps)
            scene.pieces[here] = (theme.POINTERS[steps[-1]], "cursor")
            scene = scene._replace(focus=here)
        return self.app.draw_scene(scene, height)

    def status(self, notices: list[Row]) -> list[Row]:
        browser = self._browser
        if browser.total == 0:
            return notices + self.lines(tr("No route: the maze cannot be solved."), "bad")
        if browser.page is None:
            return notices + self.lines(tr("Looking for a route..."), "faint")
        title = tr(
            "Route {n} of {count} - {moves}",
            n=f"{browser.page.number:,}",
            count=(browser.count and browser.count.text()) or tr("(counting)"),
            moves=move_count(browser.page.route.moves),
        )
        if browser.is_searching:
            notices = notices + self.lines(tr("Looking for a route..."), "faint")
        return self.lines(title, "good") + (notices or [self._directions(browser.page)])

    def _directions(self, page: Page) -> Row:
        """As many of the next turns as fit on one line."""
        runs = islice(straight_runs(page.route.steps, self._followed), self.app.width // 4)
        words = [f"{direction_name(direction)} {length}" for direction, length in runs]
        while width(", ".join(words)) > self.app.width - 2:
            words[-2:] = ["..."]
        return [(" " + ", ".join(words), "plain")]
