"""Chapters 8 and 9: alchemy and witchcraft."""
