import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tavern import sitting


@pytest.fixture
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "There is no chromium on PATH. .ci/browser installs it."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


def test_a_character_made_on_one_evening_fails_a_test_and_spends_a_coin_on_the_next(browser, tmp_path):
    with sitting(browser, tmp_path) as tavern:
        tavern.begin("/campaign start")
        tavern.option("game").fill("clock")
        tavern.pick("Clockwork & Chivalry")
        tavern.send()
        tavern.be("Ann")
        tavern.begin("/newchar")
        tavern.option("name").fill("Hester Crake")
        tavern.option("quick").click()
        tavern.pick("True")
        tavern.send()
        expect(tavern.newest).to_contain_text("Hero Points: 2")

    with sitting(browser, tmp_path, d100=[97, 8]) as tavern:
        tavern.be("Ann")
        tavern.begin("/test")
        tavern.page.keyboard.type("perc")
        tavern.pick("Perception")
        tavern.send()
        expect(tavern.newest).to_contain_text("Hester Crake")
        expect(tavern.newest).to_contain_text("Perception: Failure")
        coin = tavern.page.get_by_role("button", name="Hero Point")

        tavern.be("Bob")
        coin.click()
        expect(tavern.newest).to_contain_text("Only you can see this")

        tavern.be("Ann")
        expect(tavern.messages).to_have_count(1)
        coin.click()
        expect(tavern.newest).to_contain_text("Perception: Success")
        expect(tavern.newest).to_contain_text("Hero Points: 2 → 1")
