"""Casting and learning have commands of their own, but people type them after /alchemy and /witchcraft too."""

from rules.advancement import first_word
from rules.clockwork.laboratory.orders import MagickOrder
from rules.clockwork.magick.casting import Cast
from rules.clockwork.magick.choosing import ChooseSpell
from rules.moves.improving import Improve, ShowImprovements
from rules.request import Move


def as_meant(order: MagickOrder) -> Move:
    (word, rest), who = first_word(order.what), order.character
    if word in ("cast", "spells"):
        return (Cast if rest else ChooseSpell)(spell=rest, target=order.target, character=who)
    if word != "learn" or order.target:
        return order
    if not (spell := rest.lower().removeprefix("a ").removeprefix("spell").strip()):
        return ShowImprovements(character=who)
    return Improve(what=f"{order.command.removeprefix('/')} spell {spell}", character=who)
