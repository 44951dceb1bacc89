"""`/newchar`: a game's creation steps, one message at a time or all at once."""

from dataclasses import replace
from typing import ClassVar, Literal, Self

from bot.handlers.characters.seating import bring_in
from bot.handlers.request import StoreRequest
from bot.handlers.scenes import scene_for
from bot.store.cast import character_of, new_character
from bot.store.rows import CharacterDraftRow
from bot.store.schema import drafts
from bot.store.unit_of_work import UnitOfWork
from rules.contract.game import Game
from rules.contract.guide import Draft, Guide, Question, Unanswered
from rules.core.refusal import Refusal
from rules.core.report import Audience, Form, Menu, Offer, Report, Section
from rules.core.sheet import Sheet
from rules.core.text import code
from rules.games.registry import GAMES
from rules.requests.characters.setting import differences
from rules.requests.characters.sheet import front_page, show_the_table
from rules.words.names import proper_name


def introduce(unit: UnitOfWork, game: Game, name: str, sheet: Sheet) -> Report:
    """Saves a new character, and shows it."""
    row = bring_in(unit, new_character(unit, game, proper_name(name), sheet))
    report = front_page(game, character_of(row))
    report.character, report.footer = row["id"], f"Try /test {game.testing.example}, or /sheet for the rest"
    if row["campaign"]:
        report.offers += game.creation.first_steps(character_of(row))
    else:
        report.footer = f"Sits down by itself at your first command in a server that plays {game.title}"
        report.audience = Audience.PRIVATE
    return report


def _guide(unit: UnitOfWork, game: Game, draft: Draft, *, quick: bool = False) -> Guide:
    if not draft.answers:
        played = unit.campaign and unit.campaign["game"] == game.key
        draft.house_rules = scene_for(unit).campaign.house_rules if played else []
    return Guide(draft, unit.dice, quick=quick, house_rules=draft.house_rules)


def _create(game: Game, guide: Guide, name: str) -> tuple[str, Sheet]:
    sheet = game.creation.create(guide)
    if not name:
        form = Form("Name your character", "Name")
        question = Question(
            "A name",
            lambda: [game.creation.name(guide.fresh_dice)],
            form=form,
            check=lambda given: proper_name(given[0]),
        )
        [name] = guide.ask(question)
    return name, sheet


class NewCharacter(StoreRequest, stored="NewCharacter"):
    seats: ClassVar[bool] = False
    name: str | None = None
    game: str | None = None
    quick: bool = False

    def run(self, unit: UnitOfWork) -> Report:
        name = proper_name(self.name) if self.name else ""
        game = self._game(unit)
        if self.quick:
            return introduce(unit, game, *_create(game, _guide(unit, game, Draft(), quick=True), name))
        row = unit.row(drafts, key := _draft_id(unit, game.key))
        if row is None:
            row = CharacterDraftRow(id=key, player=unit.caller.user, game=game.key, name=name, draft="{}", shown=0)
            unit.changes.insert(drafts, row, lasting=True)
        unit.changes.update(drafts, row, lasting=True, name=name or row["name"])
        return _go_on(unit, row, Draft.model_validate_json(row["draft"]))

    def _game(self, unit: UnitOfWork) -> Game:
        if key := self.game or (unit.campaign and unit.campaign["game"]):
            return GAMES[key]
        begun = [game for game in GAMES.values() if not self.quick and unit.row(drafts, _draft_id(unit, game.key))]
        if len(begun) == 1:
            return begun[0]
        ways = [Offer(game.title, self.model_copy(update={"game": key}), group="game") for key, game in GAMES.items()]
        raise Refusal("Which game is this character for?", ways)


def unfinished(unit: UnitOfWork) -> Refusal | None:
    """For a player with no character, who is part of the way through making one."""
    for key in [unit.campaign["game"]] if unit.campaign else GAMES:
        if row := unit.row(drafts, _draft_id(unit, key)):
            text = f"{row['name'] or 'Your character'} is not finished yet. {code('/newchar')} returns to your step."
            return Refusal(text, [Offer("Carry on", NewCharacter(game=key), main=True)])
    return None


