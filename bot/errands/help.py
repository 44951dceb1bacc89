"""`/help`."""

from bot.errands.errand import Errand
from bot.errands.scenes import scene_for, spoken_at
from bot.store.visit import Visit
from rules.registry import GAMES
from rules.report import Audience, Report, Section
from rules.text import code, listed


def _examples(examples: dict[str, str]) -> list[str]:
    return [f"{code(command)} {does}" for command, does in examples.items()]


class Help(Errand):
    def run(self, visit: Visit) -> Report:
        game = GAMES[visit.campaign["game"]] if visit.campaign else None
        picked = (
            f"is done: this table plays {game.title}." if game else f"picks {listed(g.title for g in GAMES.values())}."
        )
        steps = [
            f"① {code('/campaign start')} {picked}",
            f"② {code('/newchar quick:true')} rolls a character. Leave quick out to choose each step.",
            f"③ {code('/test awareness hard')} rolls a test, with the whole sum.",
        ]
        anywhere = {
            "/sheet": "your character",
            "/roll 2d6+1": "free dice",
            "/undo": "takes back your last action",
            "/log": "what has happened",
        }
        sections = [Section(game.title, _examples(dict(game.help)))] if game else []
        sections.append(Section("In every game", _examples(anywhere)))
        report = Report("Hazard in three steps", steps, sections=sections, audience=Audience.PRIVATE)
        return spoken_at(scene_for(visit), report) if game else report
