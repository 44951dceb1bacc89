"""Ann against a bandit, with the GM at the keyboard. Both have 45 in everything, so CB 4 and a threshold of 4."""

from rules.core.text import unmarked
from rules.engine.fights.turns import fight_here
from rules.games.zweihander.character.outfitter import from_armoury
from rules.requests.fights.attacking import TypedAct, TypedAttack
from rules.requests.fights.fighting import NextTurn, StartFight
from tests.rules.games.zweihander.survivors import bandit, table_of
from tests.scenes import GM


def arm(character, *names):
    character.sheet.kit = list(map(from_armoury, names))


class Duel:
    """Ann is up first, with a hatchet. Each pool holds 3."""

    def __init__(self, ann="", foe="", *others, started=True):
        self.table = table_of(ann, bandit(foe), *others, user=GM, d10=[9, 2, *[1] * len(others)])
        self.ann, self.bandit = self.table.cast[:2]
        self.table.campaign.pool = {"Fortune": 3, "Misfortune": 3}
        arm(self.ann, "Hatchet")
        arm(self.bandit, "Hatchet")
        if started:
            StartFight(foes="Bandit").play(self.table)

    @property
    def fight(self):
        return fight_here(self.table)

    @property
    def pools(self):
        return tuple(self.table.campaign.pool.values())

    def points(self, character):
        return self.fight.combatants[character.id].points

    def attack(self, words="", modifier=0, **dice):
        self.table.dice.load(**dice)
        return TypedAttack(target=f"Bandit {words}", modifier=modifier, character="Ann").play(self.table)

    def attacked(self, words="", **dice):
        self.table.dice.load(**dice)
        return TypedAttack(target=f"Ann {words}", character="Bandit").play(self.table)

    def act(self, action, who="Ann", **dice):
        self.table.dice.load(**dice)
        return TypedAct(action=action, character=who).play(self.table)

    def press(self, report, label, **dice):
        """The request goes through JSON, as a button's does."""
        self.table.dice.load(**dice)
        request = next(offer.request for offer in report.offers if label in unmarked(offer.label))
        return request.model_validate_json(request.model_dump_json()).play(self.table)

    def next(self, turns=1):
        return [NextTurn().play(self.table) for _ in range(turns)][-1]
