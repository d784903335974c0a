"""Hands each question to the play of the seat's present role, or to the talk that all roles share."""

from nightcaller.agents.brain import Decision, Plan, Seating
from nightcaller.agents.werewolf.plays import play_for, play_of
from nightcaller.agents.werewolf.strategy import talk
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import Prompt


class RulesBrain:
    def __init__(self, seating: Seating) -> None:
        self._situation = Situation(seating, lambda role: play_for(role).worth)
        self._plays: dict[type[Play], Play] = {}

    def _play(self) -> Play:
        self._situation.update()
        kind = play_of(self._situation)
        if kind not in self._plays:
            self._plays[kind] = kind(self._situation)
        return self._plays[kind]

    def decide(self, prompt: Prompt) -> Decision:
        return self._with_beliefs(self._play().decide(prompt))

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        decision = self._play().use_power(choices)
        return decision and self._with_beliefs(decision)

    def _with_beliefs(self, decision: Decision) -> Decision:
        return Decision(decision.choice, decision.text, decision.reasons, self._situation.wolfish)

    def bid(self) -> float:
        return talk.bid(self._play())

    def plan(self, occasion: str) -> Plan | None:
        play = self._play()
        return play.confer() if occasion == "team" else talk.plan(play, occasion)
