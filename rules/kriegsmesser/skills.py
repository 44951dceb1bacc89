"""Skills, as the zine's own rules rank and spell them."""

from rules.zine.skills import Spelling

HIGHEST_RANK = 6
SPELLING = Spelling()
