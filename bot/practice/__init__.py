"""The table that needs no token: the real bot on a simulated Discord."""

from bot.practice.table import sit_down

__all__ = ["sit_down"]
