"""`hazard practice --web` in a process of its own, and its page as a user works it."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
LAUNCH = """
import sys
from bot.cli import main
from tests.dice import Loaded, Seeded
sys.exit(main(["practice", "--web"], Loaded(Seeded(), **{faces!r})))
"""
expect.set_options(timeout=30_000)


class Tavern:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list > [data-message-id]")
        self.newest = self.messages.last

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    def be(self, name):
        with self.page.expect_response("**/api/action"):
            self.page.get_by_label("Viewing as").select_option(label=name)
        self.settle()

    def begin(self, command):
        self.page.locator("#channel-composer-input").press_sequentially(command)
        expect(self.page.get_by_role("listbox").get_by_role("option").first).to_contain_text(command)
        self.page.keyboard.press("Tab")

    def option(self, name):
        box = self.page.locator(f"input[data-option={name}]")
        if not box.count():
            self.page.locator(".command-ghost").click()
            self.page.get_by_role("listbox").get_by_text(name, exact=True).click()
        return box

    def pick(self, text):
        self.page.get_by_role("listbox").get_by_role("option", name=text).first.click()

    def send(self):
        self.settle()
        with self.page.expect_response("**/api/action"):
            self.page.locator("#send-message").click()
        self.settle()


@contextmanager
def sitting(browser, folder, **faces):
    """One run, with the practice database in this folder. It must end on Ctrl-C, with nothing in the log."""
    command = [sys.executable, "-c", LAUNCH.format(faces=faces)]
    settings = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        command, cwd=folder, env=settings, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            greeting = server.stdout.readline() or server.stderr.read()
            assert " http://127.0.0.1:" in greeting, greeting
            tavern = Tavern(browser.new_page())
            tavern.page.goto(greeting.split()[-1])
            tavern.settle()
            yield tavern
            server.send_signal(signal.SIGINT)
            _, log = server.communicate(timeout=60)
            assert (server.returncode, log.strip()) == (130, "")
        finally:
            server.kill()
