"""The games that Hazard plays. A new game is one folder and one line here."""

from rules import clockwork, kriegsmesser, zweihander
from rules.game import Game

GAMES: dict[str, Game] = {game.key: game for game in (clockwork.GAME, kriegsmesser.GAME, zweihander.GAME)}
