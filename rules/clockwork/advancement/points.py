"""Improvement Points."""

from rules.advancement import Points
from rules.clockwork.sheet import MOST_IMPROVEMENT_POINTS

POINTS = Points("Improvement Point", "improvement_points", MOST_IMPROVEMENT_POINTS)
