"""Words a plan as a chat line, without a model.

The voice is given the plan, the persona and the public log, and never the role, so a true seer and a false
one sound alike. What has been said already is read from that log too.
"""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from zlib import crc32

from nightcaller.agents.brain import Company, Persona, Plan, Reason
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.names import mentioned
from nightcaller.agents.personas import personas
from nightcaller.agents.records import Spoke
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.phrasebook import BRIEF, read_phrasebook
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.talk.spoken_names import is_clear, spoken_name
from nightcaller.agents.werewolf.accounts import VILLAGER, WOLF
from nightcaller.agents.werewolf.hearing import hear
from nightcaller.agents.werewolf.hearing.grammar import CUES
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion import promises
from nightcaller.agents.werewolf.persuasion.checking import Finding
from nightcaller.agents.werewolf.speech.circumstances import blanks_of, dated, slot_of
from nightcaller.agents.werewolf.speech.citing import grounds_of
from nightcaller.agents.werewolf.speech.phrasebook import phrasebook
from nightcaller.agents.werewolf.speech.position import notebook_of
from nightcaller.agents.werewolf.strategy.questions import act_of
from nightcaller.engine import View
from nightcaller_data import DEFAULT_LANGUAGE, pooled_yaml

# A line takes no more grounds or flourishes once it has this many parts.
_FULL = 3
_ATTEMPTS = 12
_CLOSE = 2
"""So many lines back, a sentence is still in the table's ears."""
_FLOURISHES = 0.2
"""How often the chattiest persona adds one to a line that has room."""
_JOKER, _PLAIN = "joker", "plain"
_STANCES = ("back", "trust", "suspect")
_ASIDES = (*_STANCES, "save", "poison", "guard")
_NEWS = ("mourning", "peaceful", "two_dead", "exiled_wolf", "exiled_good")
_REMARKS = (*_NEWS, "open_dispute", "no_checks")


def word(
    plan: Plan,
    seat: int,
    persona: Persona,
    company: Company,
    public: View,
    seed: int,
    book: Notebook | None = None,
) -> str:
    """The plan in the persona's tone: plain text, and no line that the view already holds."""
    return spoken(plan, seat, persona, company, public, seed, book).text


def spoken(
    plan: Plan,
    seat: int,
    persona: Persona,
    company: Company,
    public: View,
    seed: int,
    book: Notebook | None = None,
) -> Speech:
    """The same, with the reasons that found room in the line, and the question that it puts."""
    said = [event.text.lower() for event in public.events if event.text and isinstance(event.fact, Spoke)]
    dice = random.Random(f"{seed}:{seat}:{len(said)}:voice")
    talk, book = "\n".join(said), book or notebook_of(public)
    for attempt in range(_ATTEMPTS):
        line = _Line(plan, seat, persona, company, book, talk, dice)
        text = line.for_pack() if plan.occasion == "team" else line.for_table(embellished=attempt > 1)
        if text.lower() not in said:
            break
        talk += "\n" + text.lower()
    return Speech(text, plan.statements, reading_of(plan, seat, book, line.given), tuple(line.given))


def takes_back(plan: Plan, seat: int, book: Notebook) -> bool:
    """Whether a plan gives up the power that its speaker has claimed."""
    return Statement("claim", value=VILLAGER) in plan.statements and book.claim(seat) in book.cast.powers


def reading_of(plan: Plan, seat: int, book: Notebook, given: Sequence[Reason]) -> Reading | None:
    """What a line does beside stating its plan, if it gives these reasons."""
    grounds = grounds_of(given)
    if takes_back(plan, seat, book):
        return Reading(acts=(Act("retract"),), grounds=grounds)
    for reason in given:
        if act := act_of(reason):
            return Reading(to=(reason.details["target"],), acts=(act,), grounds=grounds)
    return Reading(grounds=grounds) if grounds else None


