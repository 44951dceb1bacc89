"""Zweihänder in the words of Flames of Freedom."""

import json
import re

import pytest

from bot.handlers.help import TOPICS
from rules.core.text import TERM, term
from rules.games.zweihander import GAME
from rules.games.zweihander.coins import ONE_WAY
from rules.games.zweihander.flames import FLAMES

ZWEIHANDERS = re.compile(
    r"\b(GMs?|Games Master|Fortune|Misfortune|Corruption|Order|Chaos [Rr]anks?|Fate|[Dd]isorders?|[Dd]rawbacks?"
    r"|gc|ss|bp|Academic)\b|[\ufdd0-\ufdef]"
)


@pytest.fixture
async def colonies(table):
    await table.gm("/campaign start zweihander")
    await table.gm("/campaign rule flames of freedom")
    assert "Determination: 1" in await table.ann.sees("/newchar name:Fortune Smith quick:true")
    return table


async def test_its_words_are_understood_and_what_players_wrote_is_left_alone(colonies):
    changes = "Conflict 13, Belief 2, Flaw ranks 9, Determination 2, Quirk Lame, Talent Fortune's Wheel"
    changed = await colonies.ann.sees(f"/character set {changes}")
    for shown in ("Fortune Smith", "Conflict: 0 → 13", "Quirk: none → Lame", "Fortune's Wheel"):
        assert shown in changed
    ended = await colonies.gm.sees("/session end", d10=[7])
    for shown in ("1 Flaw rank,", "a Belief rank", "an Affliction", "the Historian", "Belief Ranks: 2 → 3"):
        assert shown in ended
    assert "Unnamed → Gloom" in await colonies.ann.sees("/character set Affliction Gloom")


async def test_money_is_in_pounds(colonies):
    await colonies.ann("/character set Purse £1 1s 1d")
    received = await colonies.ann.sees("/purse +20 pounds 2 shillings 4 pence")
    assert "1 pound 1 shilling 1 penny → 21 pounds 3 shillings 5 pence" in received
    await colonies.gm("/campaign rule flames off")
    assert "21 gc 3 ss 5 bp" in await colonies.ann.sees("/purse")


async def test_coins_read_as_english(colonies):
    assert "no roll that Coins can answer" in await colonies.ann.refused("/coin spend")
    assert "no use of Coins called" in await colonies.ann.refused("/coin spend use:bribery")
    assert "no Historian's Coins left. It grows as Coins are spent" in await colonies.gm.refused(
        "/coin spend use:other"
    )
    assert (await colonies.ann("/test awareness", d100=[98])).labels == ["Spend a Coin"]
    assert "Historian's Coins: 0 → 1" in await colonies.ann.sees("/coin spend")
    assert "only 1 Coin." in await colonies.ann.refused("/coin spend use:other amount:2")
    assert "A Coin rerolls" in await colonies.ann.sees("/help")


async def test_a_draft_begun_at_the_table_keeps_its_answers_in_a_dm(colonies):
    await colonies.bob("/newchar")
    for _ in range(5):
        step = await colonies.bob.press("Choose for me")
    assert "Step 6" in step.text
    assert "Step 6" in await colonies.bob.at("dm").sees("/newchar")


class Sweep:
    """Plays a table, and keeps all that anyone has read there."""

    def __init__(self, table):
        self.table, self.read, self.pressed = table, [], set()

    def note(self, answer):
        controls = [control for message in answer.messages for control in message.controls]
        self.read += [answer.text, *(f"{one.label} {one.about} {one.menu and one.menu.label}" for one in controls)]
        self.read += [f"{form.title} {form.label} {form.example}"] if (form := answer.form) else []
        return controls

    async def play(self, lines, *, pressing=True):
        """Each line is who types, a command, and any loaded dice."""
        for line in lines.strip().splitlines():
            name, typed = line.split(maxsplit=1)
            command, _, dice = typed.partition(" # ")
            player = getattr(self.table, name)
            controls = self.note(await player(command, **json.loads(dice or "{}")))
            if pressing:
                await self.press(player, controls)

    async def press(self, player, controls):
        """Once each, with what they lead to, and three entries of a menu."""
        for control in controls:
            menu = [one for one in controls if one.custom_id == control.custom_id]
            key = player.name, re.sub(r"\d", "", control.label)
            there = control in player.world.controls(player.name, player.place)
            if there and key not in self.pressed and control in menu[:3]:
                self.pressed.add(key)
                await self.press(player, self.note(await player.press(control)))

    async def suggest(self, player, *lines):
        for line in lines:
            found = await player.suggest(line)
            assert found, line
            # The names of a command's options come with its description, which is the same on every server.
            self.read += [label for label in found if not re.search(r"\w:(true)? ⟨", label)]

    def require_only_flames(self, *expected):
        text = "\n".join(self.read).replace(ONE_WAY, "")  # a house rule is typed by its name
        left = {line for line in text.splitlines() if ZWEIHANDERS.search(line)}
        assert not left, "\n".join(left)
        assert [words for words in expected if words not in text] == []


