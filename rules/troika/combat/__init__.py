"""Initiative, actions and damage."""
