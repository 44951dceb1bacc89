"""Every table that is rolled on: the rules' own, and chapter 13's chain for the Games Master."""

from rules.tables.almanac import Almanac

ALMANAC = Almanac(__package__, "roads", "settlements")