class _Line:
    """One line, put together part by part."""

    def __init__(
        self,
        plan: Plan,
        seat: int,
        persona: Persona,
        company: Company,
        book: Notebook,
        talk: str,
        dice: random.Random,
    ) -> None:
        self.plan, self.seat, self.persona, self.company = plan, seat, persona, company
        self.book, self.phrases = book, phrasebook(company.language)
        self.talk, self.dice = talk, dice
        self.parts: list[str] = []
        self.reasons = {reason.code: reason for reason in plan.reasons}
        self.given: list[Reason] = []
        self.question = next(filter(act_of, plan.reasons), None)
        self.explained: set[int] = set()
        self.joinable = False
        """Whether the last part is a brief stance, with which a second can share a sentence."""

    def for_pack(self) -> str:
        for victim in self._targets("vote"):
            self._say("team_agree" if self.plan.answering else "team_vote", target=victim)
            if not self.plan.answering:
                self._explain(victim)
        self._give("team_lapsed")
        for claim in self._of_kind("claim"):
            if "team_claim_asking" in self.reasons:
                self._say("team_claim_asking", role=claim.value, **self.reasons["team_claim_asking"].details)
            else:
                self._say("team_claim", role=claim.value)
        if not self.parts:
            self._say("team_pass")
        return self._text()

    def for_table(self, *, embellished: bool) -> str:
        self._open()
        opened = bool(self.parts)
        self._about_self()
        self._stances()
        for question in self._of_kind("ask"):
            self._say(f"ask_{question.value or 'opinion'}", target=question.target)
        if self.question:
            self._give(self.question.code)
        elif not self.plan.statements:
            self._pass()
        if embellished or (
            len(self.parts) < _FULL and self.dice.random() < self.persona.chattiness * _FLOURISHES
        ):
            self._flourish(opened=opened, forced=embellished)
        return self._text()

    def _open(self) -> None:
        if "accused" in self.reasons:
            self._say("accused")
        elif self.plan.answering:
            self._say("address")
        elif self.plan.occasion not in ("talk", "discussion", "lull"):
            self._say(self.plan.occasion)
        elif len(self.plan.statements) < _FULL:
            self._give(*_NEWS)
        self._give("me_cleared", "me_voted_wolf")

    def _about_self(self) -> None:
        for claim in self._of_kind("claim"):
            self._say(self._claim_slot(claim.value or VILLAGER), role=claim.value)
        for check in self._of_kind("check"):
            told = self.book.checks(self.seat).get(check.target or 0) == check.value
            slot = f"check_{check.value}"
            self._say(f"{slot}_again" if told else slot, target=check.target)
        if self._of_kind("blocked"):
            self._say("blocked")
        for kind in ("save", "poison", "guard"):
            for target in self._targets(kind):
                self._say(f"{kind}_self" if target == self.seat else kind, target=target)
        self._in_pairs("badge", self._targets("badge"))
        if self._of_kind("decline"):
            self._say("decline")

    def _claim_slot(self, role: str) -> str:
        if self.book.claim(self.seat) == role:
            return "claim_again"
        if role == VILLAGER:
            return "takes_back" if takes_back(self.plan, self.seat, self.book) else "claim_villager"
        return "counterclaim" if self.book.roles[role] == 1 and self.book.claimants(role) else "claim"

    def _stances(self) -> None:
        votes, suspects = self._targets("vote"), self._targets("suspect")
        has_vote = self.seat in self.book.living and self.seat not in self.book.voteless
        condemned = [target for target in votes if target in suspects and has_vote]
        # A stance and its ground take two parts, which are kept for the vote and then for the suspects.
        after_suspects = 2 if votes else 0
        after_trust = 2 if votes or suspects else 0
        for target in self._targets("back"):
            self._say(self._back_slot(target), target=target)
            self._explain(target, reserve=after_suspects)
        self._in_pairs("trust", self._targets("trust"), reserve=after_trust)
        if not votes:
            self._in_pairs("suspect", suspects, reserve=0)
        caught = [check.target for check in self._of_kind("check") if check.value == WOLF]
        for target in votes:
            if self._vote_slot(target) == "vote_changed" and promises.broken_by(self.book, self.seat, target):
                self._say("breaks_word")
            if not has_vote:
                self._say("vote_urged", target=target)
            elif target in condemned:
                self._say("condemn", target=target)
            else:
                self._say("vote_checked" if target in caught else self._vote_slot(target), target=target)
            self._explain(target, reserve=-2)
        # Named before the vote, a second suspect would sound like the first.
        for target in suspects:
            if votes and target not in condemned:
                self._say("suspect_next", target=target)

    def _back_slot(self, target: int) -> str:
        if target in self.book.living:
            return "back"
        return "back_dead" if self.book.stances(self.seat).get(target) == "back" else "back_dead_anew"

    def _vote_slot(self, target: int) -> str:
        called = self.book.calls().get(self.seat)
        if not called or self.plan.occasion == "runoff":
            return "vote"
        return "vote_again" if target in called else "vote_changed"

    def _in_pairs(self, slot: str, targets: Sequence[int], reserve: int = _FULL) -> None:
        for start in range(0, len(targets), 2):
            first, *second = targets[start : start + 2]
            if second:
                self._say(f"{slot}_two", target=first, second=second[0])
            else:
                self._say(slot, target=first)
                self._explain(first, reserve)

    def _explain(self, target: int, reserve: int = 0) -> None:
        """A ground for the part just said, if that leaves room for `reserve` parts to come."""
        grounds = [
            reason
            for reason in self.plan.reasons
            if reason.details.get("target") == target != self.seat
            if reason.code in self.phrases.slots and reason.code not in _REMARKS and reason != self.question
        ]
        if not grounds or target in self.explained or len(self.parts) + reserve >= _FULL:
            return
        self.explained.add(target)
        # The most telling, unless the table has been hearing it.
        worn = [rank / 2 + self.phrases.uses(reason.code, self.talk) for rank, reason in enumerate(grounds)]
        best = dated(grounds[worn.index(min(worn))], self.book)
        slot = "same_ground" if self._has_just_been_given(best) else slot_of(best, self.book)
        self._say(slot, **best.details)
        self.given.append(best)

    def _has_just_been_given(self, reason: Reason) -> bool:
        """Whether its wordings are used up, and one of the last few lines has cited the very same fact."""
        if self.phrases.is_fresh(reason.code, self.persona.tone, self.talk):
            return False
        lines = self.book.spoken(day=self.book.day)[-_CLOSE:]
        readings = [self.book.remarks[line.ref].reading for line in lines if line.ref in self.book.remarks]
        return any(ground in reading.grounds for ground in grounds_of([reason]) for reading in readings)

    def _pass(self) -> None:
        if self.plan.occasion == "last_words":
            self._say("farewell")
        elif self.plan.occasion in ("talk", "discussion") and not self.explained:
            for code in ("open_dispute", "no_checks"):
                if code in self.reasons and self.phrases.is_fresh(code, self.persona.tone, self.talk):
                    self._give(code)
            self._say("pass")

    def _flourish(self, *, opened: bool, forced: bool) -> None:
        first = not opened and not self.book.spoken(self.seat, self.book.day) and self.dice.random() < 0.6
        if first:
            slot = "opener"
        elif self.plan.occasion == "last_words":
            slot = "farewell"
        else:
            slot = "closer"
        is_open = self.plan.statements and not self._of_kind("ask") and not self.question
        if forced or (is_open and self.phrases.is_fresh(slot, self.persona.tone, self.talk)):
            self._say(slot)
            if first:
                self.parts.insert(0, self.parts.pop())

    def _give(self, *codes: str) -> None:
        for code in codes:
            if code in self.reasons:
                self._say(code, **self.reasons[code].details)
                self.given.append(self.reasons[code])

    def _say(self, slot: str, **details: object) -> None:
        # A quip on every statement of a long line would bury what it says.
        crowded = slot in _ASIDES and len(self.plan.statements) > self._room_for_quips()
        wording = self._wording(slot, BRIEF if crowded else self.persona.tone)
        fillings = _fillings(details, self.company, self.book.day, self.seat)
        if self.question and slot == self.question.code:
            fillings["n"] = _call(self.question.details["target"], self.company, addressed=True)
        elif self.plan.answering:
            fillings["n"] = _call(self.plan.answering, self.company, addressed=True)
        is_stance = crowded and slot in _STANCES
        joins = is_stance and self.joinable
        if self.persona.tone == "casual":
            wording = wording.lower()
        elif joins and not re.match(r"I\b", wording):
            wording = wording[0].lower() + wording[1:]
        text = wording.format_map(fillings)
        if joins:
            link = self.phrases.words["but" if slot == "suspect" else "and"]
            self.parts[-1] = self.parts[-1].removesuffix(self.phrases.words["stop"]) + link + text
        else:
            self.parts.append("S" + text[1:] if text.startswith("seat ") else text)
        self.joinable = is_stance and not joins and slot != "suspect"

    def _room_for_quips(self) -> int:
        return 2 if self.dice.random() < 0.4 else 1

    def _wording(self, slot: str, tone: str) -> str:
        """A fresh wording, and where somebody is called Wolf, one that does not seem to name them."""
        names = self.company.names
        all_clear = _all_clear(tuple(names.items()))
        for _ in range(_ATTEMPTS):
            wording = self.phrases.pick(slot, tone, self.talk, self.dice)
            is_borrowed = tone == _JOKER and not _is_own_joke(wording, self.persona, self.company.language)
            if is_borrowed and self.phrases.is_fresh(slot, _PLAIN, self.talk):
                wording = self.phrases.pick(slot, _PLAIN, self.talk, self.dice)
            self.talk += "\n" + wording.lower()
            if all_clear or not mentioned(wording, names):
                break
        return wording

    def _text(self) -> str:
        text = self.phrases.words["space"].join(self.parts)
        return text.removesuffix(self.phrases.words["stop"]) if self.persona.tone == "casual" else text

    def _of_kind(self, kind: str) -> list[Statement]:
        return [statement for statement in self.plan.statements if statement.kind == kind]

    def _targets(self, kind: str) -> list[int]:
        return [s.target for s in self.plan.statements if s.kind == kind and s.target]