@pytest.fixture
async def sweep(table):
    world = table.world  # whose GM goes by that very word, which as a name would stay
    world.env.backend.users[world.venue.people["gm"].id].global_name = "Mercy"
    await table.gm("/campaign start zweihander")
    await table.gm("/campaign rule flames of freedom")
    await table.ann("/newchar name:Abigail quick:true")
    return Sweep(table)


async def test_the_rules_the_help_and_the_suggestions_are_in_its_words(sweep):
    topics = [
        *(name for name in GAME.reminders if name != FLAMES),
        "",
        "pool",
        "rank",
        "spent",
        "settles",
        "spendy wards",
    ]
    await sweep.play("\n".join(f"ann /rule {topic}" for topic in topics), pressing=False)
    await sweep.play("\n".join(f"ann /help {topic}" for topic in ("", *TOPICS, GAME.title)), pressing=False)
    await sweep.play("ann /rule corruption")
    await sweep.suggest(
        sweep.table.ann, "/rule for", "/rule cor", "/peril ", "/heal ", "/coin spend ", "/act ", "/act sub"
    )
    await sweep.suggest(sweep.table.gm, "/campaign rule ", "/act ref")
    sweep.require_only_flames("Coin Pool", "Left to the Historian", "a d100 table", "1 Conflict", "Historian: everyone")


async def test_a_suggested_rule_is_found_by_the_name_that_it_was_suggested_under(sweep):
    renamed = [name for name in GAME.reminders if GAME.shown(name) != name]
    assert len(renamed) > 5
    for name in renamed:
        suggested, *_ = await sweep.table.ann.suggest(f"/rule {name}")
        assert suggested == GAME.terms([FLAMES])[name]
        assert await sweep.table.ann.sees(f"/rule {suggested}") == await sweep.table.ann.sees(f"/rule {name}")


async def test_creation_is_in_its_words_and_stores_the_games_own(sweep):
    bob = sweep.table.bob
    controls = sweep.note(await bob("/newchar name:Caleb"))
    while "Choose for me" in (labels := [control.label for control in controls]):
        if "Type it" in labels:
            sweep.note(await bob.press("Type it"))
        controls = sweep.note(await bob.press("Unnamed Quirk" if "Unnamed Quirk" in labels else "Choose for me"))
    await sweep.play("bob /sheet")
    sweep.require_only_flames("No Quirk", "Your Quirk", "Quirks\nUnnamed Quirk", "Belief / Flaw", "Determination: 2")
    [exported] = (await bob("/character export")).files.values()
    assert json.loads(exported)["sheet"]["drawbacks"] == ["Unnamed Drawback"]


