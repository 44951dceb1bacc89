"""The odds of a tree: counted by `analysis` where the `budget` allows, and otherwise found by `trials`."""
