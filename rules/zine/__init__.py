"""What the Kriegsmesser zine gives to any game that plays it: backgrounds, their skills, and names."""
