"""`/roll`: free dice, anywhere."""

from bot.errands.errand import Errand
from bot.errands.scenes import scene_for
from bot.store.visit import Visit
from rules.dice import UnknownName, parse
from rules.dice.tree import Roll
from rules.moves.amounts import sheet_values
from rules.moves.free_roll import free_roll
from rules.refusal import Refusal
from rules.report import Audience, Offer, Report
from rules.scene import NoCharacter
from rules.text import code


def read_dice(visit: Visit, typed: str, character: str | None = None) -> tuple[Roll, ...]:
    """The sheet is opened only for a roll that names something."""
    try:
        return parse(typed)
    except UnknownName as unknown:
        try:
            values = sheet_values(scene_for(visit, character), character)
        except NoCharacter:
            raise unknown from None
        return parse(typed, values)


class RollDice(Errand):
    dice: str
    audience: Audience = Audience.TABLE

    def run(self, visit: Visit) -> Report:
        if self.audience is Audience.BLIND and not visit.caller.guild:
            raise Refusal(
                f"A blind roll needs a GM to open it, so it works in a server. Here, try {code('secret:true')}."
            )
        report = free_roll(read_dice(visit, self.dice), visit.dice)
        report.audience, report.who = self.audience, visit.caller.name
        report.offers.append(Offer("Roll again", self, once=False))
        return report
