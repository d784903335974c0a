"""Undercover's AI, as the host and simulations use it."""

import asyncio
from collections.abc import Mapping, Sequence

from nightcaller.agents.brain import Company, Plan, Seating
from nightcaller.agents.game_ai import MODEL_BRAINS, Line, Note, Player
from nightcaller.agents.levels import EXPERT
from nightcaller.agents.player import AiPlayer, SafeBrain, load_brain
from nightcaller.agents.records import TABLE
from nightcaller.agents.statements import Statement
from nightcaller.agents.summary import Summary
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.model.answering import ModelAnswers
from nightcaller.agents.talk.reading import Reading
from nightcaller.agents.talk.understanding import understand
from nightcaller.agents.undercover import summary
from nightcaller.agents.undercover.advice import ModelAdviser, game_talk
from nightcaller.agents.undercover.answers import responder
from nightcaller.agents.undercover.brains import BRAINS, RulesBrain
from nightcaller.agents.undercover.hearing import EAR, hear, in_earnest
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Clue, Notebook, notes
from nightcaller.agents.undercover.understanding import put_right
from nightcaller.agents.undercover.vocabulary import vocabulary
from nightcaller.agents.undercover.voice import remark
from nightcaller.engine import Card, View
from nightcaller.llm import Model


class UndercoverAi:
    def __init__(self) -> None:
        self.brains: tuple[str, ...] = tuple(dict.fromkeys(("rules", *MODEL_BRAINS, *BRAINS)))

    def player(self, brain: str, seating: Seating, model: Model | None) -> Player:
        adviser = None
        verdicts: dict[Clue, float] = {}
        if brain in MODEL_BRAINS:
            safe = SafeBrain(seating, lambda seating: RulesBrain(seating, verdicts))
            # A model that voted would not keep to a lower level.
            votes = brain == "llm" and seating.level == EXPERT
            adviser = ModelAdviser(seating, model, safe, verdicts, votes=votes) if model else None
        else:
            make = BRAINS.get(brain) or load_brain(brain, self.brains)
            safe = SafeBrain(seating, make, None if make is RulesBrain else RulesBrain)
        book = Notebook(seating.view)

        async def voice(plan: Plan, seconds: float) -> str:
            written = remark(plan, seating, book.catch_up())
            return await adviser.reword(plan, written, seconds) if adviser and written else written

        by_rules = brain in MODEL_BRAINS or BRAINS.get(brain) is RulesBrain
        written = responder(seating, safe, verdicts if by_rules else None)
        if not (model and brain in MODEL_BRAINS):
            return AiPlayer(safe, voice, adviser, written)
        return AiPlayer(safe, voice, adviser, written, ModelAnswers(seating, model, game_talk(book), written))

    def hear(self, line: Line, company: Company) -> tuple[Statement, ...]:
        return hear(line.text, line.seat, company.names)

    def understand(self, line: Line, view: View, company: Company) -> tuple[tuple[Statement, ...], Reading]:
        statements, reading = understand(line, Conversation(view), company, EAR)
        understood = (in_earnest(line.text, statements), reading)
        if line.room != TABLE:
            return understood
        return put_right(line, understood, view, company)

    def needs_model(self, line: Line, heard: Sequence[Statement], company: Company) -> bool:
        """Never: in this game a model's calls are better spent on the clues than on the talk."""
        return False

    async def hear_by_model(
        self, lines: Sequence[Line], public: View, company: Company, model: Model, seconds: float
    ) -> Mapping[int, tuple[Statement, ...]]:
        return {}

    def notebook(self, view: View) -> Sequence[Note]:
        return notes(view)

    def summary(self, public: View) -> Summary:
        return summary.summary(public)

    def told_about(self, view: View) -> Mapping[int, bool]:
        return summary.told_about(view)

    def statable(self, public: View, seat: int) -> Sequence[Statement]:
        others = [other for other in Notebook(public).living if other != seat]
        return [Statement(kind, other) for kind in ("vote", "trust") for other in others]

    def knows(self, card: Card, language: str) -> bool:
        return all(vocabulary(language).number(word) is not None for word in card)

    async def prepare(self, language: str) -> None:
        await asyncio.to_thread(lexicon, language)


UndercoverMinds = UndercoverAi  # Its name in 0.1.0.


AI = UndercoverAi()
MINDS = AI  # Its name in 0.1.0.