def _draft_id(unit: UnitOfWork, game: str) -> str:
    return f"{unit.caller.user} {game}"


class CreationStep(StoreRequest, stored="CreationStep"):
    seats: ClassVar[bool] = False
    game: str
    shown: int
    action: Literal["answer", "suggest", "finish", "back", "restart"]
    values: list[str] = []
    confirmed: bool = False

    def answered(self, values: list[str]) -> Self:
        return self.model_copy(update={"values": values})

    def run(self, unit: UnitOfWork) -> Report:
        row = unit.row(drafts, _draft_id(unit, self.game))
        if row is None or row["shown"] != self.shown:
            raise Refusal(f"That step is behind you. Use the newest message, or {code('/newchar')} to show it again.")
        if self.action == "restart" and not self.confirmed:
            wipe = Offer("Start over", self.model_copy(update={"confirmed": True}))
            raise Refusal("Throw away every answer and roll so far? To keep them, carry on above.", [wipe])
        draft = Draft() if self.action == "restart" else Draft.model_validate_json(row["draft"])
        if self.action == "back":
            del draft.answers[-1:]
        elif self.action in ("answer", "suggest"):
            try:
                _create(GAMES[self.game], _guide(unit, GAMES[self.game], draft), row["name"])
            except Unanswered as step:
                question = step.question
                draft.answers.append(question.accept(self.values if self.action == "answer" else question.suggest()))
        report = _go_on(unit, row, draft, finish=self.action == "finish")
        report.in_place = True
        return report


def _go_on(unit: UnitOfWork, row: CharacterDraftRow, draft: Draft, *, finish: bool = False) -> Report:
    game = GAMES[row["game"]]
    guide = _guide(unit, game, draft, quick=finish)
    try:
        name, sheet = _create(game, guide, row["name"])
    except Unanswered as step:
        unit.changes.update(drafts, row, lasting=True, draft=draft.model_dump_json(), shown=unit.caller.interaction)
        return _show_step(game, row, guide, step.question)
    unit.changes.delete(drafts, row, lasting=True)
    report = introduce(unit, game, name, sheet)
    if report.audience is Audience.TABLE:  # the steps were private, and this takes their place
        return replace(
            report,
            audience=Audience.PRIVATE,
            offers=[*report.offers, show_the_table(report.character or "")],
            logged=report,
        )
    return report


def _show_step(game: Game, row: CharacterDraftRow, guide: Guide, question: Question) -> Report:
    def step(action: Literal["answer", "suggest", "finish", "back", "restart"]) -> CreationStep:
        return CreationStep(game=game.key, shown=row["shown"], action=action)

    done = len(guide.draft.answers)
    report = Report(question.title, list(question.lines), row["name"] or game.title, audience=Audience.PRIVATE)
    report.footer, report.listed = f"Step {done + 1} · saved; /newchar returns here", False
    if guide.sheet and guide.before and (moved := differences(game, guide.before, guide.sheet)):
        report.sections.append(Section("Your last choice", list(map(str, moved))))
    if question.options:
        menu = Menu(question.options, question.least, question.most)
        label = (
            "Choose one"
            if question.most == 1
            else f"Choose {'up to ' * (question.least < question.most)}{question.most}"
        )
        report.offers.append(Offer(label, step("answer"), menu, once=False))
    if question.form:
        report.offers.append(
            Offer("Type it", step("answer"), form=question.form, once=False, main=not question.options)
        )
    report.offers.append(Offer("Choose for me", step("suggest"), once=False))
    report.offers.append(Offer("Finish for me", step("finish"), once=False))
    if done:
        report.offers += [Offer("Back", step("back"), once=False), Offer("Start over", step("restart"), once=False)]
    return report
