"""Clockwork & Chivalry's own commands."""
