"""Driving SimCord's page in a real Chromium."""

import shutil

from playwright.sync_api import expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1100, "height": 900}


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
        control.click()
        self.page.wait_for_function("() => !simcordPreview.pendingAction")
        receipt = self.page.evaluate("simcordPreview.lastAction")
        assert receipt["settlement"] == "settled", receipt

    def choose(self, placeholder, option):
        self.menu(placeholder).click()
        self.tap(self.option(option))

    def tick(self, placeholder, *options):
        self.menu(placeholder).click()
        for option in options:
            self.option(option).click()
        self.tap(self.page.get_by_role("button", name="Apply"))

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
