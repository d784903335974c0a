"""How a seat plays whose goal is to find the wolves. Every other policy overrides a part of this.

A prompt of the kind `x` is answered by the method `on_x`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import ClassVar

from nightcaller.agents.brain import Decision, Plan, Reason
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.notebook import Secrets
from nightcaller.agents.werewolf.persuasion import promises
from nightcaller.agents.werewolf.strategy import bait, menaces, odds, tells, votes
from nightcaller.agents.werewolf.strategy.situation import Situation, percent
from nightcaller.engine import PASS, Prompt, target_of
from nightcaller.engine.turns import round_the_table
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.sheriff import WITHDRAW

CAMPAIGN = ("campaign", "sheriff_runoff")
SHOT_CERTAINTY = (0.3, 0.6)
"""The least and the most that a shooter asks for, whatever the head count says."""
SEEKER_AS_FOE = 0.6
"""What it is worth to kill a seat that seeks its own exile, beside 1 for a wolf."""


def decision(choice: str, code: str, **details: object) -> Decision:
    return Decision(choice, reasons=(Reason(code, details),))


def targets(choices: Sequence[str], verb: str | None = None) -> dict[int, str]:
    """By seat, the choices that are aimed at one."""
    aimed = {}
    for choice in choices:
        seat = target_of(choice)
        if seat and choice.startswith(verb or ""):
            aimed[seat] = choice
    return aimed


class Play:
    worth: ClassVar[float] = 1.3
    """What the role is worth to the village; a villager is 1."""

    def __init__(self, now: Situation) -> None:
        self.situation, self.book, self.me = now, now.book, now.me
        self.now = now  # The name that overrides know it by.
        self.nights = now.book.own
        """What it reports from: its true nights, or in a bluff the invented ones."""

    def decide(self, prompt: Prompt) -> Decision:
        answer: Callable[[Prompt], Decision] | None = getattr(self, f"on_{prompt.kind}", None)
        return answer(prompt) if answer else decision(prompt.default, "by_habit")

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        if WITHDRAW not in choices or self.plays_seer():
            return None
        if any(seat != self.me and lineup.claims(self.book, seat, Check) for seat in self.book.candidates):
            return decision(WITHDRAW, "badge_is_for_seer")
        return None

    def confer(self) -> Plan | None:
        """What to tell the team."""
        return None

    # What it tells the table

    def opinion(self) -> Mapping[int, float]:
        """By seat, how likely a wolf this seat makes it out to be."""
        return self.situation.wolfish

    def plays_seer(self) -> bool:
        return False

    def may_bait(self) -> bool:
        """Whether it has no claim of its own to make, which a bait would spoil."""
        return False

    def is_baiting(self) -> bool:
        return self.may_bait() and bait.is_out(self.situation)

    def role_to_claim(self) -> str:
        return self.situation.role

    def announce(self, occasion: str, *, asked: bool = False) -> list[Statement]:
        """The claim and the reports that are due and not yet made. `asked`: a human wants its role."""
        role, claimed = self.role_to_claim(), self.book.claim(self.me)
        if claimed in (role, self.situation.role):
            return self.report()
        if self.is_baiting():
            return []
        # Whoever had the seat before may have bluffed, and a good seat's bluff only misleads its own side.
        bluffed = claimed not in (None, VILLAGER)
        if bluffed or self.pressed(occasion) or self.comes_out(asked):
            return [Statement("claim", value=role), *self.report()]
        return []

    def pressed(self, occasion: str) -> bool:
        """Whether it is now or never for a claim."""
        return occasion in ("last_words", "runoff") or self.situation.in_danger(self.me)

    def comes_out(self, asked: bool) -> bool:
        """Whether to claim of its own accord: a power hides until it is impersonated or the game is late."""
        role = self.situation.role
        impersonated = len(self.book.claimants(role)) >= self.book.roles[role]
        if impersonated or self.is_misnamed() or self.volunteers(asked):
            return True
        return self.is_time_for_powers() and self.situation.repertoire.option("power_claim") == "open"

    def is_misnamed(self) -> bool:
        """Whether somebody says that he has inspected this seat, and names another role than its own."""
        if not self.book.cast.inspects:
            return False
        inspections = self.book.said("inspect", target=self.me)
        return any(said.value != self.situation.role for said in inspections)

    def confide(self, occasion: str) -> list[Statement]:
        """What it adds to a speech that is secret knowledge, but claims no role."""
        return menaces.enchanted_to_tell(self.situation)

    def is_time_for_powers(self) -> bool:
        """When a power, true or false, claims unforced: on day 1, after a seer and before the vote."""
        book = self.book
        if book.day > 1 or self.situation.electing or any(ballot.kind == "exile" for ballot in book.ballots):
            return False
        return any(book.checks(seat) for seat in lineup.claimants(book, Check))

    def volunteers(self, asked: bool) -> bool:
        """When a seat of any role says what it is, so that doing so tells nothing."""
        return self.is_late() or (asked and self.situation.persona.boldness > 0.7)

    def is_late(self) -> bool:
        """Whether so few are left that the claims would settle who the wolves are. A public fact."""
        book = self.book
        # With a killer about, a night takes two.
        few = book.wolf_count + (5 if book.cast.has_killer else 1)
        return book.day > 1 and len(book.living) <= few

    def report(self) -> list[Statement]:
        """What the role has done in `nights`, and the table has not been told."""
        return []

    def invent_nights(self) -> None:
        """Fill `nights` with what the role could have done, for all that the table can tell."""

    @classmethod
    def bluff(cls, now: Situation) -> list[Statement]:
        """What a seat says that falsely claims this role: the honest report, of invented nights."""
        pretender = cls(now)
        pretender.nights = Secrets()
        pretender.invent_nights()
        return pretender.report()

    # Whom it is against

    def enmity(self) -> Mapping[int, float]:
        """By seat, from 0 to 1, how surely its death by any other way than exile would serve this seat."""
        enmity = dict(self.situation.wolfish)
        for seat, chance in tells.exile_seekers(self.situation).items():
            enmity[seat] += SEEKER_AS_FOE * chance
        for seat, threat in menaces.threats(self.situation).items():
            enmity[seat] += threat
        return enmity

    def pick(self, candidates: Sequence[int]) -> Decision:
        """The vote that it would cast now among these seats, itself perhaps included."""
        situation, wolfish = self.situation, self.situation.wolfish
        others = [seat for seat in candidates if seat != self.me]
        target = votes.village_pick(situation, wolfish, others, votes.POWER_RISK)
        first = situation.best({seat: wolfish[seat] for seat in others})
        seekers = tells.exile_seekers(situation)
        abstention = self.abstention(target)
        if abstention:
            return abstention
        if wolfish[target] >= wolfish[first] - 0.005:
            return self.aim("vote", target, "most_suspect")
        threats = menaces.threats(situation)
        if threats.get(target, 0) > threats.get(first, 0) + 0.05:
            return decision(f"vote:{target}", "stops_menace", target=target, percent=percent(threats[target]))
        if seekers.get(first, 0) > seekers.get(target, 0) + 0.05:
            return self.aim("vote", target, "avoids_exile_seeker", other=first)
        claimed = self.book.claim(first)
        if claimed not in situation.powers or self.book.claim(target) in situation.powers:
            return self.aim("vote", target, "joins_vote", other=first)
        if odds.is_last_chance(odds.head_count(situation)):
            # Any miss loses, so a power is no dearer than a villager.
            target = votes.village_pick(situation, wolfish, others, 0)
            return self.aim("vote", target, "last_chance")
        return self.aim("vote", target, "spares_power", other=first, role=claimed)

    def abstention(self, target: int) -> Decision | None:
        """No vote at all, where even the best would go to a seat that is likely to win by it."""
        seeker = tells.exile_seekers(self.situation).get(target, 0)
        if seeker > votes.LIKELY_SEEKER:
            return decision(PASS, "denies_exile", target=target, percent=percent(seeker))
        return None

    def aim(self, verb: str, target: int, code: str, **details: object) -> Decision:
        chance = percent(self.situation.wolfish[target])
        return decision(f"{verb}:{target}", code, target=target, percent=chance, **details)

    def strike(self, verb: str, target: int) -> Decision:
        """The choice to kill the seat that leads in `enmity`, with the reason why it does."""
        seeker = tells.exile_seekers(self.situation).get(target, 0)
        if seeker > self.situation.wolfish[target]:
            return decision(f"{verb}:{target}", "kills_exile_seeker", target=target, percent=percent(seeker))
        threat = menaces.threats(self.situation).get(target, 0)
        if threat > self.situation.wolfish[target]:
            return decision(f"{verb}:{target}", "stops_menace", target=target, percent=percent(threat))
        return self.aim(verb, target, "most_suspect")

    def worst_foe(self, seats: Iterable[int]) -> int | None:
        """The seat that leads in `enmity`, of those that this one may harm."""
        situation, enmity = self.situation, self.enmity()
        foes = [seat for seat in seats if seat != self.me and seat not in situation.dear]
        return situation.best({seat: enmity[seat] for seat in foes}) if foes else None

    # Prompts

    def on_exile(self, prompt: Prompt) -> Decision:
        candidates = list(targets(prompt.choices))
        if not set(candidates) - {self.me}:
            return decision(PASS, "no_choice")
        best, called = self.pick(candidates), votes.word_given(self.situation)
        target = target_of(best.choice)
        if (
            called
            and target
            and called != target
            and called in candidates
            and self.keeps_word(called, target)
        ):
            return self.aim("vote", called, "keeps_word", other=target)
        return best

    def keeps_word(self, called: int, best: int) -> bool:
        """Whether to vote as it last said, although it would now choose another."""
        wolfish = self.situation.wolfish
        return wolfish[best] - wolfish[called] < votes.OVERTAKEN

    def on_suspect(self, prompt: Prompt) -> Decision:
        wolfish = self.situation.wolfish
        suspects = {seat: wolfish[seat] for seat in targets(prompt.choices)}
        if not suspects or not self.book.dawns:
            return decision(PASS, "nothing_to_go_on")
        return self.aim("suspect", self.situation.best(suspects), "most_suspect")

    def on_shot(self, prompt: Prompt) -> Decision:
        situation, enmity = self.situation, self.enmity()
        target = situation.best({seat: enmity[seat] for seat in targets(prompt.choices)})
        count = odds.head_count(situation)
        if count.lost:
            # Only a wolf's death can still save the game.
            target = situation.best({seat: situation.wolfish[seat] for seat in targets(prompt.choices)})
            return self.aim("shoot", target, "last_chance")
        last_talk = self.book.day - 1 if self.book.deaths[self.me].cause == "night" else self.book.day
        asked = self.wanted("shoot", targets(prompt.choices), last_talk)
        if asked:
            return self.aim("shoot", asked, "was_asked")
        needed = odds.certainty_to_kill(count, vote_follows=self.book.deaths[self.me].cause == "night")
        least, most = SHOT_CERTAINTY
        if enmity[target] >= min(max(needed, least), most) + self.caution():
            return self.strike("shoot", target)
        return decision(PASS, "too_unsure", target=target, percent=percent(situation.wolfish[target]))

    def wanted(self, deed: str, options: Collection[int], day: int | None = None) -> int | None:
        """To whom it promised to do a deed on a day (the last, unless told), or was well asked to."""
        day = self.book.day - 1 if day is None else day
        if not self.book.remarks:
            return None
        return promises.wanted(self.book, self.me, deed, day, options, self.situation.wolfish)

    def caution(self) -> float:
        """The extra certainty that the persona asks for before a kill; less than none if it is bold."""
        return 0.1 * (0.5 - self.situation.persona.boldness)

    def on_candidacy(self, prompt: Prompt) -> Decision:
        if self.plays_seer():
            return decision("stand", "wants_badge")
        # The same chance for every role, so that standing tells nothing.
        if self.situation.lot("stand") < 0.4 * self.situation.persona.boldness:
            return decision("stand", "wants_floor")
        return decision(PASS, "keeps_vote")

    def on_sheriff(self, prompt: Prompt) -> Decision:
        opinion = self.opinion()
        merit = {}
        for seat in targets(prompt.choices):
            merit[seat] = 1 - opinion[seat]
            # The badge is worth more on a seer, who can tell a last check with it.
            if lineup.claims(self.book, seat, Check):
                merit[seat] *= 2
        return self.aim("vote", self.situation.best(merit), "best_sheriff")

    def on_direction(self, prompt: Prompt) -> Decision:
        """Suspects speak first, with nothing to lean on, and the trusted sum up."""
        opinion = self.opinion()
        last_to_die = next(reversed(self.book.deaths), self.me)
        order = round_the_table(self.situation.others, last_to_die)
        middle = (len(order) - 1) / 2
        lateness = sum(opinion[seat] * (place - middle) for place, seat in enumerate(order))
        return decision("up" if lateness <= 0 else "down", "suspects_speak_first")

    def on_badge(self, prompt: Prompt) -> Decision:
        return self.pass_badge(list(targets(prompt.choices)))

    def pass_badge(self, heirs: Sequence[int]) -> Decision:
        if not heirs:
            return decision(PASS, "no_heir")
        enmity = self.enmity()
        heir = self.situation.best({seat: -enmity[seat] for seat in heirs})
        if enmity[heir] > 0.45:
            return decision(PASS, "no_heir")
        return self.aim("badge", heir, "most_trusted")
