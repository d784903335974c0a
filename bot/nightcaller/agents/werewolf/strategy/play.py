"""How a good seat plays, whatever its role. A role's file overrides what it does differently.

A prompt of the kind `x` is answered by the method `on_x`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from nightcaller.agents.brain import Decision, Plan, Reason
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import SEER, VILLAGER
from nightcaller.agents.werewolf.strategy import odds, votes
from nightcaller.agents.werewolf.strategy.situation import Situation, percent
from nightcaller.engine import PASS, Prompt, target_of
from nightcaller.engine.turns import round_the_table
from nightcaller.games.werewolf.sheriff import WITHDRAW

CAMPAIGN = ("campaign", "sheriff_runoff")
SHOT_CERTAINTY = (0.3, 0.6)
"""The least and the most that a shooter asks for, whatever the head count says."""


def decision(choice: str, code: str, **details: object) -> Decision:
    return Decision(choice, reasons=(Reason(code, details),))


def targets(choices: Sequence[str], verb: str | None = None) -> dict[int, str]:
    """By seat, the choices that are aimed at one."""
    return {
        seat: choice for choice in choices if (seat := target_of(choice)) and choice.startswith(verb or "")
    }


class Play:
    worth: ClassVar[float] = 1.3
    """What the role is worth to the village; a villager is 1."""

    def __init__(self, now: Situation) -> None:
        self.now, self.book, self.me = now, now.book, now.me

    def decide(self, prompt: Prompt) -> Decision:
        answer: Callable[[Prompt], Decision] | None = getattr(self, f"on_{prompt.kind}", None)
        return answer(prompt) if answer else decision(prompt.default, "by_habit")

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        seers = [seat for seat in self.book.candidates if self.book.claim(seat) == SEER and seat != self.me]
        if WITHDRAW in choices and seers and not self.plays_seer():
            return decision(WITHDRAW, "badge_is_for_seer")
        return None

    def confer(self) -> Plan | None:
        """What to tell the team."""
        return None

    # What it tells the table

    def opinion(self) -> Mapping[int, float]:
        """By seat, how likely a wolf this seat makes it out to be."""
        return self.now.wolfish

    def plays_seer(self) -> bool:
        return False

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        """The claim and the reports that are due and not yet made. `asked`: a human wants its role."""
        role, claimed = self.now.role, self.book.claim(self.me)
        if claimed == role:
            return self.report()
        # Whoever had the seat before may have bluffed, and a good seat's bluff only misleads its own side.
        bluffed = claimed not in (None, VILLAGER)
        if bluffed or self.pressed(occasion) or self.comes_out(asked):
            return [Statement("claim", value=role), *self.report()]
        return []

    def pressed(self, occasion: str) -> bool:
        """Whether it is now or never for a claim."""
        return occasion in ("last_words", "runoff") or self.now.in_danger(self.me)

    def comes_out(self, asked: bool) -> bool:
        """Whether to claim of its own accord: a power hides until it is impersonated or the game is late."""
        role = self.now.role
        if len(self.book.claimants(role)) >= self.book.roles[role]:
            return True
        return self.is_late() or (asked and self.now.persona.boldness > 0.7)

    def is_late(self) -> bool:
        """Whether so few are left that the claims would settle who the wolves are. A public fact."""
        return self.book.day > 1 and len(self.book.living) <= self.book.wolf_count + 2

    def report(self) -> list[Statement]:
        """What the role has done at night, and the table has not been told."""
        return []

    @classmethod
    def bluff(cls, now: Situation) -> list[Statement]:
        """What a wolf who claims this role says in place of `report`."""
        return []

    def pick(self, candidates: Sequence[int]) -> Decision:
        """The vote that it would cast now among these seats, itself perhaps included."""
        now, wolfish = self.now, self.now.wolfish
        others = [seat for seat in candidates if seat != self.me]
        target = votes.village_pick(now, wolfish, others, votes.POWER_RISK)
        first = now.best({seat: wolfish[seat] for seat in others})
        claimed = self.book.claim(first)
        if wolfish[target] >= wolfish[first] - 0.005:
            return self.aim("vote", target, "most_suspect")
        if claimed in now.powers and self.book.claim(target) not in now.powers:
            if odds.is_last_chance(odds.head_count(now)):
                # Any miss loses, so a power is no dearer than a villager.
                return self.aim("vote", votes.village_pick(now, wolfish, others, 0), "last_chance")
            return self.aim("vote", target, "spares_power", other=first, role=claimed)
        return self.aim("vote", target, "joins_vote", other=first)

    def aim(self, verb: str, target: int, code: str, **details: object) -> Decision:
        chance = percent(self.now.wolfish[target])
        return decision(f"{verb}:{target}", code, target=target, percent=chance, **details)

    # Prompts

    def on_exile(self, prompt: Prompt) -> Decision:
        candidates = list(targets(prompt.choices))
        return self.pick(candidates) if set(candidates) - {self.me} else decision(PASS, "no_choice")

    def on_suspect(self, prompt: Prompt) -> Decision:
        wolfish = self.now.wolfish
        suspects = {seat: wolfish[seat] for seat in targets(prompt.choices)}
        if not suspects or not self.book.dawns:
            return decision(PASS, "nothing_to_go_on")
        return self.aim("suspect", self.now.best(suspects), "most_suspect")

    def on_shot(self, prompt: Prompt) -> Decision:
        now, wolfish = self.now, self.now.wolfish
        target = now.best({seat: wolfish[seat] for seat in targets(prompt.choices)})
        count = odds.head_count(now)
        needed = odds.certainty_to_kill(count, vote_follows=self.book.deaths[self.me].cause == "night")
        least, most = SHOT_CERTAINTY
        if count.lost:
            return self.aim("shoot", target, "last_chance")
        if wolfish[target] >= min(max(needed, least), most) + 0.1 * (0.5 - now.persona.boldness):
            return self.aim("shoot", target, "most_suspect")
        return decision(PASS, "too_unsure", target=target, percent=percent(wolfish[target]))

    def on_candidacy(self, prompt: Prompt) -> Decision:
        if self.plays_seer():
            return decision("stand", "wants_badge")
        # The same chance for every role, so that standing tells nothing.
        if self.now.lot("stand") < 0.4 * self.now.persona.boldness:
            return decision("stand", "wants_floor")
        return decision(PASS, "keeps_vote")

    def on_sheriff(self, prompt: Prompt) -> Decision:
        opinion = self.opinion()
        # The badge is worth more on a seer, who can tell a last check with it.
        merit = {
            seat: (1 - opinion[seat]) * (2 if self.book.claim(seat) == SEER else 1)
            for seat in targets(prompt.choices)
        }
        return self.aim("vote", self.now.best(merit), "best_sheriff")

    def on_direction(self, prompt: Prompt) -> Decision:
        """Suspects speak first, with nothing to lean on, and the trusted sum up."""
        opinion, after = self.opinion(), next(reversed(self.book.deaths), self.me)
        order = round_the_table(self.now.others, after)
        lateness = sum(opinion[seat] * (place - (len(order) - 1) / 2) for place, seat in enumerate(order))
        return decision("up" if lateness <= 0 else "down", "suspects_speak_first")

    def on_badge(self, prompt: Prompt) -> Decision:
        return self.pass_badge(list(targets(prompt.choices)))

    def pass_badge(self, heirs: Sequence[int]) -> Decision:
        wolfish = self.now.wolfish
        heir = self.now.best({seat: -wolfish[seat] for seat in heirs}) if heirs else None
        if heir is None or wolfish[heir] > 0.45:
            return decision(PASS, "no_heir")
        return self.aim("badge", heir, "most_trusted")
