"""Starting a campaign, naming its GMs, and its house rules."""

import json
from typing import ClassVar

from bot.handlers.request import StoreRequest, require_campaign, require_gm
from bot.store.cast import cast_of, found_campaign
from bot.store.rows import CampaignRow
from bot.store.schema import campaigns
from bot.store.unit_of_work import UnitOfWork
from rules.contract.scene import CampaignState
from rules.core.refusal import Refusal
from rules.core.report import Audience, Offer, Report, Section
from rules.core.text import GM, bold, channel_link, code, counted, listed, mention, term
from rules.games.registry import GAMES
from rules.requests.campaign.archives import MOST_GMS

MOST_CAMPAIGNS = 200  # in one server, shelved ones too


def _where(place: int) -> str:
    return f"in {channel_link(place)}" if place else "in the whole server"


def _unshelve(unit: UnitOfWork, campaign: CampaignRow, replaced: CampaignRow | None) -> None:
    """The GMs are those of today: one who was dismissed meanwhile does not come back with it."""
    unit.changes.update(campaigns, campaign, lasting=True, active=True, gms=(replaced or campaign)["gms"])


def open_campaign(unit: UnitOfWork, game: str, place: int, *, imported: CampaignRow | None = None) -> CampaignRow:
    """Shelves what is played in that place. A shelved campaign of this game comes back, unless one is `imported`."""
    there = [row for row in unit.campaigns if row["place"] == place]
    if replaced := next((row for row in there if row["active"]), None):
        unit.changes.update(campaigns, replaced, lasting=True, active=False)
    campaign = max((row for row in there if row["game"] == game), key=lambda row: row["id"], default=None)
    if campaign and not imported:
        _unshelve(unit, campaign, replaced)
    elif len(unit.campaigns) >= MOST_CAMPAIGNS:
        raise Refusal(f"A server holds at most {MOST_CAMPAIGNS} campaigns, counting shelved ones.")
    elif imported:
        unit.changes.update(campaigns, imported, lasting=True, guild=unit.caller.guild, place=place, active=True)
        unit.campaigns.append(campaign := imported)
    else:
        campaign = found_campaign(unit, GAMES[game], place, unit.campaign["gms"] if unit.campaign else "[]")
    unit.campaign, unit.cast = campaign, cast_of(unit, campaign)
    return campaign


class StartCampaign(StoreRequest, stored="StartCampaign"):
    seats: ClassVar[bool] = False
    undoable: ClassVar[bool] = False
    game: str
    here: bool = False
    category: int | None = None
    confirmed: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "start a campaign")
        game, place = GAMES[self.game], self.category or (unit.caller.here if self.here else 0)
        current = next((row for row in unit.campaigns if row["active"] and row["place"] == place), None)
        if not unit.caller.manages and (
            self.category or current not in (None, unit.campaign) or not (current or place)
        ):
            raise Refusal(f"That reaches beyond your campaign, so it takes Manage Server. Try {code('here:true')}.")
        if current and current["game"] == game.key:
            raise Refusal(f"{game.title} is already played {_where(place)}. See {code('/campaign show')}.")
        if current and not self.confirmed and (cast := cast_of(unit, current)):
            old = GAMES[current["game"]]
            raise Refusal(
                f"{old.title} is played {_where(place)}, with {counted(len(cast), 'character')}. Shelve it? "
                f"Nothing is lost, and {code(f'/campaign start {old.key}')} brings it back. "
                f"To play both, use {code('here:true')}.",
                [Offer("Confirm", self.model_copy(update={"confirmed": True}))],
            )
        open_campaign(unit, game.key, place)
        lines = [f"Now played {_where(place)}." + (" Its characters are back." if unit.cast else "")]
        lines.append(f"Players: {code('/newchar')} makes a character, and {code('/newchar quick:true')} rolls one.")
        lines.append(f"Then try {code(f'/test {game.testing.example}')}.")
        return Report(game.title, lines)


class ShowCampaign(StoreRequest, stored="ShowCampaign"):
    def run(self, unit: UnitOfWork) -> Report:
        campaign = require_campaign(unit)
        gms = ["anyone with Manage Server", *map(mention, json.loads(campaign["gms"]))]
        lines = [f"Played {_where(campaign['place'])}.", f"{GM}: {listed(gms, 'and')}."]
        party = [
            f"{bold(row['name'])}: {mention(row['player'])}" for row in unit.cast if row["active"] and row["player"]
        ]
        others = [
            f"{GAMES[row['game']].title} {_where(row['place'])}" + ("" if row["active"] else " (shelved)")
            for row in unit.campaigns
            if row is not campaign and unit.gm
        ]
        sections = [
            Section("Characters", party or [f"None yet. Make one with {code('/newchar')}."]),
            Section("House rules", CampaignState.model_validate_json(campaign["commons"]).house_rules),
            Section("Other campaigns", others),
        ]
        report = Report(GAMES[campaign["game"]].title, lines, sections=sections, audience=Audience.PRIVATE)
        shelved = sorted(
            (row for row in unit.campaigns if not row["active"] and row["place"] == campaign["place"]),
            key=lambda row: row["id"],
        )
        for row in shelved[-5:] if unit.gm else ():
            label = f"Bring back {GAMES[row['game']].title} ({counted(len(cast_of(unit, row)), 'character')})"
            report.offers.append(Offer(label, ResumeCampaign(campaign=row["id"]), group="resume"))
        return report


class ResumeCampaign(StoreRequest, stored="ResumeCampaign"):
    seats: ClassVar[bool] = False
    undoable: ClassVar[bool] = False
    campaign: str

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, "bring back a campaign")
        current = require_campaign(unit)
        wanted = next(row for row in unit.campaigns if row["id"] == self.campaign)
        unit.changes.update(campaigns, current, lasting=True, active=False)
        _unshelve(unit, wanted, current)
        unit.campaign, unit.cast = wanted, cast_of(unit, wanted)
        return Report(GAMES[wanted["game"]].title, [f"An earlier campaign is back {_where(wanted['place'])}."])


class NameGM(StoreRequest, stored="NameGM"):
    member: int
    remove: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        require_gm(unit, f"name a {GM}")
        campaign = require_campaign(unit)
        gms, who = set(json.loads(campaign["gms"])), mention(self.member)
        if self.remove and self.member not in gms:
            raise Refusal(f"{who} was not named as {GM}. Anyone with Manage Server is one regardless.")
        gms = gms - {self.member} if self.remove else gms | {self.member}
        if len(gms) > MOST_GMS:
            raise Refusal(f"A campaign has at most {MOST_GMS} named {GM}s. Drop one with {code('remove:true')}.")
        unit.changes.update(campaigns, campaign, gms=json.dumps(sorted(gms)))
        line = f"{who} is {'no longer' if self.remove else 'now'} a {GM} of this campaign."
        return Report(term("Games Master"), [line])
