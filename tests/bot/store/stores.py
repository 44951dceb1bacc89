"""The store with no Discord. Each server has one player, who is also its GM."""

import itertools

from bot.errands.perform import perform
from bot.store.visit import Caller
from rules.moves.sheet import ShowSheet
from tests.scenes import text

interactions = itertools.count(1)


def ask(store, request, server=1, interaction=None):
    caller = Caller(interaction or next(interactions), 1000 + server, guild=server, places=(5,), manages=True)
    return store.run(caller, lambda visit: perform(visit, request))


async def sheet(store, server=1):
    return text((await ask(store, ShowSheet(), server)).report)
