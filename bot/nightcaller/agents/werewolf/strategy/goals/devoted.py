"""A seat that is in love, or has made the lovers, keeps them alive. This goes in front of its role's play.

It is not told whether the couple is mixed, and need not be: a mixed couple too has to get rid of the other
wolves first. Only a wolf knows, and then sells its pack.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.goals.outlast_village import OutlastingVillage
from nightcaller.agents.werewolf.strategy.play import Play, decision
from nightcaller.engine import PASS, Prompt, target_of
from nightcaller.games.werewolf.role import all_roles

PROFESSED = 0.3
"""The most that it lets on of its doubts about a lover."""
PRESENTABLE = 0.4
"""How suspect both lovers may look for it to help that the table knows of them."""


class Devoted(Play):
    def decide(self, prompt: Prompt) -> Decision:
        if prompt.kind not in ("exile", "shot"):
            return super().decide(prompt)
        choices = tuple(choice for choice in prompt.choices if target_of(choice) not in self.situation.dear)
        if not any(map(target_of, choices)):
            return decision(PASS, "spares_lover")
        return super().decide(replace(prompt, choices=choices))

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        safe = tuple(choice for choice in choices if target_of(choice) not in self.situation.dear)
        if self.book.own.lover and self.situation.dear:
            safe = tuple(choice for choice in safe if not choice.startswith("explode"))
        return super().use_power(safe)

    def pick(self, candidates: Sequence[int]) -> Decision:
        others = [seat for seat in candidates if seat not in self.situation.dear]
        return super().pick(others) if set(others) - {self.me} else decision(PASS, "spares_lover")

    def enmity(self) -> Mapping[int, float]:
        return {**super().enmity(), **dict.fromkeys(self.situation.dear, 0.0)}

    def opinion(self) -> Mapping[int, float]:
        opinion = super().opinion()
        return {**opinion, **{seat: min(opinion[seat], PROFESSED) for seat in self.situation.dear}}

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        """A seer who has found a lover to be a wolf calls it good."""
        news = []
        for statement in super().announce(occasion, asked=asked):
            is_damning = statement.target in self.situation.dear and self._is_found_out(statement)
            if not is_damning:
                news.append(statement)
            elif statement.kind == "check" and statement.target not in self.book.checks(self.me):
                news.append(Statement("check", statement.target, GOOD))
        return news

    def _is_found_out(self, statement: Statement) -> bool:
        if statement.kind == "inspect":
            return all_roles()[statement.value or WOLF].is_wolf
        return statement.kind == "check" and statement.value == WOLF

    def confide(self, occasion: str) -> list[Statement]:
        situation, lover = self.situation, self.book.own.lover
        told = super().confide(occasion)
        if lover is None or lover not in situation.dear:
            return told
        is_named = bool(self.book.said("lover", seat=lover, target=self.me))
        pair = (self.me, lover)
        is_plea = (
            any(map(situation.in_danger, pair)) and min(situation.looks[seat] for seat in pair) < PRESENTABLE
        )
        if is_named or is_plea:
            told += deeds.untold(self, [Statement("lover", lover)])
        return told


class Unfaithful(OutlastingVillage):
    """For a wolf with a lover outside the pack. Each partner's exile leaves it more trusted."""

    def _is_mixed(self) -> bool:
        lover = self.book.own.lover
        return lover in self.situation.dear and lover not in self.situation.pack

    def stance(self) -> str:
        return "turns" if self._is_mixed() else super().stance()

    def plays_seer(self) -> bool:
        """A false seer is soon exiled."""
        if self._is_mixed() and not self.book.claim(self.me):
            return False
        return super().plays_seer()

    def push(self, candidates: Sequence[int]) -> Decision | None:
        return None if self._is_mixed() else super().push(candidates)
