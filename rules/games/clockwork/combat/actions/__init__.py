"""What a turn can be spent on, other than an attack."""
