"""The table that needs no token: the real bot on a simulated Discord."""

from bot.practice.table import sit_down
from bot.practice.web import serve_page

__all__ = ["serve_page", "sit_down"]
