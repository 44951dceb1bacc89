import pytest

from bot.practice.lines import read_line
from bot.practice.mistake import Mistake

SKILL = {"name": "skill", "description": "What to test", "required": True}
COMMANDS = {
    "test": {"options": [SKILL, {"name": "difficulty", "description": "How hard"}]},
    "coin spend": {"options": [{"name": "use", "description": "What for"}]},
    "coin show": {},
}


@pytest.mark.parametrize(
    ("line", "texts"),
    [
        ("/test awareness hard", {"skill": "awareness hard"}),
        ("  /TEST\tawareness  Difficulty: very hard ", {"skill": "awareness", "difficulty": "very hard"}),
        ("/test difficulty:hard skill:lore regional", {"difficulty": "hard", "skill": "lore regional"}),
        ("/test CON:8, attack: sword at 12:30", {"skill": "CON:8, attack: sword at 12:30"}),
        ("/test see https://example.org", {"skill": "see https://example.org"}),
        ('/test "con:8 difficulty:9" difficulty:"a b"', {"skill": "con:8 difficulty:9", "difficulty": "a b"}),
        ('/test "Mad" Jack "Frost"', {"skill": '"Mad" Jack "Frost"'}),
        ("/test one\ntwo", {"skill": "one\ntwo"}),
        ("/coin  Spend other", {"use": "other"}),
        ("/coin show", {}),
    ],
)
def test_text_lands_in_its_option(line, texts):
    assert read_line(line, COMMANDS).texts == texts


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/tset dodge", "There is no command “/tset”. Try /test or /coin."),
        ("/", "Try /test or /coin."),
        ("/coin", "try /coin spend or /coin show."),
        ("/coin toss", "try /coin spend or /coin show."),
        ("/coin show all", "/coin show takes nothing after it."),
        ("/test", "/test needs something after skill: (What to test)."),
        ("/test dodge difficulty:", "needs something after difficulty:"),
        ("/test dodge colour:red", "no option “colour”. It has skill and difficulty."),
        ("/test dodge Dificulty: hard", "no option “Dificulty”"),
        ("/test hard skill:dodge", "skill is given twice, as “hard” and “dodge”"),
    ],
)
def test_a_line_that_cannot_be_sent_says_what_can(line, said):
    with pytest.raises(Mistake) as mistake:
        read_line(line, COMMANDS).require_whole()
    assert said in str(mistake.value)
