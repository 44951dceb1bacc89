"""Hazard on Discord: commands, storage and embeds around the rules."""
