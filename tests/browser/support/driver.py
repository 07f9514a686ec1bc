"""A player's thumb: everything here goes through the page hooks."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 860}, "has_touch": False, "is_mobile": False}
DOUBLE_TAP_MS = 500


class App:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors = []
        self.requests = []
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_violation)
        page.on("request", lambda request: self.requests.append(request))

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def open(self, path="/"):
        self.page.goto(self.url + path)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        self.page.wait_for_selector("body:not([data-pending])", state="attached")
        return self

    def delay_requests(self, milliseconds):
        session = self.page.context.new_cdp_session(self.page)
        session.send("Network.enable")
        unthrottled = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", unthrottled | {"latency": milliseconds})
        return self

    def touch(self, target):
        """Tap without waiting for the answer."""
        locator = self.page.locator(target) if isinstance(target, str) else target
        touchable = self.page.viewport_size["width"] < DESKTOP["viewport"]["width"]
        locator.tap() if touchable else locator.click()

    def tap(self, target):
        self.touch(target)
        return self.settle()

    def do(self, action):
        """Tap a `data-action`, through the menu if it is tucked away."""
        button = self.page.locator(f'[data-action="{action}"]:visible')
        if not button.count():
            self.touch('[data-action="menu"]')
        return self.tap(button)

    def again(self, action):
        """Repeat a commit, late enough for it not to be a double tap."""
        self.page.wait_for_timeout(DOUBLE_TAP_MS + 50)
        return self.do(action)

    def square(self, name):
        return self.page.locator(f'[data-square="{name}"]')

    def choose(self, name, value):
        field = self.page.locator(f'[name="{name}"]:visible')
        if field.first.evaluate("element => element.tagName") == "SELECT":
            field.select_option(str(value))
        else:
            self.page.locator(f'[name="{name}"][value="{value}"]:visible').check()
        return self.settle()

    def fill(self, selector, text):
        self.page.fill(selector, text)
        return self.settle()

    def start(self, names=(), **fields):
        self.do("new-game")
        for name, value in fields.items():
            self.choose(name, value)
        for seat, name in enumerate(names, 1):
            self.page.fill(f'[data-name="{seat}"]', name)
        return self.do("start")

    def aim(self, start, direction):
        self.tap(self.square(start))
        if self.page.get_attribute("[data-direction]", "data-direction") != direction:
            self.do("direction")
        return self

    def keys(self, faces):
        """Tap tiles on the keyboard; a small letter is made a blank."""
        for face in faces:
            self.touch(f'[data-key="{face.upper()}"]')
            if face.islower():
                self.touch('[data-action="blank"]')
        return self.settle()

    def enter(self, move):
        """Draft the move "D8 across tRAIN"."""
        start, direction, letters = move.split()
        return self.aim(start, direction).keys(letters)

    def play(self, *moves):
        """Add moves on the board, or points where given a number."""
        for move in moves:
            if isinstance(move, int):
                if self.page.get_attribute("body", "data-mode") != "points":
                    self.do("points")
                self.fill("[data-points]", str(move))
            else:
                self.enter(move)
            self.do("add")
        return self

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    @property
    def move_total(self):
        total = self.page.locator("[data-move-total]")
        return int(total.inner_text()) if total.count() else None

    @property
    def totals(self):
        """By seat."""
        cells = self.page.locator("[data-total]").evaluate_all(
            "cells => cells.map(cell => [+cell.dataset.total, +cell.textContent])"
        )
        return [total for _, total in sorted(cells)]

    @property
    def tiles(self):
        """The faces on the board, by square."""
        return dict(
            self.page.locator("[data-square].tile").evaluate_all(
                "tiles => tiles.map(tile => [tile.dataset.square, tile.textContent])"
            )
        )

    def shows(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        return self
