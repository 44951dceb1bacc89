"""The sheet's words that Flames of Freedom changes, as a report has them."""

from rules.core.text import term, unmarked

FATE, CORRUPTION = term("Fate"), term("Corruption")
ORDER_RANKS, CHAOS_RANKS = term("Order Ranks"), term("Chaos Ranks")
UNNAMED_DRAWBACK = term("Unnamed Drawback")


def show_drawback(name: str) -> str:
    """Creation writes this one on the sheet. Any other is in a player's own words."""
    return UNNAMED_DRAWBACK if name == unmarked(UNNAMED_DRAWBACK) else name