def _is_own_joke(wording: str, persona: Persona, language: str) -> bool:
    """A language's jokes are shared out among its jokers, so each is rare and is one persona's."""
    jokers = [other.name for other in personas(language) if other.tone == _JOKER]
    return persona.name not in jokers or jokers[crc32(wording.encode()) % len(jokers)] == persona.name


def _fillings(details: Mapping[str, object], company: Company, today: int, speaker: int) -> dict[str, str]:
    phrases = phrasebook(company.language)
    fillings = {
        blank: _call(seat, company)
        for blank, key in (("t", "target"), ("u", "second"), ("o", "other"))
        if isinstance(seat := details.get(key), int)
    }
    if isinstance(role := details.get("role"), str):
        fillings["role"], fillings["a_role"] = phrases.roles[role]

    def when(day: int) -> str:
        return phrases.words[{today: "today", today - 1: "yesterday"}.get(day, "day")].format(number=day)

    def name(word_for_me: str) -> Callable[[int], str]:
        return lambda seat: phrases.words[word_for_me] if seat == speaker else _call(seat, company)

    if isinstance(day := details.get("day", details.get("said_on")), int):
        fillings["day"] = when(day)
    if isinstance(fact := details.get("fact"), Finding):
        (wording,) = read_phrasebook(company.language, "werewolf/answers").slots[f"fact_{fact.code}"]
        fillings["fact"] = wording.variants[0].format_map(blanks_of(fact, name("I"), name("me"), when))
    return fillings


def _call(seat: int, company: Company, *, addressed: bool = False) -> str:
    return spoken_name(seat, company, is_inert, addressed=addressed)


@lru_cache(maxsize=256)
def _all_clear(names: tuple[tuple[int, str], ...]) -> bool:
    """Whether no name at the table could be taken for a word of a written line."""
    return all(is_clear(name, seat, dict(names), is_inert) for seat, name in names)


@lru_cache(maxsize=128)
def is_inert(name: str) -> bool:
    """Whether a name, read as mere words, says nothing about the game."""
    trials = [line.format(name=name) for line in pooled_yaml(CUES)["name_trials"]]
    return not any(hear(line, 1, {1: "", 2: ""}, DEFAULT_LANGUAGE) for line in trials)