async def test_an_evening_is_in_its_words(sweep):
    await sweep.play("""
        bob /newchar name:Caleb quick:true
        ann /session start
        gm /session start
        ann /character set Conflict 25, Belief 9, Flaw 9, Quirk Lame, Affliction Gloom, Purse £2 1s 5d, Heal 1
        ann /character set Conflict lots
        ann /character set Conflict 100000
        ann /character set ranks 3
        ann /character set Corr thing 3
        ann /sheet
        gm /sheet Abigail
        ann /party
        ann /test awareness # {"d100": [98, 98]}
        ann /test awareness blind:true # {"d100": [98]}
        ann /coin spend
        gm /test 40 secret:true # {"d100": [98]}
        ann /odds awareness
        gm /odds awareness character:Abigail
        ann /oppose awareness against:Caleb secret:true
        ann /oppose awareness against:40
        gm /call awareness
        gm /call awareness blind:true
        ann /coin show
        ann /coin give amount:1
        gm /coin give amount:-50
        gm /coin reset
        ann /coin spend use:determination
        ann /coin spend use:fate
        ann /coin spend use:other amount:50
        ann /heal laudanum
        ann /peril fear # {"d100": [98, 1]}
        ann /heal smelling salts
        ann /damage 17 # {"d6": [6, 6, 6], "d100": [50]}
        ann /heal laudanum
        ann /damage 99
        ann /purse +1 pound
        ann /purse -500 pounds
        ann /purse 5
        ann /purse +lots
        bob /purse +3s
        bob /purse 1s to:party
        bob /gear buy rope
        bob /gear add rope
        bob /gear sell rope
        bob /improve
        bob /rest
        bob /time +3 hours
        gm /time +3 hours
        bob /note The ferry is late secret:true
        bob /table list
        bob /campaign show
        bob /campaign rule
        bob /campaign export
        bob /undo
        gm /campaign gm member:bob remove:true
        gm /campaign gm member:bob
        gm /log
        bob /character set Conflict 25, Belief 9, Flaw 9
        gm /session end # {"d10": [9, 9]}
        gm /journal
        gm /log
        gm /undo
    """)
    sweep.require_only_flames(
        "If you spend a Coin",
        "The Historian calls for a test",
        "Open (Historian)",
        "Sheer Determination",
        "Only the Historian can give Coins",
        "For its writer and the Historian",
        "is now a Historian",
        "an Affliction",
    )


async def test_a_fight_is_in_its_words(sweep):
    foe = next(iter(GAME.bestiary.kinds()))
    await sweep.play(
        "ann /attack anyone\nann /fight next\ngm /session start\ngm /coin spend use:other character:Abigail"
    )
    await sweep.play(
        f"gm /npc add {foe}\ngm /character set Purse 3s character:{foe}\ngm /forecast npcs", pressing=False
    )
    await sweep.play(
        f"""
        gm /fight start foes:{foe} # {{"d10": [10, 1]}}
        ann /act subdue
        ann /attack {foe} # {{"d100": [98, 1, 98]}}
        ann /act hustle
        ann /act hustle
        bob /fight next
        ann /fight next
        gm /attack Abigail # {{"d100": [1]}}
        gm /fight show
    """,
        pressing=False,
    )
    for player in (sweep.table.ann, sweep.table.gm):
        await sweep.press(player, sweep.table.world.controls(player.name, player.place))
    await sweep.play(
        f"gm /fight start foes:{foe}\ngm /damage 99 character:{foe}\ngm /fight next\ngm /fight end\ngm /log"
    )
    sweep.require_only_flames("Numbers (Historian)", "The Historian says", "Spend a Coin", "Determination 0.")


OWN_WORDS = "Fate of the GM for 3 gc"


@pytest.mark.parametrize(
    "lines",
    [
        ["/roll 2d6 # {}"],
        ["/note {}", "/journal"],
        ["/say {}"],
        ["/gear add {}", "/gear"],
        ["/character set Quirk {}"],
        ["/character rename {}", "/test awareness", "/log"],
        ["/condition {}"],
    ],
)
async def test_what_a_user_types_stays_as_typed(colonies, lines):
    for line in lines:
        assert OWN_WORDS in await colonies.ann.sees(line.format(OWN_WORDS))


async def test_a_tables_rows_stay_as_typed(colonies):
    await colonies.gm.fill(await colonies.gm("/table import name:Omens"), f"1 {OWN_WORDS}\n2 Corruption")
    assert OWN_WORDS in await colonies.ann.sees("/table roll Omens", d2=[1])


async def test_a_user_cannot_type_the_mark(colonies):
    assert "The GM is late" in await colonies.ann.sees(f"/note The {term('GM')} is late")


async def test_with_the_rule_off_the_log_is_searched_as_it_was_read_and_files_hold_no_mark(colonies):
    await colonies.gm("/campaign rule flames off")
    await colonies.ann("/character set Corruption 3")
    assert "Corruption: 0 → 3" in await colonies.ann.sees("/log Corruption: 3")
    [printed] = (await colonies.ann("/character export format:text")).files.values()
    assert "Corruption: 3" in printed.decode()
    assert TERM not in printed.decode()
