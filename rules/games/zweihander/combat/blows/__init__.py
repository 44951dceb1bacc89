"""A blow, from its roll to its wound."""
