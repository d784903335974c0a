"""Werewolf's AI, as the host and simulations use it."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from nightcaller.agents.brain import Company, Plan, Seating
from nightcaller.agents.game_ai import MODEL_BRAINS, Line, Note, Player, Speech
from nightcaller.agents.levels import EXPERT
from nightcaller.agents.player import AiPlayer, PublicView, SafeBrain, load_brain
from nightcaller.agents.prompting import lines_in
from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.statements import Statement
from nightcaller.agents.summary import Summary
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.model.answering import ModelAnswers
from nightcaller.agents.talk.reading import Reading
from nightcaller.agents.talk.understanding import stances, understand
from nightcaller.agents.werewolf import hearing, summary
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, GOOD, WOLF
from nightcaller.agents.werewolf.answers import responder
from nightcaller.agents.werewolf.beliefs.shared import SeatNotebook
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.agents.werewolf.hearing.pack_talk import with_stock_phrases
from nightcaller.agents.werewolf.model.answering import game_talk
from nightcaller.agents.werewolf.model.deciding import ModelAdviser
from nightcaller.agents.werewolf.model.listening import hear_by_model
from nightcaller.agents.werewolf.model.speaking import speech_request, team_request
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.notes import notes
from nightcaller.agents.werewolf.speech.grounds import with_grounds
from nightcaller.agents.werewolf.speech.pretence import table_eye
from nightcaller.agents.werewolf.speech.voice import spoken
from nightcaller.agents.werewolf.statable import statable
from nightcaller.engine import Card, View
from nightcaller.games.werewolf.role import all_roles
from nightcaller.llm import Model

# For each kind of statement about a seat, the values that it may have.
_VALUES: dict[str, tuple[str | None, ...]] = {
    **dict.fromkeys(("save", "poison", "guard", "suspect", "trust", "back", "vote", "badge"), (None,)),
    **dict.fromkeys(FURTHER_REPORTS, (None,)),
    "check": (WOLF, GOOD),
    "grave": (WOLF, GOOD),
    "ask": (None, "opinion", "vote", "role"),
}


def _is_known(statement: Statement) -> bool:
    kind, value = statement.kind, statement.value
    if kind == "claim":
        return statement.target is None and value in all_roles()
    if kind == "inspect":
        return statement.target is not None and value in all_roles()
    if kind in ("decline", "blocked"):
        return statement.target is None
    return statement.target is not None and value in _VALUES.get(kind, ())


class _Voice:
    """A model's wording if there is one that passes its checks, else the written line."""

    def __init__(self, seating: Seating, model: Model | None) -> None:
        self._seating, self._model = seating, model
        self._public = PublicView(seating.view)
        self._book = SeatNotebook(seating.view, seating.company)

    async def __call__(self, plan: Plan, seconds: float) -> Speech:
        until, seating = time.monotonic() + seconds, self._seating
        eye = table_eye(self._book.update().spectator, seating.company, seating.seat, seating.level)
        book = eye.notebook
        plan = with_grounds(plan, seating.seat, book.view, eye)
        # Only the seat's own view shows which lines the pack has heard before.
        heard = seating.view if plan.occasion == TEAM else book.view
        written = spoken(plan, seating.seat, seating.persona, seating.company, heard, seating.seed, book)
        if not (self._model and seconds > 0 and written.text):
            return self._unsaid_wording(plan) or written
        speech = (plan, seating.seat, seating.persona, seating.company, self._public())
        wording = team_request(*speech, seating.view) if plan.occasion == TEAM else speech_request(*speech)
        text = await self._model.text(wording.request, wording.accept, until - time.monotonic())
        if text is None:
            return written
        # The reasons and the question are those of the model's draft, which the written line need not share.
        worded = replace(wording.written or written, text=text)
        # With the view, which outlasts this voice.
        seating.view.bookmarks[_Voice] = plan, worded
        return worded

    def _unsaid_wording(self, plan: Plan) -> Speech | None:
        """A seat that is overtaken while it types plans again. If the plan is the same, so are its words."""
        last: tuple[Plan, Speech] | None = self._seating.view.bookmarks.get(_Voice)
        if last is None or plan.occasion == TEAM:
            return None
        worded_plan, worded = last
        is_said = any(line.text == worded.text for line in lines_in(self._seating.view, TABLE))
        return worded if plan == worded_plan and not is_said else None


class WerewolfAi:
    def __init__(self) -> None:
        self.brains: tuple[str, ...] = tuple(dict.fromkeys(("rules", *MODEL_BRAINS, *BRAINS)))

    def player(self, brain: str, seating: Seating, model: Model | None) -> Player:
        rules = BRAINS["rules"]
        make = rules if brain in MODEL_BRAINS else BRAINS.get(brain) or load_brain(brain, self.brains)
        safe = SafeBrain(seating, make, None if make is rules else rules, _is_known)
        voice = _Voice(seating, model if brain in MODEL_BRAINS else None)
        # A model that decided would not keep to a lower level.
        model_decides = brain == "llm" and seating.level == EXPERT
        adviser = ModelAdviser(seating, model) if model and model_decides else None
        written = responder(seating, safe, has_beliefs=make is rules)
        answers = None
        if model and brain in MODEL_BRAINS:
            answers = ModelAnswers(seating, model, game_talk(seating.seat), written)
        player = AiPlayer(safe, voice, adviser, written, answers)
        player.follows_from_view = make is rules and adviser is None
        return player

    def hear(self, line: Line, company: Company) -> tuple[Statement, ...]:
        return hearing.hear(line.text, line.seat, company.names, company.language)

    def understand(self, line: Line, view: View, company: Company) -> tuple[tuple[Statement, ...], Reading]:
        statements, reading = understand(line, Conversation(view), company, hearing.EAR)
        if line.room != TEAM:
            return statements, reading
        reading = with_stock_phrases(reading, line, company.names)
        return tuple(stances.for_the_pack(reading.acts, statements)), reading

    def needs_model(self, line: Line, heard: Sequence[Statement], company: Company) -> bool:
        return hearing.seems_unread(line.text, heard, company.names)

    async def hear_by_model(
        self, lines: Sequence[Line], public: View, company: Company, model: Model, seconds: float
    ) -> Mapping[int, tuple[Statement, ...]]:
        return await hear_by_model(lines, public, company, model, seconds)

    def notebook(self, view: View) -> Sequence[Note]:
        return notes(view)

    def summary(self, public: View) -> Summary:
        return summary.summary(public)

    def told_about(self, view: View) -> Mapping[int, bool]:
        return summary.told_about(view)

    def statable(self, public: View, seat: int) -> Sequence[Statement]:
        return statable(Notebook(public), seat)

    def knows(self, card: Card, language: str) -> bool:
        return True

    async def prepare(self, language: str) -> None:
        return None


WerewolfMinds = WerewolfAi  # Its name in 0.1.0.


AI = WerewolfAi()
MINDS = AI  # Its name in 0.1.0.
