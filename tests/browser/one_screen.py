"""The TV that plays, as a family with a remote or a finger uses it."""

from playwright.sync_api import expect

from tests.browser.clock import with_clock
from tests.support.waiting import wait_until

SIDEWAYS = {"width": 844, "height": 390}

_ARROWS_TOWARDS = """goal => {
    const [from, to] = [document.activeElement, goal].map(each => each.getBoundingClientRect());
    if (goal === document.activeElement) return [];
    const across = to.x + to.width / 2 > from.x + from.width / 2 ? "ArrowRight" : "ArrowLeft";
    const down = to.y + to.height / 2 > from.y + from.height / 2 ? "ArrowDown" : "ArrowUp";
    return to.left >= from.right || to.right <= from.left ? [across, down] : [down, across];
}"""


def steer_to(goal):
    """Presses the arrows that a person would, until the control has the focus."""
    page = goal.page
    for _ in range(15):
        before = page.evaluate_handle("document.activeElement")
        for arrow in (arrows := goal.evaluate(_ARROWS_TOWARDS)):
            page.keyboard.press(arrow)
            if before.evaluate("before => before !== document.activeElement"):
                break
        if not arrows:
            return
    expect(goal).to_be_focused()


def press_by_remote(control):
    steer_to(control)
    control.page.keyboard.press("Enter")


class PlayingTv:
    """Wraps a page at `/CODE/tv#play`, whose clock is installed so that the show can be hurried."""

    def __init__(self, page):
        self.page = page
        self.moves = page.locator("#moves > button")
        self.dice = page.get_by_role("group", name="Dice to throw again").get_by_role("button")
        self.thrower = page.locator("#thrower")

    @classmethod
    def open(cls, open_page, table, size="tv720", **options):
        url = f"{table.page}/tv#play&host={table.token}"
        return cls(with_clock(open_page)(url, size, reduced_motion="reduce", **options))

    def next_move(self):
        """Hurries the show on until something can be pressed, and gives the first move's words."""
        ready = self.page.locator("#picker > button, #moves > [aria-disabled=false]")
        wait_until(lambda: self.page.clock.run_for(1200) or ready.count(), "a move")
        return self.moves.first.text_content()

    def change(self, press):
        """Presses something that changes the table, and hurries the show on until that is shown."""
        screen = self.page.locator("#screen")
        before = screen.get_attribute("data-version")
        press()
        wait_until(
            lambda: self.page.clock.run_for(1200) or screen.get_attribute("data-version") != before,
            "the move to be shown",
        )

    def ok(self):
        self.page.keyboard.press("Enter")

    def play_by_remote(self):
        """Until Rematch is offered. After a miss it throws the second die again."""
        while (move := self.next_move()) != "Rematch":
            if move.startswith("Tap"):
                for key in "ArrowRight", "Enter", "ArrowDown":
                    self.page.keyboard.press(key)
            self.change(self.ok)

    def play_by_touch(self):
        """The same, with a tap on the stage for a turn's first throw."""
        while (move := self.next_move()) != "Rematch":
            if move.startswith("Tap"):
                self._tap(self.dice.nth(1))
            spot = self.page.locator("#stage") if move == "Throw" else self.moves.first
            self.change(lambda spot=spot: self._tap(spot))

    def _tap(self, locator):
        box = locator.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
