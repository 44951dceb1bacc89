"""Random tables: what one is, rolling on it, chaining several, and reading one as people have it."""
