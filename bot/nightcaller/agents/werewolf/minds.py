"""Werewolf's AI, as the host and simulations use it."""

from collections.abc import Mapping, Sequence

from nightcaller.agents.brain import Company, Plan, Seating
from nightcaller.agents.minds import MODEL_BRAINS, Line, Note, Player
from nightcaller.agents.player import AiPlayer, PublicView, SafeBrain, load_brain
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import hearing
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.agents.werewolf.grounds import with_grounds
from nightcaller.agents.werewolf.model.facts import Facts
from nightcaller.agents.werewolf.notes import notes
from nightcaller.agents.werewolf.voice import word
from nightcaller.engine import Card, View
from nightcaller.llm import Model


class WerewolfMinds:
    def __init__(self) -> None:
        self.brains: tuple[str, ...] = tuple(dict.fromkeys(("rules", *MODEL_BRAINS, *BRAINS)))

    def player(self, brain: str, seating: Seating, model: Model | None) -> Player:
        rules = BRAINS["rules"]
        make = rules if brain in MODEL_BRAINS else BRAINS.get(brain) or load_brain(brain, self.brains)
        public = PublicView(seating.view)

        async def voice(plan: Plan, seconds: float) -> str:
            plan = with_grounds(plan, seating.seat, public())
            return word(plan, seating.seat, seating.persona, seating.company, public(), seating.seed)

        return AiPlayer(SafeBrain(seating, make, None if make is rules else rules), voice)

    def hear(self, line: Line, company: Company) -> tuple[Statement, ...]:
        return hearing.hear(line.text, line.seat, company.names, company.language)

    def needs_model(self, line: Line, heard: Sequence[Statement], company: Company) -> bool:
        return hearing.seems_unread(line.text, heard, company.names)

    async def hear_by_model(
        self, lines: Sequence[Line], public: View, company: Company, model: Model, seconds: float
    ) -> Mapping[int, tuple[Statement, ...]]:
        return {}

    def notebook(self, view: View) -> Sequence[Note]:
        return notes(view)

    def statable(self, public: View, seat: int) -> Sequence[Statement]:
        facts = Facts(public)
        others = [other for other in facts.seats if other != seat]
        checked = others if "seer" in facts.roles else []
        return [
            *(Statement("claim", value=role) for role in facts.good_roles),
            *(Statement("check", other, result) for result in ("werewolf", "good") for other in checked),
            *(Statement("vote", other) for other in others if other in facts.votable),
        ]

    def knows(self, card: Card, language: str) -> bool:
        return True


MINDS = WerewolfMinds()
