"""Driving SimCord's page in a real Chromium."""

import shutil

from playwright.sync_api import expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1100, "height": 900}
MOST_CLICKS = 20


class Visitor:
    """Someone at the page. Where several messages have a control, they use the newest."""

    def __init__(self, page):
        self.page = page
        self.messages = page.get_by_role("log")

    def button(self, label):
        return self.messages.get_by_role("button", name=label, exact=True).last

    def menu(self, placeholder):
        return self.messages.get_by_role("combobox", name=placeholder).last

    def message_with(self, words):
        return self.messages.get_by_role("article").filter(has_text=words).last

    def sees(self, words):
        expect(self.messages).to_contain_text(words)

    def tap(self, control):
        self._click_until_sent(lambda: control)

    def choose(self, placeholder, option):
        self._use_menu(placeholder, lambda: self.option(option))

    def tick(self, placeholder, *options):
        def next_step():
            for option in options:
                if not self.page.get_by_role("option", name=option, selected=True).count():
                    return self.option(option)
            return self.page.get_by_role("button", name="Apply")

        self._use_menu(placeholder, next_step)

    def _use_menu(self, placeholder, next_step):
        """It is opened whenever it is shut, as by a redraw or by a picture that pushes it away."""
        shut = self.menu(placeholder).and_(self.page.locator("[aria-expanded=false]"))
        self._click_until_sent(lambda: next_step().or_(shut).first)

    def _click_until_sent(self, target):
        """The page drops a click on a control that is being redrawn, or has just been."""
        seen = {self._receipt().get("requestId")}
        for _ in range(MOST_CLICKS):
            target().click()
            receipt = self._receipt()
            if receipt.get("requestId") not in seen and not receipt["rejected"]:
                assert receipt["settlement"] == "settled", receipt
                return
            seen.add(receipt.get("requestId"))
        raise AssertionError(f"{MOST_CLICKS} clicks sent the bot nothing: {receipt}")

    def _receipt(self):
        self.page.wait_for_function("() => window.simcordPreview && !simcordPreview.pendingAction")
        return self.page.evaluate("simcordPreview.lastAction") or {}

    def option(self, label):
        return self.page.get_by_role("option", name=label).last

    def command(self, name, **options):
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.page.locator(".command-entry").get_by_text(f"/{name}", exact=True).click()
        for option, value in options.items():
            self.page.locator(".command-ghost").click()
            self.page.locator(f".command-suggestion[data-value={option}]").click()
            self.page.locator(f".command-option-input[data-option={option}]").fill(str(value))
        self.tap(self.page.locator("#channel-composer button[type=submit]"))
