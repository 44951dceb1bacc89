"""The table that needs no token: the real bot on a simulated Discord."""
