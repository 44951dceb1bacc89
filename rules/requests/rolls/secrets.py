"""Who sees a secret or a blind roll."""

from dataclasses import fields
from typing import Any

from rules.contract.user import gm_only
from rules.core.report import Audience, Card, Offer, Report
from rules.core.request import Request
from rules.core.text import GM


class Reveal(Request, stored="Reveal"):
    """Shows a stored card: to the whole table, or to a GM who asks."""

    card: Card
    to_table: bool

    def show(self, *, gm: bool) -> Report:
        if not (self.to_table or gm):
            raise gm_only("open a blind roll")
        report = Report(**_parts(self.card))
        if not self.to_table:
            report.audience = Audience.PRIVATE
            report.offers.append(share(report))
        return report


def _parts(card: Card) -> dict[str, Any]:
    return {field.name: getattr(card, field.name) for field in fields(Card)}


def card_of(report: Report) -> Card:
    return Card(**_parts(report))


def share(report: Report) -> Offer:
    """Only for a report that one person sees, since whoever can see the button can press it."""
    return Offer("Show the table", Reveal(card=card_of(report), to_table=True))


def veil(report: Report) -> Report:
    """What is sent in a roll's place."""
    if report.audience is not Audience.BLIND:
        return report
    opening = Offer(f"Open ({GM})", Reveal(card=card_of(report), to_table=False), once=False)
    return Report("A blind roll", [f"Only the {GM} can see how it went."], who=report.who, offers=[opening])
