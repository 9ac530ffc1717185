"""Works a page as a person does: by what its controls are called."""

from contextlib import contextmanager

import pytest

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "color_scheme": "dark"}
ON_ITS_SIDE = TABLET | {"viewport": {"width": 1080, "height": 770}}

on_each_device = pytest.mark.parametrize("device", [LAPTOP, TABLET], ids=["laptop", "tablet"])

_MOST_TABS = 150
_NAME = "document.activeElement.ariaLabel ?? document.activeElement.textContent.trim()"
_CUT_OFF = """() => [...document.querySelectorAll("header .button, .panel, .panel > .row")]
  .filter((it) => it.checkVisibility())
  .filter((it) => {
    const { left, right, bottom, height } = it.getBoundingClientRect();
    return left < 0 || right > innerWidth || bottom > innerHeight || height < 15;
  }).map((it) => it.id || it.textContent)"""


class Tab:
    """A Playwright page, with more to it."""

    def __init__(self, page):
        self.page = page
        self.by_touch = page.evaluate("navigator.maxTouchPoints > 0")

    def __getattr__(self, name):
        return getattr(self.page, name)

    def named_file(self):
        """The scenario or log that the page's address names."""
        return self.evaluate("new URLSearchParams(location.search).get('file')")

    def _within(self):
        dialog = self.locator("dialog[open]")
        return dialog if dialog.count() else self.page

    def push(self, name):
        button = self.get_by_role("button", name=name, exact=True)
        (button.tap if self.by_touch else button.click)()

    def field(self, label):
        return self._within().get_by_label(label, exact=True)

    def wait_for_text(self, selector, text):
        self.locator(selector).filter(has_text=text).first.wait_for()

    @contextmanager
    def calling(self, name):
        """Waits for the server's reply to what is done in the block."""
        with self.expect_response(f"**/api/{name}") as reply:
            yield
        assert reply.value.ok, reply.value.text()

    @contextmanager
    def editing(self):
        with self.calling("scenario/edit"):
            yield
        self.wait_for_text("#saved", "Saved")

    @contextmanager
    def answering(self):
        self.evaluate("document.querySelector('#prompt > *').dataset.old = 1")
        with self.calling("table/answer"):
            yield
        self.wait_for_selector("#prompt > [data-old]", state="detached")

    def play_until_the_turn_of(self, name):
        while name not in self.inner_text("#prompt h2"):
            with self.answering():
                self.click("#prompt .primary")

    def token(self, name):
        box = self.locator(f'#tokens [data-name="{name}"] use').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def spot(self, across, down):
        """So far across and down the map, from 0 to 1."""
        box = self.locator("#map").bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def point_at(self, point):
        (self.touchscreen.tap if self.by_touch else self.mouse.click)(*point)

    def drag(self, start, end):
        if not self.by_touch:
            self.mouse.move(*start)
            self.mouse.down()
            self.mouse.move(*end, steps=3)
            return self.mouse.up()
        session = self.context.new_cdp_session(self.page)
        for kind, points in (("Start", [start]), ("Move", [end]), ("Move", [end]), ("End", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
        return None

    def paste(self, text):
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.keyboard.press("ControlOrMeta+v")

    def drop(self, name, text):
        self.evaluate(
            """([name, text]) => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([text], name));
              document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            [name, text],
        )

    def tab_to(self, name, key="Tab"):
        """By the keyboard alone."""
        self.get_by_text(name, exact=True).or_(self.get_by_label(name, exact=True)).first.wait_for()
        for _ in range(_MOST_TABS):
            if self.evaluate(_NAME) == name:
                return
            self.keyboard.press(key)
        pytest.fail(f"Tab never reaches {name}")

    def keys(self, *keys):
        for key in keys:
            self.keyboard.press(key)

    def cut_off(self):
        """Whatever does not fit on the screen."""
        return self.evaluate(_CUT_OFF)
