"""Turns any report into an embed and buttons. Discord's limits, escaping and colours live here alone."""
