"""A session begins by filling the Fortune pool, and ends by weighing each character's Corruption."""

from rules.contract.game import Scene
from rules.contract.sessions import Sessions
from rules.core.character import Character
from rules.core.report import Report, Track
from rules.core.text import GM, bold, code, counted, term
from rules.games.zweihander.character.sheet import FULL_RANKS, MOST_FATE, MOST_LISTED, UNNAMED, Survivor
from rules.games.zweihander.character.terms import CHAOS_RANKS, CORRUPTION, FATE, ORDER_RANKS
from rules.games.zweihander.coins import empty_pools

CORRUPTION_IN_A_RANK = 10


def _gain_chaos(sheet: Survivor, ranks: int, report: Report) -> None:
    """Ranks past the tenth begin the new track."""
    before = sheet.chaos_ranks
    due, sheet.chaos_ranks = divmod(before + ranks, FULL_RANKS)
    if due:
        gained = term("a Disorder") if due == 1 else f"{due} {term('Disorders')}"
        command = code(f"/character set {term('Disorder')} NAME")
        naming = f"Agree on it with the {GM}, then {command}."
        room = MOST_LISTED - len(sheet.disorders)
        sheet.disorders += [UNNAMED] * min(due, room)
        onward = naming if due <= room else f"A sheet holds {MOST_LISTED}, so keep the rest in its notes."
        brought = f"{FULL_RANKS} {term('Chaos ranks')} bring {bold(gained)}"
        report.lines.append(f"{brought}, and the track starts again. {onward}")
    if due or ranks:
        report.tracks.append(Track(CHAOS_RANKS, sheet.chaos_ranks, before))


def _gain_order(sheet: Survivor, ranks: int, report: Report) -> None:
    before, fate = sheet.order_ranks, sheet.fate
    due, sheet.order_ranks = divmod(before + ranks, FULL_RANKS)
    if due or ranks:
        report.tracks.append(Track(ORDER_RANKS, sheet.order_ranks, before))
    if due:
        sheet.fate = min(MOST_FATE, fate + due)
        brought = f"{FULL_RANKS} {term('Order ranks')} bring {bold(f'a {FATE} point')}"
        report.lines.append(f"{brought}, and the track starts again.")
        report.tracks.append(Track(FATE, sheet.fate, fate))


class ZweihanderSessions(Sessions[Survivor]):
    def start(self, scene: Scene[Survivor]) -> list[Track]:
        return scene.game.coins.reset(scene, None)

    def end(self, scene: Scene[Survivor]) -> list[Track]:
        return empty_pools(scene)

    def reckon(self, scene: Scene[Survivor], character: Character[Survivor], report: Report) -> None:
        sheet = character.sheet
        tens, rest = divmod(sheet.corruption, CORRUPTION_IN_A_RANK)
        [roll] = scene.dice.roll(1, 10)
        slips = roll <= rest
        if tens:
            ranks = counted(tens, term("Chaos rank"), term("Chaos ranks"))
            report.lines.append(f"{sheet.corruption} {CORRUPTION} makes {ranks}, with {rest} left.")
        fell, rank = ("at or under", f"a {term('Chaos rank')}") if slips else ("over", term("an Order rank"))
        report.lines.append(f"The d10 shows {bold(roll)}, {fell} {rest} {CORRUPTION}: {rank}.")
        if sheet.corruption:
            report.tracks.append(Track(CORRUPTION, 0, sheet.corruption))
        sheet.corruption = 0
        _gain_chaos(sheet, tens + slips, report)
        _gain_order(sheet, int(not slips), report)
